// Where the cells of a CSV or TSV file are in its text. The cells have been read already, so their lengths lead the way
// and no separator has to be known.
import type { SourcePosition } from "../../../wasm/api/index.js";
import type { Rows } from "./grid-layout.js";

export interface TextRange {
  from: number;
  to: number;
}

const LINE_END = /\r\n?|\n/g;
const QUOTED = / *"[^"]*(?:""[^"]*)*"/y;

function rowStarts(text: string, rows: Rows): number[] {
  const lineStarts = [0, ...Array.from(text.matchAll(LINE_END), (end) => end.index + end[0].length)];
  let line = 0;
  return rows.map((row) => {
    const start = lineStarts[line++] ?? text.length;
    for (const cell of row) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    return start;
  });
}

/** Returns a function that finds a cell, with its quotes. For a cell that a row lacks, it gives the row's end. */
export function cellFinder(text: string, rows: Rows): (at: SourcePosition) => TextRange {
  const starts = rowStarts(text, rows);
  return ({ line, column }) => {
    const start = starts[line - 1] ?? text.length;
    const row = rows[line - 1] ?? [];
    let range = { from: start, to: start };
    for (const [index, cell] of row.slice(0, column).entries()) {
      // Spaces may stand between a closing quote and the separator.
      let end = range.to;
      while (text[end] === " " && text[range.from] === '"') end++;
      const from = index === 0 ? start : end + 1;
      QUOTED.lastIndex = from;
      const quoted = QUOTED.exec(text)?.[0];
      const to = Math.min(text.length, from + (quoted ?? cell).length);
      range = { from: quoted ? text.indexOf('"', from) : from, to };
    }
    return column > row.length ? { from: range.to, to: range.to } : range;
  };
}

/** The text with one cell changed, in quotes if it had them or could need them. */
export function withCell(text: string, rows: Rows, at: SourcePosition, value: string): string {
  const { from, to } = cellFinder(text, rows)(at);
  const isQuoted = text[from] === '"' || /[",;|\t\r\n]/.test(value);
  return text.slice(0, from) + (isQuoted ? `"${value.replaceAll('"', '""')}"` : value) + text.slice(to);
}
