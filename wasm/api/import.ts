import encodedImporter from "#generated/importer-wasm.js";
import { toBytes } from "./arguments.js";
import { instantiateNow, type Module } from "./module.js";
import type { ImportFile, ImportResult } from "./types/import.js";

/** The importer is a third of all the code and few programs call it, so it is a module of its own, started on first use. */
let importer: Module | undefined;

export function importStardew(files: readonly ImportFile[]): ImportResult {
  importer ??= instantiateNow(encodedImporter);
  const inputs = files.map(({ path, content }) => [toBytes(path), toBytes(content)]);
  for (const input of inputs) importer.callForNumber("import_add_file", ...input);
  return importer.call("import_stardew");
}
