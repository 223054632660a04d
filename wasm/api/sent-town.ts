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
export type SentTown = { name: string; saves?: PageSave[] } & ({ base64: string } | { files: SentFile[] });

/** Says that a file is as a tab of the page last saved it, so that no window takes it for someone else's change. */
export interface PageSave {
  path: string;
  tabId: string;
}

/** What the page posts to `serve --write`. */
export interface SaveRequest {
  /** The root file's whole path, since the server may have been started again on another town. */
  town: string;
  tabId: string;
  files: FileToSave[];
}

export interface FileToSave {
  /** As the server sent it. */
  path: string;
  base64: string;
  /** The SHA-256, in hex, of the bytes that the edits started from. */
  replaces: string;
}

export interface SaveResult {
  /** The paths that now hold what was sent. */
  saved: string[];
  /** Why the others do not. Each is a sentence that names its file. */
  problems: string[];
  /** The files that the town included before the save, and no longer does. */
  leftOut: string[];
}
