/** An edit changes one value, and writes it as the author would. */
import { expect, test } from "vitest";
import { at, edited, set } from "./support.js";

const town = (block, top = "") => `{${top} "infer": true, "npcs": [{ "npcId": "ada", "blocks": [{ ${block} }] }] }`;
const REST = '"id": "b", "activity": "Work", "locationId": "shop"';

test.each([
  ['"start": "07:00", "end": "12:00"', { start: at("8:05") }, '"start": "08:05", "end": "12:00"'],
  ['"start": "7:00", "end": "12:00"', { end: at("9:30") }, '"start": "7:00", "end": "9:30"'],
  ['"startTime": "7am", "endTime": "12pm"', { start: at("8") }, '"startTime": "8am", "endTime": "12pm"'],
  ['"start": "7am", "end": "12pm"', { end: at("13:15") }, '"start": "7am", "end": "1:15pm"'],
  ['"start": "7am", "end": "4:55pm"', { end: at("17") }, '"start": "7am", "end": "5pm"'],
  ['"start": "7am", "end": "9pm"', { end: at("24") }, '"start": "7am", "end": "12am"'],
  ['"start": "7:30 A.M.", "end": "9 P.M."', { start: at("12") }, '"start": "12:00 P.M.", "end": "9 P.M."'],
  ['"start": "9:00:00 AM", "end": "5:00:00 PM"', { end: at("11:45") }, '"start": "9:00:00 AM", "end": "11:45:00 AM"'],
  ['"start": "07:00", "end": "22:00"', { end: at("24") }, '"start": "07:00", "end": "24:00"'],
  ['"start": "22:00", "end": "06:00"', { end: at("31") }, '"start": "22:00", "end": "07:00"'],
  ['"start": "22:00", "end": "30:00"', { end: at("31") }, '"start": "22:00", "end": "31:00"'],
  [
    '"start": "+07:00:00.000", "end": "+12:00:00.000"',
    { start: 455 },
    '"start": "+07:35:00.000", "end": "+12:00:00.000"',
  ],
  ['"startHour": 7, "endHour": 12', { start: at("7:30") }, '"startHour": 7.5, "endHour": 12'],
  ['"StartHour": 7.5, "EndHour": 12.0', { end: at("13") }, '"StartHour": 7.5, "EndHour": 13.0'],
  ['"startHour": "7", "endHour": "12"', { start: at("7:20") }, '"startHour": "7.3333", "endHour": "12"'],
  ['"start_minute": 420, "end_minute": 720', { start: 425 }, '"start_minute": 425, "end_minute": 720'],
  [
    '"startHour": 7, "startMinute": 0, "endHour": 12',
    { start: 505 },
    '"startHour": 8, "startMinute": 25, "endHour": 12',
  ],
  ['"start": "07:00", "durationMinutes": 60', { start: 480, end: 540 }, '"start": "08:00", "durationMinutes": 60'],
  ['"start": "07:00", "durationHours": 2', { start: at("7:30") }, '"start": "07:30", "durationHours": 1.5'],
])("%s with %j", (before, fields, after) => {
  expect(edited(town(`${before}, ${REST}`), set("b", fields))).toBe(town(`${after}, ${REST}`));
});

const TIMES = '"id": "b", "start": "07:00", "end": "12:00"';

test.each([
  [
    '"activity": "work", "locationId": "shop"',
    { activity: "TavernVisit" },
    '"activity": "tavern_visit", "locationId": "shop"',
  ],
  [
    '"activityType": "EAct::Work", "locationId": "a"',
    { activity: "Eat" },
    '"activityType": "EAct::Eat", "locationId": "a"',
  ],
  ['"activity": "Work", "locationId": 7', { locationId: "12" }, '"activity": "Work", "locationId": 12'],
  [
    '"activity": "Work", "locationId": "a"',
    { locationId: 'the "é"' },
    '"activity": "Work", "locationId": "the \\"é\\""',
  ],
  [
    '"activity": "Work", "locationIds": ["a", "b"], "everyMinutes": 5',
    { locationId: "c" },
    '"activity": "Work", "locationId": "c"',
  ],
  [
    '"activity": "Work", "location_id": "a"',
    { arriveBy: true },
    '"activity": "Work", "location_id": "a", "arrive_by": true',
  ],
  ['"activity": "Work", "LocationId": "a"', { priority: 2 }, '"activity": "Work", "LocationId": "a", "Priority": 2'],
  [
    '"bArriveBy": true, "activity": "Work", "locationId": "a"',
    { arriveBy: false },
    '"activity": "Work", "locationId": "a"',
  ],
  [
    '"activity": "Work", "locationId": "a", "days": "Mon-Fri"',
    { days: ["Tue", "Wed", "Thu"] },
    '"activity": "Work", "locationId": "a", "days": "Tue-Thu"',
  ],
  [
    '"activity": "Work", "locationId": "a", "days": ["monday"]',
    { days: ["Tue", "Sun"] },
    '"activity": "Work", "locationId": "a", "days": ["tuesday", "sunday"]',
  ],
  [
    '"activity": "Work", "locationId": "a", "days": "Mon, Tue"',
    { days: null },
    '"activity": "Work", "locationId": "a"',
  ],
])("%s with %j", (before, fields, after) => {
  expect(edited(town(`${TIMES}, ${before}`), set("b", fields))).toBe(town(`${TIMES}, ${after}`));
});

test("another team's names for keys and values are used, and a default is overridden in so many words", () => {
  const top = `"fieldNames": { "Job": "activity", "Punctual": "arriveBy" }, "valueNames": { "activity": { "Toil": "Work",
    "Nosh": "Eat" } }, "defaults": { "ignoreWeather": true },`;
  expect(
    edited(
      town(`${TIMES}, "Job": "Toil", "locationId": "a"`, top),
      set("b", { activity: "Eat", arriveBy: true, ignoreWeather: false }),
    ),
  ).toBe(town(`${TIMES}, "Job": "Nosh", "locationId": "a", "Punctual": true, "ignoreWeather": false`, top));
});

test("an edit that changes nothing changes no file", () => {
  const text = town(`"start": "7 am", "end": "12:00", ${REST}`);
  expect(edited(text, set("b", { start: at("7"), activity: "Work", days: null }))).toBe(text);
});

const SHEET = [
  "Our week;;;;",
  "NPC; From; To; Activity; Place",
  'ada; 9:00:00 AM; 5:00:00 PM; work; "the; shop"',
  "; 5:00:00 PM; 9:00:00 AM; sleep; hut",
  "bo; 9:00:00 AM; 5:00:00 PM; work; mill",
].join("\r\n");
const sheet = (...edits) => edited({ "week.csv": SHEET }, ...edits)["week.csv"];

test("a CSV's cell is changed, and its separator, spaces, quotes and line ends stay", () => {
  expect(sheet(set("09:00", { end: at("16:30"), locationId: "inn" }), set("17:00", { start: at("16:30") }))).toBe(
    SHEET.replace('5:00:00 PM; work; "the; shop"', "4:30:00 PM; work; inn").replace(
      "; 5:00:00 PM; 9",
      "; 4:30:00 PM; 9",
    ),
  );
});

test("an id that a spreadsheet would take for a formula stays text", () => {
  expect(sheet(set("17:00", { locationId: "=hut" }))).toBe(SHEET.replace("; hut", "; '=hut"));
});

test("a field with no column gets one", () => {
  expect(sheet(set("17:00", { arriveBy: true })).split("\r\n")).toEqual([
    "Our week;;;;;",
    "NPC; From; To; Activity; Place; ArriveBy",
    'ada; 9:00:00 AM; 5:00:00 PM; work; "the; shop";',
    "; 5:00:00 PM; 9:00:00 AM; sleep; hut; TRUE",
    "bo; 9:00:00 AM; 5:00:00 PM; work; mill;",
  ]);
});

test("removing the row that names an NPC passes the name down", () => {
  expect(sheet({ kind: "removeBlock", npcId: "ada", blockId: "09:00" }).split("\r\n").slice(2)).toEqual([
    "ada; 5:00:00 PM; 9:00:00 AM; sleep; hut",
    "bo; 9:00:00 AM; 5:00:00 PM; work; mill",
  ]);
});

test("a new row is written as its neighbours are", () => {
  const block = {
    kind: "addBlock",
    npcId: "bo",
    start: at("17"),
    end: at("33"),
    activity: "Sleep",
    locationId: "loft",
  };
  expect(sheet(block)).toBe(`${SHEET}\r\nbo; 5:00:00 PM; 9:00:00 AM; sleep; loft`);
});

test("headers that are repeated down a sheet all get the new column", () => {
  const rows = ["NPC,Start,End,Activity,Place", "ada,09:00,17:00,Work,shop"];
  const text = [...rows, rows[0], "bo,09:00,17:00,Work,shop"].join("\n");
  const { "w.csv": after } = edited({ "w.csv": text }, set("09:00", { priority: 2 }));
  expect(after).toBe(text.replaceAll("Place", "Place,Priority").replace("shop", "shop,2").concat(","));
});

test("a list of days keeps its lines and comments", () => {
  const days = (...lines) => town(`${TIMES}, "activity": "Work", "locationId": "a", "days": [\n${lines.join("\n")}\n]`);
  expect(
    edited(days(' "Mon", // market', ' "Sun",', ' "Tue" // fish'), set("b", { days: ["Mon", "Tue", "Wed", "Fri"] })),
  ).toBe(days(' "Mon", // market', ' "Tue", // fish', ' "Wed",', ' "Fri"'));
});

test("a DataTable's new rows have names of their own, and all its members", () => {
  const csv = "---,NpcId,Start,End,Activity,LocationId\nWork,ada,09:00,17:00,Work,shop\n";
  expect(edited({ "dt.csv": csv }, { kind: "addNpc", npcId: "cy", copyOf: "ada" })["dt.csv"]).toBe(
    `${csv}cy_Work,cy,09:00,17:00,Work,shop\n`,
  );
  const row = { Name: "Work", NpcId: "ada", StartHour: 9, EndHour: 17, Activity: "Work", LocationId: "shop" };
  const unset = { Days: [], Priority: 0, bArriveBy: false };
  const rows = JSON.stringify([{ ...row, ...unset, Priority: 3, bArriveBy: true }]);
  const block = { kind: "addBlock", npcId: "ada", start: at("17"), end: at("18"), activity: "Eat", locationId: "inn" };
  expect(JSON.parse(edited(rows, block))[1]).toEqual({
    ...row,
    ...unset,
    Name: "eat",
    StartHour: 17,
    EndHour: 18,
    Activity: "Eat",
    LocationId: "inn",
  });
});
