import type { Issue } from "../../../wasm/api/index.js";

/** Replaces the key or value that an issue marks with its suggestion. Null unless it marks exactly one string. */
export function withSuggestion(text: string, { suggestion, line, column, endLine, endColumn }: Issue): string | null {
  if (suggestion === null || endLine !== line) return null;
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const own = lines[line - 1] ?? "";
  const marked = own.slice(column - 1, endColumn - 1);
  if (!/^"(?:[^"\\]|\\.)*"$/.test(marked)) return null;
  return lines
    .with(line - 1, own.slice(0, column - 1) + JSON.stringify(suggestion) + own.slice(endColumn - 1))
    .join("");
}
