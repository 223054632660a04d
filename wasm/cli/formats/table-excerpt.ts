/** Shows a table's header and one row as a spreadsheet would, cut to fit the terminal, with cells underlined. */
import stringWidth from "string-width";
import type { SourceSpan } from "../../api/index.js";
import { columnLetters } from "../../tables/cells.js";
import type { Style } from "../terminal/style.js";
import { clip } from "./snippet.js";

interface Column {
  /** From 1. */
  number: number;
  /** Its letter, and its cell in each row that is shown. */
  texts: string[];
  width: number;
}

const RULE = " | ";
const CELL_WIDTH = 24;
const MARKED_CELL_WIDTH = 48;
export const ROWS_TO_FIND_HEADER_IN = 50;

/** The header's row number. It is only for show, so it is taken to be the first row that is fuller than a title. */
function headerRow(rows: readonly string[][], row: number): number {
  const top = rows.slice(0, Math.min(row, ROWS_TO_FIND_HEADER_IN));
  const filled = top.map((cells) => cells.filter((cell) => cell.trim() !== "").length);
  const fullest = Math.max(...filled);
  return filled.findIndex((count) => count > fullest / 2) + 1 || row;
}

/** The first marked column, then the table's first, which tends to name the NPC, then the nearest, while they fit. */
function fittingColumns(columnAt: (number: number) => Column, marked: number, count: number, room: number): Column[] {
  const distance = (number: number): number => (number === 1 && marked > 1 ? 0.5 : Math.abs(number - marked));
  const numbers = Array.from({ length: count }, (_, index) => index + 1).sort((a, b) => distance(a) - distance(b));
  const columns: Column[] = [];
  let used = 0;
  for (const number of numbers) {
    const column = columnAt(number);
    used += column.width + RULE.length;
    if (used > room && columns.length > 0) break;
    columns.push(column);
  }
  return columns.sort((a, b) => a.number - b.number);
}

export function tableExcerpt(
  rows: readonly string[][],
  span: SourceSpan,
  style: Style,
  underline: (width: number) => string,
): string {
  if (!rows[span.line - 1]) return "";
  const shown = [...new Set([headerRow(rows, span.line), span.line])];
  const cells = shown.map((row) => rows[row - 1] ?? []);
  const gutterWidth = Math.max(5, String(span.line).length);
  const isOneCell = span.endColumn - span.column <= 1;

  function columnAt(number: number): Column {
    const most = isOneCell && number === span.column ? MARKED_CELL_WIDTH : CELL_WIDTH;
    const texts = [columnLetters(number), ...cells.map((row) => clip(row[number - 1] ?? "", most, "start"))];
    return { number, texts, width: Math.max(...texts.map((text) => stringWidth(text))) };
  }

  const count = Math.max(span.column, ...cells.map((row) => row.findLastIndex((cell) => cell !== "") + 1));
  const columns = fittingColumns(columnAt, span.column, count, style.columns - gutterWidth);
  const lines = ["", ...shown].map((label, index) => {
    const texts = columns.map(({ texts, width }) => {
      const text = texts[index] as string;
      return text + " ".repeat(width - stringWidth(text));
    });
    const gutter = String(label).padStart(gutterWidth) + RULE;
    const row = texts.join(RULE).trimEnd();
    return index === 0 ? style.dim(gutter + row) : style.dim(gutter) + row;
  });

  const widthOf = (some: Column[]): number => some.reduce((sum, { width }) => sum + width + RULE.length, 0);
  const before = columns.filter(({ number }) => number < span.column);
  const marked = columns.filter(
    ({ number }) => number === span.column || (number > span.column && number < span.endColumn),
  );
  const marks = " ".repeat(widthOf(before)) + underline(widthOf(marked) - RULE.length);
  return `${lines.join("\n")}\n${style.dim(" ".repeat(gutterWidth) + RULE)}${marks}\n`;
}
