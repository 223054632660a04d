// Positions in files, for people.
import type { SourcePosition } from "../../../wasm/api/index.js";
import { baseName } from "./paths.js";

/** As a spreadsheet names it: 1 is A, and 27 is AA. */
export function columnLetters(column: number): string {
  return column < 1 ? "" : columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

type Span = SourcePosition & { endColumn?: number };

/** "line 12", or in a table "cell C5" or "row 5". */
export function lineText({ sheet, line, column, endColumn }: Span): string {
  if (sheet === undefined) return `line ${line}`;
  return endColumn === column + 1 ? `cell ${columnLetters(column)}${line}` : `row ${line}`;
}

/** "line 12", "hild.json:12" or "week.xlsx, Guards, cell C5". */
export function positionText(at: Span): string {
  if (!at.file) return lineText(at);
  if (at.sheet === undefined) return `${baseName(at.file)}:${at.line}`;
  return [baseName(at.file), at.sheet, lineText(at)].filter(Boolean).join(", ");
}
