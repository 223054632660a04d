import type { Result } from "./issue.js";

export interface ImportFile {
  /** With `/` between folders. Issues name the file by this path. */
  path: string;
  content: string | Uint8Array;
}

export interface ImportResult extends Result {
  /** The contract's text. It is written even when some entries are faulty; null when no schedule was found. */
  contract: string | null;
  npcCount: number;
  /** Sentences that say what the import does not model. */
  notModelled: string[];
}
