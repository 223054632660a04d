import { basename, dirname } from "node:path";
import { load, type Townclock } from "../../api/index.js";
import { CommandError } from "../exit.js";
import { findFiles } from "../files/find.js";
import { isSameFile, statOf, withSlashes } from "../files/paths.js";
import { readFile, readSource, type Source } from "../files/source.js";
import { STANDARD_OUTPUT, writeAtomically } from "../files/write.js";
import { contentsOf, findingsOf } from "../findings.js";
import { countText } from "../formats/messages.js";
import type { FindingsOptions } from "../options.js";
import { reportFindings } from "../report-findings.js";
import { notice, print } from "../terminal/print.js";
import { STDERR, STDOUT } from "../terminal/stream.js";

/** A mod's content.json names other files, so it stands for its folder. */
function modRoot(path: string): string {
  return basename(path).toLowerCase() === "content.json" && statOf(path)?.isFile() ? dirname(path) : path;
}

/** Skips the output file if it is an earlier import's contract, and refuses to overwrite any other file of the mod. */
async function readModFiles(
  townclock: Townclock,
  paths: readonly string[],
  output: string | undefined,
): Promise<Source[]> {
  const sources: Source[] = [];
  for (const { path } of await findFiles(paths.map(modRoot), { confined: true })) {
    if (output === undefined || !isSameFile(path, output)) {
      const { name, bytes } = await readSource(path);
      sources.push({ name: withSlashes(name), bytes });
    } else if (townclock.describe(readFile(path).bytes).npcs.length === 0) {
      throw new CommandError(`cannot write ${output}: it is one of the files to import`);
    }
  }
  if (sources.length === 0) throw new CommandError(`nothing to import is in ${paths.join(", ")}`);
  return sources;
}

export async function run(paths: string[], options: FindingsOptions & { output?: string }): Promise<void> {
  const output = options.output === STANDARD_OUTPUT ? undefined : options.output;
  const townclock = await load();
  const sources = await readModFiles(townclock, paths, output);
  const result = townclock.importStardew(sources.map(({ name, bytes }) => ({ path: name, content: bytes })));

  // When the contract goes to standard output, the findings go to standard error.
  const printsContract = output === undefined && (options.format === "text" || options.output === STANDARD_OUTPUT);
  const stream = printsContract ? STDERR : STDOUT;
  if (result.contract !== null && output !== undefined) writeAtomically(output, result.contract);
  if (result.contract !== null && printsContract) print([result.contract]);

  const findings = findingsOf(townclock, result, { contract: sources[0] as Source });
  const files = sources.map(({ name }) => name);
  const contents = contentsOf(townclock, sources);
  await reportFindings({ ...findings, files, ...contents, notModelled: result.notModelled }, options, stream);
  if (output === undefined) return;
  if (result.contract === null) notice(`did not write ${output}`);
  else notice(`wrote ${countText(result.npcCount, "NPC")} to ${output}`);
}
