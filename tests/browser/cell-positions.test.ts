import { expect, test } from "vitest";
import { columnLetters } from "../../wasm/tables/cells.js";
import { readDelimited } from "../../wasm/tables/delimited.js";
import { carryCell } from "../../web/dashboard/table/carry-cell.js";
import { cellFinder, withCell } from "../../web/dashboard/table/cell-text.js";

test.each([
  'Title\r\n\r\na,"b, ""c""",\r\n"two\r\nlines",5" nail,e\r\n',
  "sep=;\na;b,c\n\n;d",
  "a\tb\rc\t d ",
  'a,"b" ,c\nd,e,f',
])("each cell of %j is found in the text, and changed alone", (text) => {
  const rows = readDelimited(text);
  const find = cellFinder(text, rows);
  for (const [index, row] of rows.entries()) {
    for (const [at, cell] of row.entries()) {
      if (!cell) continue;
      const position = { line: index + 1, column: at + 1 };
      const { from, to } = find(position);
      expect([cell, `"${cell.replaceAll('"', '""')}"`]).toContain(text.slice(from, to).replaceAll("\r\n", "\n"));
      expect(readDelimited(withCell(text, rows, position, 'x,"y"'))).toEqual(rows.with(index, row.with(at, 'x,"y"')));
    }
  }
});

test.each([
  ["rows are added above it", "h\nnew,0,0\na,1,2\nb,3,4", 4],
  ["it is edited", "h\na,1,2\nb,3,5", 3],
  ["it is edited, and a row above is deleted", "h\nb,3,5", 2],
  ["it is deleted", "h\na,1,2", undefined],
])("a row is followed when %s", (_, after, line) => {
  const cellsOf = (text) => ({ sheets: [{ sheet: null, rows: readDelimited(text) }] });
  expect(carryCell({ sheet: null, line: 3, column: 2 }, cellsOf("h\na,1,2\nb,3,4"), cellsOf(after))?.line).toBe(line);
});

test("columns are lettered as in a spreadsheet", () => {
  expect([1, 26, 27, 702, 703].map(columnLetters)).toEqual(["A", "Z", "AA", "ZZ", "AAA"]);
});
