import type { SourceSpan } from "../../api/index.js";
import type { Findings } from "../findings.js";
import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import type { Style } from "../terminal/style.js";
import { issueReplayCommand, positionText } from "./messages.js";
import { lineFinder, snippet } from "./snippet.js";

const MIN_SNIPPET_CELLS = 40;

/** Each issue as a compiler shows it: the place, the message, the source line, and the other places involved. */
export function* diagnostics({ result, textOf, search }: Findings, style: Style): Chunks {
  const finders = new Map<string, ReturnType<typeof lineFinder> | null>();

  function lineOf(file: string, line: number): string | undefined {
    if (!finders.has(file)) {
      const text = textOf(file);
      finders.set(file, text ? lineFinder(text) : null);
    }
    return finders.get(file)?.(line);
  }

  function excerpt(file: string, span: SourceSpan, mark: string, colorize: (text: string) => string): string {
    const line = lineOf(file, span.line);
    if (line === undefined) return "";
    const gutter = `${String(span.line).padStart(5)} | `;
    const { text, offset, width } = snippet(line, span, Math.max(MIN_SNIPPET_CELLS, style.columns - gutter.length));
    const underline = " ".repeat(offset) + colorize(mark.repeat(width));
    const sourceLine = `${style.dim(gutter)}${text}`.trimEnd();
    const emptyGutter = style.dim("| ".padStart(gutter.length));
    return `${sourceLine}\n${emptyGutter}${underline}\n`;
  }

  for (const issue of result.issues) {
    const colorize = issue.severity === "error" ? style.red : style.yellow;
    const heading = `${positionText(issue.file, issue)}: ${colorize(`${issue.severity}[${issue.code}]`)}:`;
    yield `${style.bold(heading)} ${printable(issue.message)}\n`;
    yield excerpt(issue.file, issue, "^", colorize);
    for (const { file = issue.file, ...related } of issue.related) {
      yield `  ${positionText(file, related)}: ${style.cyan("note")}: ${printable(related.message)}\n`;
      yield excerpt(file, related, "-", style.cyan);
    }
    const replay = search && issueReplayCommand(issue);
    if (replay) yield `  ${style.cyan("replay")}: ${replay}\n`;
    yield "\n";
  }
}
