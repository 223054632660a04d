// Finds where a cell has gone after its table was edited. A row is known by its cells.

import type { Cells, SourcePosition } from "../../../wasm/api/index.js";
import { rowsOf } from "../../../wasm/tables/cells.js";

type Row = readonly string[];

function indexesOf(row: Row, rows: readonly Row[]): number[] {
  const isSame = (other: Row): boolean => other.length === row.length && other.every((cell, at) => cell === row[at]);
  return rows.flatMap((other, index) => (isSame(other) ? [index] : []));
}

function isMostlyUnchanged(row: Row, other: Row): boolean {
  const filled = row.filter(Boolean).length;
  return 2 * row.filter((cell, at) => cell && cell === other[at]).length >= filled;
}

function carryRow(index: number, before: readonly Row[], after: readonly Row[]): number | undefined {
  const row = before[index];
  if (!row) return;
  const moved = indexesOf(row, after)[indexesOf(row, before).indexOf(index)];
  if (moved !== undefined) return moved;
  // A row that was edited is as far from the first row as it was, or from the last.
  return [index, index + after.length - before.length].find((at) => {
    const other = after[at];
    return other && isMostlyUnchanged(row, other) && indexesOf(other, before).length === 0;
  });
}

/** Undefined if the row is gone. */
export function carryCell(at: SourcePosition, before: Cells, after: Cells): SourcePosition | undefined {
  const index = carryRow(at.line - 1, rowsOf(before, at.sheet), rowsOf(after, at.sheet));
  return index === undefined ? undefined : { file: at.file, sheet: at.sheet, line: index + 1, column: at.column };
}
