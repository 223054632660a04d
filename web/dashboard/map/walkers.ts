import { svg, type TemplateResult } from "lit";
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
  /** The most who are drawn at one place; the rest are a number. */
  largestCrowd: number;
}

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

function marker(cast: Cast, npcId: string, segment: Segment, [x, y]: Point): TemplateResult {
  const name = cast.replay.npcName(npcId);
  const isChosen = npcId === cast.npcId;
  const radius = isChosen ? Math.max(cast.radius, 9) : cast.radius;
  return svg`<g class="walker tinted ${segment.state.toLowerCase()} ${isChosen ? "chosen" : radius < SMALLEST_WITH_LETTERS ? "dot" : ""}" data-npc=${npcId}
    transform="translate(${x.toFixed(1)} ${y.toFixed(1)})" .style=${cast.replay.tint(segment.activity)}>
    <title>${name}</title><circle class="halo" r=${isChosen ? radius + 3 : 0}></circle><circle r=${radius}></circle>
    <text>${radius >= SMALLEST_WITH_LETTERS ? initials(name) : ""}</text></g>`;
}

/** Everyone, where they stand or walk. The chosen NPC is drawn last, on top. */
export function walkers(cast: Cast): TemplateResult {
  const { replay, points, position, radius, largestCrowd } = cast;
  const crowds = new Map<string, [string, Segment][]>();
  const markers: TemplateResult[] = [];
  const counts: TemplateResult[] = [];
  let chosen: TemplateResult | undefined;
  const draw = (npcId: string, segment: Segment, point: Point | undefined): void => {
    if (point && npcId === cast.npcId) chosen = marker(cast, npcId, segment, point);
    else if (point) markers.push(marker(cast, npcId, segment, point));
  };

  for (const npcId of replay.npcIds) {
    const segment = replay.segmentAt(npcId, position);
    if (!segment) continue;
    if (segment.locationId === null) draw(npcId, segment, onTheRoad(cast, segment));
    else {
      const crowd = crowds.get(segment.locationId) ?? [];
      crowd.splice(npcId === cast.npcId ? Math.min(crowd.length, largestCrowd - 1) : crowd.length, 0, [npcId, segment]);
      crowds.set(segment.locationId, crowd);
    }
  }
  for (const [locationId, crowd] of crowds) {
    const [x, y] = points.get(locationId) ?? [];
    if (x === undefined || y === undefined) continue;
    const shown = crowd.slice(0, largestCrowd);
    const xOf = (index: number): number => x + (index - (shown.length - 1) / 2) * radius * 2.05;
    for (const [index, [npcId, segment]] of shown.entries()) draw(npcId, segment, [xOf(index), y]);
    if (crowd.length > shown.length) {
      counts.push(svg`<text class="more" x=${xOf(shown.length - 0.35)} y=${y}>+${crowd.length - shown.length}</text>`);
    }
  }
  return svg`${markers}${counts}${chosen}`;
}

/** The way that the chosen NPC is going. */
export function chosenRoute({ replay, points, position, npcId }: Cast): string {
  const segment = npcId === null ? undefined : replay.segmentAt(npcId, position);
  const legs = segment?.legs ?? [];
  return [legs[0]?.from, ...legs.map((leg) => leg.to)].map((id) => (id === undefined ? "" : points.get(id))).join(" ");
}
