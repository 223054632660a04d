import { getLocation, type JSONPath } from "jsonc-parser";

export interface CursorContext {
  /** When the cursor is in a key, the last step is that key, or "" if none is typed yet. */
  path: JSONPath;
  isAtKey: boolean;
}

/** Finds the JSON path at the cursor. It scans all the text before it, so it runs in the worker. */
export function cursorContext(text: string, offset: number): CursorContext {
  const { path, isAtPropertyKey } = getLocation(text, offset);
  return { path, isAtKey: isAtPropertyKey };
}
