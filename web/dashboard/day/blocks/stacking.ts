// Draws blocks that overlap one over another, each shorter than the one beneath, which so stays in reach.
import type { MinuteRange } from "../../../../wasm/api/index.js";
import { overlaps } from "../../../views/time.js";
import { type Lane, type Occurrence, variantOf } from "./lane.js";

const MAX_LEVEL = 2;

export interface Stacking {
  /** How many it lies over. */
  level: number;
  /** Its place from the bottom up. */
  order: number;
  /** Its first part in view that nothing lies over, for its label. It may be empty. */
  clear: MinuteRange;
}

function firstClearPart(own: MinuteRange, above: readonly MinuteRange[]): MinuteRange {
  let { start } = own;
  for (const cover of above.toSorted((a, b) => a.start - b.start)) {
    if (cover.start > start) return { start, end: cover.start };
    start = Math.max(start, cover.end);
  }
  return { start, end: Math.max(start, own.end) };
}

export function stacked(lane: Lane, shown: readonly Occurrence[], view: MinuteRange): Map<Occurrence, Stacking> {
  const isOverlay = ({ block }: Occurrence): number => Number(variantOf(lane, block.variantId)?.mode === "Overlay");
  const upwards = shown.toSorted((a, b) => isOverlay(a) - isOverlay(b) || a.block.priority - b.block.priority);
  const stack = new Map<Occurrence, Stacking>();
  for (const [order, own] of upwards.entries()) {
    let level = 0;
    for (const [other, beneath] of stack) if (overlaps(own, other)) level = Math.max(level, beneath.level + 1);
    const above = upwards.slice(order + 1).filter((other) => overlaps(own, other));
    const clear = firstClearPart({ start: Math.max(own.start, view.start), end: own.end }, above);
    stack.set(own, { level: Math.min(level, MAX_LEVEL), order, clear });
  }
  return stack;
}
