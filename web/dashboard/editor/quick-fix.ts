// Applies an issue's suggestion to the text of the file that has the typo.
import type { Cells, Issue, Typo } from "../../../wasm/api/index.js";
import { rowsOf } from "../../../wasm/tables/cells.js";
import { cellFinder, withCell } from "../table/cell-text.js";
import type { Rows } from "../table/grid-layout.js";
import { withTypoCorrected } from "./correct-typo.js";

function offsetsOf(text: string, { line, column, endLine, endColumn }: Typo): [from: number, to: number] {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  return [(starts[line - 1] ?? text.length) + column - 1, (starts[endLine - 1] ?? text.length) + endColumn - 1];
}

function inJson(text: string, { document }: Issue, typo: Typo, suggestion: string): string | undefined {
  const [from, to] = offsetsOf(text, typo);
  const [written, rest] = [text.slice(from, to), text.slice(to)];
  const isInMod = document === "import";
  const spell = (letters: string): string => {
    const escaped = JSON.stringify(letters).slice(1, -1);
    return isInMod && !written.startsWith('"') ? escaped.replaceAll("'", "\\'") : escaped;
  };
  const corrected = withTypoCorrected(written, typo.text, suggestion, spell);
  if (corrected === undefined) return;
  // A number, or a mod's bare key, may not be able to stay bare. A mod's other bare words are inside a script's quotes.
  const bare = isInMod ? /^[\w$]+$/ : /^-?(0|[1-9]\d*)$/;
  const needsQuotes = bare.test(written) && !bare.test(corrected) && (!isInMod || /^\s*:/.test(rest));
  return text.slice(0, from) + (needsQuotes ? `"${corrected}"` : corrected) + rest;
}

function inTable(text: string, rows: Rows, typo: Typo, suggestion: string): string | undefined {
  if (/[",;|\t\r\n]/.test(suggestion)) {
    const value = withTypoCorrected(rows[typo.line - 1]?.[typo.column - 1] ?? "", typo.text, suggestion);
    return value && withCell(text, rows, typo, value);
  }
  const { from, to } = cellFinder(text, rows)(typo);
  const corrected = withTypoCorrected(text.slice(from, to), typo.text, suggestion);
  return corrected && text.slice(0, from) + corrected + text.slice(to);
}

/** The text of the typo's file, corrected. A CSV or TSV file needs its `cells`. Undefined if it cannot be. */
export function withSuggestion(text: string, issue: Issue, cells?: Cells): string | undefined {
  const { typo, suggestion } = issue;
  if (!typo || suggestion === null) return;
  if (typo.sheet === undefined) return inJson(text, issue, typo, suggestion);
  return cells && inTable(text, rowsOf(cells, null), typo, suggestion);
}
