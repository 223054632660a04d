import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";

const ROOT = { include: ["week.csv"], infer: true, variables: [{ variableId: "quest", values: [0, 10, 20, 30] }] };

/** The schedule from a table of one block, with these further columns. */
function scheduleWith(columns) {
  const cells = { npc: "ada", start: "00:00", end: "24:00", activity: "Idle", place: "hut", ...columns };
  const { contract, issues } = townclock.bundle([
    { path: "townclock.json", content: ROOT },
    { path: "week.csv", cells: { sheets: [{ sheet: null, rows: [Object.keys(cells), Object.values(cells)] }] } },
  ]);
  expect(issues.filter(({ code }) => code !== "schedule-gap")).toEqual([]);
  return JSON.parse(contract).npcs[0].schedule;
}

test.each([
  ["10", 10],
  ["10; 20", [10, 20]],
  ["10..30", { min: 10, max: 30 }],
  ["10..", { min: 10 }],
  ["..30", { max: 30 }],
  ['{"min": 20}', { min: 20 }],
])("a variable's cell %j means %j", (cell, quest) => {
  expect(scheduleWith({ "when.variables.quest": cell }).blocks[0].when).toEqual({ variables: { quest } });
});

test("beside a variant column, `when` is the variant's and `blockWhen` the block's", () => {
  const { variants } = scheduleWith({ variant: "odd", "when.seasons": "Fall", blockWhen: '{"days": ["Sat"]}' });
  expect(variants).toMatchObject([{ when: { seasons: ["Fall"] }, blocks: [{ when: { days: ["Sat"] } }] }]);
});

test("`absent` is the block's, and `variantAbsent` the variant's", () => {
  const absences = (column) => {
    const [variant] = scheduleWith({ variant: "odd", "when.days": "Sat", [column]: "yes" }).variants;
    return [variant.absent, variant.blocks[0].absent];
  };
  expect(absences("absent")).toEqual([undefined, true]);
  expect(absences("variantAbsent")).toEqual([true, undefined]);
});
