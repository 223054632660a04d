import type { ImportFile } from "../../api/index.js";
import { loadEngine } from "../../api/load-engine.js";
import { isMap, isMapFile } from "../../maps/is-map.js";
import { withMaps } from "../../maps/with-maps.js";
import { withSlashes } from "../../node/paths.js";
import { type DeliveryOptions, deliverContract } from "../deliver-contract.js";
import { CommandError } from "../exit.js";
import { findFiles } from "../files/find.js";
import { readLinkedFiles } from "../files/linked-files.js";
import { replacedBy } from "../files/output.js";
import { keysOf, type OutputKind } from "../files/overwrite.js";
import { readSource, type Source } from "../files/source.js";
import { STANDARD_OUTPUT } from "../files/write.js";
import { contentsOf, findingsOf } from "../findings.js";
import { countText } from "../formats/messages.js";

type Options = DeliveryOptions & { blocked?: string[]; tilesPerMinute: number };

const IMPORT: OutputKind = {
  name: "import of maps",
  matches: (text) => keysOf(text) === "locations routes floorPlans",
};

/** A .json file in a folder is seldom a map, so it is read only if it is named. */
async function readMaps(paths: readonly string[]): Promise<Source[]> {
  const maps: Source[] = [];
  for (const { path, origin } of await findFiles(paths, { confined: true, maps: true })) {
    if (!isMap(path) && (origin === "folder" || isMapFile(path))) continue;
    const { name, bytes } = await readSource(path);
    maps.push({ name: withSlashes(name), bytes });
  }
  if (maps.length === 0) throw new CommandError(`no .tmx or .tmj map is in ${paths.join(", ")}`);
  return maps;
}

function refuseAsOutput(output: string | undefined, inputs: readonly Source[]): void {
  if (output === undefined || output === STANDARD_OUTPUT) return;
  if (inputs.map(({ name }) => name).some(replacedBy(output))) {
    throw new CommandError(`cannot write ${output}: it is one of the files to import`);
  }
  // As in `-o *.tmx`, where the shell makes the first map the output.
  if (isMapFile(output)) throw new CommandError(`cannot write ${output}: that is a map's name, and the part is JSON`);
}

export async function run(paths: string[], options: Options): Promise<void> {
  const townclock = await loadEngine();
  const maps = await readMaps(paths);
  const sources = [...maps, ...(await readLinkedFiles(townclock, maps))];
  refuseAsOutput(options.output, sources);
  const given = sources.map(({ name, bytes }): ImportFile => ({ path: name, content: bytes }));
  const files = await withMaps(given, townclock.decode, { areAllTiled: true });
  const { blocked, tilesPerMinute } = options;
  const linked = files.slice(maps.length);
  const result = townclock.importTiled(files.slice(0, maps.length), { blocked, tilesPerMinute, linked });

  const findings = {
    ...findingsOf(townclock, result, { contract: sources[0] as Source }),
    ...contentsOf(townclock, sources),
    files: sources.map(({ name }) => name),
  };
  const what = `${countText(result.locationCount, "location")} and ${countText(result.routeCount, "route")}`;
  await deliverContract(townclock, { kind: IMPORT, contract: result.part, what }, findings, options);
}
