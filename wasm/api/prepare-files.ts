import type { ImportFile } from "./types/import.js";

export interface PrepareOptions {
  /** The files are Tiled's whatever their names, so a .json file may be a map. */
  areAllTiled?: boolean;
}

/** Converts the maps among an import's files that the core cannot read as they are. */
export type PrepareFiles = (files: readonly ImportFile[], options?: PrepareOptions) => readonly ImportFile[];
