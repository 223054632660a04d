// Sets a town's areas side by side on one page, with every floor plan at about the same scale.
import { clamp } from "../../views/time.js";
import type { Box, Point } from "./geometry.js";

/** The tiles of room around a plan, for what is off its edge. */
export const PLAN_MARGIN = 2;
/** The widths that are tried, as multiples of what would do if no room were wasted. */
const WIDTHS = Array.from({ length: 12 }, (_, step) => 0.85 + step * 0.06);

export interface Atlas {
  /** In tiles, as the cells are. */
  size: Point;
  cells: Map<string, Box>;
}

/** In rows, from the left. A cell goes under the one before it where the row has room. */
function shelved(sizes: readonly [string, Point][], maxWidth: number): Atlas {
  const cells = new Map<string, Box>();
  const row = { y: 0, height: 0 };
  let column = { x: 0, width: 0, filled: 0 };
  let right = 0;
  for (const [area, [width, height]] of sizes) {
    if (column.filled + height > row.height || column.x + width > maxWidth) {
      column = { x: column.x + column.width, width: 0, filled: 0 };
      if (column.x + width > maxWidth) {
        Object.assign(row, { y: row.y + row.height, height: 0 });
        column.x = 0;
      }
    }
    cells.set(area, { x: column.x, y: row.y + column.filled, width, height });
    column.filled += height;
    column.width = Math.max(column.width, width);
    row.height = Math.max(row.height, height);
    right = Math.max(right, column.x + width);
  }
  return { size: [right, row.y + row.height], cells };
}

/**
 * `plans` has each plan's width and height. An area with none gets a cell by its count of places.
 * `aspect` is the width over the height to aim for.
 */
export function atlasOf(
  plans: ReadonlyMap<string, Point>,
  placeCounts: ReadonlyMap<string, number>,
  aspect: number,
): Atlas {
  const sizes = new Map<string, Point>();
  for (const [area, [width, height]] of plans) sizes.set(area, [width + 2 * PLAN_MARGIN, height + 2 * PLAN_MARGIN]);
  const sides = [...sizes.values()].map(([width, height]) => Math.sqrt(width * height)).sort((a, b) => a - b);
  const usualSide = sides[Math.floor(sides.length / 2)] ?? 1;
  for (const [area, count] of placeCounts) {
    const side = usualSide * clamp(Math.sqrt(count) / 3, 0.6, 2);
    if (!plans.has(area)) sizes.set(area, [side * 1.25, side * 0.8]);
  }
  const tallestFirst = [...sizes].sort(([, a], [, b]) => b[1] - a[1]);
  const tiles = tallestFirst.reduce((sum, [, [width, height]]) => sum + width * height, 0);
  const widthToFit = ({ size }: Atlas): number => Math.max(size[0], size[1] * aspect);
  return WIDTHS.map((factor) => shelved(tallestFirst, factor * Math.sqrt(tiles * aspect))).reduce((best, atlas) =>
    widthToFit(atlas) < widthToFit(best) ? atlas : best,
  );
}
