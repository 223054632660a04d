/** Tells files by their extensions. Apart from the conversion, so that asking does not load its libraries. */
import type { PrepareOptions } from "../api/prepare-files.js";

export function isBinaryMap(path: string): boolean {
  return /\.tbin$/i.test(path);
}

export function isMap(path: string): boolean {
  return /\.(tm[xj]|tbin)$/i.test(path);
}

/** A map, or a tileset or template that a map may link to. */
export function isMapFile(path: string): boolean {
  return /\.(tm[xj]|ts[xj]|t[xj]|tbin)$/i.test(path);
}

/** Whether it may hold XML or base64, which the core does not read. */
export function mayNeedConversion(path: string, options?: PrepareOptions): boolean {
  return options?.areAllTiled ? !isBinaryMap(path) : /\.(tm[xj]|tsx|tx)$/i.test(path);
}
