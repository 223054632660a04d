/** Keeps what a command writes out of the town that it was made from. */
import { realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Townclock } from "../../api/index.js";
import { statOf, withSlashes } from "../../node/paths.js";
import { CommandError } from "../exit.js";
import { refuseOwnFile, type Town } from "./town.js";
import { STANDARD_OUTPUT } from "./write.js";

/** The real path that a file will have, though it and its folders may not exist yet. */
function realPathToBe(path: string): string {
  if (statOf(path) || dirname(path) === path) return realpathSync.native(path);
  return join(realPathToBe(dirname(path)), basename(path));
}

function wouldInclude(engine: Townclock, { name, parts }: Town, output: string): boolean {
  if (parts.length === 0 || statOf(output)?.isFile() === false) return false;
  const folder = dirname(name);
  const spellings = [resolve, realPathToBe].map((absolute) =>
    withSlashes(join(folder, relative(absolute(folder), absolute(output)))),
  );
  const { files } = engine.listParts([...parts, ...[...new Set(spellings)].map((path) => ({ path }))]);
  return spellings.some((path) => files.includes(path));
}

/** Throws if the output is one of the town's files, or would become one and so double the town the next time. */
export function refuseAsOutput(engine: Townclock, town: Town, output: string | undefined): void {
  if (output === undefined || output === STANDARD_OUTPUT) return;
  refuseOwnFile(town, output);
  if (!wouldInclude(engine, town, output)) return;
  throw new CommandError(
    `cannot write ${output}: the town would include it as one of its own files; write it elsewhere`,
  );
}
