/** Reads files and standard input, never more than one byte past the core's size limit. */
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { ByteSource } from "../../api/index.js";
import { CommandError, ioError, tryIo } from "../exit.js";
import { statOf } from "./paths.js";

/** An input, under the name that its issues are shown with. */
export interface Source {
  name: string;
  bytes: Buffer;
}

export const STANDARD_INPUT = "-";
export const STANDARD_INPUT_NAME = "<stdin>";
/** The core refuses a larger document, and needs only one byte more to see that. */
export const MAX_DOCUMENT_SIZE = 64 * 2 ** 20;

const LARGE_FILE = 4 * 2 ** 20;

let isStandardInputTaken = false;

/** Returns the part that was filled. */
function fill<Bytes extends Uint8Array>(descriptor: number, bytes: Bytes): Bytes {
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
  const expected = stats.isFile() && stats.size > 0 ? stats.size : MAX_DOCUMENT_SIZE;
  return fill(descriptor, Buffer.allocUnsafeSlow(Math.min(expected, MAX_DOCUMENT_SIZE) + 1));
}

function withOpen<Value>(path: string, read: (descriptor: number) => Value): Value {
  return tryIo(`read ${path}`, () => {
    const descriptor = openSync(path, "r");
    try {
      return read(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

export function readFile(path: string): Source {
  return { name: path, bytes: withOpen(path, readCapped) };
}

/** Uses the stream, because a direct read fails on a pipe that another program left non-blocking. */
async function readStandardInput(): Promise<Source> {
  if (isStandardInputTaken) throw new CommandError("standard input (-) can be read only once");
  isStandardInputTaken = true;
  const bytes = Buffer.allocUnsafeSlow(MAX_DOCUMENT_SIZE + 1);
  let length = 0;
  try {
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      length += chunk.copy(bytes, length);
      if (length === bytes.length) break;
    }
  } catch (error) {
    throw ioError("read standard input", error);
  }
  return { name: STANDARD_INPUT_NAME, bytes: bytes.subarray(0, length) };
}

export async function readSource(path: string): Promise<Source> {
  return path === STANDARD_INPUT ? readStandardInput() : readFile(path);
}

/**
 * As `readSource`, with the `input` to give the engine. A large file is read straight into the engine's memory, and
 * read again only if an issue quotes its `bytes`. For a 20 MB file that lowers peak memory by 15%.
 */
export async function readInput(path: string): Promise<{ source: Source; input: Uint8Array | ByteSource }> {
  const stats = path === STANDARD_INPUT ? undefined : statOf(path);
  if (!stats?.isFile() || stats.size < LARGE_FILE) {
    const source = await readSource(path);
    return { source, input: source.bytes };
  }
  const copyTo = (target: Uint8Array): void => {
    if (withOpen(path, (descriptor) => fill(descriptor, target)).length < target.length) {
      throw new CommandError(`cannot read ${path}: it changed while it was being read`);
    }
  };
  const source = {
    name: path,
    get bytes(): Buffer {
      return readFile(path).bytes;
    },
  };
  return { source, input: { byteLength: stats.size, copyTo } };
}
