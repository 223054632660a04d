import type { Result } from "./issue.js";

export interface ImportFile {
  /** With `/` between folders. Issues name the file by this path. */
  path: string;
  content: string | Uint8Array;
}

/** What to check a mod against. Its own faults are not reported. */
export interface StardewOptions {
  /** The game's unpacked Content folder, with paths from it or from any folder above. */
  game?: readonly ImportFile[];
  /** Other mods, each in a folder of its own. A copy of the mod among them is passed over. */
  with?: readonly ImportFile[];
}

export interface ImportResult extends Result {
  /** The contract's text. It is written even when some entries are faulty; null when no schedule was found. */
  contract: string | null;
  npcCount: number;
  /** Sentences that say what the import does not model. */
  notModelled: string[];
}

export interface TiledOptions {
  /** How fast an NPC walks, from 0.01 to 1,000,000. */
  tilesPerMinute: number;
  /** The names of the layers, or groups of layers, whose tiles and objects block. */
  blocked?: readonly string[];
  /** The tilesets and templates that the maps keep in other files. */
  linked?: readonly ImportFile[];
}

export interface TiledResult extends Result {
  /** The text of a file to `include`. It is written even when some objects are faulty; null when a map or an option is. */
  part: string | null;
  locationCount: number;
  routeCount: number;
}
