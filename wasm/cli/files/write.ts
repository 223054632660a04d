/** Writes files atomically, so that a failure never leaves half of one. */
import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tryIo } from "../../node/file-error.js";
import { statOf } from "../../node/paths.js";

export const STANDARD_OUTPUT = "-";

/**
 * Writes a temporary file and renames it over the target, so a failure leaves the old file.
 * The usual libraries for this mistake a partial write, as on a full disk, for a complete one.
 */
function replace(target: string, text: string, mode: number | undefined): void {
  const temporary = join(dirname(target), `.townclock-${randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, text, { flag: "wx", flush: true });
    if (mode !== undefined) chmodSync(temporary, mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function makeFolderOf(path: string): void {
  if (!statOf(dirname(path))) mkdirSync(dirname(path), { recursive: true });
}

/** Writes a file whole or not at all. Links are followed, and a device or a pipe is written directly. */
export function writeAtomically(path: string, text: string): void {
  tryIo(`write ${path}`, () => {
    makeFolderOf(path);
    const stats = statOf(path);
    if (stats && !stats.isFile()) writeFileSync(path, text);
    else replace(stats ? realpathSync(path) : path, text, stats?.mode);
  });
}

/** As `writeAtomically`, but fails when anything has that name already. */
export function writeNew(path: string, text: string): void {
  tryIo(`write ${path}`, () => {
    makeFolderOf(path);
    writeFileSync(path, "", { flag: "wx" });
    try {
      replace(path, text, undefined);
    } catch (error) {
      rmSync(path);
      throw error;
    }
  });
}
