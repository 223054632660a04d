// Where each place of an area goes in a town with floor plans, and how much of it there is room to show.
import type { BBox } from "rbush";
import type { PlaceDescription } from "../../../wasm/api/index.js";
import { type Point, sizeOf } from "./geometry.js";
import type { PlacedPlan } from "./placed-plan.js";

/** In pixels, the side of the square that each place must have to itself to be drawn, and to be named. */
const [ROOM_FOR_MARK, ROOM_FOR_NAME] = [32, 64];
/** An imported place is named after its tile. That says little on a plan, so it waits until tiles are this large. */
const TILE_SIZE_FOR_TILE_NAMES = 24;

export type Detail = "nothing" | "mark" | "name";

export function detailOf(place: PlaceDescription, count: number, cell: BBox, plan: PlacedPlan | undefined): Detail {
  const [width, height] = sizeOf(cell);
  const room = Math.sqrt((width * height) / count);
  if (room < ROOM_FOR_MARK) return "nothing";
  const isTileName = (place.name ?? place.locationId).endsWith(` ${place.position}`);
  const saysLittle = plan && isTileName && plan.tileSize < TILE_SIZE_FOR_TILE_NAMES;
  return room < ROOM_FOR_NAME || saysLittle ? "mark" : "name";
}

/** Those with no position are in a row under the plan. */
export function pointsOnPlan(places: readonly PlaceDescription[], plan: PlacedPlan): [string, Point][] {
  const [width, height] = plan.size;
  const spacing = width / places.filter(({ position }) => !position).length;
  let index = 0;
  return places.map(({ locationId, position }) => [
    locationId,
    plan.pointOf(position ?? [(index++ + 0.5) * spacing - 0.5, height + 0.5]),
  ]);
}
