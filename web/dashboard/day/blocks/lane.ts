// An NPC's authored blocks, laid along a run. The core says which are planned on which day.
import type {
  BlockDescription,
  FollowedList,
  MinuteRange,
  NpcDescription,
  NpcPlan,
  VariantDescription,
} from "../../../../wasm/api/index.js";
import type { Replay } from "../../../views/replay.js";
import { DAY, overlaps, rangeText } from "../../../views/time.js";
import { engine } from "../../engine/client.js";
import type { PlayedRun } from "../../state/analysis.js";

/** A block on one day, in minutes of the run. */
export interface Occurrence extends MinuteRange {
  block: BlockDescription;
  day: number;
}

export interface Lane {
  played: PlayedRun;
  replay: Replay;
  npcId: string;
  npc: NpcDescription;
  /** By their starts. They reach a day beyond each end of the run. */
  occurrences: readonly Occurrence[];
  lists: readonly FollowedList[];
}

/** Finds a block again after edits, which change it in place, since they may change the block's id. */
export interface Bookmark extends MinuteRange {
  npcId: string;
  variantId: string | null;
  /** Null once it is deleted. */
  blockId: string | null;
  /** Where it last was among the NPC's blocks, and how many those were. */
  order?: { index: number; count: number };
}

export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

export function occurrenceOn(block: BlockDescription, day: number): Occurrence {
  return { block, day, start: day * DAY + block.start, end: day * DAY + block.end };
}

export class PlannedRun {
  readonly #lanes = new Map<string, Lane>();
  readonly #plans: ReadonlyMap<string | null, NpcPlan>;

  constructor(
    readonly played: PlayedRun,
    plans: readonly NpcPlan[],
  ) {
    // If two share an id, the first wins, as in a Replay.
    this.#plans = new Map(plans.map((plan) => [plan.npcId, plan] as const).reverse());
  }

  lane(npcId: string): Lane | undefined {
    const { played } = this;
    const [npc, plan] = [played.replay.npcs.get(npcId), this.#plans.get(npcId)];
    if (npc && plan && !this.#lanes.has(npcId)) {
      const occurrences = plan.blocks
        .map(({ index, day }) => occurrenceOn(npc.blocks[index] as BlockDescription, day))
        .sort((a, b) => a.start - b.start);
      this.#lanes.set(npcId, { played, replay: played.replay, npcId, npc, occurrences, lists: plan.lists });
    }
    return this.#lanes.get(npcId);
  }
}

export async function planOf(played: PlayedRun): Promise<PlannedRun> {
  const { npcs } = await engine.call("plannedBlocks", played.contract, played.scenario);
  return new PlannedRun(played, npcs);
}

export function weekdaysOf({ replay }: Lane): readonly string[] {
  return replay.description.calendar?.weekdays ?? [];
}

export function weekdayOf(lane: Lane, day: number): string {
  const weekdays = weekdaysOf(lane);
  const first = weekdays.indexOf(lane.replay.run.days[0]?.weekday ?? "");
  return weekdays[modulo(first + day, weekdays.length)] ?? "";
}

export function variantOf({ npc }: Lane, variantId: string | null): VariantDescription | undefined {
  return variantId === null ? undefined : npc.variants.find((variant) => variant.variantId === variantId);
}

export function timesText({ replay }: Lane, { start, end }: MinuteRange): string {
  const first = modulo(start, DAY);
  return rangeText(replay.run, { start: first, end: first + end - start });
}

function blockWithId({ npc }: Lane, at: Bookmark): BlockDescription | undefined {
  return npc.blocks.find(({ blockId, variantId }) => blockId === at.blockId && variantId === at.variantId);
}

/** For a bookmark whose id is the block's in this lane. */
export function noteOrder(lane: Lane, at: Bookmark): Bookmark {
  const { blocks } = lane.npc;
  const block = blockWithId(lane, at);
  return Object.assign(at, { order: block && { index: blocks.indexOf(block), count: blocks.length } });
}

export function bookmarkOf(lane: Lane, { block, start, end }: Occurrence): Bookmark {
  return noteOrder(lane, { npcId: lane.npcId, variantId: block.variantId, blockId: block.blockId, start, end });
}

export function isInRun({ replay }: Lane, range: MinuteRange): boolean {
  return overlaps(range, { start: 0, end: replay.run.minutes });
}

function nearest(occurrences: readonly Occurrence[], { start, end }: MinuteRange): Occurrence | undefined {
  const distance = (other: MinuteRange): number => Math.abs(other.start + other.end - start - end);
  return occurrences.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** A block that the run no longer plays is still found, though it is not among the lane's. */
export function find(lane: Lane, at: Bookmark): Occurrence | undefined {
  if (at.blockId === null) return;
  const inList = lane.occurrences.filter((other) => other.block.variantId === at.variantId && isInRun(lane, other));
  // An undo, or a neighbour's move, can give it another id, and even give its id to another. Neither changes the order.
  const inOrder = at.order?.count === lane.npc.blocks.length ? lane.npc.blocks[at.order.index] : undefined;
  const block = inOrder?.variantId === at.variantId ? inOrder : blockWithId(lane, at);
  // Failing both, it is whichever block is where it was.
  const found = nearest(
    inList.filter((other) => (block ? other.block === block : overlaps(other, at))),
    at,
  );
  return found ?? (block && occurrenceOn(block, Math.round((at.start - block.start) / DAY)));
}

/** The minutes that no block covers, each with the list to which a block there would belong. */
export function gapsOf({ lists, occurrences }: Lane, view: MinuteRange): FollowedList[] {
  const gaps: FollowedList[] = [];
  for (const list of lists.filter((other) => overlaps(other, view))) {
    let start = list.start;
    for (const occurrence of occurrences) {
      if (!overlaps(occurrence, list)) continue;
      if (occurrence.start > start) gaps.push({ ...list, start, end: occurrence.start });
      start = Math.max(start, occurrence.end);
    }
    if (start < list.end) gaps.push({ ...list, start });
  }
  return gaps.filter((gap) => overlaps(gap, view));
}

/** Where the NPC is planned to be just before a minute. */
export function placeBefore({ occurrences }: Lane, minute: number): string | null {
  const placeOf = ({ block }: Occurrence): string | undefined => block.locationId ?? block.locationIds.at(-1);
  const endedAt = ({ end }: Occurrence): number => Math.min(end, minute);
  const earlier = occurrences.filter((other) => other.start < minute && placeOf(other));
  const last = earlier.toSorted((a, b) => endedAt(a) - endedAt(b)).at(-1);
  return (last && placeOf(last)) ?? null;
}
