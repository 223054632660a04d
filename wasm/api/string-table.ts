/** Reads the strings that the core's records name by index. */

/** Index 0 is null. */
export type StringTable = (string | null)[];

/** A string keeps the piece that it was cut from alive, and no piece may be past an engine's longest string. */
const PIECE_SIZE = 2 ** 16;
/** An id may begin with U+FEFF. */
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** `text` has the strings from index 1 on, each with a NUL after it. */
export function readStrings(text: Uint8Array): StringTable {
  const strings: StringTable = [null];
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf(0, Math.min(start + PIECE_SIZE, text.length - 1));
    for (const string of decoder.decode(text.subarray(start, end)).split("\0")) strings.push(string);
    start = end + 1;
  }
  return strings;
}
