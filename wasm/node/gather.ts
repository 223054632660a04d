/** Gathers a town's files: asks the core what the files so far include, reads that, and asks again. */
import { dirname } from "node:path";
import type { Part, SearchedFolder, Townclock } from "../api/index.js";
import { isTable } from "../tables/is-table.js";
import { disk } from "./disk.js";
import { FileError } from "./file-error.js";
import type { FileSystem } from "./file-system.js";
import { type Destination, TownFolder, type Visitor } from "./town-folder.js";

export interface GatherOptions {
  /** A folder that includes may lead into, besides the root file's own. */
  root?: string;
  fileSystem?: FileSystem;
  onVisit?: Visitor;
}

export interface GatheredTown {
  /** The root first. A table has both its bytes and its cells. */
  parts: Part[];
  /** The real path of each file that was read. */
  realPaths: Set<string>;
}

const MAX_FILES = 20_000;
const MAX_TOTAL_SIZE = 256 * 2 ** 20;

/** A second name for a file that was read already. It exists, and adds nothing to the town. */
function secondName(path: string): Part {
  return isTable(path) ? { path, cells: { sheets: [] } } : { path, content: "{}" };
}

function unpackedSize({ cells }: Part): number {
  const rows = cells && "sheets" in cells ? cells.sheets.flatMap((sheet) => sheet.rows) : [];
  return rows.reduce((sum, row) => row.reduce((size, cell) => size + cell.length + 1, sum + 1), 0);
}

class Gathering {
  readonly realPaths = new Set<string>();
  /** The files that the town includes, and whatever is out of its reach. */
  readonly parts = new Map<string, Part>();
  /** What searching has found, which a glob may or may not match. */
  private readonly found = new Map<string, Destination>();
  private readonly asked = new Set<string>();
  private readonly searched = new Set<string>();
  private totalSize = 0;

  constructor(
    private readonly engine: Townclock,
    private readonly root: Part,
    private readonly folder: TownFolder,
    private readonly fileSystem: FileSystem,
    private readonly onVisit?: Visitor,
  ) {
    this.parts.set(root.path, root);
    this.asked.add(root.path);
  }

  /** One round. Returns false when there was nothing more to fetch. */
  async fetchMore(): Promise<boolean> {
    const unread = [...this.found.keys()].filter((path) => !this.parts.has(path)).map((path) => ({ path }));
    const known = [...this.parts.values()].map((part) =>
      part.content && isTable(part.path) ? { path: part.path } : part,
    );
    const { files, folders, valid, issues } = this.engine.listParts([...known, ...unread]);
    const newFiles = files.filter((path) => !this.asked.has(path));
    const newFolders = folders.filter(({ path, depth }) => !this.searched.has(`${depth}:${path}`));
    if (!valid) throw new FileError(`cannot read ${this.root.path}: ${issues[0]?.message}`);
    if (files.length > MAX_FILES) throw this.tooLarge("a town may have 20,000 files");
    for (const folder of newFolders) await this.search(folder);
    for (const path of newFiles) await this.fetch(path);
    return newFiles.length + newFolders.length > 0;
  }

  /** Done last, because a table includes nothing and its cells would be sent to the core in every round. */
  async readTables(): Promise<void> {
    for (const part of this.parts.values()) {
      if (!part.content || !isTable(part.path)) continue;
      const { readCells } = await import("../tables/index.js");
      part.cells = readCells(part, this.engine.decode);
      this.addSize(unpackedSize(part));
    }
  }

  private async search(folder: SearchedFolder): Promise<void> {
    this.searched.add(`${folder.depth}:${folder.path}`);
    for (const [path, destination] of await this.folder.search(folder)) {
      if (destination !== "outside") this.found.set(path, destination);
      else if (!this.parts.has(path)) this.parts.set(path, { path, outside: true });
    }
  }

  private async fetch(path: string): Promise<void> {
    this.asked.add(path);
    this.onVisit?.(path);
    const file = this.found.get(path) ?? (await this.folder.follow(path));
    if (file === "outside") {
      this.parts.set(path, { path, outside: true });
    } else if (file?.kind === "file") {
      const isNew = !this.realPaths.has(file.realPath);
      this.realPaths.add(file.realPath);
      const content = isNew && (await this.fileSystem.read(file, path));
      this.parts.set(path, content ? { path, content } : secondName(path));
      if (content) this.addSize(content.length);
    } else if (file?.kind === "other") {
      throw new FileError(`cannot read ${path}: it is not a file`);
    } else if (this.found.has(path)) {
      // Left out, it would pass for a file that the glob does not match.
      throw new FileError(`cannot read ${path}: it is a link to nothing`);
    }
  }

  private addSize(size: number): void {
    this.totalSize += size;
    if (this.totalSize > MAX_TOTAL_SIZE) throw this.tooLarge("a town's files may hold 256 MiB in all");
  }

  private tooLarge(limit: string): FileError {
    return new FileError(`cannot read ${this.root.path}: it includes too much; ${limit}`);
  }
}

/** The root, which the caller has read, and all that it includes. A missing file is left out for the core to report. */
export async function gather(engine: Townclock, rootFile: Part, options: GatherOptions = {}): Promise<GatheredTown> {
  const { root, fileSystem = disk, onVisit } = options;
  const reach: string[] = [];
  for (const path of [dirname(rootFile.path), ...(root ? [root] : [])]) {
    const target = await fileSystem.find(path);
    if (target) reach.push(target.realPath);
  }
  const folder = new TownFolder(fileSystem, reach, onVisit);
  const rootPart = { ...rootFile, ...(root && { mayLeaveFolder: true }) };
  const gathering = new Gathering(engine, rootPart, folder, fileSystem, onVisit);
  const rootTarget = await fileSystem.find(rootFile.path);
  if (rootTarget) gathering.realPaths.add(rootTarget.realPath);
  let hasMore = !isTable(rootFile.path);
  while (hasMore) hasMore = await gathering.fetchMore();
  await gathering.readTables();
  return { parts: [...gathering.parts.values()], realPaths: gathering.realPaths };
}
