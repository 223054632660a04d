// What is under the pointer on the map, and what it is called.
import type RBush from "rbush";
import type { ClosureSpan } from "../../../wasm/api/index.js";
import { routeTooltip } from "./closed-routes.js";
import type { Crowd, Crowds, Marker, Person } from "./crowds.js";
import { type Fault, faultText, faultWithBadgeAt, faultWithTileAt } from "./faults.js";
import { boxAround, contains, nearest, type Point } from "./geometry.js";
import type { Label } from "./labels.js";
import type { Listing } from "./map-state.js";
import type { Sheet } from "./sheet.js";

/** What the map last drew. */
export interface Scene {
  sheet: Sheet;
  crowds: Crowds;
  labels: RBush<Label>;
  closures: readonly ClosureSpan[];
  faults: readonly Fault[];
}

/** How far outside a marker, in pixels, still counts as on it. */
const REACH = 3;
const MAX_NAMES_IN_TOOLTIP = 20;

/** The place that everyone in the crowd is at, or null if there is no such place. */
function placeOf({ people }: Crowd): string | null {
  const { locationId } = (people[0] as Person).segment;
  return people.every(({ segment }) => segment.locationId === locationId) ? locationId : null;
}

function placeAt({ sheet, labels }: Scene, point: Point): string | undefined {
  const spot = boxAround(point, 0);
  return (nearest(sheet.sites.search(spot), point) ?? labels.search(spot)[0])?.locationId ?? undefined;
}

/** What a drag takes hold of: a place, even under those who stand at it, or a waypoint. */
export function handleAt(scene: Scene, point: Point): string | undefined {
  const marker = scene.crowds.markerAt(point, 0);
  const held = placeAt(scene, point) ?? (marker && placeOf(marker.crowd));
  if (held) return held;
  const near = boxAround(point, 2 * REACH);
  for (const [locationId, own] of scene.sheet.points)
    if (contains(near, own) && scene.sheet.detailOf(locationId) !== "nothing") return locationId;
}

/** An NPC is on top of a fault's tile, and under its sign. */
function faultAt({ faults, crowds }: Scene, point: Point): Fault | undefined {
  return (
    faultWithBadgeAt(faults, point) ?? (crowds.markerAt(point, REACH) ? undefined : faultWithTileAt(faults, point))
  );
}

/** What a click does: it chooses a fault or one NPC, or lists a crowd or a place. */
export function targetAt(scene: Scene, point: Point): Fault | { npcId: string } | Listing | undefined {
  const fault = faultAt(scene, point);
  if (fault) return fault;
  const marker = scene.crowds.markerAt(point, REACH);
  if (!marker) {
    const locationId = placeAt(scene, point);
    return locationId === undefined ? undefined : { locationId };
  }
  if (marker.people.length === 1) return { npcId: (marker.people[0] as Person).npcId };
  const locationId = placeOf(marker.crowd);
  return locationId === null ? { npcIds: marker.crowd.people.map(({ npcId }) => npcId) } : { locationId };
}

function markerTooltip({ replay }: Sheet, { people, crowd }: Marker): string {
  const names = people.slice(0, MAX_NAMES_IN_TOOLTIP).map(({ npcId }) => replay.npcName(npcId));
  const text = names.join(", ") + (people.length > names.length ? ` and ${people.length - names.length} more` : "");
  const locationId = placeOf(crowd);
  if (locationId !== null) return `${text}\nAt ${replay.placeName(locationId)}`;
  return people.every(({ isUnseen }) => isUnseen) ? `${text}\nOn the way, where the map does not show` : text;
}

export function tooltipAt(scene: Scene, point: Point): string {
  const { sheet, crowds } = scene;
  const fault = faultAt(scene, point);
  if (fault) return faultText(fault);
  const marker = crowds.markerAt(point, REACH);
  if (marker) return markerTooltip(sheet, marker);
  const locationId = placeAt(scene, point);
  if (locationId !== undefined) return sheet.replay.placeName(locationId);
  const area = sheet.frameAt(point)?.name ?? "";
  const plan = sheet.planOf(area);
  return routeTooltip(sheet, scene.closures, point) ?? (plan ? `${area} ${plan.tileText(plan.tileAt(point))}` : area);
}
