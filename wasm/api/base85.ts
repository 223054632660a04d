/**
 * Base 85, as in Ascii85: five digits for each four bytes, which is 6% shorter than base64. Its digits need no escape in a
 * string literal or an inline script, as some of Ascii85's and Z85's do.
 */
const DIGITS = "()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~";
const BASE = 85;

export function toBase85(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / 4);
  const padded = new Uint8Array(groups * 4);
  padded.set(bytes);
  const words = new DataView(padded.buffer);
  let text = "";
  for (let at = 0; at < padded.length; at += 4) {
    for (let unit = BASE ** 4; unit >= 1; unit /= BASE) text += DIGITS[Math.floor(words.getUint32(at) / unit) % BASE];
  }
  return text.slice(0, bytes.length + groups);
}

export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (let value = 0; value < BASE; value++) values[DIGITS.charCodeAt(value)] = value;
  const groups = Math.ceil(text.length / 5);
  // The highest digit rounds a short last group up to the bytes that it was cut from.
  const digits = new TextEncoder().encode(text.padEnd(groups * 5, DIGITS.at(-1)));
  const words = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0, at = 0; group < groups; group++) {
    let word = 0;
    for (const end = at + 5; at < end; at++)
      word = (Math.imul(word, BASE) + (values[digits[at] as number] as number)) | 0;
    words.setInt32(group * 4, word);
  }
  return new Uint8Array(words.buffer, 0, text.length - groups);
}
