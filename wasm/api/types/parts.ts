/** A town in many files: how it is passed to a call, and the calls that are about its files. */
import type { Result } from "./issue.js";

/** One file of a town. A list of parts, with the root file first, can stand wherever a contract can. */
export interface Part {
  /** With `/` between folders. Includes are looked up among these paths, and issues name the file by its own. */
  path: string;
  /** Text, bytes or a JSON value. Absent: the file exists but has not been read, which only `listParts` allows. */
  content?: string | Uint8Array | ArrayBuffer | object;
  /** A table's cells, if they have been read already. They are then used in place of `content`. */
  cells?: Cells;
  /** Marks a file or a folder that was left unread because it is outside the town's folder, as through a link. */
  outside?: boolean;
  /** On the root: its includes may lead out of its folder, unless a part that is `outside` says otherwise. */
  mayLeaveFolder?: boolean;
}

/** What is in a CSV, TSV or XLSX file, or why that could not be read. */
export type Cells = { sheets: Sheet[] } | { fault: TableFault };

export interface Sheet {
  /** Its name in the workbook. Null for a CSV or TSV file. */
  sheet: string | null;
  /** Every row from the first, empty ones too, so that a cell's indexes are its position. A row may be short. */
  rows: string[][];
  /** A hidden sheet is read only by an include that names it. */
  hidden?: boolean;
}

export interface TableFault {
  /** `json-syntax` is for bytes that are not text, as in any other file. */
  code: "json-syntax" | "table-unreadable" | "limit-exceeded";
  message: string;
  /** Both count from 1. */
  row?: number;
  column?: number;
}

export interface SearchedFolder {
  /** "" for the folder that the parts' paths start from. */
  path: string;
  /** How many levels of folders below it a glob can reach. Null for any number. */
  depth: number | null;
}

/** What a root file includes, as far as the parts given so far can tell. Its only issue is `limit-exceeded`. */
export interface PartList extends Result {
  /** The root, each file that an include names, whether or not it was given, and each part that a glob matches. */
  files: string[];
  /** The folders that its globs search. Pass the files in them as parts with no content, to learn which match. */
  folders: SearchedFolder[];
}

/** What a file that was found in a folder is. For a `part`, its one issue is `part-not-included`. */
export interface FileRole extends Result {
  /**
   * `town`: one to check, which includes a contract gone wrong and a file that cannot be read. `part`: it has no NPCs,
   * but locations, routes, rules or the like. `other`: it has nothing to do with schedules.
   */
  role: "town" | "part" | "other";
}

export interface BundleResult extends Result {
  /** One plain contract in the standard spelling. Null if the town has errors. */
  contract: string | null;
}
