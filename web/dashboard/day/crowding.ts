// When each place is over capacity, for the marks in the NPCs' lanes. The core decides that.
import type { MinuteRange } from "../../../wasm/api/index.js";
import type { Replay } from "../../views/replay.js";
import { engine } from "../engine/client.js";
import type { PlayedRun } from "../state/analysis.js";
import { AsyncValue } from "../state/async-value.js";
import { memo } from "../state/memo.js";

/** By location id, the times at which it is over capacity, in order. */
export type Crowding = ReadonlyMap<string, readonly MinuteRange[]>;

/** The crowds that a run's issues name: the first at each place. */
function reportedCrowding({ run }: Replay): Crowding {
  const crowding = new Map<string, MinuteRange[]>();
  for (const { code, locationId, minute: start, endMinute: end } of run.issues) {
    if (code === "over-capacity" && locationId !== null && start !== null && end !== null)
      crowding.set(locationId, [{ start, end }]);
  }
  return crowding;
}

export function hasCrowd(replay: Replay): boolean {
  return reportedCrowding(replay).size > 0;
}

/** A span ends whenever someone comes or goes, but the crowd goes on. */
function joined(spans: readonly MinuteRange[]): MinuteRange[] {
  const ranges: MinuteRange[] = [];
  for (const { start, end } of spans) {
    const last = ranges.at(-1);
    if (last?.end === start) last.end = end;
    else ranges.push({ start, end });
  }
  return ranges;
}

/**
 * Makes a lookup for one run at a time. A run's issues give only the first crowd at each place, and those are marked
 * until the rest are counted. Counting plays the run again, so it is done only when there is a crowd.
 */
export function createCrowdingLookup(): (played: PlayedRun) => Crowding {
  const reportedIn = memo(reportedCrowding);
  const counted = new AsyncValue(async (played: PlayedRun, reported: Crowding) => {
    const { places } = await engine.call("occupancy", played.contract, played.replay.run.scenario);
    // A crowd that the contract lists under `ignore` has no issue, and gets no mark.
    const crowded = places.filter(({ locationId }) => reported.has(locationId));
    const crowding = new Map(
      crowded.map(({ locationId, spans }) => [locationId, joined(spans.filter((span) => span.overCapacity))]),
    );
    return { played, crowding };
  });
  return (played) => {
    const reported = reportedIn(played.replay);
    const answer = reported.size > 0 ? counted.request(played, reported) : undefined;
    return answer?.played === played ? answer.crowding : reported;
  };
}
