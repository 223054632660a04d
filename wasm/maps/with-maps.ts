import type { PrepareOptions } from "../api/prepare-files.js";
import type { ImportFile } from "../api/types/import.js";
import type { Townclock } from "../api/types/townclock.js";
import { mayNeedConversion } from "./is-map.js";

/** The files as an engine from `loadEngine` takes them. The libraries are loaded only if a map needs them. */
export async function withMaps(
  files: readonly ImportFile[],
  decode: Townclock["decode"],
  options?: PrepareOptions,
): Promise<readonly ImportFile[]> {
  if (!files.some(({ path }) => mayNeedConversion(path, options))) return files;
  return (await import("./index.js")).convertMaps(files, decode, options);
}
