// What the forms share about places: listing them, the route to a new one, and where a new one is drawn.
import { html, nothing } from "lit";
import type { AddPlace, Description, PlaceDescription } from "../../../wasm/api/index.js";
import { bounds, type Point } from "../map/geometry.js";
import { roundedTo } from "../map/scale.js";
import type { Option } from "../panels/controls.js";
import type { Fields, FormEdit } from "./town-form.js";

const USUAL_MINUTES = "5";
const DIRECTIONS = 12;

export function placeIds({ places }: Description): string[] {
  return places.map(({ locationId }) => locationId);
}

export function placeNamed({ places }: Description, id: string): PlaceDescription | undefined {
  return places.find(({ locationId }) => locationId === id);
}

/** In order of name. Those that share one have their ids too. */
export function namedOptions(things: readonly (readonly [id: string, name: string | null])[]): Option[] {
  const counts = new Map<string, number>();
  for (const [id, name] of things) counts.set(name ?? id, (counts.get(name ?? id) ?? 0) + 1);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return things
    .map(([id, name]) => [id, name && counts.get(name) !== 1 ? `${name} (${id})` : (name ?? id)] as const)
    .sort((a, b) => compare(a[1], b[1]));
}

export function placeOptions(places: readonly PlaceDescription[]): Option[] {
  return namedOptions(places.map(({ locationId, name }) => [locationId, name]));
}

export function npcOptions({ npcs }: Description): Option[] {
  return namedOptions(npcs.flatMap(({ npcId, name }) => (npcId === null ? [] : [[npcId, name] as const])));
}

/** How long a route takes. In a town with a scale it may be left to the distance. */
export class Walk {
  static readonly LABEL = "Minutes to walk";
  #typed: string | undefined;
  #goesByDistance = false;

  get #text(): string {
    return this.#typed ?? (this.#goesByDistance ? "" : USUAL_MINUTES);
  }

  get minutes(): number | undefined {
    return this.#text === "" ? undefined : Number(this.#text);
  }

  field(fields: Fields, town: Description, hasPositions: boolean): unknown {
    this.#goesByDistance = hasPositions && town.unitsPerMinute !== null;
    const type = (text: string): void => {
      this.#typed = text;
    };
    const placeholder = this.#goesByDistance ? "By distance" : undefined;
    return fields.input(Walk.LABEL, this.#text, type, {
      type: "number",
      isOptional: this.#goesByDistance,
      placeholder,
    });
  }
}

/** The emptiest spot a short way from `centre`, and within the town if there is room. */
function spotNear(centre: Point, others: readonly Point[]): Point {
  const { x, y, width, height } = bounds(others);
  const reach = Math.max(width, height) / Math.sqrt(others.length) / 2 || 10;
  const spots = Array.from({ length: DIRECTIONS }, (_, index): Point => {
    const angle = (2 * Math.PI * index) / DIRECTIONS;
    return [centre[0] + reach * Math.cos(angle), centre[1] + reach * Math.sin(angle)];
  });
  const room = (spot: Point): number => {
    const isWithin = spot[0] >= x && spot[0] <= x + width && spot[1] >= y && spot[1] <= y + height;
    const nearest = others.reduce(
      (least, other) => Math.min(least, Math.hypot(other[0] - spot[0], other[1] - spot[1])),
      reach,
    );
    return nearest * (isWithin ? 2 : 1);
  };
  const best = spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  return [roundedTo(best[0], reach / 4), roundedTo(best[1], reach / 4)];
}

/** The route that joins a new place to the town. A town with no routes needs none. */
export class Access {
  static readonly #LABEL = "Route to";
  readonly #walk = new Walk();
  #to: string;

  /** Without `to`, it starts at the place that has the most routes. */
  constructor({ routes }: Description, to?: string) {
    const counts = new Map<string, number>();
    for (const id of routes.flatMap(({ from, to }) => [from, to])) counts.set(id, (counts.get(id) ?? 0) + 1);
    const busiest = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
    this.#to = busiest === undefined ? "" : (to ?? busiest);
  }

  fields(fields: Fields, town: Description): unknown {
    if (town.routes.length === 0) return nothing;
    const choose = (to: string): void => {
      this.#to = to;
    };
    const hasPosition = Boolean(placeNamed(town, this.#to)?.position);
    return html`<div class="fields">
      ${fields.select(Access.#LABEL, [["", "None yet"], ...placeOptions(town.places)], this.#to, choose)}
      ${this.#to ? this.#walk.field(fields, town, hasPosition) : nothing}</div>`;
  }

  /** Beside the route's other end, since one place with no position would have the whole map laid out anew. */
  site(town: Description): Pick<AddPlace, "area" | "position"> {
    const neighbour = placeNamed(town, this.#to);
    const area = neighbour?.area ?? undefined;
    const others = town.places.flatMap((place) =>
      place.position && (place.area ?? undefined) === area ? [place.position] : [],
    );
    const centre = neighbour ? neighbour.position : others[0];
    return { area, position: centre ? spotNear(centre, others) : undefined };
  }

  edits(from: string): FormEdit[] {
    if (!this.#to) return [];
    const labels = { to: Access.#LABEL, minutes: Walk.LABEL };
    return [[{ kind: "addRoute", from, to: this.#to, minutes: this.#walk.minutes }, labels]];
  }
}
