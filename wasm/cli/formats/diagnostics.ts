import type { SourceSpan } from "../../api/index.js";
import type { Findings } from "../findings.js";
import type { Pieces } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import type { Style } from "../terminal/style.js";
import { lineFinder, snippet } from "./snippet.js";
import { place, replayOf } from "./words.js";

const LEAST_CELLS = 40;

/** Each issue as a compiler shows it: the place, the message, the source line, and the other places involved. */
export function* diagnostics({ result, textOf, search }: Findings, style: Style): Pieces {
  const finders = new Map<string, ReturnType<typeof lineFinder> | null>();

  function lineOf(file: string, line: number): string | undefined {
    if (!finders.has(file)) {
      const text = textOf(file);
      finders.set(file, text ? lineFinder(text) : null);
    }
    return finders.get(file)?.(line);
  }

  function excerpt(file: string, span: SourceSpan, mark: string, paint: (text: string) => string): string {
    const line = lineOf(file, span.line);
    if (line === undefined) return "";
    const gutter = `${String(span.line).padStart(5)} | `;
    const { text, offset, width } = snippet(line, span, Math.max(LEAST_CELLS, style.columns - gutter.length));
    const underline = " ".repeat(offset) + paint(mark.repeat(width));
    return `${`${style.dim(gutter)}${text}`.trimEnd()}\n${style.dim("| ".padStart(gutter.length))}${underline}\n`;
  }

  for (const issue of result.issues) {
    const paint = issue.severity === "error" ? style.red : style.yellow;
    const heading = `${place(issue.file, issue)}: ${paint(`${issue.severity}[${issue.code}]`)}:`;
    yield `${style.bold(heading)} ${printable(issue.message)}\n`;
    yield excerpt(issue.file, issue, "^", paint);
    for (const { file = issue.file, ...related } of issue.related) {
      yield `  ${place(file, related)}: ${style.cyan("note")}: ${printable(related.message)}\n`;
      yield excerpt(file, related, "-", style.cyan);
    }
    const replay = search && replayOf(issue);
    if (replay) yield `  ${style.cyan("replay")}: ${replay}\n`;
    yield "\n";
  }
}
