/** Findings as GitHub Actions workflow commands, which show as annotations on a pull request. */
import type { Findings, IssueWithFile } from "../findings.js";
import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import { incompleteSearchText, issueDetails, omittedIssuesText } from "./messages.js";
import { repositoryPath } from "./repository-path.js";

function command(name: string, properties: Record<string, string | number>, message: string): string {
  const list = Object.entries(properties).map(
    ([key, value]) => `${key}=${printable(String(value).replace(/[%\r\n:,]/g, encodeURIComponent))}`,
  );
  return `::${name} ${list.join(",")}::${message.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}

function annotation(issue: IssueWithFile): string {
  const { line, endLine } = issue;
  // GitHub drops an annotation that has columns and more than one line.
  const columns: Record<string, number> = line === endLine ? { col: issue.column, endColumn: issue.endColumn } : {};
  const properties = { file: repositoryPath(issue.file), line, endLine, ...columns, title: issue.code };
  return command(issue.severity, properties, issueDetails(issue));
}

export function* github({ result, search }: Findings): Chunks {
  // First, because GitHub shows only the first ten warnings of a step.
  if (search?.exhaustive === false)
    yield command("warning", { title: "Incomplete search" }, incompleteSearchText(search));
  yield* result.issues.map(annotation);
  if (result.omittedIssues) yield command("notice", { title: "Townclock" }, `${omittedIssuesText(result)}.`);
}
