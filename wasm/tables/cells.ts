/** For showing cells that have been read. It needs none of the readers' libraries. */
import type { Cells } from "../api/types/parts.js";

/** None for a sheet that is not there, or a table that could not be read. */
export function rowsOf(cells: Cells | undefined, sheet: string | null = null): readonly string[][] {
  return (cells && "sheets" in cells && cells.sheets.find((each) => each.sheet === sheet)?.rows) || [];
}

/** As a spreadsheet names it: 1 is A, and 27 is AA. */
export function columnLetters(column: number): string {
  return column < 1 ? "" : columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}
