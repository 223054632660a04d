// A layout fits its places to the panel, so moving one would move them all. While they are edited, the fit is held.
import { byArea, districts, idsOf, type MapPlace, type Points } from "./areas.js";
import type { Layout } from "./layout.js";
import { scaleIn, toLayout } from "./scale.js";

/** The places as they now are, at the scales of `held`. Undefined if it has nowhere for one of them. */
export function heldLayout(held: Layout, places: readonly MapPlace[]): Layout | undefined {
  const points: Points = new Map();
  for (const { locationId, area, position } of places) {
    const scale = scaleIn(held, area);
    const point = scale && (position ? toLayout(scale, position) : held.points.get(locationId));
    if (!point) return;
    points.set(locationId, point);
  }
  if (!held.isTiled) return { ...held, points, areas: districts(places, points) };
  const [groups, names] = [byArea(places), [...held.scales.keys()]];
  const areas = held.areas.map((tile, index) => ({
    ...tile,
    locationIds: idsOf(groups.get(names[index] ?? "") ?? []),
  }));
  return { ...held, points, areas };
}
