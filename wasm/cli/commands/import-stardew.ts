import { basename, dirname } from "node:path";
import type { Townclock } from "../../api/index.js";
import { loadEngine } from "../../api/load-engine.js";
import { withMaps } from "../../maps/with-maps.js";
import { isSameFile, statOf, withSlashes } from "../../node/paths.js";
import { type DeliveryOptions, deliverContract } from "../deliver-contract.js";
import { CommandError } from "../exit.js";
import { findFiles } from "../files/find.js";
import { readFile, readSource, type Source } from "../files/source.js";
import { STANDARD_OUTPUT } from "../files/write.js";
import { contentsOf, findingsOf } from "../findings.js";
import { countText } from "../formats/messages.js";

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
  for (const { path } of await findFiles(paths.map(modRoot), { confined: true, maps: true })) {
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

export async function run(paths: string[], options: DeliveryOptions): Promise<void> {
  const output = options.output === STANDARD_OUTPUT ? undefined : options.output;
  const townclock = await loadEngine();
  const sources = await readModFiles(townclock, paths, output);
  const given = sources.map(({ name, bytes }) => ({ path: name, content: bytes }));
  const result = townclock.importStardew(await withMaps(given, townclock.decode));

  const findings = findingsOf(townclock, result, { contract: sources[0] as Source });
  const files = sources.map(({ name }) => name);
  const contents = contentsOf(townclock, sources);
  const wrote = countText(result.npcCount, "NPC");
  await deliverContract(
    result.contract,
    wrote,
    { ...findings, files, ...contents, notModelled: result.notModelled },
    options,
  );
}
