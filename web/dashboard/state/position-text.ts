// Positions in files, for people.

import type { SourcePosition } from "../../../wasm/api/index.js";
import { columnLetters } from "../../../wasm/tables/cells.js";
import { baseName } from "./paths.js";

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
