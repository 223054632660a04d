/**
 * Converts the Tiled files that need a library, for XML or for inflating, into what the core's one reader takes.
 * core/src/maps/tiled_file.h gives the layout. What is wrong with a file goes along with it, and is never thrown.
 */
import type { PrepareOptions } from "../api/prepare-files.js";
import type { ImportFile } from "../api/types/import.js";
import type { Townclock } from "../api/types/townclock.js";
import { type Fault, faultOf, Unconvertible } from "./fault.js";
import { fromXml } from "./from-xml.js";
import { mayNeedConversion } from "./is-map.js";
import { spanFinder } from "./spans.js";
import { type Allowance, FILE_TOO_LARGE, unpackLayers } from "./unpack.js";

const MAX_FILE_SIZE = 64 * 2 ** 20;
const MAX_UNPACKED_IN_CALL = 256 * 2 ** 20;

const encoder = new TextEncoder();

function layOut(text: string, fields: object, tiles: readonly Uint8Array[] = []): Uint8Array {
  const textBytes = encoder.encode(text);
  const head = encoder.encode(`\0map${JSON.stringify({ textSize: textBytes.length, ...fields })}\0`);
  const pieces = [head, textBytes, ...tiles];
  const size = pieces.reduce((sum, { length }) => sum + length, 0);
  if (size > MAX_FILE_SIZE && !("fault" in fields)) throw new Unconvertible(FILE_TOO_LARGE, { isLimit: true });
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

/** Undefined if the core can read it as it is, or has better words for what is wrong with it. */
function packedJson(text: string): unknown {
  try {
    return text.includes('"base64"') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function encodingFault(text: string): Fault {
  const at = Math.max(0, text.indexOf("\ufffd"));
  return { message: "This character is not UTF-8. Save the file as UTF-8.", span: spanFinder(text)(at, at + 1) };
}

function convert({ path, content }: ImportFile, decode: Townclock["decode"], allowance: Allowance) {
  const { text, valid } = decode(typeof content === "string" ? encoder.encode(content) : content, { lossy: true });
  if (text === null) return content;
  const isXml = /^\s*</.test(text) || (/x$/i.test(path) && !/^\s*{/.test(text));
  if (!valid) return isXml ? layOut(text, { fault: encodingFault(text) }) : content;
  try {
    const tiled = isXml ? fromXml(text) : packedJson(text);
    if (tiled === undefined) return content;
    const { sizes, bytes } = unpackLayers(tiled, allowance);
    return layOut(text, { unpacked: sizes, ...(isXml && { tiled }) }, bytes);
  } catch (error) {
    return layOut(text, { fault: faultOf(error) });
  }
}

/** The files share a limit on what they unpack to. */
export function convertMaps(
  files: readonly ImportFile[],
  decode: Townclock["decode"],
  options?: PrepareOptions,
): ImportFile[] {
  const allowance: Allowance = { forFile: 0, forCall: MAX_UNPACKED_IN_CALL };
  return files.map((file) => {
    allowance.forFile = MAX_FILE_SIZE;
    return mayNeedConversion(file.path, options) ? { ...file, content: convert(file, decode, allowance) } : file;
  });
}
