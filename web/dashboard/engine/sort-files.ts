// Sorts the files that a user opens into towns in parts, and whatever `classifyFiles` makes of the others.
import type { ImportResult, Townclock } from "../../../wasm/api/index.js";
import { isMapFile } from "../../../wasm/maps/is-map.js";
import { isTable } from "../../../wasm/tables/is-table.js";
import { byPath } from "../state/paths.js";
import type { OpenedFile, TextFile } from "../state/sources.js";
import { type ClassifiedFiles, classifyFiles } from "./classify-files.js";
import { type FileKind, kindOfFile } from "./file-kind.js";
import { type FoundTown, findRootedTowns, joinParts, looseParts } from "./find-towns.js";
import type { TownReader } from "./town-reader.js";

export interface SortedFiles extends ClassifiedFiles {
  towns: FoundTown[];
  /** The files that had no root, and are the last of the `towns`. */
  joined: OpenedFile[];
}

export async function sortFiles(
  engine: Townclock,
  reader: TownReader,
  importMod: (files: readonly TextFile[]) => ImportResult,
  given: readonly OpenedFile[],
): Promise<SortedFiles> {
  const files = given.filter(({ path }) => !isMapFile(path));
  const maps = given.filter(({ path }) => isMapFile(path));
  const { towns, rest, spare } = await findRootedTowns(engine, reader, files);
  const isAlone = files.length === 1;
  const json = rest.filter(({ path }) => !isTable(path));
  const classified = classifyFiles(engine, importMod, json, isAlone);
  const tables = rest.filter(({ path }) => isTable(path) && !spare.has(path));
  const kinds = new Map<OpenedFile, FileKind>();
  for (const file of [...classified.contracts, ...classified.others, ...tables].sort(byPath)) {
    const kind = isAlone ? "whole" : await kindOfFile(engine, reader, file);
    // Beside a root, only another whole town is more than a file that the root could include.
    if (!spare.has(file.path) || kind === "whole") kinds.set(file, kind);
  }
  const joined = looseParts(kinds);
  if (joined.length > 0) towns.push(await joinParts(engine, reader, joined));
  for (const file of joined) kinds.delete(file);
  const isContract = new Set(classified.contracts);
  const opensAlone = (file: OpenedFile): boolean => isAlone || isContract.has(file) || kinds.get(file) === "table";
  const left = [...kinds.keys()];
  return {
    ...classified,
    // Only a mod has a use for maps.
    mod: classified.mod.length > 0 ? [...classified.mod, ...maps].sort(byPath) : [],
    towns,
    joined,
    contracts: left.filter(opensAlone),
    others: left.filter((file) => !opensAlone(file)),
  };
}
