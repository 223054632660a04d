import { basename, dirname, relative, resolve } from "node:path";
import type { Part, Townclock } from "../../api/index.js";
import type { SentFile, SentTown } from "../../api/sent-town.js";
import { isInside, withSlashes } from "../../node/paths.js";
import { ROOT_FILE } from "../../node/root-file.js";
import type { Town } from "../files/town.js";

/** The folder that holds the root file and whatever --root adds. */
function baseOf({ name, root }: Town): string {
  let folder = dirname(resolve(name));
  while (root !== undefined && !isInside(folder, resolve(root)) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

function countIncluded(engine: Townclock, parts: readonly Part[]): number {
  const included = new Set(engine.listParts(parts).files);
  return parts.filter(({ path }) => included.has(path)).length;
}

/** A page need not say where on this machine the town is, unless the town's own includes do. */
function withShortPaths(engine: Townclock, town: Town): readonly Part[] {
  const base = baseOf(town);
  const short = town.parts.map((part) => ({ ...part, path: withSlashes(relative(base, part.path)) }));
  const isSameTown = town.root === undefined || countIncluded(engine, short) === countIncluded(engine, town.parts);
  return isSameTown ? short : town.parts;
}

function sentFile({ path, content, outside, mayLeaveFolder }: Part): SentFile {
  if (content instanceof Uint8Array) return { path, base64: Buffer.from(content).toString("base64"), mayLeaveFolder };
  return { path, base64: "", ...(outside ? { outside } : { isAlias: true }) };
}

function isOneFile({ parts }: Town): boolean {
  return parts.length <= 1 && !parts[0]?.mayLeaveFolder;
}

/** Each of the town's parts, by the path that the page knows it by. */
export function partsBySentPath(engine: Townclock, town: Town): Map<string, Part> {
  const paths = isOneFile(town) ? [basename(town.name)] : withShortPaths(engine, town).map(({ path }) => path);
  return new Map(town.parts.map((part, index) => [paths[index] as string, part]));
}

export function packTown(engine: Townclock, town: Town): SentTown {
  const name = basename(town.name);
  if (isOneFile(town)) return { name, base64: town.bytes.toString("base64") };
  const folder = basename(dirname(resolve(town.name)));
  return { name: (name === ROOT_FILE && folder) || name, files: withShortPaths(engine, town).map(sentFile) };
}
