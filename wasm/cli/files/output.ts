/** Keeps what a command writes out of the files that it was made from. */
import { dirname, join, relative, resolve } from "node:path";
import type { Townclock } from "../../api/index.js";
import { isSameFile, statOf, withSlashes } from "../../node/paths.js";
import { CommandError } from "../exit.js";
import type { Town } from "./town.js";
import { destinationOf, STANDARD_OUTPUT } from "./write.js";

/** Gives a test of whether writing `output` would replace a file, by whatever name. */
export function replacedBy(output: string | undefined): (path: string) => boolean {
  if (output === undefined || output === STANDARD_OUTPUT) return () => false;
  const destination = destinationOf(output);
  return (path) => isSameFile(path, destination);
}

function wouldInclude(engine: Townclock, { name, parts }: Town, output: string): boolean {
  if (parts.length === 0 || statOf(output)?.isFile() === false) return false;
  const folder = dirname(name);
  const spellings = [resolve, destinationOf]
    .map((absolute) => withSlashes(join(folder, relative(absolute(folder), absolute(output)))))
    // After a link, `..` does not lead where the text says.
    .filter((path) => destinationOf(path) === destinationOf(output));
  const { files } = engine.listParts([...parts, ...[...new Set(spellings)].map((path) => ({ path }))]);
  return spellings.some((path) => files.includes(path));
}

/** Throws if the output is one of the town's files, or would become one and so double the town the next time. */
export function refuseAsOutput(engine: Townclock, town: Town, output: string | undefined): void {
  if (output === undefined || output === STANDARD_OUTPUT) return;
  const isReplaced = replacedBy(output);
  if (isReplaced(town.name)) throw new CommandError(`cannot write ${output}: it is the contract itself`);
  if ([...town.realPaths].some(isReplaced)) {
    throw new CommandError(`cannot write ${output}: it is one of the town's own files`);
  }
  if (!wouldInclude(engine, town, output)) return;
  throw new CommandError(
    `cannot write ${output}: the town would include it as one of its own files; write it elsewhere`,
  );
}
