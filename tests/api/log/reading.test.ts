// A log as games really write it.
import { describe, expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { csv, jsonLines, seen } from "../../support/log.js";
import { block, smithy } from "../../support/smithy.js";
import { workbookOf } from "../../support/workbook.mjs";

const TOWN = smithy((contract, { blocks }) => {
  contract.variables = [{ variableId: "quest", values: [0, 10] }];
  blocks.push(
    block("picket 14:00-16:00 Idle green", { priority: 1, when: { flags: ["a", "b"], variables: { quest: 10 } } }),
  );
});

/** Each sighting but the last is right only if the row before it was understood. */
const ROWS = [
  seen("1 08:15 ivo"),
  { day: 1, time: "09:00", weatherType: "Fog", unsafeOutdoors: true },
  seen("1 10:00 ivo barn"),
  { day: 1, time: "10:30", weatherType: "Cloudy" },
  { day: 1, time: "11:00", interruptionId: "wolves", type: "Combat", npcId: "ivo", targetLocationId: "stool" },
  seen("1 12:00 ivo stool"),
  { day: 1, time: "12:30", interruptionId: "wolves", resolved: true },
  { day: 1, time: "13:00", setFlags: ["a", "b"], variables: { quest: 10 } },
  seen("1 15:00 ivo green"),
  seen("1 19:00 ivo barn"),
];
const [LINES, TABLE] = [jsonLines(ROWS), csv(ROWS)];
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const check = (log) => townclock.checkLog(TOWN, log);
const found = (log) => check(log).issues.map(({ code, line }) => `${code} ${line}`);
const each = (change) => ROWS.map(change);
function nested(row) {
  if (row.weatherType) return { weather: row };
  return row.interruptionId ? { event: row } : row;
}
const cells = TABLE.replace('"{""quest"":10}"', "quest=10")
  .trimEnd()
  .split("\n")
  .map((line) => line.split(","));

describe("these all give the clean log's result", () => {
  test.each([
    ["JSON Lines", LINES, 10],
    ["JSON Lines as bytes, with a BOM and CRLF", Buffer.from(`\ufeff${LINES.replaceAll("\n", "\r\n")}`), 10],
    ["JSON Lines in UTF-16", utf16(LINES), 10],
    [
      "JSON Lines with blank lines, a comment and no last line end",
      `// run 7\n\n${LINES.replaceAll("\n", "\n \n").trimEnd()}`,
      21,
    ],
    ["JSON Lines in a file called .csv", { path: "game.csv", content: LINES }, 10],
    ["a JSON list", `[\n${LINES.replaceAll("\n", ",\n")}]`, 11],
    ["a list of rows", ROWS, 10],
    ["CSV", TABLE, 11],
    ["CSV with JSON's brackets in a cell", TABLE.replace(/^day/, "note,day").replace(/^1,/gm, '"],[",1,'), 11],
    ["CSV with a backslash and a tab in a cell", TABLE.replace(/^day/, "note,day").replace(/^1,/gm, "a\\\tb,1,"), 11],
    ["CSV as a part", { path: "game.log", content: Buffer.from(TABLE) }, 11],
    ["CSV as a list of one part", [{ path: "game.csv", content: TABLE }], 11],
    ["CSV in UTF-16, with CR", utf16(TABLE.replaceAll("\n", "\r")), 11],
    ["CSV with no empty cells at the ends of rows", TABLE.replace(/,+$/gm, "").trimEnd(), 11],
    ["CSV with a title, and its header again", `Run 7\n\n${TABLE.replace("1,10:30", `${cells[0]}\n1,10:30`)}`, 14],
    ["CSV with a line of spaces", `${TABLE}  \n`, 11],
    ["TSV", cells.map((row) => row.join("\t")).join("\n"), 11],
    ["cells", { path: "game.csv", cells: { sheets: [{ sheet: null, rows: cells }] } }, 11],
    ["a workbook", { path: "game.xlsx", content: workbookOf(cells) }, 11],
    ["a column for a variable", TABLE.replace("variables", "variables.quest").replace('"{""quest"":10}"', "10"), 11],
    ["a spreadsheet's booleans", TABLE.replaceAll("true", "TRUE"), 11],
    [
      "Unreal's keys and enums",
      LINES.replaceAll("npcId", "NPC_Id")
        .replace("unsafe", "bUnsafe")
        .replace("Fog", "EWeatherType::Fog")
        .replace('"type"', '"InterruptionType"')
        .replace('""', '"None"'),
      10,
    ],
    [
      "short keys",
      LINES.replaceAll("npcId", "npc")
        .replaceAll("locationId", "location")
        .replaceAll("weatherType", "weather")
        .replaceAll("interruptionId", "id"),
      10,
    ],
    ["seconds", each((row) => ({ ...row, time: `${row.time}:42.5` })), 10],
    ["am and pm", LINES.replace("19:00", "7pm").replace("08:15", "8:15 AM"), 10],
    [
      "hours as numbers",
      each(({ time, ...row }) => ({ ...row, currentHour: Number(time.slice(0, 2)) + time.slice(3) / 60 + 0.004 })),
      10,
    ],
    [
      "an hour and a minute",
      csv(each(({ time, ...row }) => ({ ...row, hour: time.slice(0, 2), minute: time.slice(3) }))),
      11,
    ],
    [
      "records under a key",
      each(({ day, time, ...row }) => ({
        day,
        time,
        ...nested(row),
      })),
      10,
    ],
    [
      "a game's own keys",
      each((row, id) => ({ id, type: "Row", tile: [1, 2], frame: 9, minute: 77, stats: { hp: 3 }, ...row })),
      10,
    ],
    [
      "an NPC's whole state",
      each((row) =>
        "locationId" in row
          ? { ...row, state: "Interrupted", interruptionId: "x", interruptionType: "Combat", resolved: false }
          : row,
      ),
      10,
    ],
    ["rows in reverse", ROWS.toReversed(), 1],
  ])("%s", (_name, log, line) => {
    const result = check(log);
    expect(result.issues).toMatchObject([{ code: "log-mismatch", document: "log", line, minute: 19 * 60 }]);
    expect(result).toMatchObject({ rows: 10, checked: 5, scenario: check(LINES).scenario });
  });
});

test("an issue names the log's file only if it has one", () => {
  expect(check({ path: "logs/game.csv", content: TABLE }).issues[0]).toMatchObject({
    file: "logs/game.csv",
    sheet: null,
  });
  expect(check(LINES).issues[0]).not.toHaveProperty("file");
});

test.each([
  ["", "log-empty"],
  ["\n \n", "log-empty"],
  ["[]", "log-empty"],
  [null, "log-empty"],
  ["day,time,npcId,locationId\n", "log-empty"],
  [jsonLines([ROWS[1]]), "log-empty"],
  ["time,npcId,locationId\n08:00,ivo,cottage\n09:00,ivo,barn\n", "missing-field"],
  ["day,time,npcId,place\n1,08:15,ivo,cottage\n", "missing-field"],
  ['{"day":1,"time":"08:15","npcId":"ivu"}', "unknown-reference"],
  ['{"day":1,"time":815,"npcId":"ivo"}', "invalid-value"],
  ['{"day":1,"npcId":"ivo"}', "missing-field"],
  ['{"day":1,"ti', "json-syntax"],
  ["[7]", "invalid-value"],
  [Buffer.from("day,time,npcId,locationId\n1,08:00,zoé,cottage\n", "latin1"), "json-syntax"],
  ['day,time,npcId,locationId\n1,08:00,"ivo,cottage\n1,09:00,ivo,smithy\n', "table-unreadable"],
])("%j, with nothing to check, is %s and no pass", (log, code) => {
  const result = check(log);
  expect(codes(result)).toEqual([code]);
  expect(result).toMatchObject({ valid: false, checked: 0, scenario: null });
});

test.each([
  ["JSON Lines", `${LINES}{"day":1,"time":"20:`, 11],
  ["JSON Lines, in a character", Buffer.from(`${LINES}{"day":1,"npcId":"é`).subarray(0, -1), 11],
  ["CSV", `${TABLE}1,20:00,iv`, 12],
  ["CSV, in quotes", `${TABLE}1,20:00,ivo,"sto`, 12],
])("a last line of %s that a crash cut short is ignored, with a warning", (_name, log, line) => {
  expect(found(log)).toEqual([`log-mismatch ${line - 1}`, `log-row-ignored ${line}`]);
});

test("a faulty row is reported at its cell, and the others are checked", () => {
  expect(check(TABLE.replace("08:15", "8h15")).issues).toMatchObject([
    { code: "invalid-value", line: 2, column: 2 },
    { code: "log-mismatch" },
  ]);
  expect(found(LINES.replace('"08:15"', '"08:15'))).toEqual(["json-syntax 1", "log-mismatch 10"]);
});

test("a fault in every row is listed a hundred times, and then counted", () => {
  const { issues } = check(Array(250).fill({ ...ROWS[0], time: "noon" }));
  expect(issues).toHaveLength(101);
  expect(issues[100]).toMatchObject({ line: 101, message: expect.stringContaining("150 more") });
});

test("a key that looks like a typo, and a row that says nothing, are each mentioned once", () => {
  const [typo, other] = [
    { ...ROWS[0], locatonId: "barn" },
    { day: 1, time: "08:00", message: "saved" },
  ];
  expect(found([typo, typo, other, other])).toEqual(["unknown-key 1", "log-row-ignored 3"]);
});

test("a log may be larger than another document, up to its own limit", () => {
  const padded = (size, text) => Buffer.concat([Buffer.from(text), Buffer.alloc(size - text.length, " ")]);
  expect(found(padded(65 * 2 ** 20, LINES))).toEqual(["log-mismatch 10"]);
  for (const text of [LINES, TABLE]) {
    expect(check(padded(256 * 2 ** 20 + 1, text)).issues).toMatchObject([
      { code: "limit-exceeded", message: expect.stringContaining("256 MiB") },
    ]);
  }
});
