import { expect, test } from "vitest";
import { readCells } from "../../wasm/tables/index.js";
import { isTable } from "../../wasm/tables/is-table.js";
import { townclock } from "../support/engine.js";
import { workbookOf } from "../support/workbook.mjs";

const read = (content) => readCells({ path: "week.csv", content }, townclock.decode);
const rowsOf = (content) => read(content).sheets[0].rows;

test("a table is known by its extension, in any case", () => {
  const paths = ["a.csv", "b/A.TSV", "a.xlsx", "a.csv.json", "csv", "a.xls"];
  expect(paths.filter(isTable)).toEqual(paths.slice(0, 3));
});

test.each([
  ["lists that outnumber the columns", "npc;days\ntam;Mon,Tue,Wed,Thu\nida;Mon,Tue,Wed\n", ["ida", "Mon,Tue,Wed"]],
  ["a title with commas", "Week one, draft, by hand\nnpc;days;at\ntam;Mon,Tue;9", ["tam", "Mon,Tue", "9"]],
  ["a title with semicolons", "One; two; three; four\nnpc,days\ntam,Mon|Tue", ["tam", "Mon|Tue"]],
  ["other separators in quotes", 'npc\tnotes\ntam\t"a,b;c,\nd,e"', ["tam", "a,b;c,\nd,e"]],
  ["a header with a comma", "npc;at;notes, if any\ntam;9;a, b", ["tam", "9", "a, b"]],
  ["a line that names it", "sep=|\nnpc,or,not|at\na,b,c|9", ["a,b,c", "9"]],
  ["one column", "npc\ntam", ["tam"]],
])("the separator is found despite %s", (_, text, lastRow) => {
  expect(rowsOf(text).at(-1)).toEqual(lastRow);
});

test("rows keep their numbers through empty lines, line breaks in cells and mixed line ends", () => {
  expect(rowsOf('sep=,\r\n\nnpc,notes\rtam,"say ""hi""\r\nthen go"\nida\r\n,5" nail,x\n\n,,\n')).toEqual([
    [""],
    [""],
    ["npc", "notes"],
    ["tam", 'say "hi"\nthen go'],
    ["ida"],
    ["", '5" nail', "x"],
  ]);
});

test("a space may stand between a separator and a quoted cell", () => {
  expect(rowsOf('npc, days, notes\ntam, "Mon,Tue", "a, ""b"""').at(-1)).toEqual(["tam", "Mon,Tue", 'a, "b"']);
});

test.each(["", "\ufeff"])("the empty file %j has no rows", (text) => {
  expect(rowsOf(text)).toEqual([]);
});

test.each([
  ["at the end", 'npc,notes\ntam,"a\nb"\nida,"open\nlev,c\n'],
  ["before another quoted cell", 'npc,notes\ntam,a\nida,"open\nlev,"c"\n'],
])("a quote left open %s is a fault in its row", (_, text) => {
  expect(read(text).fault).toEqual({ code: "table-unreadable", row: 3, message: expect.stringContaining("quote") });
});

test("Windows-1252 gets its row, and how to save the file", () => {
  const { fault } = read(Buffer.from('npc,notes\r\ntam,"a\r\nb"\r\nida,café\r\n', "latin1"));
  expect(fault).toEqual({ code: "json-syntax", row: 3, column: 2, message: expect.stringContaining('"CSV UTF-8"') });
});

test("a workbook under a CSV's name is said to be one", () => {
  expect(read(workbookOf([["npc"]])).fault.message).toContain("workbook");
});

test("the limit is 250,000 rows, without the empty ones at the end", () => {
  expect(rowsOf("a,b\n".repeat(250_000) + ",\n".repeat(800_000))).toHaveLength(250_000);
});

test.each([
  ["250,000 rows", () => "a,b\n".repeat(250_001)],
  ["10 million cells", () => "a,".repeat(10_000_001)],
  ["64 MiB", () => new Uint8Array(64 * 2 ** 20 + 1)],
])("a file of more than %s is refused", (limit, content) => {
  expect(read(content()).fault).toEqual({ code: "limit-exceeded", message: expect.stringContaining(limit) });
});
