// The example's table, saved again in the ways that people and their programs do.
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { readTown } from "../../dist/node/index.js";
import { townclock } from "../support/engine.js";
import { workbookOf } from "../support/workbook.mjs";

const TABLE = "examples/saltmarsh/design/townsfolk.csv";
const town = await readTown("examples/saltmarsh");
const rows = parse(readFileSync(TABLE));
const [HEADER_ROW, START_COLUMN, END_COLUMN, PLACE_COLUMN] = [2, 1, 2, 4];

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
function csv(table, { separator = ",", lineEnd = "\n", quoteAll = false } = {}) {
  const written = (cell) =>
    quoteAll || cell.includes(separator.trim() || separator) || /["\n]/.test(cell) ? quoted(cell) : cell;
  return table.map((cells) => cells.map(written).join(separator) + lineEnd).join("");
}

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const eachCell = (change) => rows.map((cells, row) => cells.map((cell, column) => change(cell, row, column)));
const withTimes = (write) =>
  eachCell((cell) => cell.replace(/^(\d\d):(\d\d)$/, (_, hour, minute) => write(+hour, minute)));
const withNote = (note) => eachCell((cell) => (cell === "Mends nets" ? note : cell));
const ragged = rows.map((cells) => cells.slice(0, cells.findLastIndex(Boolean) + 1));
const merges = ["A1:H1", "A4:A6", "A8:A12", "A14:A18"].map((range) => `<mergeCell ref="${range}"/>`).join("");

const SAME = {
  "with a BOM and CRLF": `\ufeff${csv(rows, { lineEnd: "\r\n" })}`,
  "with CR": csv(rows, { lineEnd: "\r" }),
  "with no last line end": csv(rows).trimEnd(),
  "with semicolons": csv(rows, { separator: ";" }),
  "with semicolons and ragged rows": csv(ragged, { separator: ";" }),
  "with pipes": csv(ragged, { separator: "|" }),
  "with a space after each comma": csv(rows, { separator: ", " }),
  "with a sep= line": `sep=;\r\n${csv(rows, { separator: ";", lineEnd: "\r\n" })}`,
  "with every cell quoted": csv(rows, { quoteAll: true }),
  "with tabs": { tsv: csv(rows, { separator: "\t" }) },
  "as Unicode text": utf16(csv(rows, { separator: "\t", lineEnd: "\r\n" })),
  "as big-endian UTF-16": utf16(csv(rows)).swap16(),
  "with no title": csv(rows.slice(HEADER_ROW)),
  "with a longer title": `Draft 3, not final\n\n${csv(ragged, { separator: ";" })}`,
  "with empty rows and columns all round": csv([[""], ...rows, [""], [""]].map((cells) => ["", ...cells, "", ""])),
  "with the columns in another order": csv(rows.map((cells) => cells.toReversed())),
  "with spaces round each cell": csv(eachCell((cell) => ` ${cell} `)),
  "with a line break in a cell": csv(withNote("Mends nets,\nslowly"), { lineEnd: "\r\n" }),
  "with times as 9:00": csv(withTimes((hour, minute) => `${hour}:${minute}`)),
  "with times as 9:00:00 AM": csv(
    withTimes((hour, minute) => `${hour % 12 || 12}:${minute}:00 ${hour < 12 ? "AM" : "PM"}`),
  ),
  "with times as 9:00 AM, and a narrow space": csv(
    withTimes((hour, minute) => `${hour % 12 || 12}:${minute}\u202f${hour < 12 ? "AM" : "PM"}`),
  ),
  "as a workbook": { xlsx: workbookOf(rows) },
  "as a workbook with merged cells": { xlsx: workbookOf(rows, { after: `<mergeCells>${merges}</mergeCells>` }) },
};

const REFUSED = {
  "in Windows-1252": [Buffer.from(csv(withNote("Café")), "latin1"), "json-syntax", 15, /CSV UTF-8/],
  "with a quote left open": [csv(rows).replace("Mends nets", '"Mends nets'), "table-unreadable", 15, /quote/],
  "as a workbook, under its old name": [workbookOf(rows), "table-unreadable", 1, /workbook/],
  "as CSV, under a workbook's name": [{ xlsx: Buffer.from(csv(rows)) }, "table-unreadable", 1, /name it \.csv/],
};

/** The town with its table replaced by these bytes, or by `{ extension: bytes }`. */
function townWith(saved) {
  const [extension, content] = saved.length === undefined ? Object.entries(saved)[0] : ["csv", saved];
  const renamed = (text) => text.replace("townsfolk.csv", `townsfolk.${extension}`);
  return town.map((part) =>
    part.path === TABLE
      ? { path: renamed(TABLE), content }
      : { path: part.path, content: renamed(part.content.toString()) },
  );
}

const week = (parts) => townclock.simulate(parts, { days: 7 });

test("the example has no issue on any day, and each guard stands the watch in turn", () => {
  expect(townclock.validate(town).issues).toEqual([]);
  expect(townclock.verify(town)).toMatchObject({ issues: [], exhaustive: true });
  const watches = JSON.parse(townclock.bundle(town).contract).npcs.flatMap(({ npcId, schedule }) =>
    schedule.blocks.filter(({ locationId }) => locationId === "causeway_gate").map(({ start }) => `${npcId} ${start}`),
  );
  expect(watches).toEqual(["aldith 06:00", "corin 14:00", "hild 22:00"]);
});

describe("the example's table", () => {
  test.each(Object.keys(SAME))("plays the same %s", (way) => {
    const result = week(townWith(SAME[way]));
    expect(result.issues).toEqual([]);
    expect(result).toEqual(week(town));
  });

  test.each(Object.keys(REFUSED))("gets one issue that names the cause %s", (way) => {
    const [saved, code, line, message] = REFUSED[way];
    expect(townclock.validate(townWith(saved)).issues).toMatchObject([
      { code, line, file: expect.stringContaining("townsfolk"), message: expect.stringMatching(message) },
    ]);
  });

  test("gets an issue on each cell whose time has become a fraction of a day", () => {
    const { issues } = townclock.validate(townWith(csv(withTimes((hour, minute) => `${hour / 24 + minute / 1440}`))));
    expect(issues.slice(0, 2)).toMatchObject([START_COLUMN, END_COLUMN].map((at) => ({ line: 4, column: at + 1 })));
  });

  test.each([
    [null, csv],
    ["Week", (table) => ({ xlsx: workbookOf(table) })],
  ])("has a typo reported on its cell, in the sheet %j", (sheet, save) => {
    const { issues } = townclock.validate(townWith(save(eachCell((cell) => cell.replace("smokehouse", "smokhouse")))));
    expect(issues).toMatchObject([
      { code: "location-unknown", suggestion: "smokehouse", sheet, line: 14, column: PLACE_COLUMN + 1 },
    ]);
  });
});

test("the workbook that LibreOffice saved plays with no other file", () => {
  const path = "tests/fixtures/tables/harbour-week.xlsx";
  const { issues, npcs } = townclock.simulate([{ path, content: readFileSync(path) }]);
  const atHalfPastMidnight = npcs.map(({ npcId, timeline }) => [
    npcId,
    timeline.find(({ end }) => end > 30).locationId,
  ]);
  expect(issues).toEqual([]);
  expect(atHalfPastMidnight).toEqual([
    ["Maren", "Net loft"],
    ["Osric", "Quay cottage"],
    ["Tilde", "The Anchor"],
  ]);
});
