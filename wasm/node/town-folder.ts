/** A file system as one town sees it: it finds files and searches folders, and never looks outside the town's reach. */
import { dirname, sep } from "node:path";
import type { SearchedFolder } from "../api/index.js";
import { isTable } from "../tables/is-table.js";
import { FileError } from "./file-error.js";
import type { FileSystem, FolderEntry, Target } from "./file-system.js";
import { isInside } from "./paths.js";

/** Where a path leads: to something in reach, out of reach, or nowhere. */
export type Destination = Target | "outside" | undefined;

/** Called with each file or folder before it is looked at, so that a watcher misses no change. */
export type Visitor = (path: string) => void;

const MAX_SEARCHED_NAMES = 200_000;

/** Only these are put to the core, which matches the globs. A game's other assets would swamp it. */
export function couldBePart(name: string): boolean {
  return /\.jsonc?$/i.test(name) || isTable(name);
}

/** No wildcard enters these, and they can be huge. */
export function isPassedOver(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

function below(folder: string, name: string, separator = "/"): string {
  return folder === "" || folder.endsWith(separator) ? folder + name : folder + separator + name;
}

export class TownFolder {
  private searchedNames = 0;

  /** `reach` has the real paths of the folders that may be read. */
  constructor(
    private readonly fileSystem: FileSystem,
    private readonly reach: readonly string[],
    private readonly onVisit?: Visitor,
  ) {}

  /** A missing file is outside if its folder is, so that a town cannot learn what exists out there. */
  async follow(path: string): Promise<Destination> {
    const target = await this.fileSystem.find(path);
    if (target) return this.reach.some((folder) => isInside(folder, target.realPath)) ? target : "outside";
    return dirname(path) === path || (await this.follow(dirname(path))) === "outside" ? "outside" : undefined;
  }

  /** Each file in a folder that a glob could match, and each folder that is out of reach, by its path. */
  async search({ path, depth }: SearchedFolder): Promise<Map<string, Destination>> {
    const found = new Map<string, Destination>();
    const folder = await this.follow(path || ".");
    if (folder === "outside") found.set(path, folder);
    else if (folder?.kind === "folder") await this.walk(path, [folder], depth ?? Number.POSITIVE_INFINITY, found);
    else this.onVisit?.(path);
    return found;
  }

  /** `trail` is the folder, and then those that it was reached through. A link back to one of them is not followed. */
  private async walk(
    path: string,
    trail: [Target, ...Target[]],
    depth: number,
    found: Map<string, Destination>,
  ): Promise<void> {
    this.onVisit?.(path || ".");
    for (const entry of await this.fileSystem.list(trail[0], path || ".")) {
      const mayEnter = depth > 0 && entry.kind !== "file" && !isPassedOver(entry.name);
      const mayMatch = couldBePart(entry.name);
      if (!mayEnter && !mayMatch) continue;
      this.countName(path);
      const entryPath = below(path, entry.name);
      const target = entry.kind === "link" ? await this.follow(entryPath) : plainTarget(trail[0], entry);
      if (target === "outside") {
        if (mayMatch || (await this.fileSystem.find(entryPath))?.kind === "folder") found.set(entryPath, target);
      } else if (target?.kind === "folder") {
        const isLoop = trail.some(({ realPath }) => realPath === target.realPath);
        if (mayEnter && !isLoop) await this.walk(entryPath, [target, ...trail], depth - 1, found);
      } else if (mayMatch && target?.kind !== "other") {
        found.set(entryPath, target);
      }
    }
  }

  private countName(path: string): void {
    if (++this.searchedNames <= MAX_SEARCHED_NAMES) return;
    throw new FileError(`cannot search ${path || "."}: a town's globs may look through 200,000 files and folders`);
  }
}

/** What is not a link needs no further look, which saves two system calls or more for each file. */
function plainTarget(folder: Target, { name, kind }: FolderEntry): Target {
  return { kind: kind as Target["kind"], realPath: below(folder.realPath, name, sep) };
}
