import type { DiffResult, Townclock } from "../../api/index.js";
import { loadEngine } from "../../api/load-engine.js";
import { isTable } from "../../tables/is-table.js";
import { CommandError, setExitCode } from "../exit.js";
import { STANDARD_INPUT_NAME } from "../files/source.js";
import { lacksParts, openRootFile, openTown, type Town, type TownOptions, withParts } from "../files/town.js";
import { findingsOf, issuesWithFiles, withFiles } from "../findings.js";
import { type DiffWithFiles, diffMarkdown, diffText } from "../formats/diff.js";
import { json } from "../formats/json.js";
import { notice, print } from "../terminal/print.js";
import { withProgress } from "../terminal/progress.js";
import { styleOf } from "../terminal/style.js";

interface Options extends TownOptions {
  format: "text" | "json" | "markdown";
  base?: string;
  budget?: number;
  exitCode?: boolean;
  failIncomplete?: boolean;
}

interface Comparison {
  documents: { old: Town; contract: Town };
  result: DiffResult;
}

function compare(townclock: Townclock, old: Town, contract: Town, { budget }: Options): Comparison {
  const result = withProgress("Comparing", (onProgress) =>
    townclock.diff(old.input, contract.input, { budget, onProgress }),
  );
  return { documents: { old, contract }, result };
}

/** As in `askTown`, JSON files are tried by themselves first. */
async function compareTowns(townclock: Townclock, operands: [string, string], options: Options): Promise<Comparison> {
  const roots = [await openRootFile(operands[0], options), await openRootFile(operands[1], options)] as const;
  const alone = roots.some(({ name }) => isTable(name)) ? undefined : compare(townclock, ...roots, options);
  if (alone && !lacksParts(alone.result)) return alone;
  const [old, contract] = [
    await withParts(townclock, roots[0], options),
    await withParts(townclock, roots[1], options),
  ];
  // An old root that is piped in would get today's parts, and changes in those would go unseen.
  if (old.name === STANDARD_INPUT_NAME && old.parts.length > 1) {
    throw new CommandError("the old town includes other files, which standard input cannot give; use --base REV");
  }
  return compare(townclock, old, contract, options);
}

async function compareWithBase(
  townclock: Townclock,
  operand: string,
  base: string,
  options: Options,
): Promise<Comparison> {
  const { townInRevision } = await import("../git/town-in-revision.js");
  const town = await openTown(townclock, operand, options);
  return compare(townclock, await townInRevision(townclock, town, base), town, options);
}

function comparison(
  townclock: Townclock,
  first: string,
  second: string | undefined,
  options: Options,
): Promise<Comparison> {
  const { base } = options;
  if (base === undefined && second !== undefined) return compareTowns(townclock, [first, second], options);
  if (base !== undefined && second === undefined) return compareWithBase(townclock, first, base, options);
  throw new CommandError("diff takes two towns, or --base REV and one town");
}

export async function run(first: string, second: string | undefined, options: Options): Promise<void> {
  const townclock = await loadEngine();
  const { documents, result } = await comparison(townclock, first, second, options);
  const diff: DiffWithFiles = {
    ...withFiles(result, documents),
    issuesGained: issuesWithFiles(result.issuesGained, documents),
    issuesCured: issuesWithFiles(result.issuesCured, documents),
  };
  const findings = findingsOf(townclock, result, documents);
  if (options.format === "json") print(json(diff));
  else if (options.format === "markdown") print(diffMarkdown(diff, findings));
  else print(await diffText(diff, documents.contract, findings, styleOf()));
  const fails = (options.exitCode && result.changed) || (options.failIncomplete && !result.exhaustive);
  const passed = result.valid && !fails;
  // Under --exit-code, a script takes status 0 to mean that nothing changed.
  if (passed && options.exitCode && !result.exhaustive)
    notice("the comparison is incomplete, so a change may have been missed; --fail-incomplete makes that fail");
  setExitCode(passed);
}
