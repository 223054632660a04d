// Turns a source's text back into bytes, in the encoding that its file has.
import { isTable } from "../../../wasm/tables/is-table.js";
import { bytesAsOpened, isSourceEdited, type Source } from "../state/sources.js";

const BYTE_ORDER_MARK = "\ufeff";

type Encode = (text: string) => Uint8Array;

const utf8: Encode = (text) => new TextEncoder().encode(text);

function utf16(text: string, isLittleEndian: boolean): Uint8Array {
  const units = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) units.setUint16(at * 2, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(units.buffer);
}

/** For bytes that are not plain UTF-8. They start with a byte order mark, or else with an ASCII letter in UTF-16. */
function encoderOf([first, second]: Uint8Array): Encode {
  if (first === 0xef) return utf8;
  return (text) => utf16(text, first === 0xff || second === 0);
}

function encodeLike(savedBytes: Uint8Array, original: string, text: string): Uint8Array {
  const encode = encoderOf(savedBytes);
  const marks = (savedBytes.length - encode(original).length) / encode(BYTE_ORDER_MARK).length;
  // With no mark, UTF-16 is known only by a first character that could start JSON.
  const needsMark = !/^[{["/ \t\r\n]/.test(text);
  return encode(BYTE_ORDER_MARK.repeat(Math.max(marks, Number(needsMark))) + text);
}

/** What a download or a save holds. A file that was converted from another encoding is UTF-8. */
export function bytesOf(source: Source): Uint8Array {
  const { path, text, original, bytes, savedBytes, originalBytes } = source;
  if (bytes) return bytes;
  if (savedBytes) return isSourceEdited(source) ? encodeLike(savedBytes, original, text) : savedBytes;
  // Without a byte order mark, Excel reads a table in the system's own encoding.
  return utf8(isTable(path) && originalBytes ? BYTE_ORDER_MARK + text : text);
}

/** What the file held when it was opened, or last saved. */
export function originalBytesOf(source: Source): Uint8Array {
  return bytesAsOpened(source) ?? source.savedBytes ?? utf8(source.original);
}

/** The source's `savedBytes` once it is saved. */
export function bytesUnlessPlain(source: Source): Uint8Array | undefined {
  const isPlain = !source.savedBytes && !(isTable(source.path) && source.originalBytes);
  return isPlain ? undefined : bytesOf(source);
}
