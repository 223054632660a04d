/** CSV and TSV text. The extension says nothing about the separator: spreadsheets write any of them under either. */
import Papa from "papaparse";
import { Unreadable } from "./fault.js";
import { checkCellCount, checkRowCount } from "./limits.js";
import { occurrences, SEPARATOR_LINE, separatorIn } from "./separator.js";

/** A spreadsheet writes every row that was ever formatted, which can be a million. */
function withoutEmptyEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && (text[end - 1] === separator || text[end - 1] === "\n")) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** People who type a table put a space after each comma, and Papa Parse would take a quote after that for text. */
function withoutSpacesBeforeQuotes(text: string, separator: string): string {
  if (!text.includes(`${separator} `)) return text;
  const escaped = `\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const quotedCell = new RegExp(`(?<=^|${escaped}) *((?:"[^"]*"){1,10000})(?= *(?:${escaped}|$))`, "gm");
  return text.replace(quotedCell, "$1");
}

function badQuote(row: number): Unreadable {
  return new Unreadable(
    'A cell in this row starts with a quote (") and does not end with one. Close it, and double each quote inside it.',
    { row },
  );
}

/** Calls `visit` with each row's cells, until that returns false. `checkCells` sees how many there are at least. */
export function forEachRow(
  saved: string,
  visit: (cells: string[]) => unknown,
  checkCells?: (count: number) => void,
): void {
  // A line is at least one cell, and counting is far quicker than the replacing that follows.
  checkCells?.(Math.max(occurrences(saved, "\n"), occurrences(saved, "\r")));
  // Papa Parse takes one kind of line end, and a file that two editors have touched has several.
  const text = saved.replace(/\r\n?/g, "\n");
  const separator = separatorIn(text);
  const table = withoutEmptyEnd(text.replace(SEPARATOR_LINE, ""), separator);
  checkCells?.(occurrences(table, separator));
  let row = 0;
  Papa.parse<string[]>(withoutSpacesBeforeQuotes(table, separator), {
    delimiter: separator,
    newline: "\n",
    // The fast mode splits the whole text into lines before any limit is seen.
    fastMode: false,
    step({ data, errors }, parser) {
      row++;
      if (errors.some(({ type }) => type === "Quotes")) throw badQuote(row);
      if (visit(data) === false) parser.abort();
    },
  });
}

export function readDelimited(saved: string): string[][] {
  const rows: string[][] = [];
  forEachRow(saved, (cells) => checkRowCount(rows.push(cells)), checkCellCount);
  return rows;
}
