/** `diff` against brute force, and against two whole verifies. */
import { describe, expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { behaviorOf, faultOf, playAll } from "./brute-force.js";
import { EDITS, edited, REWORDINGS } from "./edits.js";
import { range, sortedSet, without } from "./lists.js";
import { expectChangesShow, expectWitnesses, withoutExamples } from "./replay.js";
import { expectCovered, scenariosOf } from "./scenarios.js";
import { smallTown } from "./small-town.js";
import { themesAndSeeds } from "./themes.js";
import { tightened } from "./tighten.js";

function diff(before, after) {
  const result = townclock.diff(before, after);
  expect(result.exhaustive).toBe(true);
  expectChangesShow(before, after, result);
  return result;
}

/** For each NPC that some run tells apart, the first that does. */
function changedByBruteForce(before, after, scenarios) {
  const [was, is] = [before, after].map((contract) => playAll(contract, scenarios, ({ npcs }) => npcs.map(behaviorOf)));
  return before.npcs.flatMap(({ npcId }, npc) => {
    const scenario = scenarios.find((_, run) => was[run][npc] !== is[run][npc]);
    return scenario ? { npcId, scenario } : [];
  });
}

/** These codes have one issue for each name. Of the others an NPC can have several, and gain one while it keeps one. */
const NAMED_EXACTLY = /^(over-capacity|expectation-failed)/;

function expectDifferenceOfVerifies(before, after, { issuesGained, issuesCured }) {
  const namesOf = (contract, issues) => issues.map((issue) => faultOf(contract, issue));
  const [was, is] = [before, after].map((contract) => namesOf(contract, townclock.verify(contract).issues));
  const [cured, gained] = [namesOf(before, issuesCured), namesOf(after, issuesGained)];
  expect([...was, ...gained].sort()).toEqual([...is, ...cured].sort());
  expect([without(gained, is), without(cured, was)]).toEqual([[], []]);
  expect(gained.filter((name) => NAMED_EXACTLY.test(name) && was.includes(name))).toEqual([]);
  expectWitnesses(before, withoutExamples(before, { issues: issuesCured }));
  expectWitnesses(after, withoutExamples(after, { issues: issuesGained }));
}

/** A change that shows in a covered run is not invented, so brute force need only look for those that are missed. */
function expectAgreement(theme, before, after) {
  const result = diff(before, after);
  const listed = result.changes.map(({ npcId }) => npcId);
  const changed = changedByBruteForce(before, after, scenariosOf(theme, before, after));
  expect(
    changed.filter(({ npcId }) => !listed.includes(npcId)),
    "Missed",
  ).toEqual([]);
  for (const { kind, scenario } of result.changes) {
    expect(kind).toBe("behavior");
    expectCovered(scenario, before, after);
  }
  expectDifferenceOfVerifies(before, after, result);
}

/** With limits so close that a small edit gains or cures an issue. */
function tightTown(seed, theme) {
  const town = smallTown(seed, theme);
  const scenarios = scenariosOf(theme, town);
  const step = Math.ceil(scenarios.length / 200);
  return tightened(
    town,
    scenarios.filter((_, index) => index % step === 0),
  );
}

test.each(themesAndSeeds({ calendar: 30, luck: 8, minutes: 3, midnight: 2, jitter: 4, showers: 1 }))(
  "any edit (%s, seed %i)",
  (theme, seed) => {
    const before = tightTown(seed, theme);
    expectAgreement(theme, before, edited(seed, before, theme));
  },
);

describe.each(Object.keys(EDITS).map((name, index) => [name, index]))("an edit of %s", (name, index) => {
  test.each(seeds(1))("(everything, seed %i)", (seed) => {
    const first = 1000 * seed + 20 * index;
    const hasRoom = (townSeed) => edited(seed, smallTown(townSeed, "everything"), "everything", name);
    const before = tightTown(range(first, first + 99).find(hasRoom), "everything");
    expectAgreement("everything", before, edited(seed, before, "everything", name));
  });
});

describe.each(Object.keys(REWORDINGS))("an edit of %s", (name) => {
  test.each(seeds(2))("is no change (everything, seed %i)", (seed) => {
    const before = smallTown(seed + name.length, "everything");
    const after = structuredClone(before);
    REWORDINGS[name](after);
    expect(diff(before, after).changes).toEqual([]);
  });
});

describe.each(seeds(3))("what no timeline shows unaided (calendar, seed %i)", (seed) => {
  const before = smallTown(seed, "calendar");

  test.each(["Enemy", "Object", "SemiNPC"])("an NPC that becomes of type %s", (type) => {
    const after = structuredClone(before);
    after.npcs[1].entity = { type };
    const { changes } = diff(before, after);
    expect(sortedSet(changes.map(({ npcId }) => npcId))).toEqual(["bo"]);
    for (const { kind, scenario } of changes) expect(kind).toBe(scenario?.events?.length ? "behavior" : "entity");
  });

  test("seats with other names", () => {
    const seated = structuredClone(before);
    Object.assign(seated.npcs[0], {
      presentWhen: {},
      schedule: { blocks: [{ start: "00:00", activity: "Idle", locationId: "bench" }] },
    });
    const after = structuredClone(seated);
    after.locations.find(({ slots }) => slots).slots = ["right"];
    expect(sortedSet(diff(seated, after).changes.map(({ kind }) => kind))).toEqual(["seats"]);
  });
});
