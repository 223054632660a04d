import { load, type Result } from "../../api/index.js";
import { CommandError } from "../exit.js";
import { findFiles } from "../files/find.js";
import { readInput, type Source } from "../files/source.js";
import { contentsOf, countOf, type IssueWithFile, type WithFiles, withFiles } from "../findings.js";
import type { FindingsOptions } from "../options.js";
import { reportFindings } from "../report-findings.js";
import { notice } from "../terminal/print.js";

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

export async function run(paths: string[], options: FindingsOptions): Promise<void> {
  const [townclock, found] = await Promise.all([load(), findFiles(paths)]);
  const files: string[] = [];
  const results: WithFiles<Result>[] = [];
  const faultySources: Source[] = [];
  for (const { path, isExplicit } of found) {
    const { source: contract, input } = await readInput(path);
    const result = townclock.validate(input);
    if (!isExplicit && result.issues.some(({ code }) => code === "not-a-contract")) {
      notice(`passed over ${path}: it is not a contract`);
      continue;
    }
    files.push(contract.name);
    results.push(withFiles(result, { contract }));
    if (result.issues.length > 0) faultySources.push(contract);
  }
  if (files.length === 0) throw new CommandError(`no contract is in ${paths.join(", ")}`);
  await reportFindings({ result: merge(results), files, ...contentsOf(townclock, faultySources) }, options);
}
