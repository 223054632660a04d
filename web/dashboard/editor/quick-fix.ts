import type { Issue } from "../../../wasm/api/index.js";
import { rowsOf } from "../../../wasm/tables/cells.js";
import { isWorkbook } from "../../../wasm/tables/is-table.js";
import type { TownFile } from "../state/sources.js";
import { withCell } from "../table/cell-text.js";
import { cellsIfRead } from "../table/cells.js";

/** A value may hold a list, and a header dots, so only the piece that the message quotes is changed. */
function corrected(value: string, { message, suggestion }: Issue): string | null {
  const isQuoted = (piece: string): boolean => piece.trim() !== suggestion && message.includes(`"${piece.trim()}"`);
  if (isQuoted(value)) return suggestion;
  for (const pieces of [value.split(/([,;|]\s*)/), value.split(/([,;|.-]\s*)/)]) {
    const index = pieces.findIndex(isQuoted);
    if (index >= 0) return pieces.with(index, `${suggestion}`).join("");
  }
  return null;
}

/** Null unless the issue marks exactly one string. */
function inText(text: string, issue: Issue): string | null {
  const { line, column, endLine, endColumn } = issue;
  if (endLine !== line) return null;
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const own = lines[line - 1] ?? "";
  const marked = /^"((?:[^"\\]|\\.)*)"$/.exec(own.slice(column - 1, endColumn - 1))?.[1];
  if (marked === undefined) return null;
  const value = /[,;|]/.test(marked) ? corrected(marked, issue) : issue.suggestion;
  if (value === null) return null;
  return lines.with(line - 1, own.slice(0, column - 1) + JSON.stringify(value) + own.slice(endColumn - 1)).join("");
}

function inTable(file: TownFile, issue: Issue): string | null {
  const cells = issue.endColumn === issue.column + 1 && !isWorkbook(file.path) && cellsIfRead(file);
  if (!cells) return null;
  const rows = rowsOf(cells, null);
  const value = corrected(rows[issue.line - 1]?.[issue.column - 1] ?? "", issue);
  return value === null ? null : withCell(file.text, rows, issue, value);
}

/** The file's text, with the key or value that an issue marks replaced by its suggestion. Null if it cannot be. */
export function withSuggestion(file: TownFile, issue: Issue): string | null {
  if (issue.suggestion === null) return null;
  return issue.sheet === undefined ? inText(file.text, issue) : inTable(file, issue);
}
