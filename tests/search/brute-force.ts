/** Plays runs one by one through `simulate`, with none skipped or merged, and says what they show. */
import { townclock } from "../support/engine.js";
import { blocksOf } from "./schedules.js";

/** What `read` makes of each run. The runs themselves are too many to keep. */
export function playAll(contract, scenarios, read) {
  const { town } = townclock.open(contract);
  try {
    return scenarios.map((scenario) => {
      const run = town.simulate(scenario);
      if (!run.minutes) throw new Error(`${JSON.stringify(scenario)} cannot be played: ${run.issues.at(-1).message}`);
      return read(run);
    });
  } finally {
    town.release();
  }
}

/** The codes that a run reports. */
export const RUN_CODES =
  /^(over-capacity|expectation-failed|no-route|route-closed|path-through-unavailable|.*-target-missing)$/;

/** What makes a fault the same one, whichever run shows it. */
export function faultOf(contract, { code, locationId, npcId, pointer }) {
  if (code === "over-capacity" || code === "path-through-unavailable") return `${code} ${locationId}`;
  if (code !== "expectation-failed") return `${code} ${npcId}`;
  const { expectationId, every, minMinutes, maxMinutes, maxCount } = contract.expectations[pointer.split("/")[2]];
  const isForEach = every || maxCount === 0 || (minMinutes ?? maxMinutes) !== undefined;
  return `${code} ${expectationId}${isForEach ? ` ${npcId}` : ""}`;
}

export const faultsOf = (contract, issues) =>
  issues.filter(({ code }) => RUN_CODES.test(code)).map((issue) => faultOf(contract, issue));

/** A timeline cut where the plan changes. Each stretch has its segments. */
export function stretchesOf(timeline) {
  const planOf = (one) => [one.variantId, one.blockId, one.plannedLocationId, one.state === "Absent"].join();
  const stretches = [];
  for (const segment of timeline) {
    const last = stretches.at(-1);
    if (last && planOf(last[0]) === planOf(segment)) last.push(segment);
    else stretches.push([segment]);
  }
  return stretches;
}

export const isInGap = ({ state, blockId }) => blockId === null && state !== "Absent";

/** A walk from the place that was planned, with nothing in its way, that is not over when the plan changes. */
function isTooLong(run, before, stretch, after) {
  const { locationId, plannedLocationId } = before.at(-1);
  const isWalking = ({ state, moving }) => state === "Scheduled" && moving;
  const isOpen = !run.closures.some(({ start, end }) => start < after[0].start && end > stretch[0].start);
  const setsOff = locationId !== null && locationId === plannedLocationId;
  return setsOff && isOpen && stretch.every(isWalking) && after[0].state !== "Absent";
}

/** The gaps and the hopeless trips of a run, each with the blocks that its issue may point into. */
export function planFaultsOf(contract, run) {
  const pointersOf = (npcId, ...stretches) =>
    blocksOf(contract)
      .filter((one) => one.npcId === npcId)
      .filter(({ variantId, block }) =>
        stretches.some(([s]) => s.variantId === variantId && s.blockId === block.blockId),
      )
      // An issue about a place such as "@post" points to where the NPC says which it is.
      .flatMap(({ block, pointer }) =>
        block.locationId?.startsWith("@") ? [pointer, pointer.replace(/schedule.*/, "places")] : pointer,
      );
  const isOfOverlay = (npcId, { variantId }) =>
    contract.npcs
      .find((npc) => npc.npcId === npcId)
      .schedule.variants?.some((variant) => variant.variantId === variantId && variant.mode === "Overlay");
  return run.npcs.flatMap(({ npcId, timeline }) =>
    stretchesOf(timeline).flatMap((stretch, index, all) => {
      const [before, after] = [all[index - 1], all[index + 1]];
      if (isInGap(stretch[0])) {
        // An overlay can cut a piece from a gap that is told by its own ends.
        const hasBothEnds = [before, after].every((side) => side?.[0].blockId && !isOfOverlay(npcId, side[0]));
        return { code: "schedule-gap", npcId, pointers: hasBothEnds ? pointersOf(npcId, before, after) : ["/npcs"] };
      }
      const fails = before && after && isTooLong(run, before, stretch, after);
      return fails ? { code: "travel-too-long", npcId, pointers: pointersOf(npcId, stretch) } : [];
    }),
  );
}

export const visibleState = ({ state, locationId, targetLocationId, moving, activityTag, behaviorTag }) =>
  [state, locationId, targetLocationId, moving, activityTag, behaviorTag].join();

/** What an NPC is seen to do, without the names of blocks. */
export const behaviorOf = ({ timeline }) =>
  timeline
    .filter((segment, index) => index === 0 || visibleState(segment) !== visibleState(timeline[index - 1]))
    .map((segment) => `${segment.start} ${visibleState(segment)}`)
    .join("\n");
