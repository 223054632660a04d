import { expect, test } from "vitest";
import { edit, importPack, townclock } from "./support.js";

function verified(ada, bo, adaWhen, boWhen) {
  const of = (npc, entries, When) => edit(entries, { Target: `Characters/schedules/${npc}`, When });
  const content = { ConfigSchema: { Job: { AllowValues: "none, smith, baker", Default: "none" } } };
  const imported = importPack([of("Ada", ada, adaWhen), of("Bo", bo, boWhen)], content);
  expect(imported.issues).toEqual([]);
  return townclock.verify(imported.contract).issues;
}

const BENCH = "900 Town 30 60 2";

test("verify finds two NPCs on one tile, on the one day that they meet", () => {
  expect(verified({ fall_26: BENCH }, { Fri: BENCH })).toMatchObject([
    { code: "over-capacity", scenario: { startDay: 82 } },
  ]);
});

test.each([
  ["take turns", { spring: `${BENCH}/1200 Beach 5 6 2` }, { spring: "1200 Town 30 60 2" }],
  ["wait off stage", { spring: "0 Custom_WarpRoom 1 1 2" }, { spring: "0 Custom_WarpRoom 1 1 2" }],
  ["would meet only after the day ends", { spring: BENCH }, { spring: "2600 Town 30 60 2" }],
  ["wander", { spring: `${BENCH} square_3_3` }, { spring: BENCH }],
  ["would both have to be the spouse", { marriage_Mon: `${BENCH}/1800 bed` }, { marriage_Mon: `${BENCH}/1800 bed` }],
  ["need different settings", { spring: BENCH }, { spring: BENCH }, { Job: "smith" }, { Job: "baker" }],
  ["need opposite flags", { spring: BENCH }, { spring: BENCH }, { HasFlag: "a" }, { "HasFlag |contains=a": false }],
])("verify is quiet about two that %s", (_, ...parts) => {
  expect(verified(...parts)).toEqual([]);
});
