/** Expands the files, folders and globs on the command line into a list of files. */
import { type Dirent, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { isMapFile } from "../../maps/is-map.js";
import { tryIo } from "../../node/file-error.js";
import { isInside, statOf, withSlashes } from "../../node/paths.js";
import { ROOT_FILE } from "../../node/root-file.js";
import { isPassedOver, type Visitor } from "../../node/town-folder.js";
import { couldBePart } from "../../tables/is-table.js";
import { CommandError } from "../exit.js";
import { notice } from "../terminal/print.js";
import { STANDARD_INPUT } from "./source.js";

export interface FoundFile {
  path: string;
  /** The same for all paths to one file. A pipe has no real path, so its own path is used. */
  realPath: string;
  /** How the command line led to it. `town-folder` is a folder that stands for its townclock.json. */
  origin: (typeof ORIGINS)[number];
  /** For a `town-folder`, that townclock.json. */
  rootFile?: string;
}

export interface FindOptions {
  /** Skips links that lead out of the folder that was given. */
  confined?: boolean;
  /** Finds whatever a town can be made of, not only .json files, and knows a town's folder. */
  towns?: boolean;
  /** Finds maps, and their tilesets and templates, too. */
  maps?: boolean;
  onVisit?: Visitor;
}

/** A file that is found twice keeps the later of these. */
const ORIGINS = ["town-folder", "folder", "glob", "name"] as const;
const GLOB_SYNTAX = /[*?[{(]/;

export function isJsonFile(name: string): boolean {
  return /\.json$/i.test(name);
}

function realPath(path: string): string {
  return tryIo(`read ${path}`, () => realpathSync.native(path));
}

function identity(path: string): string {
  return path !== STANDARD_INPUT && statOf(path)?.isFile() ? realPath(path) : path;
}

function sortedEntries(folder: string): Dirent[] {
  const entries = tryIo(`read ${folder}`, () => readdirSync(folder, { withFileTypes: true }));
  return entries.filter(({ name }) => !isPassedOver(name)).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The nearest folder above that has a townclock.json. */
interface EnclosingTown {
  rootFile: string;
  realPath: string;
}

/** Unlike a glob library, this fails on a folder that it cannot read: unchecked files must not look valid. */
function filesUnder(top: string, { confined, towns, maps, onVisit }: FindOptions): FoundFile[] {
  const realTop = realPath(top);
  const isWanted = (name: string): boolean =>
    isJsonFile(name) || (!!maps && isMapFile(name)) || (!!towns && couldBePart(name) && !name.startsWith("~$"));
  const visited = new Set<string>();
  const files: FoundFile[] = [];

  function add(path: string, realPath: string, town: EnclosingTown | undefined): void {
    if (!town || withSlashes(path) === town.rootFile) files.push({ path, realPath, origin: town ? "name" : "folder" });
    else files.push({ path, realPath, origin: "town-folder", rootFile: town.rootFile });
  }

  function visitLink(path: string, name: string, town: EnclosingTown | undefined): void {
    const stats = statOf(path);
    if (!stats?.isDirectory() && !isWanted(name)) return;
    const leadsOutOf = (folder: string): boolean => !(stats && isInside(folder, realPath(path)));
    if (town && name !== ROOT_FILE && leadsOutOf(town.realPath)) return;
    if (confined && leadsOutOf(realTop)) notice(`passed over ${path}: it is a link to nothing inside ${top}`);
    else if (stats?.isDirectory()) visit(path, realPath(path), town);
    // A broken link is listed too, so that reading it reports the error.
    else if (!stats || stats.isFile()) add(path, identity(path), town);
  }

  function visit(folder: string, realFolder: string, above?: EnclosingTown): void {
    if (visited.has(realFolder)) return;
    visited.add(realFolder);
    onVisit?.(folder);
    const entries = above ? entriesIfReadable(folder) : sortedEntries(folder);
    const hasRoot =
      towns && entries.some((entry) => entry.name === ROOT_FILE && (entry.isFile() || entry.isSymbolicLink()));
    const town = hasRoot ? { rootFile: withSlashes(join(folder, ROOT_FILE)), realPath: realFolder } : above;
    for (const entry of entries) {
      const { name } = entry;
      if (entry.isSymbolicLink()) visitLink(join(folder, name), name, town);
      else if (entry.isDirectory()) visit(join(folder, name), join(realFolder, name), town);
      else if (entry.isFile() && isWanted(name)) add(join(folder, name), join(realFolder, name), town);
    }
  }

  visit(top, realTop);
  return files;
}

/** In a town's folder only what the town includes has to be readable. */
function entriesIfReadable(folder: string): Dirent[] {
  try {
    return sortedEntries(folder);
  } catch (error) {
    notice((error as Error).message);
    return [];
  }
}

async function matches(pattern: string, { confined, onVisit }: FindOptions): Promise<FoundFile[]> {
  // Loading this at start-up would add 9% to it.
  const { matchGlob } = await import("./glob.js");
  const paths = await matchGlob(pattern, !confined, onVisit);
  return paths.map((path) => ({ path, realPath: identity(path), origin: "glob" }));
}

async function expand(path: string, options: FindOptions): Promise<FoundFile[]> {
  options.onVisit?.(path);
  const stats = path === STANDARD_INPUT ? undefined : statOf(path);
  const isGlob = !stats && GLOB_SYNTAX.test(path);
  if (!isGlob && !stats?.isDirectory()) return [{ path, realPath: identity(path), origin: "name" }];
  const files = isGlob ? await matches(path, options) : filesUnder(path, options);
  if (files.length > 0) return files;
  if (isGlob) throw new CommandError(`no file matches ${path}`);
  const others = `${options.towns ? ", and no table" : ""}${options.maps ? ", and no map" : ""}`;
  throw new CommandError(`no .json file is below ${path}${others}`);
}

/** The files that files, folders and globs stand for, each once, in a stable order. */
export async function findFiles(paths: readonly string[], options: FindOptions = {}): Promise<FoundFile[]> {
  const files = new Map<string, FoundFile>();
  for (const path of paths) {
    for (const file of await expand(path, options)) {
      const earlier = files.get(file.realPath);
      const isCloser =
        !earlier || file.origin === "name" || ORIGINS.indexOf(file.origin) > ORIGINS.indexOf(earlier.origin);
      if (isCloser) files.set(file.realPath, file);
    }
  }
  return [...files.values()];
}
