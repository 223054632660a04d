// The map's moving layer: a marker for each NPC at the playhead, or plain dots when there are too many.
import { nothing, svg, type TemplateResult } from "lit";
import type { Segment } from "../../../wasm/api/index.js";
import { initials } from "../../views/names.js";
import type { Replay } from "../../views/replay.js";
import type { Point } from "./layout.js";

export interface MarkerScene {
  replay: Replay;
  /** Where each place is on screen. */
  points: ReadonlyMap<string, Point>;
  /** The playhead, with its fraction. */
  position: number;
  npcId: string | null;
  radius: number;
  /** NPCs beyond this many at one place are shown as "+N". A single extra one still gets a marker. */
  maxMarkersPerPlace: number;
}

interface Marker {
  npcId: string;
  segment: Segment;
  point: Point;
}

export interface MarkerLayout {
  npcs: Marker[];
  overflow: { count: number; point: Point }[];
}

/** Beyond this, an SVG element for each NPC would make scrubbing slow. */
const MAX_MARKERS = 200;
/** A smaller radius means that the map is too dense for text. */
export const MIN_RADIUS_FOR_TEXT = 7;

function pointOnRoute({ points, position }: MarkerScene, segment: Segment): Point | undefined {
  let ahead = segment.moving ? position - segment.start : 0;
  for (const { from, to, minutes, travelled } of segment.legs ?? []) {
    ahead += travelled;
    if (ahead <= minutes) {
      const [a, b] = [points.get(from), points.get(to)];
      if (!a || !b) return undefined;
      const interpolate = (start: number, end: number): number => start + ((end - start) * ahead) / minutes;
      return [interpolate(a[0], b[0]), interpolate(a[1], b[1])];
    }
    ahead -= minutes;
  }
}

/** Positions each NPC's marker, and the "+N" of each place that has too many. */
export function layOutMarkers(scene: MarkerScene): MarkerLayout {
  const { replay, points, position, radius, maxMarkersPerPlace } = scene;
  const markers: MarkerLayout = { npcs: [], overflow: [] };
  const groups = new Map<string, Omit<Marker, "point">[]>();
  for (const npcId of replay.npcIds) {
    const segment = replay.segmentAt(npcId, position);
    if (!segment) continue;
    if (segment.locationId === null) {
      const point = pointOnRoute(scene, segment);
      if (point) markers.npcs.push({ npcId, segment, point });
      continue;
    }
    const group = groups.get(segment.locationId) ?? [];
    // Insert the chosen NPC early enough that it never falls into the "+N".
    group.splice(npcId === scene.npcId ? maxMarkersPerPlace - 1 : group.length, 0, { npcId, segment });
    groups.set(segment.locationId, group);
  }
  for (const [locationId, group] of groups) {
    const place = points.get(locationId);
    if (!place) continue;
    const shown = group.length > maxMarkersPerPlace + 1 ? group.slice(0, maxMarkersPerPlace) : group;
    const pointOf = (index: number): Point => [place[0] + (index - (shown.length - 1) / 2) * radius * 2.05, place[1]];
    markers.npcs.push(...shown.map((member, index) => ({ ...member, point: pointOf(index) })));
    if (shown !== group)
      markers.overflow.push({ count: group.length - shown.length, point: pointOf(shown.length - 0.35) });
  }
  return markers;
}

function marker({ replay, npcId: chosenId, radius }: MarkerScene, { npcId, segment, point }: Marker): TemplateResult {
  const isChosen = npcId === chosenId;
  const size = isChosen ? Math.max(radius, 9) : radius;
  return svg`<g class="npc-marker tinted" data-state=${segment.state} data-npc=${npcId} transform="translate(${point.join(" ")})"
    .style=${replay.tint(segment.activity)}>${isChosen ? svg`<circle class="halo" r=${size + 3}></circle>` : nothing}
    <circle r=${size}></circle><text>${initials(replay.npcName(npcId))}</text></g>`;
}

/** One path for each colour, however many dots there are. An interrupted NPC's dot is square. */
function dots({ replay, radius }: MarkerScene, markers: readonly Marker[]): TemplateResult[] {
  const paths = new Map<string | null, string>();
  for (const { segment, point } of markers) {
    const activity = segment.state === "Interrupted" ? null : segment.activity;
    paths.set(activity, `${paths.get(activity) ?? ""}M${Math.round(point[0])} ${Math.round(point[1])}h0`);
  }
  return [...paths].map(
    ([activity, path]) => svg`<path class="dots ${activity === null ? "is-interrupted" : "tinted"}" d=${path}
      stroke-width=${Math.min(radius, MIN_RADIUS_FOR_TEXT) * 1.8} .style=${replay.tint(activity ?? "Idle")}></path>`,
  );
}

/** The chosen NPC is drawn last, on top. */
export function npcMarkers(scene: MarkerScene, { npcs, overflow }: MarkerLayout): TemplateResult {
  const chosen = npcs.find(({ npcId }) => npcId === scene.npcId);
  const rest = npcs.filter((placed) => placed !== chosen);
  const hasRoomForText = scene.radius >= MIN_RADIUS_FOR_TEXT && npcs.length <= MAX_MARKERS;
  return svg`${hasRoomForText ? rest.map((placed) => marker(scene, placed)) : dots(scene, rest)}
    ${overflow.map(({ count, point: [x, y] }) => svg`<text class="more" x=${x} y=${y}>+${count}</text>`)}
    ${chosen && marker(scene, chosen)}`;
}

/** The points of the route that the chosen NPC is on, for a polyline. */
export function chosenRoute({ replay, points, position, npcId }: MarkerScene): string {
  const segment = npcId === null ? undefined : replay.segmentAt(npcId, position);
  const legs = segment?.legs ?? [];
  return [legs[0]?.from, ...legs.map((leg) => leg.to)].map((id) => (id === undefined ? "" : points.get(id))).join(" ");
}
