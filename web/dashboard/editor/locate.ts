// Finds the range of the editor's text that an issue or a link points to.

import type { Text } from "@codemirror/state";
import type { Cells, SourcePosition, SourceSpan } from "../../../wasm/api/index.js";
import { rowsOf } from "../../../wasm/tables/cells.js";
import { cellFinder, type TextRange } from "../table/cell-text.js";

export type Locator = (at: SourcePosition & Partial<SourceSpan>) => TextRange;

function offsetOf(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(to, from + Math.max(0, column - 1));
}

export function textLocator(doc: Text): Locator {
  return ({ line, column, endLine = line, endColumn = column }) => {
    const from = offsetOf(doc, line, column);
    // A whole record is marked on its first line only.
    return { from, to: Math.max(from, Math.min(doc.lineAt(from).to, offsetOf(doc, endLine, endColumn))) };
  };
}

/** In a table that could not be read, a row is taken for a line. */
export function tableLocator(doc: Text, cells: Cells): Locator {
  if ("fault" in cells) return textLocator(doc);
  const find = cellFinder(doc.toString(), rowsOf(cells, null));
  return ({ line, column, endColumn = column }) => ({
    from: find({ line, column }).from,
    to: find({ line, column: Math.max(column, endColumn - 1) }).to,
  });
}

/** The cell of a CSV or TSV file that an offset of its text is in. */
export function cellAt(doc: Text, cells: Cells, offset: number): SourcePosition {
  const rows = rowsOf(cells, null);
  const find = cellFinder(doc.toString(), rows);
  const lastBefore = (items: readonly unknown[], at: (number: number) => SourcePosition): number =>
    1 +
    Math.max(
      0,
      items.findLastIndex((_, index) => find(at(index + 1)).from <= offset),
    );
  const line = lastBefore(rows, (line) => ({ line, column: 1 }));
  return { sheet: null, line, column: lastBefore(rows[line - 1] ?? [], (column) => ({ line, column })) };
}
