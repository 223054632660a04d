import { expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { blocksOf, DAY, MAP, plain } from "../parts/support.js";

const town = (blocks, more = {}) => ({ ...MAP, npcs: [{ npcId: "nell", schedule: { blocks, ...more } }] });
const idle = (fields) => ({ activity: "Idle", locationId: "hut", ...fields });
const read = (blocks) =>
  blocksOf(plain(town(blocks.map(idle)), ["schedule-gap"]).npcs[0].schedule).map((line) => line.replace(" Idle", ""));

test("a block with no id is named by its start, and never takes another's id", () => {
  const block = (priority, more) => ({ start: "7am", end: "8am", priority, ...more });
  expect(
    read([block(1), block(2), block(3, { blockId: "07:00#2" }), block(4)]).map((line) => line.split(" ")[0]),
  ).toEqual(["07:00", "07:00#3", "07:00#2", "07:00#4"]);
});

test.each([
  [{ start: "22:00", durationMinutes: 150 }, "22:00-00:30"],
  [{ start: "07:00", durationHours: 7.3333335 }, "07:00-14:20"],
  [{ start: "07:00", durationHours: 1, durationMinutes: 5 }, "07:00-08:05"],
  [{ start: "07:00", durationHours: 24 }, "07:00-31:00"],
  [{ start: "07:00", end: "08:00", durationMinutes: 60 }, "07:00-08:00"],
  [{ startMinute: 45, startHour: 7, endHour: 9, endMinute: 0 }, "07:45-09:00"],
  [{ start: "+07:00:00.000", end: "+1.02:00:00.000" }, "07:00-26:00"],
])("%j is %s", (times, expected) => {
  expect(read([{ blockId: "b", ...times }])).toEqual([`b ${expected} hut`]);
});

test.each([
  [{ start: "07:00", durationMinutes: 0 }, "invalid-value"],
  [{ start: "07:00", durationHours: 25 }, "invalid-value"],
  [{ start: "07:00", durationHours: 0.001 }, "invalid-value"],
  [{ startHour: 7.5, startMinute: 10, end: "09:00" }, "invalid-value"],
  [{ startHour: 7, startMinute: 420, end: "09:00" }, "duplicate-key"],
  [{ start: "+07:00:00.500", end: "09:00" }, "invalid-value"],
  [{ start: "00:00", end: "24:00", days: "Mon-Frii" }, "invalid-value"],
])("%j is %s", (times, code) => {
  expect(codes(townclock.validate(town([idle(times)]))).filter((found) => found !== "schedule-gap")).toEqual([code]);
});

test("with no ends, each block lasts until the next start, at the last location", () => {
  const blocks = [
    { start: "22:00", locationId: "loft" },
    { start: "06:00", locationId: null },
    { start: "09:00" },
    { start: "12:00", locationId: null },
  ];
  expect(read(blocks)).toEqual([
    "22:00 22:00-06:00 loft",
    "06:00 06:00-09:00 loft",
    "09:00 09:00-12:00 hut",
    "12:00 12:00-22:00 hut",
  ]);
  expect(read([{ start: "06:00" }])).toEqual(["06:00 06:00-30:00 hut"]);
});

test("with no ends, only the starts on a block's own days end it", () => {
  const blocks = [{ start: "06:00", days: "Mon-Fri" }, { start: "09:00", days: "Weekend" }, { start: "22:00" }];
  expect(read(blocks)).toEqual(["06:00 06:00-22:00 hut", "09:00 09:00-22:00 hut", "22:00 22:00-06:00 hut"]);
});

test("a block that follows different locations on different days needs its own", () => {
  const blocks = [
    { start: "09:00", days: "Mon-Fri" },
    { start: "09:00", days: "Weekend", locationId: "dunes" },
    { start: "17:00", locationId: null },
  ];
  expect(townclock.validate(town(blocks.map(idle))).issues).toMatchObject([
    { code: "missing-field", pointer: "/npcs/0/schedule/blocks/2" },
  ]);
});

test("an id may look like a note's key", () => {
  expect(plain({ ...MAP, npcs: { "x-ray": DAY, notes: ["Two."], name: DAY } }).npcs.map(({ npcId }) => npcId)).toEqual([
    "x-ray",
    "name",
  ]);
});

test("where blocks have ends, each needs its end and its location", () => {
  expect(codes(townclock.validate(town([{ ...DAY[0], end: null }, DAY[1]])))).toEqual(["missing-field"]);
  expect(codes(townclock.validate(town([{ ...DAY[0], locationId: null }, DAY[1]])))).toEqual(["missing-field"]);
});

test("records may be listed under their ids, and a schedule may be only its blocks", () => {
  const locations = Object.fromEntries(MAP.locations.map(({ locationId, ...rest }) => [locationId, rest]));
  const npcs = {
    _comment: "Three.",
    name: { schedule: DAY },
    b: { npcId: "b", blocks: DAY },
    c: { schedule: { routineId: "r" } },
  };
  const expected = { ...MAP, npcs: ["name", "b", "c"].map((npcId) => ({ npcId, schedule: { blocks: DAY } })) };
  expect(plain({ locations, npcs, routines: { r: { blocks: DAY } } })).toEqual(plain(expected));
  expect(townclock.validate({ npcs: { a: { npcId: "b" } } }).issues).toMatchObject([
    { code: "invalid-value", pointer: "/npcs/a/npcId" },
  ]);
});

const whenOf = (when, more) =>
  plain({ ...town(DAY, { variants: [{ variantId: "v", when, blocks: DAY }] }), ...more }).npcs[0].schedule.variants[0]
    .when;

test.each([
  [{ days: "Mon,Tue" }, { days: ["Mon", "Tue"] }],
  [{ days: ["Monday - Wednesday", "Sat"] }, { days: ["Mon", "Tue", "Wed", "Sat"] }],
  [{ day: "Fri–Mon" }, { days: ["Mon", "Fri", "Sat", "Sun"] }],
  [
    { flag: "a", season: "Autumn", date: 3 },
    { seasons: ["Fall"], dates: [3], flags: ["a"] },
  ],
  [{ flags: [{ TagName: "A.B" }, '(TagName="C")', "(plain)"] }, { flags: ["A.B", "C", "(plain)"] }],
  [{ flags: { GameplayTags: [{ TagName: "A.B" }], ParentTags: [{ TagName: "A" }] } }, { flags: ["A.B"] }],
  [{ notFlags: '(GameplayTags=((TagName="A"),(TagName="B")))' }, { notFlags: ["A", "B"] }],
])("the condition %j is %j", (when, expected) => {
  expect(whenOf(when)).toEqual(expected);
});

test("a calendar's own name comes before a range", () => {
  expect(whenOf({ days: "a-b" }, { calendar: { weekdays: ["a", "b", "a-b"] } })).toEqual({ days: ["a-b"] });
});

test.each(["isAvailable", "bIsAvailable", "is_available"])("%s is available", (key) => {
  expect(plain({ npcs: [], locations: [{ id: "a", bindingType: "Home", [key]: false }] }).locations[0].available).toBe(
    false,
  );
});

test("a key that had no effect beside another still has none, and is still only a warning", () => {
  const locations = MAP.locations.map((location, index) =>
    index ? location : { isAvailable: false, ...location, available: true },
  );
  const variants = [{ variantId: "v", when: { flags: ["a"], flag: "b" }, blocks: DAY }];
  const schedule = { blocks: [{ ...DAY[0], durationMinutes: 5 }, DAY[1]], variants, routineId: "ours" };
  const contract = {
    locations,
    places: ["Harbour"],
    npcs: [{ npcId: "nell", blocks: 3, tags: { role: "smith" }, schedule }],
  };
  expect(codes(townclock.validate(contract))).toEqual(Array(7).fill("unknown-key"));
  expect(plain(contract, ["unknown-key"])).toEqual(
    plain(town(DAY, { variants: [{ ...variants[0], when: { flags: ["a"] } }] })),
  );
});
