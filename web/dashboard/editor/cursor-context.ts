import { getLocation, type JSONPath } from "jsonc-parser";

export interface CursorContext {
  /** At a key, its last step is that key, or "" before one is typed. */
  path: JSONPath;
  isAtKey: boolean;
}

/** Scans the text up to the offset, so it runs in the worker. */
export function cursorContext(text: string, offset: number): CursorContext {
  const { path, isAtPropertyKey } = getLocation(text, offset);
  return { path, isAtKey: isAtPropertyKey };
}
