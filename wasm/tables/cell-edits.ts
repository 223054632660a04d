/** Makes the core's changes to a table in its CSV or TSV text. All else stays: quotes, spaces and line ends. */
import type { CellEdit } from "../api/types/edit.js";
import { separatorIn } from "./separator.js";

/** A row as it is written: each cell with its quotes and spaces, and the line end after the last. */
interface Line {
  cells: string[];
  end: string;
}

function splitLines(text: string, separator: string): Line[] {
  const escaped = `\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const cell = new RegExp(`( *(?:"[^"]*")+ *|[^${escaped}\\r\\n]*)(${escaped}|\\r\\n?|\\n|$)`, "y");
  const lines: Line[] = [];
  for (let cells: string[] = [], after = separator; after !== ""; ) {
    const [, written = "", delimiter = ""] = cell.exec(text) ?? [];
    cells.push(written);
    after = delimiter;
    if (delimiter === separator) continue;
    lines.push({ cells, end: delimiter });
    cells = [];
  }
  return lines;
}

/** Any separator could be mistaken for the file's. */
function signsIn(text: string, separator: string): string[] {
  return [",", ";", "|", "\t", '"', "\r", "\n", separator].filter((sign) => text.includes(sign));
}

/** With the spaces that `like` has, and its quotes unless it had those only because it needed them. */
function spelt(text: string, like: string, separator: string): string {
  const [, before = "", old = "", after = ""] = /^( *)(.*?)( *)$/s.exec(like) ?? [];
  const wasQuoted = old.startsWith('"');
  const isHabit = wasQuoted && signsIn(old.slice(1, -1), separator).length === 0;
  const isHarmless = (sign: string): boolean => !wasQuoted && sign !== '"' && old.includes(sign);
  const isQuoted = isHabit || !signsIn(text, separator).every(isHarmless);
  return before + (isQuoted ? `"${text.replaceAll('"', '""')}"` : text) + after;
}

function setCell(lines: Line[], { row, column, text }: CellEdit & { kind: "setCell" }, separator: string): void {
  const { cells } = lines[row - 1] as Line;
  const width = cells.length;
  // A table whose rows are equally long stays so, as other programs expect.
  const isWidest = column > width && lines.every((line) => line.cells.length <= width);
  for (const line of isWidest ? lines : [lines[row - 1] as Line])
    if (line.cells.length === width) line.cells.push(...Array<string>(Math.max(0, column - width)).fill(""));
  const own = cells[column - 1] ?? "";
  // An empty cell shows no style, so it takes the spaces of the one before, and its quotes if all have them.
  const filled = cells.slice(1, column - 1).filter(Boolean);
  const quote = filled.length > 0 && filled.every((cell) => cell.endsWith('"')) ? '""' : "";
  const style = `${/^ */.exec(filled.at(-1) ?? "")?.[0]}${quote}`;
  cells[column - 1] = spelt(text, own || (text && style), separator);
}

function insertRow(lines: Line[], { row, cells }: CellEdit & { kind: "insertRow" }, separator: string): void {
  const above = lines[row - 2] as Line;
  const line = {
    cells: Array.from({ length: Math.max(cells.length, above.cells.length) }, (_, index) => {
      const like = above.cells[index] ?? "";
      return spelt(cells[index]?.trim() ?? "", like.trimEnd() || like, separator);
    }),
    end: above.end,
  };
  above.end ||= lines[0]?.end || "\n";
  lines.splice(row - 1, 0, line);
}

function removeRow(lines: Line[], row: number): void {
  const [removed] = lines.splice(row - 1, 1);
  if (removed?.end === "") (lines.at(-1) as Line).end = "";
}

/** `text` is the file's, as it was when its cells were given to `edit`. */
export function applyCellEdits(text: string, edits: readonly CellEdit[]): string {
  const separator = separatorIn(text.replace(/\r\n?/g, "\n"));
  const lines = splitLines(text, separator);
  for (const edit of edits) {
    if (edit.kind === "setCell") setCell(lines, edit, separator);
    else if (edit.kind === "insertRow") insertRow(lines, edit, separator);
    else removeRow(lines, edit.row);
  }
  return lines.map(({ cells, end }) => cells.join(separator) + end).join("");
}
