// What a tab's files are to the engine.
import { isMapFile } from "../../../wasm/maps/is-map.js";
import { newId } from "./ids.js";
import { areSameFiles, type Content, isInParts, type TownFile } from "./sources.js";

/** A root file, and then the files among which it finds its parts. */
export interface TownFiles {
  /** Lets the worker keep what it has read, from one call to the next. */
  townId: string;
  files: readonly TownFile[];
}

/** The text of one JSON file, or a town in parts. */
export type Contract = string | TownFiles;

const towns = new WeakMap<Content, TownFiles>();

export function townFile({ path, text, bytes, outside, mayLeaveFolder, isAlias }: TownFile): TownFile {
  return { path, text, bytes, outside, mayLeaveFolder, isAlias };
}

/** Not for a mod, whose contract has to be imported. */
export function contractOf(content: Content): Contract {
  if (!isInParts(content)) return content.sources[0]?.text ?? "";
  const town = towns.get(content) ?? { townId: newId(), files: content.sources.map(townFile) };
  towns.set(content, town);
  return town;
}

export function modFilesOf({ sources }: Content): TownFile[] {
  return sources.map(({ path, text, bytes }) => ({ path, text, ...(isMapFile(path) && { bytes }) }));
}

/** Goes by the text, so that a contract is the same again once an edit is undone. */
export function isSameContract(a: Contract | undefined, b: Contract | undefined): boolean {
  return typeof a === "object" && typeof b === "object" ? areSameFiles(a.files, b.files) : a === b;
}

/** With no path, the root. */
export function fileIn(contract: Contract, path?: string): TownFile | undefined {
  if (typeof contract === "string") return { path: path ?? "", text: contract };
  return path === undefined ? contract.files[0] : contract.files.find((file) => file.path === path);
}
