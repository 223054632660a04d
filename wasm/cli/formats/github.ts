import type { FiledIssue, Findings } from "../findings.js";
import type { Pieces } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import { repositoryPath } from "./repository-path.js";
import { details, incompleteSearch, omission } from "./words.js";

function command(name: string, properties: Record<string, string | number>, message: string): string {
  const list = Object.entries(properties).map(
    ([key, value]) => `${key}=${printable(String(value).replace(/[%\r\n:,]/g, encodeURIComponent))}`,
  );
  return `::${name} ${list.join(",")}::${message.replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}

function annotation(issue: FiledIssue): string {
  const { line, endLine } = issue;
  // GitHub drops an annotation that has columns and more than one line.
  const columns: Record<string, number> = line === endLine ? { col: issue.column, endColumn: issue.endColumn } : {};
  const properties = { file: repositoryPath(issue.file), line, endLine, ...columns, title: issue.code };
  return command(issue.severity, properties, details(issue));
}

export function* github({ result, search }: Findings): Pieces {
  // First, because GitHub shows only the first ten warnings of a step.
  if (search?.exhaustive === false) yield command("warning", { title: "Incomplete search" }, incompleteSearch(search));
  yield* result.issues.map(annotation);
  if (result.omittedIssues) yield command("notice", { title: "Townclock" }, `${omission(result)}.`);
}
