// Turns a place's `position` into a layout's coordinates, which run from 0 to 1, and back.
import type { Points } from "./areas.js";
import { type Box, bounds, type Point, perAxis } from "./geometry.js";
import type { Layout } from "./layout.js";

/** The positions that the layout's unit square spans. */
export interface Scale {
  origin: Point;
  size: Point;
}

/** What a map spans where no positions say. It is about the panel's shape, and a unit is about a pixel. */
const USUAL_SIZE: Point = [800, 400];

function cornerAndSize({ x, y, width, height }: Box): Scale {
  return { origin: [x, y], size: [width, height] };
}

/** `given` are the positions of those of `points` that have one, and `cell` is the part of the layout that they are in. */
export function scaleOf(given: Points, points: Points, cell: Box): Scale {
  const room = cornerAndSize(cell);
  const usual = perAxis((axis) => USUAL_SIZE[axis] / room.size[axis]);
  if (given.size === 0) return { origin: perAxis((axis) => -room.origin[axis] * usual[axis]), size: usual };
  const written = cornerAndSize(bounds(given.values()));
  const drawn = cornerAndSize(bounds([...given.keys()].map((id) => points.get(id) as Point)));
  const ratios = perAxis((axis) => written.size[axis] / drawn.size[axis] / usual[axis]);
  // Places in a line give a scale along it only, and one place gives none.
  const size = perAxis((axis) => usual[axis] * (ratios[axis] || ratios[1 - axis] || 1));
  return { origin: perAxis((axis) => written.origin[axis] - drawn.origin[axis] * size[axis]), size };
}

export function scaleIn({ scales, isTiled }: Layout, area: string | null): Scale | undefined {
  return scales.get(isTiled ? (area ?? "") : "");
}

export function toLayout({ origin, size }: Scale, position: Point): Point {
  return perAxis((axis) => (position[axis] - origin[axis]) / size[axis]);
}

/** With the fewest decimals that keep it within `leeway`. */
export function roundedTo(value: number, leeway: number): number {
  const decimals = Math.min(15, Math.max(0, Math.ceil(-Math.log10(2 * leeway))));
  // Adding 0 turns -0 into 0.
  return Number(value.toFixed(decimals)) + 0;
}
