import type { Result } from "../../api/index.js";
import { loadEngine } from "../../api/load-engine.js";
import { checkFiles } from "../check-files.js";
import { CommandError } from "../exit.js";
import { findFiles } from "../files/find.js";
import { contentsOf, countOf, type IssueWithFile, type WithFiles } from "../findings.js";
import type { CheckOptions } from "../options.js";
import { reportFindings } from "../report-findings.js";
import { runChecks } from "../run-checks.js";

const MAX_LISTED_ISSUES = 10_000;

/** Merges several files' results, within the same limit on listed issues as one result. Errors have priority. */
function merge(results: readonly WithFiles<Result>[]): WithFiles<Result> {
  const all = results.flatMap(({ issues }) => issues);
  const room = { error: MAX_LISTED_ISSUES, warning: MAX_LISTED_ISSUES - countOf(all, "error") };
  const issues: IssueWithFile[] = [];
  for (const issue of all) {
    if (room[issue.severity] <= 0) continue;
    room[issue.severity]--;
    issues.push(issue);
  }
  return {
    valid: results.every(({ valid }) => valid),
    issues,
    omittedIssues: results.reduce((sum, { omittedIssues }) => sum + omittedIssues, all.length - issues.length),
  };
}

/** A fault in a file that several towns include is listed once. */
function withoutRepeats(results: readonly WithFiles<Result>[]): WithFiles<Result>[] {
  const keyOf = ({ file, sheet, line, column, message }: IssueWithFile): string =>
    JSON.stringify([file, sheet, line, column, message]);
  const seen = new Set<string>();
  return results.map((result, index) => {
    const issues = index === 0 ? result.issues : result.issues.filter((issue) => !seen.has(keyOf(issue)));
    if (index < results.length - 1) for (const issue of issues) seen.add(keyOf(issue));
    return { ...result, issues };
  });
}

export async function run(paths: string[], options: CheckOptions): Promise<void> {
  const loading = loadEngine();
  await runChecks(paths, options, async (onVisit) => {
    const [townclock, found] = await Promise.all([loading, findFiles(paths, { towns: true, onVisit })]);
    const checked = await checkFiles(townclock, found, { root: options.root, onVisit });
    if (checked.length === 0) throw new CommandError(`no contract is in ${paths.join(", ")}`);
    const towns = checked.flatMap(({ town }) => town ?? []);
    const result = merge(withoutRepeats(checked.map(({ result }) => result)));
    const files = [...new Set(checked.flatMap(({ files }) => files))];
    await reportFindings({ result, files, ...contentsOf(townclock, towns) }, options);
  });
}
