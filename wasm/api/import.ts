import { toBytes } from "./arguments.js";
import type { Module } from "./module.js";
import type { ImportFile, ImportResult } from "./types/import.js";

export function importStardew(module: Module, files: readonly ImportFile[]): ImportResult {
  for (const { path, content } of files) module.callForNumber("import_add_file", toBytes(path), toBytes(content));
  return module.call("import_stardew");
}
