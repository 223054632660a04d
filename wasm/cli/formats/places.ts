/** Says where an issue is. The core places a table's issues by row and column; editors and CI need lines of text. */
import type { SourceSpan } from "../../api/index.js";
import { columnLetters } from "../../tables/cells.js";
import { isWorkbook } from "../../tables/is-table.js";
import { occurrences } from "../../tables/separator.js";
import type { Contents } from "../findings.js";
import { printable } from "../terminal/printable.js";
import { lineFinder } from "./lines.js";

/** A stretch of a file's text. */
export type Region = Pick<SourceSpan, "line" | "column" | "endLine" | "endColumn">;
type Point = Pick<SourceSpan, "line" | "column">;

/** "sheet Guards, D5" or "row 5". */
export function cellText({ sheet, line, column, endColumn }: SourceSpan): string {
  const cell = endColumn - column > 1 ? `row ${line}` : `${columnLetters(Math.max(1, column))}${line}`;
  return typeof sheet === "string" ? `sheet ${sheet}, ${cell}` : cell;
}

/** The line that each row starts on, and the one after the last. A quoted cell may hold line breaks. */
function firstLines(rows: readonly string[][]): number[] {
  let line = 1;
  return [line, ...rows.map((row) => (line += 1 + occurrences(row.join(""), "\n")))];
}

export class Places {
  private readonly lineFinders = new Map<string, ReturnType<typeof lineFinder> | null>();
  private readonly rowLines = new Map<string, number[]>();

  constructor(private readonly contents: Contents) {}

  lineOf(file: string, line: number): string | undefined {
    if (!this.lineFinders.has(file)) {
      const text = this.contents.textOf(file);
      this.lineFinders.set(file, text ? lineFinder(text) : null);
    }
    return this.lineFinders.get(file)?.(line);
  }

  /** Null in a workbook, which has no text. */
  region(file: string, span: SourceSpan): Region | null {
    if (span.sheet === undefined) return span;
    if (isWorkbook(file)) return null;
    const [start] = this.cellBounds(file, span.line, span.column);
    const [, end] = this.cellBounds(file, span.endLine, Math.max(span.column, span.endColumn - 1));
    return { ...start, endLine: end.line, endColumn: end.column };
  }

  /** "week.csv:5:23", which a terminal can open, or "week.xlsx, sheet Guards, D5". */
  label(file: string, span: SourceSpan): string {
    const region = this.region(file, span);
    if (region) return `${printable(file)}:${region.line}:${region.column}`;
    return printable(typeof span.sheet === "string" ? `${file}, ${cellText(span)}` : file);
  }

  /** As `label`, with a CSV file's cell too, for where the table is not shown. */
  fullLabel(file: string, span: SourceSpan): string {
    const isDelimited = span.sheet === null && this.contents.rowsOf(file, null).length > 0;
    return isDelimited ? `${this.label(file, span)} (${cellText(span)})` : this.label(file, span);
  }

  /** Where a cell of a CSV or TSV file starts and ends. One that its row is too short for is at the row's end. */
  private cellBounds(file: string, row: number, column: number): [Point, Point] {
    const rows = this.contents.rowsOf(file, null);
    if (!this.rowLines.has(file)) this.rowLines.set(file, firstLines(rows));
    const cells = rows[row - 1] ?? [];
    let start = { line: this.rowLines.get(file)?.[row - 1] ?? row, column: 1 };
    let end = start;
    for (const [index, cell] of cells.slice(0, column).entries()) {
      if (index > 0) start = { line: end.line, column: end.column + 1 };
      end = this.cellEnd(file, start, cell);
    }
    return [column > cells.length ? end : start, end];
  }

  private cellEnd(file: string, { line, column }: Point, cell: string): Point {
    const isQuoted = this.lineOf(file, line)?.[column - 1] === '"';
    const lines = (isQuoted ? `"${cell.replaceAll('"', '""')}"` : cell).split("\n");
    return { line: line + lines.length - 1, column: (lines.length > 1 ? 1 : column) + (lines.at(-1)?.length ?? 0) };
  }
}
