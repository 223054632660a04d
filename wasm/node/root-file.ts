import { dirname, join, resolve } from "node:path";
import { FileError } from "./file-error.js";
import { statOf, withSlashes } from "./paths.js";

/** The root file that a folder stands for. */
export const ROOT_FILE = "townclock.json";

/** The root file of the town that a path names: the file itself, or a folder's townclock.json. */
export function rootFileOf(path: string): string {
  if (!statOf(path)?.isDirectory()) return path;
  const file = withSlashes(join(path, ROOT_FILE));
  if (!statOf(file)?.isFile()) throw new FileError(`cannot read ${path}: it is a folder with no ${ROOT_FILE}`);
  return file;
}

/** The absolute path of the nearest townclock.json beside or above a file. */
export function rootFileAbove(path: string): string | undefined {
  const folder = dirname(resolve(path));
  if (statOf(join(folder, ROOT_FILE))?.isFile()) return join(folder, ROOT_FILE);
  return folder === dirname(folder) ? undefined : rootFileAbove(folder);
}

/** Throws unless the folder that widens a town's reach exists, so that a typo in it is not blamed on an include. */
export function requireRootFolder(folder: string | undefined): void {
  if (folder !== undefined && !statOf(folder)?.isDirectory()) {
    throw new FileError(`cannot use ${folder} as the root: it is not a folder`);
  }
}
