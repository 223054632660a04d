import { checkCellCount, checkRowCount } from "../limits.js";
import type { Archive } from "./archive.js";
import { type NumberFormat, plainNumber } from "./numbers.js";
import { isStringText, unescapeString } from "./strings.js";
import type { Attributes } from "./xml.js";

/** What the sheets of a workbook share. */
export interface Workbook {
  archive: Archive;
  strings: string[];
  formats: NumberFormat[];
  /** How much of the limits its sheets have used so far. */
  used: { rows: number; cells: number };
}

/** Both count from 0. */
interface Position {
  row: number;
  column: number;
}

/** From a reference such as "AB12". */
function positionOf(reference: string): Position {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(reference) ?? [];
  if (!letters) throw new Error("a cell has no valid position");
  let column = 0;
  for (const letter of letters) column = column * 26 + Number.parseInt(letter, 36) - 9;
  return { row: Number(digits) - 1, column: column - 1 };
}

/** A cell's text. An error, such as "#REF!", stays as it is shown, so that the core reports it where it matters. */
function cellText({ t: type = "n", s: style = "0" }: Attributes, value: string, workbook: Workbook): string {
  if (type === "s") {
    const string = workbook.strings[Number(value)];
    if (string === undefined) throw new Error("a cell's text is missing");
    return string;
  }
  if (type === "b") return value === "1" || value === "true" ? "TRUE" : "FALSE";
  const format = workbook.formats[Number(style)] ?? plainNumber;
  // Strict Open XML has ISO 8601 in place of a number of days.
  if (type === "d") return format(isoDays(value));
  return type === "n" && Number.isFinite(Number(value)) ? format(Number(value)) : unescapeString(value);
}

function isoDays(value: string): number {
  const dateTime = value.includes("-") ? value : `1899-12-30T${value.replace("T", "")}`;
  const moment = Date.parse(/T[\d:.]+$/.test(dateTime) ? `${dateTime}Z` : dateTime);
  return (moment - Date.UTC(1899, 11, 30)) / 86_400_000;
}

function put(rows: string[][], { row, column }: Position, text: string, { used }: Workbook): void {
  while (rows.length <= row) {
    checkRowCount(++used.rows);
    rows.push([]);
  }
  const cells = rows[row] as string[];
  while (cells.length <= column) {
    checkCellCount(++used.cells);
    cells.push("");
  }
  cells[column] = text;
}

/**
 * Copies a merged cell down, into the rows that have something of their own. It is not copied across, where a title
 * would come to look like a header, and a wide column like two of the same name.
 */
function fillDown(rows: string[][], range: string, workbook: Workbook): void {
  const [first, last = first] = range.split(":").map(positionOf) as [Position, Position?];
  const text = rows[first.row]?.[first.column] ?? "";
  for (let row = first.row + 1; row <= last.row && row < rows.length; row++) {
    // Counted even where nothing is added, so that merges which overlap cannot take for ever.
    checkCellCount(++workbook.used.cells);
    if (rows[row]?.length) put(rows, { row, column: first.column }, text, workbook);
  }
}

/** Only filled cells make rows, so a range that is formatted but empty takes no memory and meets no limit. */
export function readSheet(workbook: Workbook, path: string): string[][] {
  const rows: string[][] = [];
  // A row or a cell with no reference follows the one before.
  const next: Position = { row: -1, column: 0 };
  let cell: Attributes = {};
  let value = "";
  let formula = "";
  workbook.archive.visit(path, {
    open(name, attributes) {
      if (name === "c") {
        cell = attributes;
        value = formula = "";
      } else if (name === "row") {
        next.row = attributes.r ? positionOf(`A${attributes.r}`).row : next.row + 1;
        next.column = 0;
      } else if (name === "f") formula = "=";
      else if (name === "mergeCell") fillDown(rows, attributes.ref ?? "", workbook);
    },
    text(text, element, parent) {
      if (element === "v" || isStringText(element, parent)) value += text;
      else if (element === "f") formula += text;
    },
    close(name) {
      if (name !== "c") return;
      const position = cell.r ? positionOf(cell.r) : { ...next };
      next.column = position.column + 1;
      // Scripts write formulas without their results. Such a cell is not empty, so it reads as the formula.
      const blank = cell.t === "str" ? "" : formula;
      const text = value ? cellText(cell, value, workbook) : blank;
      if (text) put(rows, position, text, workbook);
    },
  });
  return rows;
}
