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

/** Finds lines on demand. Splitting the whole text adds 20% or more for an early issue in a 20 MB file. */
export function lineFinder(text: string): (line: number) => string | undefined {
  const lineEnd = /\r\n?|\n/g;
  const starts = [0];
  let isAtEnd = false;
  return (line) => {
    while (!isAtEnd && starts.length <= line) {
      if (lineEnd.test(text)) starts.push(lineEnd.lastIndex);
      else isAtEnd = true;
    }
    const [start, next] = [starts[line - 1], starts[line]];
    if (start === undefined || next === undefined) return start === undefined ? start : text.slice(start);
    return text.slice(start, next - (text.startsWith("\r\n", next - 2) && next - 2 >= start ? 2 : 1));
  };
}

function shown(text: string): string {
  return printable(text.replaceAll("\t", TAB));
}

/** As much of one end of `text` as takes at most `cells`, with an ellipsis where it was cut. */
function clip(text: string, cells: number, keep: "start" | "end"): string {
  // Twice the cells is enough for most text. Measuring all of a minified 1 MB file's one line adds 15%.
  const reach = 2 * cells + 2;
  const near = keep === "start" ? text.slice(0, reach) : text.slice(-reach);
  if (near.length === text.length && stringWidth(shown(text)) <= cells) return shown(text);
  // Without this case for ASCII, 1,000 issues in a minified file take 2.6 times as long.
  const isPlain = /^[ -~]*$/.test(near);
  const units = isPlain ? [...near] : Array.from(graphemes.segment(near), ({ segment }) => shown(segment));
  if (near.length < text.length) units.splice(keep === "start" ? -1 : 0, 1);
  let room = cells - ELLIPSIS.length;
  let kept = "";
  for (const unit of keep === "start" ? units : units.reverse()) {
    room -= isPlain ? 1 : stringWidth(unit);
    if (room < 0) break;
    kept = keep === "start" ? kept + unit : unit + kept;
  }
  return keep === "start" ? kept + ELLIPSIS : ELLIPSIS + kept;
}

/** The span's first line without its indentation, cut to `cells` around the span. */
export function snippet(line: string, span: SourceSpan, cells: number): Snippet {
  const start = span.column - 1;
  const end = span.endLine === span.line ? Math.max(start, span.endColumn - 1) : line.length;
  const indent = Math.min(start, line.search(/[^ \t]|$/));
  const [head, body, tail] = [line.slice(indent, start), line.slice(start, end), line.slice(end)];
  const quarter = Math.floor(cells / 4);
  const leastBefore = stringWidth(clip(head, quarter, "end"));
  const marked = clip(body, cells - leastBefore - (tail ? ELLIPSIS.length : 0), "start");
  const width = stringWidth(marked);
  const isCut = marked.endsWith(ELLIPSIS) && !body.endsWith(ELLIPSIS);
  const leastAfter = isCut ? 0 : stringWidth(clip(tail, Math.min(quarter, cells - leastBefore - width), "start"));
  const before = clip(head, cells - width - leastAfter, "end");
  const offset = stringWidth(before);
  const after = isCut ? "" : clip(tail, cells - width - offset, "start");
  return { text: (before + marked + after).trimEnd(), offset, width: Math.max(1, width) };
}
