/** A log's text, and whether that is a table. Apart from the readers, so that asking does not load their libraries. */
import { isWorkbook } from "./is-table.js";

const SAMPLE_SIZE = 4096;

/** The core's own decoder takes no file as large as a log may be. With no BOM, UTF-16 shows in the first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8";
}

/** A last character that was cut short is left out. With `fatal`, any other that is not text throws a TypeError. */
export function logText(bytes: Uint8Array, fatal = false): string {
  const encoding = encodingOf(bytes);
  // Node's streaming decoder is slower, and its strings take twice the memory.
  const mayBeCut = encoding !== "utf-8" || (bytes.at(-1) ?? 0) > 0x7f;
  return new TextDecoder(encoding, { fatal }).decode(bytes, { stream: mayBeCut });
}

/** Games give their logs any extension, so only the content counts. */
export function isTableLog(path: string, bytes: Uint8Array): boolean {
  return isWorkbook(path) || /^\s*[^\s{[/]/.test(logText(bytes.subarray(0, SAMPLE_SIZE)));
}
