/** Findings as GitHub Actions workflow commands, which show as annotations on a pull request. */
import type { Findings, IssueWithFile } from "../findings.js";
import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import { incompleteSearchText, issueDetails, omittedIssuesText } from "./messages.js";
import { Places, type Region } from "./places.js";
import { repositoryPath } from "./repository-path.js";

function command(name: string, properties: Record<string, string | number>, message: string): string {
  const list = Object.entries(properties).map(
    ([key, value]) => `${key}=${printable(String(value).replace(/[%\r\n:,]/g, encodeURIComponent))}`,
  );
  return `::${name} ${list.join(",")}::${message.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}

function position({ line, column, endLine, endColumn }: Region): Record<string, number> {
  // GitHub drops an annotation that has columns and more than one line.
  return line === endLine ? { line, endLine, col: column, endColumn } : { line, endLine };
}

function annotation(issue: IssueWithFile, places: Places): string {
  const region = places.region(issue.file, issue);
  const properties = { file: repositoryPath(issue.file), ...(region && position(region)), title: issue.code };
  return command(issue.severity, properties, issueDetails(issue, places));
}

export function* github(findings: Findings): Chunks {
  const { result, search } = findings;
  const places = new Places(findings);
  // First, because GitHub shows only the first ten warnings of a step.
  if (search?.exhaustive === false)
    yield command("warning", { title: "Incomplete search" }, incompleteSearchText(search));
  yield* result.issues.map((issue) => annotation(issue, places));
  if (result.omittedIssues) yield command("notice", { title: "Townclock" }, `${omittedIssuesText(result)}.`);
}
