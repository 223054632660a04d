import type { Span } from "./fault.js";

const encoder = new TextEncoder();

/** Turns stretches of a string into spans of its UTF-8. They must be asked for in the order of their starts. */
export function spanFinder(text: string): (start: number, end: number) => Span {
  if (!/[^\0-\x7f]/.test(text)) return (start, end) => [start, end - start];
  const sizeOf = (start: number, end: number): number => encoder.encode(text.slice(start, end)).length;
  let [index, offset] = [0, 0];
  return (start, end) => {
    offset += sizeOf(index, start);
    index = start;
    return [offset, sizeOf(start, end)];
  };
}
