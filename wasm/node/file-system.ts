/** What gathering a town needs from the place where its files are kept: the disk, or a git revision. */

/** `other` is a pipe, a device or the like, which is never opened. */
export type Kind = "file" | "folder" | "other";

/** What a path leads to, once its links are followed. */
export interface Target {
  kind: Kind;
  /** Absolute, and the same for every name of one file. */
  realPath: string;
}

export interface FolderEntry {
  name: string;
  kind: Kind | "link";
}

/** Each method throws a `FileError` that names the file by `path`. */
export interface FileSystem {
  /** Undefined if nothing is there, or only a link that leads nowhere. */
  find(path: string): Promise<Target | undefined>;
  list(folder: Target, path: string): Promise<FolderEntry[]>;
  read(file: Target, path: string): Promise<Uint8Array>;
}
