/** Towns with far too many days to play, which the default budget must still be enough for. */
import { expect, test } from "vitest";
import { codes, townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { errandTown, storyTown } from "../support/story-town.mjs";
import { expectChangesShow, expectWitnesses } from "./replay.js";

const PROVED = { exhaustive: true, issues: [] };

function onlyIssue(contract) {
  const result = townclock.verify(contract);
  expect(result.exhaustive).toBe(true);
  expect(result.issues).toHaveLength(1);
  expectWitnesses(contract, result);
  return result.issues[0];
}

test.each(seeds(1))("30 NPCs with 25 variants each are proved sound (seed %i)", (seed) => {
  expect(townclock.verify(storyTown({ npcs: 30, variants: 25, seed }))).toMatchObject(PROVED);
});

test.each([0, 10])("300 NPCs with %i variants each are proved sound", (variants) => {
  expect(townclock.verify(storyTown({ npcs: 300, variants }))).toMatchObject(PROVED);
});

test.each([
  ["emptyShop", { code: "expectation-failed", locationId: "d0_shop0", scenario: { startDay: 93 } }],
  [
    "fifthDiner",
    { code: "over-capacity", locationId: "d0_table0", scenario: { flags: expect.arrayContaining(["feud"]) } },
  ],
  ["earlyGuest", { code: "over-capacity", locationId: "d0_table0", minute: 20 * 60 + 9 }],
])("a planted fault is found, and nothing else: %s", (fault, issue) => {
  expect(onlyIssue(storyTown({ npcs: 30, variants: 25, fault }))).toMatchObject(issue);
});

test("a fault of a plain date is found when the budget runs out at once", () => {
  const result = townclock.verify(storyTown({ npcs: 30, variants: 25, fault: "emptyShop" }), { budget: 1 });
  expect(result).toMatchObject({ exhaustive: false, budget: 1 });
  expect(codes(result)).toEqual(["expectation-failed"]);
});

test("one NPC with 40 flagged overlays is proved sound", () => {
  expect(townclock.verify(errandTown())).toMatchObject(PROVED);
});

test("the one overlay in 40 that breaks an expectation is found, with its flag alone", () => {
  const { code, scenario } = onlyIssue(errandTown({ fault: true }));
  expect({ code, scenario }).toEqual({ code: "expectation-failed", scenario: { flags: ["asked39"] } });
});

test("a town does not differ from itself", () => {
  const town = storyTown({ npcs: 30, variants: 25 });
  const nothing = { changes: [], issuesGained: [], issuesCured: [] };
  expect(townclock.diff(town, town)).toMatchObject({ exhaustive: true, ...nothing });
});

test("a fault planted among 300 NPCs is one NPC's change, and one issue gained", () => {
  const [before, after] = [undefined, "fifthDiner"].map((fault) => storyTown({ npcs: 300, variants: 10, fault }));
  const result = townclock.diff(before, after);
  expect(result).toMatchObject({ exhaustive: true, issuesGained: [{ code: "over-capacity" }], issuesCured: [] });
  expect(new Set(result.changes.map(({ npcId }) => npcId))).toEqual(new Set(["d0_npc4"]));
  expectChangesShow(before, after, result);
});
