/** A town as the command hands it to the dashboard, from `serve` or inside a report. */

export interface SentFile {
  path: string;
  /** Its bytes, as they are on disk. */
  base64: string;
  /** As in a `Part`. */
  outside?: boolean;
  mayLeaveFolder?: boolean;
  /** For a link to a file that the town has under another name. It has no bytes of its own. */
  isAlias?: boolean;
}

/** `name` is for its tab. In `files` the root comes first. */
export type SentTown = { name: string } & ({ base64: string } | { files: SentFile[] });
