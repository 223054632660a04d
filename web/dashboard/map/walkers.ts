import { nothing, svg, type TemplateResult } from "lit";
import type { Segment } from "../../../wasm/api/index.js";
import { initials } from "../../views/names.js";
import type { Replay } from "../../views/replay.js";
import type { Point } from "./layout.js";

export interface Cast {
  replay: Replay;
  /** Where each place is on screen. */
  points: ReadonlyMap<string, Point>;
  /** The playhead, with its fraction. */
  position: number;
  npcId: string | null;
  radius: number;
  /** At one place, those beyond this many are a number, where there are two or more. */
  largestCrowd: number;
}

interface Spot {
  npcId: string;
  segment: Segment;
  point: Point;
}

export interface Spots {
  npcs: Spot[];
  others: { count: number; point: Point }[];
}

/** With more on the map, an element for each would slow the playhead. */
const MOST_MARKERS = 200;
/** Under this radius, the map is too crowded for letters on its markers. */
export const SMALLEST_WITH_LETTERS = 7;

function onTheRoad({ points, position }: Cast, segment: Segment): Point | undefined {
  let ahead = segment.moving ? position - segment.start : 0;
  for (const { from, to, minutes, travelled } of segment.legs ?? []) {
    ahead += travelled;
    if (ahead <= minutes) {
      const [a, b] = [points.get(from), points.get(to)];
      return a && b && [a[0] + ((b[0] - a[0]) * ahead) / minutes, a[1] + ((b[1] - a[1]) * ahead) / minutes];
    }
    ahead -= minutes;
  }
}

/** Where everyone stands or walks, and how many more there are at each crowded place. */
export function spotsOf(cast: Cast): Spots {
  const { replay, points, position, radius, largestCrowd } = cast;
  const spots: Spots = { npcs: [], others: [] };
  const crowds = new Map<string, Omit<Spot, "point">[]>();
  for (const npcId of replay.npcIds) {
    const segment = replay.segmentAt(npcId, position);
    if (!segment) continue;
    if (segment.locationId === null) {
      const point = onTheRoad(cast, segment);
      if (point) spots.npcs.push({ npcId, segment, point });
      continue;
    }
    const crowd = crowds.get(segment.locationId) ?? [];
    // The chosen NPC is never among those who are only counted.
    crowd.splice(npcId === cast.npcId ? largestCrowd - 1 : crowd.length, 0, { npcId, segment });
    crowds.set(segment.locationId, crowd);
  }
  for (const [locationId, crowd] of crowds) {
    const place = points.get(locationId);
    if (!place) continue;
    const shown = crowd.length > largestCrowd + 1 ? crowd.slice(0, largestCrowd) : crowd;
    const pointOf = (index: number): Point => [place[0] + (index - (shown.length - 1) / 2) * radius * 2.05, place[1]];
    spots.npcs.push(...shown.map((member, index) => ({ ...member, point: pointOf(index) })));
    if (shown !== crowd) spots.others.push({ count: crowd.length - shown.length, point: pointOf(shown.length - 0.35) });
  }
  return spots;
}

function marker({ replay, npcId: chosenId, radius }: Cast, { npcId, segment, point }: Spot): TemplateResult {
  const isChosen = npcId === chosenId;
  const size = isChosen ? Math.max(radius, 9) : radius;
  return svg`<g class="walker tinted" data-state=${segment.state} data-npc=${npcId} transform="translate(${point.join(" ")})"
    .style=${replay.tint(segment.activity)}>${isChosen ? svg`<circle class="halo" r=${size + 3}></circle>` : nothing}
    <circle r=${size}></circle><text>${initials(replay.npcName(npcId))}</text></g>`;
}

/** One path for each colour, however many dots there are. An interrupted NPC's dot is square. */
function dots({ replay, radius }: Cast, spots: readonly Spot[]): TemplateResult[] {
  const paths = new Map<string | null, string>();
  for (const { segment, point } of spots) {
    const activity = segment.state === "Interrupted" ? null : segment.activity;
    paths.set(activity, `${paths.get(activity) ?? ""}M${Math.round(point[0])} ${Math.round(point[1])}h0`);
  }
  return [...paths].map(
    ([activity, path]) => svg`<path class="dots ${activity === null ? "alarmed" : "tinted"}" d=${path}
      stroke-width=${Math.min(radius, SMALLEST_WITH_LETTERS) * 1.8} .style=${replay.tint(activity ?? "Idle")}></path>`,
  );
}

/** The chosen NPC is drawn last, on top. */
export function walkers(cast: Cast, { npcs, others }: Spots): TemplateResult {
  const chosen = npcs.find(({ npcId }) => npcId === cast.npcId);
  const rest = npcs.filter((spot) => spot !== chosen);
  const isRoomy = cast.radius >= SMALLEST_WITH_LETTERS && npcs.length <= MOST_MARKERS;
  return svg`${isRoomy ? rest.map((spot) => marker(cast, spot)) : dots(cast, rest)}
    ${others.map(({ count, point: [x, y] }) => svg`<text class="more" x=${x} y=${y}>+${count}</text>`)}
    ${chosen && marker(cast, chosen)}`;
}

/** The way that the chosen NPC is going. */
export function chosenRoute({ replay, points, position, npcId }: Cast): string {
  const segment = npcId === null ? undefined : replay.segmentAt(npcId, position);
  const legs = segment?.legs ?? [];
  return [legs[0]?.from, ...legs.map((leg) => leg.to)].map((id) => (id === undefined ? "" : points.get(id))).join(" ");
}
