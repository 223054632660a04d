import { getLocation, type JSONPath } from "jsonc-parser";
import { placesOfFile } from "./part-shape.js";

export interface CursorContext {
  /**
   * From the top of a contract, for each place in one that the file could stand. When the cursor is in a key, the last
   * step is that key, or "" if none is typed yet.
   */
  paths: JSONPath[];
  isAtKey: boolean;
}

/** Finds the JSON path at the cursor. It scans the whole text, so it runs in the worker. */
export function cursorContext(text: string, offset: number, isRoot: boolean): CursorContext {
  const { path, isAtPropertyKey } = getLocation(text, offset);
  const places = placesOfFile(text, isRoot);
  // Below its top, one NPC's file may hold the contract's fields too.
  if (path.length > 1 && typeof path[0] === "string") places.push([]);
  return { paths: places.map((place) => [...place, ...path]), isAtKey: isAtPropertyKey };
}
