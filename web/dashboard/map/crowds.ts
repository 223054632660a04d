// Gathers the NPCs at the playhead into crowds that do not overlap, and gives each crowd the markers that it has room for.
import RBush, { type BBox } from "rbush";
import type { Segment } from "../../../wasm/api/index.js";
import { boxAround, contains, grown, nearest, type Point } from "./geometry.js";
import type { Sheet } from "./sheet.js";

export interface Person {
  npcId: string;
  segment: Segment;
  /** On a part of its way that is not drawn. */
  isUnseen?: boolean;
}

/** NPCs at one place, or too near each other to be told apart at this zoom. */
export interface Crowd extends BBox {
  point: Point;
  people: Person[];
  /** How many markers wide it is. If that is too few, the last one counts the rest. */
  slots: number;
}

export interface Marker {
  point: Point;
  /** One NPC, or those that the marker counts. */
  people: Person[];
  crowd: Crowd;
}

const MAX_SLOTS = 5;
/** The clear space beyond each end of a row, in slots, so that two crowds do not look like one. */
const ROW_GAP = 0.5;
/** A marker is round and a name's box is taller than its letters, so the two may overlap by this many pixels. */
const LABEL_LEEWAY = 2.5;
export const DOT_RADIUS = 3.5;

/** One party for each place, and then one for each NPC on the road, so that a passer-by never moves those who stand. */
function partiesIn(sheet: Sheet, view: BBox, position: number): Pick<Crowd, "point" | "people">[] {
  const standing = new Map<string, Pick<Crowd, "point" | "people">>();
  const walking = [];
  for (const npcId of sheet.replay.npcIds) {
    const segment = sheet.replay.segmentAt(npcId, position);
    const spot = segment && sheet.ways.spotOf(npcId, segment, position);
    if (!spot || !contains(view, spot.point)) continue;
    const { point, isUnseen } = spot;
    const person = { npcId, segment, isUnseen };
    if (segment.locationId === null) walking.push({ point, people: [person] });
    else if (standing.has(segment.locationId)) standing.get(segment.locationId)?.people.push(person);
    else standing.set(segment.locationId, { point, people: [person] });
  }
  return [...standing.values(), ...walking];
}

export class Crowds {
  readonly #index = new RBush<Crowd>();
  /** In the order of their making, which changes little between frames. */
  readonly #all = new Set<Crowd>();

  /** `labels` are kept clear where there is a choice. */
  constructor(
    private readonly sheet: Sheet,
    view: BBox,
    position: number,
    private readonly chosenId: string | null,
    private readonly labels: Pick<RBush<BBox>, "collides">,
  ) {
    const radius = sheet.hasDots ? DOT_RADIUS : sheet.markerRadius;
    for (const { point, people } of partiesIn(sheet, grown(view, MAX_SLOTS * radius), position)) {
      const crowd = { point, people, slots: 1, ...boxAround(point, radius) };
      const host = nearest(this.#index.search(crowd), point);
      if (host) for (const person of people) host.people.push(person);
      else {
        this.#index.insert(crowd);
        this.#all.add(crowd);
      }
    }
    this.#makeRoomForChosen();
    if (!sheet.hasDots) for (const crowd of this.#all) this.#spread(crowd);
  }

  /** True where a marker with text stands. Dots are too small to hide anything. */
  covers(box: BBox): boolean {
    return this.#index.search(grown(box, -LABEL_LEEWAY)).some((crowd) => !this.isDot(crowd));
  }

  isDot(crowd: Crowd): boolean {
    return this.sheet.hasDots && !crowd.people.some(({ npcId }) => npcId === this.chosenId);
  }

  markers(): Marker[] {
    return [...this.#all].flatMap((crowd) => this.#markersOf(crowd));
  }

  markerAt(point: Point, reach: number): Marker | undefined {
    const markers = this.#index.search(boxAround(point, reach)).flatMap((crowd) => this.#markersOf(crowd));
    return nearest(markers, point);
  }

  #markersOf(crowd: Crowd): Marker[] {
    const { point, people, slots } = crowd;
    if (slots === 1) return [{ point, people, crowd }];
    const groups = [...people.slice(0, slots - 1).map((person) => [person]), people.slice(slots - 1)];
    return groups.map((group, slot) => ({
      point: [point[0] + (2 * slot + 1 - slots) * this.sheet.markerRadius, point[1]],
      people: group,
      crowd,
    }));
  }

  #rowOf({ point }: Crowd, slots: number): BBox {
    return boxAround(point, slots * this.sheet.markerRadius, this.sheet.markerRadius);
  }

  #resize(crowd: Crowd, slots: number): void {
    this.#index.remove(crowd).insert(Object.assign(crowd, this.#rowOf(crowd, slots), { slots }));
  }

  #neighbours(crowd: Crowd, slots: number): Crowd[] {
    return this.#index.search(this.#rowOf(crowd, slots)).filter((other) => other !== crowd);
  }

  /** The chosen NPC always has a marker, first in its crowd. Any crowd that is in the way joins that one. */
  #makeRoomForChosen(): void {
    const isChosen = ({ npcId }: Person): boolean => npcId === this.chosenId;
    const crowd = [...this.#all].find(({ people }) => people.some(isChosen));
    if (!crowd) return;
    const slots = crowd.people.length === 1 && this.#neighbours(crowd, 1).length === 0 ? 1 : 2;
    const neighbours = this.#neighbours(crowd, slots);
    for (const other of neighbours) {
      this.#index.remove(other);
      this.#all.delete(other);
    }
    crowd.people = [crowd, ...neighbours].flatMap(({ people }) => people);
    crowd.people.unshift(...crowd.people.splice(crowd.people.findIndex(isChosen), 1));
    this.#resize(crowd, slots);
  }

  /** Widens a crowd's row for as long as it stays in its area, and meets no other crowd, name or place. */
  #spread(crowd: Crowd): void {
    if (crowd.slots === crowd.people.length) return;
    const { sites, frames, bounds } = this.sheet;
    const area = frames.find((frame) => contains(frame, crowd.point)) ?? bounds;
    const ownSites = sites.search(crowd).length;
    const fits = (slots: number): boolean => {
      const row = this.#rowOf(crowd, slots);
      return (
        area.minX <= row.minX &&
        row.maxX <= area.maxX &&
        this.#neighbours(crowd, slots + 2 * ROW_GAP).length === 0 &&
        sites.search(this.#rowOf(crowd, slots + 2 * ROW_GAP)).length === ownSites &&
        !this.labels.collides(grown(row, -LABEL_LEEWAY))
      );
    };
    let { slots } = crowd;
    while (slots < Math.min(crowd.people.length, MAX_SLOTS) && fits(slots + 1)) slots++;
    if (slots > crowd.slots) this.#resize(crowd, slots);
  }
}
