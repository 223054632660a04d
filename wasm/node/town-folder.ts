/** A file system as one town sees it: it finds files and searches folders, and never looks outside the town's reach. */
import { dirname, sep } from "node:path";
import type { SearchedFolder } from "../api/index.js";
import { couldBePart } from "../tables/is-table.js";
import { FileError } from "./file-error.js";
import type { FileSystem, Target } from "./file-system.js";
import { isInside } from "./paths.js";

/** Where a path leads: to something in reach, out of reach, or nowhere. */
export type Destination = Target | "outside" | undefined;

/** Called with each file or folder before it is looked at, so that a watcher misses no change. */
export type Visitor = (path: string) => void;

interface Child {
  name: string;
  /** Undefined for a link to nothing. */
  target: Target | undefined;
  isOutside: boolean;
}

const MAX_SEARCHED_NAMES = 200_000;

/** No wildcard enters these, and they can be huge. */
export function isPassedOver(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

function below(folder: string, name: string, separator = "/"): string {
  return folder === "" || folder.endsWith(separator) ? folder + name : folder + separator + name;
}

export class TownFolder {
  private searchedNames = 0;
  /** By real path. Links can give one folder any number of names, and it is listed only once. */
  private readonly listings = new Map<string, Child[]>();

  /** `reach` has the real paths of the folders that may be read. */
  constructor(
    private readonly fileSystem: FileSystem,
    private readonly reach: readonly string[],
    private readonly onVisit?: Visitor,
  ) {}

  /** A missing file is outside if its folder is, so that a town cannot learn what exists out there. */
  async follow(path: string): Promise<Destination> {
    const target = await this.fileSystem.find(path);
    if (target) return this.isInReach(target) ? target : "outside";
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
    for (const { name, target, isOutside } of await this.childrenOf(trail[0], path)) {
      this.countName();
      const childPath = below(path, name);
      if (target?.kind !== "folder") {
        found.set(childPath, isOutside ? "outside" : target);
      } else if (depth > 0 && !trail.some(({ realPath }) => realPath === target.realPath)) {
        if (isOutside) found.set(childPath, "outside");
        else await this.walk(childPath, [target, ...trail], depth - 1, found);
      }
    }
  }

  /** The folders in a folder that a glob could enter, and the files that it could match. */
  private async childrenOf(folder: Target, path: string): Promise<Child[]> {
    const listed = this.listings.get(folder.realPath);
    if (listed) return listed;
    this.onVisit?.(path || ".");
    const children: Child[] = [];
    for (const { name, kind } of await this.fileSystem.list(folder, path || ".")) {
      const isLink = kind === "link";
      // What is not a link needs no further look, which saves two system calls or more for each file.
      const target = isLink
        ? await this.fileSystem.find(below(path, name))
        : { kind, realPath: below(folder.realPath, name, sep) };
      const matters = target?.kind === "folder" ? !isPassedOver(name) : target?.kind !== "other" && couldBePart(name);
      if (matters) children.push({ name, target, isOutside: isLink && !!target && !this.isInReach(target) });
    }
    this.listings.set(folder.realPath, children);
    return children;
  }

  private isInReach({ realPath }: Target): boolean {
    return this.reach.some((folder) => isInside(folder, realPath));
  }

  private countName(): void {
    if (++this.searchedNames <= MAX_SEARCHED_NAMES) return;
    throw new FileError("the town's globs look through more than the limit of 200,000 files and folders");
  }
}
