import type { Townclock } from "../../api/index.js";
import { loadEngine } from "../../api/load-engine.js";
import { withMaps } from "../../maps/with-maps.js";
import { withSlashes } from "../../node/paths.js";
import { type DeliveryOptions, deliverContract } from "../deliver-contract.js";
import { CommandError } from "../exit.js";
import { findFiles } from "../files/find.js";
import { replacedBy } from "../files/output.js";
import { keysOf, type OutputKind } from "../files/overwrite.js";
import { readFile, readSource, type Source } from "../files/source.js";
import { modRoot, readGame, readOtherMods } from "../files/stardew.js";
import { STANDARD_OUTPUT } from "../files/write.js";
import { contentsOf, findingsOf } from "../findings.js";
import { countText } from "../formats/messages.js";
import { withPathsFrom } from "../imported-files.js";

type Options = DeliveryOptions & { game?: string; with?: string[] };

const IMPORT: OutputKind = {
  name: "import of a mod",
  matches: (text) => keysOf(text).startsWith("formatVersion name notes calendar weatherRules activities "),
};

function isContract(townclock: Townclock, path: string): boolean {
  return townclock.describe(readFile(path).bytes).npcs.length > 0;
}

/** Skips the output file if it is an earlier import's contract, and refuses to overwrite any other file of the mod. */
async function readModFiles(
  townclock: Townclock,
  paths: readonly string[],
  output: string | undefined,
): Promise<Source[]> {
  const sources: Source[] = [];
  const isReplaced = replacedBy(output);
  for (const { path } of await findFiles(paths.map(modRoot), { confined: true, maps: true })) {
    if (!isReplaced(path)) {
      const { name, bytes } = await readSource(path);
      sources.push({ name: withSlashes(name), bytes });
    } else if (!isContract(townclock, path)) {
      throw new CommandError(`cannot write ${output}: it is one of the files to import`);
    }
  }
  if (sources.length === 0) throw new CommandError(`nothing to import is in ${paths.join(", ")}`);
  return sources;
}

export async function run(paths: string[], options: Options): Promise<void> {
  const output = options.output === STANDARD_OUTPUT ? undefined : options.output;
  const townclock = await loadEngine();
  const sources = await readModFiles(townclock, paths, output);
  const given = sources.map(({ name, bytes }) => ({ path: name, content: bytes }));
  const game = options.game === undefined ? [] : await readGame(options.game);
  const others = await readOtherMods(options.with ?? []);
  const replaced = [...game, ...others].map(({ path }) => path).find(replacedBy(output));
  if (replaced !== undefined && !isContract(townclock, replaced))
    throw new CommandError(`cannot write ${output}: it is one of the files to check against`);
  const result = townclock.importStardew(await withMaps(given, townclock.decode), {
    game: await withMaps(game, townclock.decode),
    with: await withMaps(others, townclock.decode),
  });

  const findings = findingsOf(townclock, result, { contract: sources[0] as Source });
  const files = sources.map(({ name }) => name);
  const contents = contentsOf(townclock, sources);
  const contract = result.contract && withPathsFrom(output, result.contract);
  const what = countText(result.npcCount, "NPC");
  await deliverContract(
    townclock,
    { kind: IMPORT, contract, what },
    { ...findings, files, ...contents, notModelled: result.notModelled },
    options,
  );
}
