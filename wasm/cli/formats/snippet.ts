/**
 * Cuts a source line to fit the terminal, and works out where to underline it. Widths are in terminal cells, since a
 * character can take none, one or two.
 */
import stringWidth from "string-width";
import type { SourceSpan } from "../../api/index.js";
import { printable } from "../terminal/printable.js";

/** One source line as it is shown, and the cells to underline. */
export interface Snippet {
  text: string;
  offset: number;
  width: number;
}

const TAB = "    ";
const ELLIPSIS = "...";
const graphemes = new Intl.Segmenter();

function escaped(text: string): string {
  return printable(text.replaceAll("\t", TAB));
}

/** As much of one end of `text` as takes at most `cells`, with an ellipsis where it was cut. */
export function clip(text: string, cells: number, keep: "start" | "end"): string {
  // Twice the cells is enough for most text. Measuring all of a minified 1 MB file's one line adds 15%.
  const reach = 2 * cells + 2;
  const nearEnd = keep === "start" ? text.slice(0, reach) : text.slice(-reach);
  if (nearEnd.length === text.length && stringWidth(escaped(text)) <= cells) return escaped(text);

  // Without this case for ASCII, 1,000 issues in a minified file take 2.6 times as long.
  const isAscii = /^[ -~]*$/.test(nearEnd);
  const characters = isAscii ? [...nearEnd] : Array.from(graphemes.segment(nearEnd), ({ segment }) => escaped(segment));
  if (keep === "end") characters.reverse();
  // The slice may have cut the last one in two.
  if (nearEnd.length < text.length) characters.pop();

  const kept: string[] = [];
  let room = cells - ELLIPSIS.length;
  for (const character of characters) {
    room -= isAscii ? 1 : stringWidth(character);
    if (room < 0) break;
    kept.push(character);
  }
  return keep === "start" ? kept.join("") + ELLIPSIS : ELLIPSIS + kept.reverse().join("");
}

/** The span's first line without its indentation, cut to `cells` around the span. */
export function snippet(line: string, span: SourceSpan, cells: number): Snippet {
  const start = span.column - 1;
  const end = span.endLine === span.line ? Math.max(start, span.endColumn - 1) : line.length;
  const indent = Math.min(start, line.search(/[^ \t]|$/));
  const [head, body, tail] = [line.slice(indent, start), line.slice(start, end), line.slice(end)];

  // The span gets all the room but up to a quarter, which is reserved for the text before it.
  const quarter = Math.floor(cells / 4);
  const reservedBefore = stringWidth(clip(head, quarter, "end"));
  const marked = clip(body, cells - reservedBefore - (tail ? ELLIPSIS.length : 0), "start");
  const width = stringWidth(marked);
  const isCut = marked.endsWith(ELLIPSIS) && !body.endsWith(ELLIPSIS);

  // Of what is left, up to a quarter is reserved for the text after it, and the text before it gets the rest.
  const roomAfter = Math.min(quarter, cells - reservedBefore - width);
  const reservedAfter = isCut ? 0 : stringWidth(clip(tail, roomAfter, "start"));
  const before = clip(head, cells - width - reservedAfter, "end");
  const offset = stringWidth(before);
  const after = isCut ? "" : clip(tail, cells - width - offset, "start");
  return { text: (before + marked + after).trimEnd(), offset, width: Math.max(1, width) };
}
