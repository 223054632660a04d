// The geometry of a sheet on screen, and of the faults in it.
import type { Issue } from "../../../wasm/api/index.js";
import type { TextMeter } from "../../views/text-meter.js";

export type Rows = readonly (readonly string[])[];

/** Both count from 1. */
export interface Cell {
  line: number;
  column: number;
}

export interface GridLayout {
  rowCount: number;
  columnCount: number;
  /** Where each column starts, and then where the last ends, in pixels from the row numbers. */
  edges: number[];
  numberWidth: number;
}

export const ROW_HEIGHT = 24;
/** As in table.css, with a cell's border. */
const PADDING = 18;
const [NARROWEST, WIDEST] = [30, 220];
/** Columns are sized for the first rows only, so that a long table opens at once. */
const MEASURED_ROWS = 300;

/** A title is alone in its row, and runs on over the empty cells beside it. */
export function isTitle(row: readonly string[] = []): boolean {
  return Boolean(row[0]) && row.every((cell, index) => index === 0 || !cell);
}

export function layOutGrid(rows: Rows, meter: TextMeter): GridLayout {
  const columnCount = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const measured = rows.slice(0, MEASURED_ROWS).filter((row) => columnCount === 1 || !isTitle(row));
  const edges = [0];
  for (let index = 0; index < columnCount; index++) {
    let width = NARROWEST;
    for (const row of measured) if (width < WIDEST) width = Math.max(width, meter.width(row[index] ?? ""));
    edges.push(Number(edges[index]) + Math.ceil(Math.min(width, WIDEST)) + PADDING);
  }
  const rowCount = Math.max(1, rows.length);
  return { rowCount, columnCount, edges, numberWidth: Math.ceil(meter.width(`${rowCount}`)) + PADDING };
}

export function covers(issue: Issue, { line, column }: Cell): boolean {
  return issue.line === line && column >= issue.column && column < Math.max(issue.endColumn, issue.column + 1);
}

/** The next cell with a fault in that direction, round the ends. */
export function nextFault(issues: readonly Issue[], from: Cell, direction: 1 | -1): Cell | undefined {
  const order = (a: Cell, b: Cell): number => direction * (a.line - b.line || a.column - b.column);
  const sorted = issues.toSorted(order);
  return sorted.find((issue) => order(issue, from) > 0) ?? sorted[0];
}
