// A stretch of time in which an expectation is broken: what it asks, and who breaks it.
import type { ExpectationDescription } from "../../wasm/api/types/description.js";
import type { ExpectationSpan } from "../../wasm/api/types/simulation.js";
import type { Replay } from "./replay.js";

export function expectationOf(replay: Replay, span: ExpectationSpan): ExpectationDescription | undefined {
  return replay.description.expectations.find(({ expectationId }) => expectationId === span.expectationId);
}

/** By itself, the summary would read as a fact. */
export function expectedText(replay: Replay, span: ExpectationSpan): string {
  const summary = expectationOf(replay, span)?.summary;
  return summary ? `Expected: ${summary}` : "";
}

export function expectationName(replay: Replay, { expectationId, locationId }: ExpectationSpan): string {
  return expectationId ?? (locationId === null ? "An expectation" : replay.placeName(locationId));
}

/** Those of them who have a lane. */
export function breakersOf(replay: Replay, { npcIds }: ExpectationSpan): string[] {
  return npcIds.filter((npcId): npcId is string => npcId !== null && replay.timelines.has(npcId));
}
