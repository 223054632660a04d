// Reads from the core's run who an issue is about and what they were doing, and so which advice fits.

import type { BlockDescription, Issue, Segment, SourcePosition } from "../../../wasm/api/index.js";
import { isWaiting } from "../../../wasm/api/is-waiting.js";
import { ADVICE_BY_CAUSE, type Cause } from "../../../wasm/catalogue/causes.js";
import type { Replay } from "../../views/replay.js";
import { DAY, overlaps } from "../../views/time.js";

export interface Diagnosis {
  npcIds: readonly string[];
  /** Undefined where the code's general advice is all there is. */
  advice: string | undefined;
}

/** The NPC's block that is written at a position. In text, the position must be inside one. */
export function blockAt(replay: Replay, npcId: string, position: SourcePosition): BlockDescription | undefined {
  const { file, sheet, line } = position;
  const blocks = replay.npcs.get(npcId)?.blocks.filter(({ source }) => source.file === file && source.sheet === sheet);
  if (sheet !== undefined) return blocks?.find(({ source }) => source.line === line);
  const order = (a: SourcePosition, b: SourcePosition): number => a.line - b.line || a.column - b.column;
  return blocks?.sort((a, b) => order(a.source, b.source)).findLast(({ source }) => order(source, position) <= 0);
}

export function isSegmentOf(block: BlockDescription, { blockId, variantId }: Segment): boolean {
  return blockId === block.blockId && variantId === block.variantId;
}

function isOffPlan(segment: Segment | undefined): boolean {
  return segment?.state === "Interrupted" || segment?.state === "Held";
}

function isShutOut({ run }: Replay, segment: Segment): boolean {
  return isWaiting(segment) && run.closures.some((closure) => overlaps(closure, segment));
}

function isInHoursOf({ start, end }: BlockDescription, minute: number): boolean {
  return (minute + DAY - (start % DAY)) % DAY < end - start;
}

/** Undefined if the NPC's plan has nothing to do with the place at that minute. */
function causeOfAbsence(replay: Replay, npcId: string, locationId: string, minute: number): Cause | undefined {
  const segment = replay.segmentAt(npcId, minute);
  if (!segment) return;
  const block = replay.npcs.get(npcId)?.blocks.find((own) => isSegmentOf(own, segment));
  const previous = replay.segmentAt(npcId, segment.start - 1);
  if (segment.plannedLocationId !== locationId) {
    const hasJustLeft = segment.moving && previous?.locationId === locationId;
    return hasJustLeft && block?.arriveBy && !isInHoursOf(block, minute) ? "leavesEarly" : undefined;
  }
  if (segment.state === "Interrupted") return segment.ruleId === null ? "event" : "weather";
  if (segment.state === "Held") return "held";
  if (!segment.moving) return "stuck";
  if (isOffPlan(previous)) return "delayed";
  return block && (block.arriveBy ? "lateAnyway" : "late");
}

function causeOfCrowd(replay: Replay, npcIds: readonly string[], locationId: string, minute: number): Cause {
  const unplanned = npcIds
    .map((npcId) => replay.segmentAt(npcId, minute))
    .find(
      (segment) => isOffPlan(segment) && segment?.locationId === locationId && segment.plannedLocationId !== locationId,
    );
  if (!unplanned) return "crowdedByPlan";
  return unplanned.ruleId === null ? "crowdedByEvent" : "crowdedByWeather";
}

function causeOf(issue: Issue, npcIds: readonly string[], replay: Replay): Cause | undefined {
  const { code, npcId, locationId, minute } = issue;
  if (code === "travel-too-long" && npcId !== null)
    return blockAt(replay, npcId, issue)?.arriveBy ? "tooShortAnyway" : "tooShort";
  if (minute === null || locationId === null) return;
  if (code === "over-capacity") return causeOfCrowd(replay, npcIds, locationId, minute);
  if (code !== "expectation-failed") return;
  // These causes are all of being elsewhere, and say nothing of too many, the wrong activity, being away or a closed route.
  const isExplained = (segment: Segment | undefined): boolean =>
    segment?.state !== "Absent" && segment?.locationId !== locationId && !(segment && isShutOut(replay, segment));
  if (!npcIds.every((id) => isExplained(replay.segmentAt(id, minute)))) return;
  return npcIds.map((id) => causeOfAbsence(replay, id, locationId, minute)).find(Boolean) ?? "elsewhere";
}

/** A place that anyone may keep is left empty first of all by those whose plan has them there. */
function involvedIn({ code, npcId, npcIds, locationId, minute }: Issue, replay: Replay): readonly string[] {
  if (code !== "expectation-failed" || npcId !== null || locationId === null || minute === null) return npcIds;
  // With someone there, the fault is not that the place is empty, and the core has named those at fault.
  if (replay.npcIds.some((id) => replay.segmentAt(id, minute)?.locationId === locationId)) return npcIds;
  const due = replay.npcIds.filter((id) => replay.segmentAt(id, minute)?.plannedLocationId === locationId);
  return [...new Set([...due, ...npcIds])];
}

/** `replay` is the day that shows the issue. */
export function diagnose(issue: Issue, replay: Replay): Diagnosis {
  const npcIds = involvedIn(issue, replay);
  const cause = causeOf(issue, npcIds, replay);
  return { npcIds, advice: cause && ADVICE_BY_CAUSE[cause] };
}
