/** Expands the files, folders and globs on the command line into a list of files. */
import { readdirSync, realpathSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { CommandError, tryIo } from "../exit.js";
import { notice } from "../terminal/print.js";
import { isInside, statOf, withSlashes } from "./paths.js";
import { STANDARD_INPUT } from "./source.js";

export interface FoundFile {
  path: string;
  /** True if the command line names it; false if it was found through a folder or a glob. */
  isExplicit: boolean;
}

export interface FindOptions {
  /** Skips links that lead out of the folder that was given. */
  confined?: boolean;
}

const JSON_FILE = /\.json$/i;
const GLOB_SYNTAX = /[*?[{(]/;

function realPath(path: string): string {
  return tryIo(`read ${path}`, () => realpathSync.native(path));
}

/** Unlike a glob library, this fails on a folder that it cannot read: unchecked files must not look valid. */
function jsonFilesUnder(root: string, { confined }: FindOptions): string[] {
  const realRoot = realPath(root);
  const visited = new Set<string>();
  const files: string[] = [];

  function visit(folder: string): void {
    const realFolder = realPath(folder);
    if (visited.has(realFolder)) return;
    visited.add(realFolder);
    for (const name of tryIo(`read ${folder}`, () => readdirSync(folder)).sort()) {
      if (name.startsWith(".") || name === "node_modules") continue;
      const path = join(folder, name);
      const stats = statOf(path);
      if (!stats?.isDirectory() && !JSON_FILE.test(name)) continue;
      const leadsOutside = confined && !(stats && isInside(realRoot, realPath(path)));
      if (leadsOutside) {
        notice(`passed over ${path}: it is a link to nothing inside ${root}`);
      } else if (stats?.isDirectory()) {
        visit(path);
      } else if (!stats || stats.isFile()) {
        // A broken link is listed too, so that reading it reports the error.
        files.push(path);
      }
    }
  }

  visit(root);
  return files;
}

async function matches(pattern: string, { confined }: FindOptions): Promise<string[]> {
  // Loading this at start-up would add 9% to it.
  const { glob } = await import("tinyglobby");
  const paths = await glob(withSlashes(pattern), {
    absolute: isAbsolute(pattern),
    expandDirectories: false,
    followSymbolicLinks: !confined,
    ignore: pattern.includes("node_modules") ? [] : ["**/node_modules/**"],
  });
  return paths.sort();
}

async function expand(path: string, options: FindOptions): Promise<FoundFile[]> {
  const stats = path === STANDARD_INPUT ? undefined : statOf(path);
  const isGlob = !stats && GLOB_SYNTAX.test(path);
  if (!isGlob && !stats?.isDirectory()) return [{ path, isExplicit: true }];
  const paths = isGlob ? await matches(path, options) : jsonFilesUnder(path, options);
  if (paths.length === 0) throw new CommandError(isGlob ? `no file matches ${path}` : `no .json file is below ${path}`);
  return paths.map((found) => ({ path: found, isExplicit: false }));
}

/** A key that is the same for all paths to one file. A pipe has no real path, so its own path is used. */
function identity(path: string): string {
  return path !== STANDARD_INPUT && statOf(path)?.isFile() ? realPath(path) : path;
}

/** The files that files, folders and globs stand for, each once, in a stable order. */
export async function findFiles(paths: readonly string[], options: FindOptions = {}): Promise<FoundFile[]> {
  const files = new Map<string, FoundFile>();
  for (const path of paths) {
    for (const file of await expand(path, options)) {
      const key = identity(file.path);
      if (!files.has(key) || file.isExplicit) files.set(key, file);
    }
  }
  return [...files.values()];
}
