/** Writes files atomically, so that a failure never leaves half of one. */
import { randomUUID } from "node:crypto";
import { chmodSync, chownSync, mkdirSync, realpathSync, renameSync, rmSync, type Stats, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { FileError, tryIo } from "../../node/file-error.js";
import { statOf, withSlashes } from "../../node/paths.js";

export const STANDARD_OUTPUT = "-";

/** The real path that a file will have, though it and its folders may not exist yet, as in `new/../town.json`. */
export function destinationOf(path: string): string {
  const reached = statOf(path) || dirname(path) === path ? path : join(destinationOf(dirname(path)), basename(path));
  const stats = statOf(reached);
  // A pipe has no real path.
  return stats?.isFile() || stats?.isDirectory() ? realpathSync.native(reached) : reached;
}

/** Only a privileged user may give a file away, but any may keep a group that they are in. */
function keepOwner(path: string, { uid, gid }: Stats): void {
  for (const owner of [uid, -1]) {
    try {
      chownSync(path, owner, gid);
      return;
    } catch {}
  }
}

/**
 * A file's next content, in a temporary file beside it that is renamed over it, so a failure leaves the old file.
 * The usual libraries for this mistake a partial write, as on a full disk, for a complete one.
 */
export class Replacement {
  /** No glob matches this name, and no watcher lists it. */
  readonly #temporary: string;

  constructor(private readonly target: string) {
    this.#temporary = join(dirname(target), `.townclock-${randomUUID()}.tmp`);
  }

  /** The new file gets the mode and the owner of `old`. */
  prepare(content: string | Uint8Array, old: Stats | undefined): void {
    writeFileSync(this.#temporary, content, { flag: "wx", flush: true, mode: old?.mode });
    if (!old) return;
    keepOwner(this.#temporary, old);
    chmodSync(this.#temporary, old.mode);
  }

  commit(): void {
    renameSync(this.#temporary, this.target);
  }

  cleanUp(): void {
    rmSync(this.#temporary, { force: true });
  }
}

function replace(target: string, text: string, old: Stats | undefined): void {
  const replacement = new Replacement(target);
  try {
    replacement.prepare(text, old);
    replacement.commit();
  } finally {
    replacement.cleanUp();
  }
}

function makeFolderOf(path: string): void {
  if (!statOf(dirname(path))) mkdirSync(dirname(path), { recursive: true });
}

/** Writes a file whole or not at all. Links are followed, and a device or a pipe is written directly. */
export function writeAtomically(path: string, text: string): void {
  if (withSlashes(path).endsWith("/")) throw new FileError(`cannot write ${path}: that is a folder's name`);
  tryIo(`write ${path}`, () => {
    makeFolderOf(path);
    const stats = statOf(path);
    if (stats && !stats.isFile()) writeFileSync(path, text);
    else replace(destinationOf(path), text, stats);
  });
}

/** As `writeAtomically`, but fails when anything has that name already. */
export function writeNew(path: string, text: string): void {
  tryIo(`write ${path}`, () => {
    makeFolderOf(path);
    writeFileSync(path, "", { flag: "wx" });
    try {
      replace(destinationOf(path), text, undefined);
    } catch (error) {
      rmSync(path);
      throw error;
    }
  });
}
