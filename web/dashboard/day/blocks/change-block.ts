// What can be done to a block that is there already. Each is an intent, which becomes edits when its turn comes.
import type { BlockFields, BlockRef, Edit, EditScope, MinuteRange } from "../../../../wasm/api/index.js";
import { covers, DAY } from "../../../views/time.js";
import { LIST } from "../../panels/controls.js";
import type { AskReach, Change, Intent } from "./block-editor.js";
import {
  type Bookmark,
  find,
  gapsOf,
  type Lane,
  modulo,
  type Occurrence,
  occurrenceOn,
  placeBefore,
  timesText,
  weekdayOf,
} from "./lane.js";
import { distanceOf, type Move, merged, movesOf, type Shift, snapped } from "./moves.js";
import { bestPlace, placeChoices, placeForAll } from "./places.js";
import { isWeekly, type Reach, reachFor, reachNote, scopeOf, type Target, twinOf } from "./reach.js";
import { blockName, ownedName, placeText } from "./wording.js";

type Prepare = (lane: Lane, own: Occurrence, ask: AskReach) => Promise<Change | undefined>;

export function intentAt(at: Bookmark, prepare: Prepare): Intent {
  return {
    npcId: at.npcId,
    at,
    async prepare(lane, ask) {
      const own = find(lane, at);
      return own && prepare(lane, own, ask);
    },
  };
}

function refOf(lane: Lane, target: Target, answer: Reach | undefined): BlockRef & EditScope {
  const { variantId, blockId } = target.block;
  return { npcId: lane.npcId, variantId, blockId: blockId ?? "", ...scopeOf(lane, target, answer) };
}

/** The base block that changes too, when a change to a variant's block is for all of the NPC's days. */
function twinFor(lane: Lane, own: Target, answer: Reach | undefined): Occurrence[] {
  const twin = answer === "npc" && twinOf(lane, own);
  return twin ? [occurrenceOn(twin, own.day)] : [];
}

function following(at: Bookmark, { start, end }: MinuteRange): Change["follow"] {
  return (blockId) => Object.assign(at, { blockId: blockId ?? at.blockId, start, end });
}

/** A range of the run as a block's times, which count from the start of its own day. */
export function timesOf({ start, end }: MinuteRange): MinuteRange {
  return { start: modulo(start, DAY), end: modulo(start, DAY) + end - start };
}

function moveEdits(lane: Lane, moves: readonly Move[], answer: Reach | undefined, weekly: boolean): Edit[] {
  return merged(lane, moves, weekly).map(({ occurrence, start, end }) => {
    const times = timesOf({ start: occurrence.start + start, end: occurrence.end + end });
    return {
      kind: "setBlock",
      ...refOf(lane, occurrence, answer),
      ...(start !== 0 && { start: times.start }),
      ...(end !== 0 && { end: times.end }),
    };
  });
}

/**
 * An NPC's own neighbour may stand in for the routine's, which the others still have. That must move with the routine's
 * block too, so it is reached through one of them.
 */
function hiddenNeighbourEdits(lane: Lane, [first, ...moves]: readonly Move[]): Edit[] {
  const { routineId, blockId: movedId } = first?.occurrence.block ?? {};
  return moves.flatMap(({ occurrence: { block }, start, end }): Edit[] => {
    if (!routineId || block.routineId !== null) return [];
    for (const { npcId, blocks } of lane.replay.description.npcs) {
      const shared = blocks.filter((other) => other.routineId === routineId && other.variantId === block.variantId);
      const [moved, hidden] = [movedId, block.blockId].map((id) => shared.find(({ blockId }) => blockId === id));
      if (npcId === null || !moved || !hidden?.blockId) continue;
      if (modulo(start ? hidden.start - moved.end : moved.start - hidden.end, DAY) !== 0) return [];
      const times = start ? { start: hidden.start + start } : { end: hidden.end + end };
      return [
        { kind: "setBlock", npcId, variantId: hidden.variantId, blockId: hidden.blockId, scope: "routine", ...times },
      ];
    }
    return [];
  });
}

/** The twin moves by as much, among the base blocks, which the variant may be hiding on this day. */
function twinMoveEdits(lane: Lane, twin: Occurrence, shift: Shift, by: number): Edit[] {
  const base = lane.npc.blocks.filter(({ variantId }) => variantId === null);
  const occurrences = [twin.day - 1, twin.day, twin.day + 1].flatMap((day) =>
    base.filter(({ days }) => days?.includes(weekdayOf(lane, day)) ?? true).map((block) => occurrenceOn(block, day)),
  );
  const moves = movesOf({ ...lane, occurrences }, twin, { ...shift, to: (minute) => minute + by });
  return distanceOf(moves) === 0 ? [] : moveEdits(lane, moves, "npc", false);
}

export async function prepareShift(
  lane: Lane,
  own: Occurrence,
  ask: AskReach,
  at: Bookmark,
  shift: Shift,
): Promise<Change | undefined> {
  const unscoped = movesOf(lane, own, shift);
  if (distanceOf(unscoped) === 0) return;
  const neighbours = unscoped.slice(1).map(({ occurrence }) => occurrence);
  const answer = await ask(own, neighbours);
  const weekly = isWeekly(own, answer);
  const moves = movesOf(lane, own, shift, weekly);
  const by = distanceOf(moves);
  if (by === 0) return;
  const range = { start: own.start + (moves[0]?.start ?? 0), end: own.end + (moves[0]?.end ?? 0) };
  const others = LIST.format(new Set(neighbours.map(({ block }) => blockName(block))));
  const name = ownedName(lane, own.block);
  return {
    label: `${shift.grip === "whole" ? "Move" : "Resize"} ${name}`,
    news: `${name} is now ${timesText(lane, range)}${others && `, and ${others} changed with it`}.${reachNote(lane, own, neighbours, answer)}`,
    edits: [
      ...moveEdits(lane, moves, answer, weekly),
      ...(answer === "everyone" ? hiddenNeighbourEdits(lane, moves) : []),
      ...twinFor(lane, own, answer).flatMap((twin) => twinMoveEdits(lane, twin, shift, by)),
    ],
    follow: following(at, range),
  };
}

export function shifting(at: Bookmark, shift: Shift): Intent {
  return { ...intentAt(at, (lane, own, ask) => prepareShift(lane, own, ask, at, shift)), shift };
}

/** `news` ends a sentence that starts with the block's name. */
export async function prepareFields(
  lane: Lane,
  own: Occurrence,
  ask: AskReach,
  at: Bookmark,
  fields: BlockFields,
  news: string,
): Promise<Change> {
  // A change of its days cannot be for one weekday alone.
  const target = "days" in fields ? { ...own, block: { ...own.block, days: [] } } : own;
  const answer = await ask(target);
  const { locationId } = fields;
  const isShared = locationId !== undefined && reachFor(lane, target, answer) === "everyone";
  const written = isShared ? { ...fields, locationId: await placeForAll(lane, own, locationId) } : fields;
  const name = ownedName(lane, own.block);
  return {
    label: `Change ${name}`,
    news: `${name} ${news}.${reachNote(lane, target, [], answer)}`,
    edits: [target, ...twinFor(lane, own, answer)].map((each) => ({
      kind: "setBlock",
      ...refOf(lane, each, answer),
      ...written,
    })),
    follow: following(at, own),
  };
}

export function setting(at: Bookmark, fields: BlockFields, news: string): Intent {
  return { ...intentAt(at, (lane, own, ask) => prepareFields(lane, own, ask, at, fields, news)), fields };
}

/** A block that is away need have no activity and no place. In town, it must have both. */
export function returning(at: Bookmark): Intent {
  const intent = intentAt(at, async (lane, own, ask) => {
    const { activity } = own.block;
    if (placeText(lane, own.block))
      return prepareFields(lane, own, ask, at, { absent: false, activity }, "is now in town");
    const { places } = await placeChoices(lane, own, { from: placeBefore(lane, own.start) });
    const locationId = bestPlace(lane, activity, places)?.locationId;
    if (!locationId) throw new Error(`There is no place for ${ownedName(lane, own.block)}. Add a place first.`);
    const news = `is now in town, at ${lane.replay.placeName(locationId)}`;
    return prepareFields(lane, own, ask, at, { absent: false, activity, locationId }, news);
  });
  return { ...intent, fields: { absent: false } };
}

/** At the playhead if that is inside the block, and otherwise in its middle. */
export function splitMinute(lane: Lane, own: MinuteRange, playhead: number): number | undefined {
  const middle = Math.floor((own.start + own.end) / 2);
  return [snapped(lane, playhead), snapped(lane, middle), middle].find(
    (minute) => own.start < minute && minute < own.end,
  );
}

export function splitting(at: Bookmark, playhead: number): Intent {
  return intentAt(at, async (lane, own, ask) => {
    const name = ownedName(lane, own.block);
    const minute = splitMinute(lane, own, playhead);
    if (minute === undefined) throw new Error(`${name} is too short to split.`);
    const answer = await ask(own);
    const twins = twinFor(lane, own, answer).filter((twin) => twin.start < minute && covers(twin, minute));
    return {
      label: `Split ${name}`,
      news: `${name} is split at ${timesText(lane, { start: minute, end: minute })}.${reachNote(lane, own, [], answer)}`,
      edits: [own, ...twins].map((each) => ({
        kind: "splitBlock",
        ...refOf(lane, each, answer),
        at: minute - own.day * DAY,
      })),
      follow: following(at, { start: minute, end: own.end }),
    };
  });
}

/** The next gap of its day, or else the last before it. In a full day, it lies over whatever is beside the block. */
function placeOfCopy(lane: Lane, own: Occurrence): { range: MinuteRange; priority?: number } {
  const length = own.end - own.start;
  const dayStart = Math.max(0, own.day) * DAY;
  const day = { start: dayStart, end: dayStart + DAY };
  const gaps = gapsOf(lane, day).filter(({ variantId }) => variantId === own.block.variantId);
  const gap = gaps.find(({ start }) => start >= own.end) ?? gaps.at(-1);
  if (gap) {
    const start = Math.max(gap.start, day.start);
    return { range: { start, end: Math.min(gap.end, start + length) } };
  }
  const start = own.end < day.end ? own.end : Math.max(day.start, own.start - length);
  const inList = lane.npc.blocks.filter(({ variantId }) => variantId === own.block.variantId);
  return { range: { start, end: start + length }, priority: Math.max(...inList.map(({ priority }) => priority)) + 1 };
}

export function copying(at: Bookmark): Intent {
  return intentAt(at, async (lane, own, ask) => {
    // The copy's times are those of this day, so it is for no twin.
    const target = { ...own, block: { ...own.block, blockId: null } };
    const answer = await ask(target);
    const { range, priority } = placeOfCopy(lane, own);
    const name = ownedName(lane, own.block);
    const over = priority === undefined ? "" : `, over the others, with priority ${priority}`;
    return {
      label: `Copy ${name}`,
      news: `${name} is copied to ${timesText(lane, range)}${over}.${reachNote(lane, target, [], answer)}`,
      edits: [{ kind: "copyBlock", ...refOf(lane, own, answer), ...timesOf(range), priority }],
      follow: following(at, range),
    };
  });
}

export function deleting(at: Bookmark): Intent {
  return intentAt(at, async (lane, own, ask) => {
    const answer = await ask(own);
    const name = ownedName(lane, own.block);
    return {
      label: `Delete ${name}`,
      news: `${name}, ${timesText(lane, own)}, is deleted.${reachNote(lane, own, [], answer)}`,
      edits: [own, ...twinFor(lane, own, answer)].map((each) => ({
        kind: "removeBlock",
        ...refOf(lane, each, answer),
      })),
      follow: () => Object.assign(at, { blockId: null }),
    };
  });
}
