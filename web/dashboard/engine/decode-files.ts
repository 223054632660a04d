import type { Issue, Townclock } from "../../../wasm/api/index.js";
import { isMapFile } from "../../../wasm/maps/is-map.js";
import { isBinary, isOnlyPath, type OpenedFile } from "../state/sources.js";

export interface RawFile
  extends Pick<OpenedFile, "path" | "outside" | "mayLeaveFolder" | "isAlias" | "isFromDisk" | "home"> {
  bytes: Uint8Array;
}

export interface DecodedFiles {
  files: OpenedFile[];
  /** Why each file that could not be decoded exactly could not. One that is too large is not among the `files`. */
  problems: { path: string; issue: Issue }[];
}

const encoder = new TextEncoder();

/** Lossy, so that a file in the wrong encoding still opens and can be fixed. Only one that is too large has no text. */
export function decode(engine: Townclock, bytes: Uint8Array): { text: string | null; issue: Issue | null } {
  const { text, issues } = engine.decode(bytes, { lossy: true });
  return { text, issue: issues[0] ?? null };
}

function isUtf8Of(text: string, bytes: Uint8Array): boolean {
  const plain = encoder.encode(text);
  return plain.length === bytes.length && plain.every((byte, index) => byte === bytes[index]);
}

export function decodeFiles(engine: Townclock, raw: readonly RawFile[]): DecodedFiles {
  const decoded: DecodedFiles = { files: [], problems: [] };
  for (const { bytes, ...file } of raw) {
    if (isOnlyPath(file) || isBinary(file.path)) {
      decoded.files.push({ ...file, text: "", ...(!isOnlyPath(file) && { bytes }) });
      continue;
    }
    const { text, issue } = decode(engine, bytes);
    // The import reports what is wrong with a map, if it needs that map.
    if (issue && (text === null || !isMapFile(file.path))) decoded.problems.push({ path: file.path, issue });
    if (text === null) continue;
    decoded.files.push({ ...file, text, ...(issue ? { bytes } : !isUtf8Of(text, bytes) && { savedBytes: bytes }) });
  }
  return decoded;
}
