/** How a document or a list of parts is laid out in the module's memory, as townclock.h has them. */
import type { ByteSource } from "./types/input.js";

export interface PartBytes {
  path: Uint8Array;
  content: Uint8Array | ByteSource | undefined;
  flags: { isCells: boolean; isOutside: boolean; mayLeaveFolder: boolean };
  /** The most bytes that the core takes of it, if that is not its usual limit. */
  limit?: number;
}

const MAX_DOCUMENT_SIZE = 64 * 2 ** 20;
/** `sizeof(TcPart)`: the addresses of its path and content, the content's size, and its flags. */
const PART_SIZE = 16;
/** `TcPartFlag`. */
const FLAGS = { isCells: 1, isOutside: 2, mayLeaveFolder: 4 } as const;
/** `tc_parts` adds this to the number of parts, to make the size of its input. */
const PARTS_MARK = 2 ** 31;

/** One byte past the core's limit is enough for it to refuse a document. */
export function inputSize(bytes: Uint8Array | ByteSource | undefined, limit = MAX_DOCUMENT_SIZE): number {
  return Math.max(0, Math.min(bytes?.byteLength ?? 0, limit + 1));
}

export function copyBytes(bytes: Uint8Array | ByteSource, target: Uint8Array): void {
  if (ArrayBuffer.isView(bytes)) target.set(bytes.subarray(0, target.length));
  else bytes.copyTo(target);
}

/** At most 2 GiB, which the module never has free, so that a larger size cannot wrap round to a small one. */
export function partListSize(parts: readonly PartBytes[]): number {
  const size = parts.reduce(
    (sum, { path, content, limit }) => sum + PART_SIZE + path.length + 1 + inputSize(content, limit),
    0,
  );
  return Math.min(size, PARTS_MARK - 1);
}

/** Writes an array of `TcPart`, and after it the bytes that those point to. Returns the size to pass with it. */
export function writePartList(parts: readonly PartBytes[], target: Uint8Array): number {
  const words = new Uint32Array(target.buffer, target.byteOffset, (parts.length * PART_SIZE) / 4);
  let end = words.byteLength;
  parts.forEach(({ path, content, flags, limit }, index) => {
    const pathAddress = target.byteOffset + end;
    target.set(path, end);
    end += path.length;
    target[end++] = 0;
    const size = inputSize(content, limit);
    if (content) copyBytes(content, target.subarray(end, end + size));
    const bits =
      (flags.isCells ? FLAGS.isCells : 0) |
      (flags.isOutside ? FLAGS.isOutside : 0) |
      (flags.mayLeaveFolder ? FLAGS.mayLeaveFolder : 0);
    words.set([pathAddress, content ? target.byteOffset + end : 0, size, bits], (index * PART_SIZE) / 4);
    end += size;
  });
  return PARTS_MARK + parts.length;
}
