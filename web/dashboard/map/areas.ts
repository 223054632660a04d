import type { PlaceDescription } from "../../../wasm/api/index.js";
import { type Box, bounds, type Point } from "./geometry.js";

export type Points = Map<string, Point>;
export type MapPlace = Pick<PlaceDescription, "locationId" | "area" | "position">;

export interface Area extends Box {
  name: string;
  locationIds: string[];
}

/** Groups places by area, in order of first mention. Places with no area are under "". */
export function byArea<Place extends { area: string | null }>(places: readonly Place[]): Map<string, Place[]> {
  const groups = new Map<string, Place[]>();
  for (const place of places) {
    const group = groups.get(place.area ?? "") ?? [];
    group.push(place);
    groups.set(place.area ?? "", group);
  }
  return groups;
}

export function idsOf(places: readonly MapPlace[]): string[] {
  return places.map((place) => place.locationId);
}

export function positioned(places: readonly MapPlace[]): Points {
  return new Map(places.flatMap(({ locationId, position }) => (position ? [[locationId, position]] : [])));
}

/** True if the areas share one coordinate system. Areas with separate coordinates show it by overlapping. */
export function areDistricts(groups: readonly (readonly MapPlace[])[]): boolean {
  if (groups.some((places) => places.some((place) => !place.position))) return false;
  const boxes = groups.map((places) => bounds(positioned(places).values()));
  const touch = (a: Box, b: Box): boolean =>
    a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
  return boxes.every((box, index) => boxes.slice(0, index).every((other) => !touch(box, other)));
}

/** The areas of a map that has one coordinate system, each as large as its places need. */
export function districts(places: readonly MapPlace[], points: Points): Area[] {
  return [...byArea(places)].flatMap(([name, own]) =>
    name
      ? [{ name, locationIds: idsOf(own), ...bounds(own.map((place) => points.get(place.locationId) as Point)) }]
      : [],
  );
}
