import { load, type Result } from "../../api/index.js";
import { conclude } from "../conclude.js";
import { CallError } from "../exit.js";
import { findFiles } from "../files/find.js";
import { readSparingly, type Source } from "../files/source.js";
import { countOf, type Filed, filed, textReader } from "../findings.js";
import type { FindingsOptions } from "../options.js";
import { notice } from "../terminal/print.js";

const MAX_LISTED_ISSUES = 10_000;

/** Several files' results as one, which lists no more than any result does. Errors get the room first. */
function merge(results: readonly Filed<Result>[]): Filed<Result> {
  const all = results.flatMap(({ issues }) => issues);
  const room = { error: MAX_LISTED_ISSUES, warning: MAX_LISTED_ISSUES - countOf(all, "error") };
  const issues = all.filter(({ severity }) => room[severity]-- > 0);
  return {
    valid: results.every(({ valid }) => valid),
    issues,
    omittedIssues: results.reduce((sum, { omittedIssues }) => sum + omittedIssues, all.length - issues.length),
  };
}

export async function run(paths: string[], options: FindingsOptions): Promise<void> {
  const [townclock, found] = await Promise.all([load(), findFiles(paths)]);
  const files: string[] = [];
  const results: Filed<Result>[] = [];
  const faultySources: Source[] = [];
  for (const { path, isNamed } of found) {
    const { source: contract, input } = await readSparingly(path);
    const result = townclock.validate(input);
    if (!isNamed && result.issues.some(({ code }) => code === "not-a-contract")) {
      notice(`passed over ${path}: it is not a contract`);
      continue;
    }
    files.push(contract.name);
    results.push(filed(result, { contract }));
    if (result.issues.length > 0) faultySources.push(contract);
  }
  if (files.length === 0) throw new CallError(`no contract is in ${paths.join(", ")}`);
  await conclude({ result: merge(results), files, textOf: textReader(townclock, faultySources) }, options);
}
