// Turns a mod's files into those that the engine takes. Each edit imports the mod again, so converted maps are kept.
import type { ImportFile, Townclock } from "../../../wasm/api/index.js";
import { mayNeedConversion } from "../../../wasm/maps/is-map.js";
import { withMaps } from "../../../wasm/maps/with-maps.js";
import { isSameFile, type TownFile } from "../state/sources.js";

function toImportFile({ path, text, bytes }: TownFile): ImportFile {
  return { path, content: bytes ?? text };
}

export class ModReader {
  /** Those of the last mod that had any. */
  #maps = new Map<string, { file: TownFile; converted: ImportFile | undefined }>();

  constructor(private readonly engine: Townclock) {}

  async read(files: readonly TownFile[]): Promise<ImportFile[]> {
    const maps = files.filter(({ path }) => mayNeedConversion(path));
    const changed = maps.filter((file) => !isSameFile(file, this.#maps.get(file.path)?.file));
    const converted = await withMaps(changed.map(toImportFile), this.engine.decode);
    for (const [index, file] of changed.entries()) this.#maps.set(file.path, { file, converted: converted[index] });
    const paths = new Set(maps.map(({ path }) => path));
    if (paths.size > 0) this.#maps = new Map([...this.#maps].filter(([path]) => paths.has(path)));
    return files.map((file) => this.#maps.get(file.path)?.converted ?? toImportFile(file));
  }
}
