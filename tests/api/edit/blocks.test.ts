import { expect, test } from "vitest";
import { editor } from "../../support/editor.js";
import { partsOf } from "../parts/support.js";
import { applyEdits, at, edited, refusal, set } from "./support.js";

const lines = (...texts) => texts.join("\n");
const town = (...blocks) =>
  lines('{ "infer": true, "npcs": [{ "npcId": "ada", "blocks": [', ...blocks.map((block) => `\t${block}`), "] }] }");
const WORK = '{ "id": "work", "start": "9am", "end": "5pm", "activity": "Work", "locationId": "shop" }';
const REST = '{ "id": "rest", "start": "9pm", "end": "9am", "activity": "Sleep", "locationId": "hut" }';
const of = (kind, blockId, fields) => ({ ...set(blockId, fields), kind });

test("a new block goes after the one before it, on its own line, and comments stay with their blocks", () => {
  const block = {
    kind: "addBlock",
    npcId: "ada",
    start: at("17"),
    end: at("18:30"),
    activity: "Eat",
    locationId: "inn",
  };
  expect(edited(town(`${WORK}, // pays the rent`, `${REST} // at last`), block)).toBe(
    town(
      `${WORK}, // pays the rent`,
      '{ "id": "eat", "start": "5pm", "end": "6:30pm", "activity": "Eat", "locationId": "inn" },',
      `${REST} // at last`,
    ),
  );
});

test("a split copies the block's text, and says which block is new", () => {
  const { result, files } = applyEdits({ t: town(`${WORK},`, `${REST} // z`) }, [
    of("splitBlock", "rest", { at: at("26") }),
  ]);
  expect(result.blockIds).toEqual(["rest-2"]);
  expect(files.t).toBe(
    town(`${WORK},`, `${REST.replace("9am", "2am")}, // z`, REST.replace("rest", "rest-2").replace("9pm", "2am")),
  );
});

test.each([
  ["work", [REST]],
  ["rest", [WORK]],
])("removing %s takes its line and one comma", (blockId, left) => {
  expect(edited(town(`${WORK},`, REST), of("removeBlock", blockId))).toBe(town(...left));
});

test("a change for one weekday leaves the block its others", () => {
  expect(edited(town(`${WORK},`, REST), set("work", { onlyOn: "Sun", end: at("12") }))).toBe(
    town(
      `${WORK.replace(" }", ', "days": ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat"] }')},`,
      `${WORK.replace("work", "work-sun").replace("5pm", "12pm").replace(" }", ', "days": ["Sun"] }')},`,
      REST,
    ),
  );
});

test("Friday night stays Friday's when it is moved past midnight", () => {
  const late =
    '{ "id": "late", "start": "23:00", "end": "24:00", "activity": "Eat", "locationId": "inn", "days": "Fri" }';
  expect(edited(town(late), set("late", { start: at("24:30"), end: at("25:30") }))).toBe(
    town(late.replace("24:00", "25:30").replace("23:00", "24:30")),
  );
});

const STARTS = [
  '{ "start": "09:00", "activity": "Work", "locationId": "shop" },',
  '{ "start": "12:00", "activity": "Eat" },',
  '{ "start": "13:00", "activity": "Sleep", "locationId": "hut" }',
];

test("in a list with no ends, a shared edge is one start, whose block is then known by it", () => {
  const edits = [set("09:00", { end: at("12:30") }), set("12:00", { start: at("12:30") })];
  const { result, files } = applyEdits({ t: town(...STARTS) }, edits);
  expect(files.t).toBe(town(...STARTS).replace("12:00", "12:30"));
  expect(result.blockIds).toEqual(["09:00", "12:30"]);
});

test("a block that stayed at the place before keeps its place when that one moves", () => {
  expect(edited(town(...STARTS), set("09:00", { locationId: "mill" }))).toBe(
    town(...STARTS)
      .replace("shop", "mill")
      .replace('"Eat"', '"Eat", "locationId": "shop"'),
  );
});

test("a gap in a list with no ends gives every block its end", () => {
  expect(edited(town(...STARTS), set("09:00", { end: at("11") }))).toBe(
    town(
      '{ "start": "09:00", "end": "11:00", "activity": "Work", "locationId": "shop" },',
      '{ "start": "12:00", "end": "13:00", "activity": "Eat", "locationId": "shop" },',
      '{ "start": "13:00", "end": "09:00", "activity": "Sleep", "locationId": "hut" }',
    ),
  );
});

const GUARDS = {
  "townclock.json": '{ "infer": true, "include": ["guard.json", "ada.json", "bo.json"] }',
  "guard.json": lines(
    '{ "routineId": "guard", "blocks": [',
    '  { "start": "06:00", "end": "14:00", "activity": "Patrol", "locationId": "@post" },',
    '  { "start": "14:00", "end": "06:00", "activity": "Sleep", "locationId": "hut" }',
    '], "variants": [{ "variantId": "wet", "mode": "Overlay", "when": { "weather": "Rain" }, "blocks": [',
    '  { "blockId": "dry", "start": "08:00", "end": "09:00", "activity": "Idle", "locationId": "hut" }',
    "] }] }",
  ),
  "ada.json": lines(
    "{",
    '  "npcId": "ada",',
    '  "places": { "post": "gate" },',
    '  "schedule": { "routineId": "guard", "shiftMinutes": 60 }',
    "}",
  ),
  "bo.json":
    '{ "npcId": "bo", "places": { "post": "wall" }, "schedule": { "routineId": "guard", "without": ["14:00"] } }',
};
const daysOf = (files) =>
  editor
    .describe(partsOf(files))
    .npcs.map(({ blocks }) =>
      blocks.map(({ start, end, locationId }) => `${start / 60}-${end / 60} ${locationId}`).join(", "),
    );

test("for everyone, the routine changes by the NPC's own clock", () => {
  const files = edited(GUARDS, set("06:00", { scope: "routine", end: at("14") }));
  expect(files).toEqual({ ...GUARDS, "guard.json": GUARDS["guard.json"].replace('"end": "14:00"', '"end": "13:00"') });
});

test("a routine's block that is known by its start keeps that id where an NPC names it", () => {
  const files = edited(GUARDS, set("14:00", { scope: "routine", start: at("16") }));
  expect(daysOf(files)).toEqual(["7-15 gate, 16-31 hut, 9-10 hut", "6-14 wall, 8-9 hut"]);
});

test("for one NPC, only its own file changes, and a name such as @post stays", () => {
  const files = edited(GUARDS, set("06:00", { end: at("16") }), set("14:00", { start: at("16") }));
  expect(daysOf(files)).toEqual(["7-16 gate, 16-31 hut, 9-10 hut", "6-14 wall, 8-9 hut"]);
  expect({ ...files, "ada.json": "" }).toEqual({ ...GUARDS, "ada.json": "" });
  expect(files["ada.json"]).toContain('"locationId": "@post"');
});

test("for one NPC, a routine's variant becomes its own", () => {
  const files = edited(GUARDS, set("dry", { variantId: "wet", end: at("12") }));
  expect(daysOf(files)).toEqual(["7-15 gate, 15-31 hut, 9-12 hut", "6-14 wall, 8-9 hut"]);
  expect(JSON.parse(files["ada.json"]).schedule.variants).toMatchObject([
    { mode: "Overlay", when: { weather: "Rain" } },
  ]);
});

test("removing a routine's block leaves it out for one NPC, and for everyone is no longer left out", () => {
  expect(edited(GUARDS, of("removeBlock", "06:00"))["ada.json"]).toContain('60, "without": ["06:00"] }');
  expect(edited(GUARDS, of("removeBlock", "14:00", { scope: "routine" }))["bo.json"]).not.toContain("without");
});

test("a workbook's row is refused at that row, and nothing else is changed", () => {
  const rows = [
    ["NPC", "Start", "End", "Activity", "Place"],
    ["ada", "09:00", "17:00", "Work", "shop"],
  ];
  const parts = [{ path: "week.xlsx", cells: { sheets: [{ sheet: "Week", rows }] } }];
  expect(editor.edit(parts, [set("09:00", { end: at("12") })])).toMatchObject({
    valid: false,
    files: [],
    issues: [{ code: "not-editable", document: "contract", file: "week.xlsx", sheet: "Week", line: 2 }],
  });
});

test.each([
  [set("nap", { end: 5 }), "unknown-reference"],
  [set("work", { npcId: "zed" }), "unknown-reference"],
  [set("work", { variantId: "wet" }), "unknown-reference"],
  [set("work", { end: at("9") }), "invalid-value"],
  [set("work", { start: "noon" }), "invalid-value"],
  [set("work", { days: [] }), "invalid-value"],
  [of("splitBlock", "work", { at: at("18") }), "invalid-value"],
  [of("splitBlock", "work"), "missing-field"],
  [{ kind: "paint" }, "invalid-value"],
])("%j is refused as %s, with the edits before it", (edit, code) => {
  expect(refusal(town(`${WORK},`, REST), set("rest", { priority: 1 }), edit)).toMatchObject({
    code,
    document: "argument",
  });
});

test("an override has the routine's notes, and its spellings if the NPC's own file has no block", () => {
  const routine = GUARDS["guard.json"].replaceAll(':00"', ':00:00"').replace('"activity"', '"x-ticket": 4, "activity"');
  const files = edited({ ...GUARDS, "guard.json": routine }, set("06:00", { end: at("16") }));
  expect(JSON.parse(files["ada.json"]).schedule.blocks).toMatchObject([
    { "x-ticket": 4, start: "07:00:00", end: "16:00:00" },
  ]);
});

test("a block whose condition is one weekday is not copied for that day", () => {
  const saturdays = WORK.replace(" }", ', "when": { "days": "Sat" } }');
  expect(edited(town(saturdays), set("work", { onlyOn: "Sat", end: at("12") }))).toBe(
    town(saturdays.replace("5pm", "12pm")),
  );
});

test.each([
  set("work", { priority: 1 }),
  set("work", { priority: 1, onlyOn: "Tue" }),
  set("work", { kind: "copyBlock", start: at("13"), end: at("14") }),
  set("work", { kind: "splitBlock", at: at("10") }),
])("a routine's block still teleports after %j", (edit) => {
  const work = { blockId: "work", start: "08:00", end: "12:00", activity: "Work", locationId: "mill", teleport: true };
  const town = JSON.stringify({
    locations: [{ locationId: "mill", bindingType: "Workplace" }],
    routines: [{ routineId: "miller", blocks: [work] }],
    npcs: [{ npcId: "ada", schedule: { routineId: "miller" } }],
  });
  const teleports = (text) => new Set(editor.describe(text).npcs[0].blocks.map(({ teleport }) => teleport));
  expect(teleports(edited(town, edit))).toEqual(new Set([true]));
  expect(teleports(edited(town, set("work", { teleport: false })))).toEqual(new Set([false]));
});
