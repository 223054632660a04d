import { partBytes } from "./arguments.js";
import type { Module } from "./module.js";
import type { PrepareFiles } from "./prepare-files.js";
import type { Townclock } from "./types/townclock.js";

export function tiledImporter(module: Module, prepareFiles: PrepareFiles): Townclock["importTiled"] {
  return (maps, options) => {
    const { blocked = [], linked = [], tilesPerMinute } = options ?? {};
    const files = prepareFiles([...maps, ...linked], { areAllTiled: true });
    const layers = [blocked].flat().map((path) => ({ path }));
    const list = [...files, ...layers].map(partBytes);
    return module.call("import_tiled", list, maps.length, linked.length, layers.length, Number(tilesPerMinute));
  };
}
