// A town's files as JSON, for share links. Links must always open, so these field names are fixed.

import { strFromU8 } from "fflate";
import { fromBase64 } from "../../../wasm/api/module.js";
import { isWorkbook } from "../../../wasm/tables/is-table.js";
import type { OpenedFile } from "./sources.js";

const FLAGS = ["outside", "mayLeaveFolder", "isAlias", "isGenerated"] as const;
type Flags = Pick<OpenedFile, (typeof FLAGS)[number]>;

export interface PackedFile extends Flags {
  path: string;
  text?: string;
  /** A workbook's bytes. */
  base64?: string;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}

function flagsOf(file: Flags): Flags {
  return Object.fromEntries(FLAGS.filter((flag) => file[flag] === true).map((flag) => [flag, true]));
}

export function packFile({ path, text, bytes, ...rest }: OpenedFile): PackedFile {
  return { path, ...(bytes ? { base64: toBase64(bytes) } : { text }), ...flagsOf(rest) };
}

function unpackFile({ path, text = "", base64, ...rest }: PackedFile): OpenedFile {
  if (typeof path !== "string" || typeof text !== "string") throw new TypeError("A file has no path or no text.");
  return {
    path,
    text,
    ...(isWorkbook(path) && base64 !== undefined && { bytes: fromBase64(base64) }),
    ...flagsOf(rest),
  };
}

/** Throws if they are malformed. */
export function unpackFiles(packed: readonly PackedFile[]): OpenedFile[] {
  const files = packed.map(unpackFile);
  if (files.length === 0 || new Set(files.map(({ path }) => path)).size < files.length)
    throw new TypeError("There is no file, or two have one path.");
  return files;
}
