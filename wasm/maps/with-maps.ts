import type { ImportFile } from "../api/types/import.js";
import type { Townclock } from "../api/types/townclock.js";
import { mayNeedConversion } from "./is-map.js";

/** The files as an engine from `loadEngine` takes them. The libraries are loaded only if a map needs them. */
export async function withMaps(
  files: readonly ImportFile[],
  decode: Townclock["decode"],
  isToConvert = mayNeedConversion,
): Promise<readonly ImportFile[]> {
  if (!files.some(({ path }) => isToConvert(path))) return files;
  const convert = (await import("./index.js")).mapConverter(decode);
  return files.map((file) => (isToConvert(file.path) ? convert(file) : file));
}
