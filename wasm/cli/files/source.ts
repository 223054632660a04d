/** Reads files and standard input, never more than one byte past the core's size limit. */
import type { ByteSource } from "../../api/index.js";
import { fill, MAX_DOCUMENT_SIZE, readBytes, withOpen } from "../../node/disk.js";
import { ioError } from "../../node/file-error.js";
import { statOf } from "../../node/paths.js";
import { CommandError } from "../exit.js";

/** An input, under the name that its issues are shown with. */
export interface Source {
  name: string;
  bytes: Buffer;
}

export const STANDARD_INPUT = "-";
export const STANDARD_INPUT_NAME = "<stdin>";

const LARGE_FILE = 4 * 2 ** 20;

let isStandardInputTaken = false;

export function readFile(path: string): Source {
  return { name: path, bytes: readBytes(path) };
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
