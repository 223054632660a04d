import type { BBox } from "rbush";
import { clamp } from "../../views/time.js";

export type Point = [x: number, y: number];

/** Makes a point by working out each axis in the same way. */
export function perAxis(value: (axis: 0 | 1) => number): Point {
  return [value(0), value(1)];
}

export function boxAround([x, y]: Point, halfWidth: number, halfHeight = halfWidth): BBox {
  return { minX: x - halfWidth, minY: y - halfHeight, maxX: x + halfWidth, maxY: y + halfHeight };
}

export function grown({ minX, minY, maxX, maxY }: BBox, margin: number): BBox {
  return { minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin };
}

export function contains(box: BBox, [x, y]: Point): boolean {
  return box.minX <= x && x <= box.maxX && box.minY <= y && y <= box.maxY;
}

export function overlap(a: BBox, b: BBox): boolean {
  return a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;
}

export function middleOf({ minX, minY, maxX, maxY }: BBox): Point {
  return [(minX + maxX) / 2, (minY + maxY) / 2];
}

export function sizeOf({ minX, minY, maxX, maxY }: BBox): Point {
  return [maxX - minX, maxY - minY];
}

/** The nearest point of the box. */
export function within(box: BBox, [x, y]: Point): Point {
  return [clamp(x, box.minX, box.maxX), clamp(y, box.minY, box.maxY)];
}

export function nearest<Item extends { point: Point }>(items: readonly Item[], [x, y]: Point): Item | undefined {
  const distance = ({ point }: Item): number => Math.hypot(point[0] - x, point[1] - y);
  return items.toSorted((a, b) => distance(a) - distance(b))[0];
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function bounds(points: Iterable<Point>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
