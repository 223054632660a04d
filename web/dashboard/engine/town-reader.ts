// Turns a town's files into the parts that the engine takes. The core says which files are included; only those are
// passed, and each table is read once.
import type { Cells, Part, PartList, Townclock } from "../../../wasm/api/index.js";
import { isTable, isWorkbook } from "../../../wasm/tables/is-table.js";
import type { TownFiles } from "../state/contract.js";
import { isOnlyPath, isSameFile, type TownFile } from "../state/sources.js";

/** A contract as a task gets it: the text of one JSON file, or a town's parts. */
export type TownInput = string | readonly Part[];

/** Enough for a tab's own version, the one on screen while it catches up, and an earlier one. */
const KEPT_VERSIONS = 3;

export class TownReader {
  #towns: { townId: string; parts: Part[] }[] = [];
  /** The latest first, for each path. */
  readonly #tables = new Map<string, { file: TownFile; cells: Cells }[]>();

  constructor(private readonly engine: Townclock) {}

  /** The libraries are loaded here, so that a town of JSON files never waits for them. */
  async read(path: string, content: Part["content"]): Promise<Cells> {
    const { readCells } = await import("../../../wasm/tables/index.js");
    return readCells({ path, content }, this.engine.decode);
  }

  async cellsOf(file: TownFile): Promise<Cells> {
    const { path, text, bytes } = file;
    const known = this.#tables.get(path) ?? [];
    const table = known.find((old) => isSameFile(old.file, file)) ?? {
      file,
      cells: await this.read(path, isWorkbook(path) ? bytes : text),
    };
    this.#tables.set(path, [table, ...known.filter((old) => old !== table)].slice(0, KEPT_VERSIONS));
    return table.cells;
  }

  async partOf(file: TownFile): Promise<Part> {
    const { path, text, outside, mayLeaveFolder, isAlias } = file;
    if (outside) return { path, outside };
    if (isAlias) return isTable(path) ? { path, cells: { sheets: [] } } : { path, content: "{}" };
    return isTable(path) ? { path, cells: await this.cellsOf(file) } : { path, content: text, mayLeaveFolder };
  }

  /** What the first file includes, among the others or not. */
  list(files: readonly TownFile[]): Pick<PartList, "files" | "folders"> {
    const [root] = files;
    if (!root || isTable(root.path)) return { files: root ? [root.path] : [], folders: [] };
    // A file is given to the core only once it is asked for. A table includes nothing, so it never is.
    for (let wanted = new Set([root.path]); ; ) {
      const list = this.engine.listParts(
        files.map((file) => {
          const { path, text, outside, mayLeaveFolder } = file;
          const isRead = wanted.has(path) && !isOnlyPath(file) && !isTable(path);
          return { path, outside, mayLeaveFolder, ...(isRead && { content: text }) };
        }),
      );
      if (list.files.every((path) => wanted.has(path))) return list;
      wanted = new Set([...wanted, ...list.files]);
    }
  }

  async partsAmong(files: readonly TownFile[]): Promise<Part[]> {
    const included = new Set(this.list(files).files);
    const parts: Part[] = [];
    for (const file of files) if (file.outside || included.has(file.path)) parts.push(await this.partOf(file));
    return parts;
  }

  /** The same list, for as long as the same town is asked for. */
  async partsOf({ townId, files }: TownFiles): Promise<Part[]> {
    const known = this.#towns.find((town) => town.townId === townId);
    const town = known ?? { townId, parts: await this.partsAmong(files) };
    this.#towns = [town, ...this.#towns.filter((other) => other !== town)].slice(0, KEPT_VERSIONS);
    if (!known) this.#forgetUnusedTables();
    return town.parts;
  }

  #forgetUnusedTables(): void {
    const used = new Set(this.#towns.flatMap(({ parts }) => parts.map(({ path }) => path)));
    for (const path of this.#tables.keys()) if (!used.has(path)) this.#tables.delete(path);
  }
}
