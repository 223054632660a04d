// A floor plan as it lies on the sheet: where its tiles are, in pixels.
import type { BBox } from "rbush";
import type { FloorPlan } from "../../../wasm/api/index.js";
import { clamp } from "../../views/time.js";
import { PLAN_MARGIN } from "./atlas.js";
import { middleOf, type Point, perAxis, sizeOf } from "./geometry.js";

const TILE_NAMES: Record<string, string> = { "#": "wall", ".": "floor", "+": "warp" };

/** In tiles. One with no tiles still takes the room of one. */
export function sizeOfPlan({ rows }: FloorPlan): Point {
  return [Math.max(1, ...rows.map((row) => row.length)), Math.max(1, rows.length)];
}

export class PlacedPlan {
  readonly size: Point;
  /** The side of a tile. */
  readonly tileSize: number;
  /** The top left corner of the first tile. */
  readonly corner: Point;

  constructor(
    readonly plan: FloorPlan,
    readonly room: BBox,
  ) {
    const size = sizeOfPlan(plan);
    const [extent, middle] = [sizeOf(room), middleOf(room)];
    this.size = size;
    this.tileSize = Math.min(...perAxis((axis) => extent[axis] / (size[axis] + 2 * PLAN_MARGIN)));
    this.corner = perAxis((axis) => middle[axis] - (size[axis] * this.tileSize) / 2);
  }

  /** A position far off the plan is drawn in its margin, and so never on another area. */
  pointOf(position: Point): Point {
    return perAxis((axis) => {
      const near = clamp(position[axis], -PLAN_MARGIN, this.size[axis] - 1 + PLAN_MARGIN);
      return this.corner[axis] + (near + 0.5) * this.tileSize;
    });
  }

  /** It may be off the plan. */
  tileAt(point: Point): Point {
    return perAxis((axis) => Math.floor((point[axis] - this.corner[axis]) / this.tileSize));
  }

  nearestTile(point: Point): Point {
    const tile = this.tileAt(point);
    return perAxis((axis) => clamp(tile[axis], 0, this.size[axis] - 1));
  }

  /** As in "3, 4 (wall)". */
  tileText([x, y]: Point): string {
    const isOn = x >= 0 && y >= 0 && x < this.size[0] && y < this.size[1];
    return `${x}, ${y} (${isOn ? (TILE_NAMES[this.plan.rows[y]?.[x] ?? ""] ?? "nothing") : "off the map"})`;
  }
}
