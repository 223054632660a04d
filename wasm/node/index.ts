/** The package's `townclock/node`: reads a town from the disk. */
import type { Part } from "../api/index.js";
import { loadEngine } from "../api/load-engine.js";
import { readBytes } from "./disk.js";
import { FileError } from "./file-error.js";
import { gather } from "./gather.js";
import { statOf, withSlashes } from "./paths.js";
import { requireRootFolder, rootFileOf } from "./root-file.js";

export interface ReadTownOptions {
  /** A folder that includes may lead into, besides the root file's own. */
  root?: string;
}

/**
 * Reads a root file, a table, or a folder's townclock.json, with all that it includes, as the list of parts that any
 * call takes in place of a contract. Faults in the files, and includes that are missing, come out as that call's issues.
 * It rejects only if a file cannot be read, or the town is past a limit on its number of files or their total size.
 */
export async function readTown(path: string, { root }: ReadTownOptions = {}): Promise<Part[]> {
  requireRootFolder(root);
  const file = withSlashes(rootFileOf(path));
  if (statOf(file)?.isFile() === false) throw new FileError(`cannot read ${file}: it is not a file`);
  return (await gather(await loadEngine(), { path: file, content: readBytes(file) }, { root })).parts;
}
