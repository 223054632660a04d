/** Reads the disk, never more of a file than one byte past the core's size limit. */
import { closeSync, type Dirent, fstatSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { ioError, tryIo } from "./file-error.js";
import type { FileSystem, Kind } from "./file-system.js";

/** The core refuses a larger document, and needs only one byte more to see that. */
export const MAX_DOCUMENT_SIZE = 64 * 2 ** 20;

const NOTHING_THERE = ["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"];

/** Returns the part that was filled. */
export function fill<Bytes extends Uint8Array>(descriptor: number, bytes: Bytes): Bytes {
  let length = 0;
  while (length < bytes.length) {
    const count = readSync(descriptor, bytes, length, bytes.length - length, null);
    if (count === 0) break;
    length += count;
  }
  return bytes.subarray(0, length) as Bytes;
}

/** Pages of the buffer that are never written cost nothing, so a pipe can be given the largest size. */
function readCapped(descriptor: number): Buffer {
  const stats = fstatSync(descriptor);
  const expected = stats.isFile() ? stats.size : Number.POSITIVE_INFINITY;
  return fill(descriptor, Buffer.allocUnsafeSlow(Math.min(expected, MAX_DOCUMENT_SIZE + 1)));
}

export function withOpen<Value>(path: string, read: (descriptor: number) => Value, name = path): Value {
  return tryIo(`read ${name}`, () => {
    const descriptor = openSync(path, "r");
    try {
      return read(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

export function readBytes(path: string, name = path): Buffer {
  return withOpen(path, readCapped, name);
}

function kindOf(entry: Pick<Dirent, "isFile" | "isDirectory">): Kind {
  if (entry.isFile()) return "file";
  return entry.isDirectory() ? "folder" : "other";
}

/** Its calls are synchronous inside, which reads many small files several times as fast. */
export const disk: FileSystem = {
  async find(path) {
    try {
      const realPath = realpathSync.native(path);
      return { kind: kindOf(statSync(realPath)), realPath };
    } catch (error) {
      if (NOTHING_THERE.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
      throw ioError(`read ${path}`, error);
    }
  },
  async list({ realPath }, path) {
    const entries = tryIo(`read ${path}`, () => readdirSync(realPath, { withFileTypes: true }));
    return entries.map((entry) => ({ name: entry.name, kind: entry.isSymbolicLink() ? "link" : kindOf(entry) }));
  },
  read: async ({ realPath }, path) => readBytes(realPath, path),
};
