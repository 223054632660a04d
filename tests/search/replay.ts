import { expect } from "vitest";
import { segmentAt, townclock } from "../support/engine.js";
import { behaviorOf, RUN_CODES } from "./brute-force.js";

/** Each issue that the search added to validation's must show again under `simulate`. */
export function expectWitnesses(contract, { issues }) {
  for (const { code, message, minute, npcId, scenario } of issues) {
    if (!scenario || !/ happens on |^Expectation | holds /.test(message)) continue;
    const run = townclock.simulate(contract, scenario);
    expect(run.issues.filter(({ document }) => document === "scenario").map(({ code }) => code)).not.toContain(
      "unknown-reference",
    );
    if (RUN_CODES.test(code)) {
      expect(run.issues, message).toContainEqual(expect.objectContaining({ code, minute }));
      continue;
    }
    const { timeline } = run.npcs.find((npc) => npc.npcId === npcId);
    const segment = segmentAt(timeline, minute);
    if (code === "schedule-gap") expect(segment.blockId, message).toBeNull();
    if (code !== "travel-too-long") continue;
    expect(segment.moving, message).toBe(true);
    expect(
      segmentAt(timeline, segment.end).blockId === segment.blockId &&
        segmentAt(timeline, segment.end).locationId === segment.targetLocationId &&
        segmentAt(timeline, segment.end).variantId === segment.variantId,
      message,
    ).toBe(false);
  }
}

export function expectChangesShow(before, after, { changes }) {
  for (const { npcId, scenario, start, end, message } of changes.filter(({ kind }) => kind === "behavior")) {
    expect(scenario, message).not.toBeNull();
    const [was, is] = [before, after].map((contract) => townclock.simulate(contract, scenario));
    expect(end).toBeLessThanOrEqual(is.minutes);
    expect(behaviorOf(is, npcId, start, end), message).not.toBe(behaviorOf(was, npcId, start, end));
  }
}
