// How far a block's edges move, and which neighbours' edges go with them.
import { clamp, DAY } from "../../../views/time.js";
import { type Lane, modulo, type Occurrence, weekdayOf } from "./lane.js";
import { isInWorkbook } from "./locks.js";

/** In minutes. It is also the least that a drag leaves of a block. */
export const SNAP = 5;

export type Edge = "start" | "end";
export type Grip = Edge | "whole";

export interface Shift {
  grip: Grip;
  /** Where the gripped edge should go from where it is. A whole block goes by its start. */
  to(minute: number): number;
  /** Leaves the neighbours as they are. */
  isAlone: boolean;
}

/** By how many minutes each of a block's edges moves. */
export interface Move extends Record<Edge, number> {
  occurrence: Occurrence;
}

/** Snaps by the clock, as a game day need not start on a multiple of five minutes. */
export function snapped({ replay }: Lane, minute: number, round = Math.round): number {
  const { dayStart } = replay.run;
  return round((dayStart + minute) / SNAP) * SNAP - dayStart;
}

export function grippedMinute(occurrence: Occurrence, grip: Grip): number {
  return grip === "end" ? occurrence.end : occurrence.start;
}

/** A block of another list or priority only happens to touch it: it lies over or under, or is for other days. */
export function neighboursAt({ occurrences }: Lane, own: Occurrence, edge: Edge): Occurrence[] {
  const { variantId, priority } = own.block;
  const touching = edge === "start" ? "end" : "start";
  return occurrences.filter(
    ({ block, [touching]: minute }) =>
      minute === own[edge] &&
      block !== own.block &&
      block.variantId === variantId &&
      block.priority === priority &&
      !isInWorkbook(block),
  );
}

/** The shifts that leave a block from five minutes to a day long. `start` and `end` are 1 for an edge that moves. */
function limitsOf({ occurrence, start, end }: Move, isWeekly: boolean): [low: number, high: number] {
  const { block } = occurrence;
  const length = occurrence.end - occurrence.start;
  const [shrinks, grows] = [Math.max(0, length - SNAP), DAY - length];
  let [low, high] = start ? [-grows, shrinks] : [-shrinks, grows];
  if (start && end) [low, high] = [-Infinity, Infinity];
  // A start that crossed into another game day would wrap, and land on the wrong one of the block's days.
  if (start && (isWeekly || block.days || block.condition || block.variantId !== null)) {
    const intoDay = modulo(occurrence.start, DAY);
    [low, high] = [Math.max(low, -intoDay), Math.min(high, Math.max(0, DAY - SNAP - intoDay))];
  }
  return [low, high];
}

/** The block's own move comes first. `isWeekly`: each block changes only on the weekday of its occurrence. */
export function movesOf(lane: Lane, own: Occurrence, { grip, to, isAlone }: Shift, isWeekly = false): Move[] {
  const moves: Move[] = [{ occurrence: own, start: Number(grip !== "end"), end: Number(grip !== "start") }];
  if (!isAlone && grip !== "end")
    moves.push(...neighboursAt(lane, own, "start").map((occurrence) => ({ occurrence, start: 0, end: 1 })));
  if (!isAlone && grip !== "start")
    moves.push(...neighboursAt(lane, own, "end").map((occurrence) => ({ occurrence, start: 1, end: 0 })));
  const from = grippedMinute(own, grip);
  const by = moves.reduce((wanted, move) => clamp(wanted, ...limitsOf(move, isWeekly)), to(from) - from);
  return moves.map(({ occurrence, start, end }) => ({ occurrence, start: start * by, end: end * by }));
}

export function distanceOf([own]: readonly Move[]): number {
  return own ? own.start || own.end : 0;
}

function isSameBlock(lane: Lane, a: Occurrence, b: Occurrence, isWeekly: boolean): boolean {
  return a.block === b.block && (!isWeekly || weekdayOf(lane, a.day) === weekdayOf(lane, b.day));
}

/** In a day of two blocks, one is the other's neighbour on both sides, and its two moves are one. */
export function merged(lane: Lane, moves: readonly Move[], isWeekly: boolean): Move[] {
  const all: Move[] = [];
  for (const move of moves) {
    const same = all.find(({ occurrence }) => isSameBlock(lane, occurrence, move.occurrence, isWeekly));
    if (same) Object.assign(same, { start: same.start + move.start, end: same.end + move.end });
    else all.push({ ...move });
  }
  return all;
}

/** The lane as it will be, for drawing before the core has answered. */
export function afterMoves(lane: Lane, moves: readonly Move[], isWeekly: boolean): Lane {
  const all = merged(lane, moves, isWeekly);
  const occurrences = lane.occurrences.map((old) => {
    const move = all.find(({ occurrence }) => isSameBlock(lane, occurrence, old, isWeekly));
    return move ? { ...old, start: old.start + move.start, end: old.end + move.end } : old;
  });
  return { ...lane, occurrences: occurrences.sort((a, b) => a.start - b.start) };
}
