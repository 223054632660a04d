import type { SourceSpan } from "../../api/index.js";
import type { Findings } from "../findings.js";
import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import type { Style } from "../terminal/style.js";
import { issueReplayCommand } from "./messages.js";
import { Places } from "./places.js";
import { snippet } from "./snippet.js";
import { tableExcerpt } from "./table-excerpt.js";

const MIN_SNIPPET_CELLS = 40;

/** Each issue as a compiler shows it: the place, the message, the source line, and the other places involved. */
export function* diagnostics(findings: Findings, style: Style): Chunks {
  const { result, rowsOf, search } = findings;
  const places = new Places(findings);

  function excerpt(file: string, span: SourceSpan, mark: string, colorize: (text: string) => string): string {
    if (span.sheet !== undefined) {
      return tableExcerpt(rowsOf(file, span.sheet), span, style, (width) => colorize(mark.repeat(width)));
    }
    const line = places.lineOf(file, span.line);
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
    const heading = `${places.label(issue.file, issue)}: ${colorize(`${issue.severity}[${issue.code}]`)}:`;
    yield `${style.bold(heading)} ${printable(issue.message)}\n`;
    yield excerpt(issue.file, issue, "^", colorize);
    for (const { file = issue.file, ...related } of issue.related) {
      yield `  ${places.label(file, related)}: ${style.cyan("note")}: ${printable(related.message)}\n`;
      yield excerpt(file, related, "-", style.cyan);
    }
    const replay = search && issueReplayCommand(issue);
    if (replay) yield `  ${style.cyan("replay")}: ${replay}\n`;
    yield "\n";
  }
}
