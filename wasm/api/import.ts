import encodedImporter from "#generated/importer-wasm.js";
import { toBytes } from "./arguments.js";
import { instantiateNow, type Module } from "./module.js";
import type { Townclock } from "./types/townclock.js";

/** The importer is large and few programs call it, so it is a module of its own, started on first use. */
export function createImporter(): Pick<Townclock, "importStardew" | "memorySize"> {
  let module: Module | undefined;
  return {
    importStardew(files) {
      module ??= instantiateNow(encodedImporter);
      const inputs = files.map(({ path, content }) => [toBytes(path), toBytes(content)]);
      for (const input of inputs) module.callForNumber("import_add_file", ...input);
      return module.call("import_stardew");
    },
    get memorySize(): number {
      return module?.memorySize ?? 0;
    },
  };
}
