/** Turns an operand into a town: a root file, a table, or a folder's townclock.json, with all that it includes. */
import type { Input, Part, Result, Townclock } from "../../api/index.js";
import { type GatherOptions, gather } from "../../node/gather.js";
import { withSlashes } from "../../node/paths.js";
import { requireRootFolder, rootFileOf } from "../../node/root-file.js";
import { isTable } from "../../tables/is-table.js";
import { readInput, type Source, STANDARD_INPUT } from "./source.js";

/** `root` is the value of --root. */
export type TownOptions = Pick<GatherOptions, "root" | "onVisit">;

/** As a `Source` it is the root file. Pass it to `findingsOf`, which quotes issues from any of its files. */
export interface Town extends Source {
  /** What to give the engine. */
  input: Input;
  /** The root first, each with its bytes as `content`. Empty while the root is given to the engine as one document. */
  parts: Part[];
  /** The real path of each of the parts. */
  realPaths: ReadonlySet<string>;
  /** The value of --root. */
  root?: string;
  /** The git revision that it was read from. */
  revision?: string;
}

/** The root file alone, as one document. */
export async function openRootFile(operand: string, { root, onVisit }: TownOptions): Promise<Town> {
  onVisit?.(operand);
  requireRootFolder(root);
  const path = operand === STANDARD_INPUT ? operand : rootFileOf(operand);
  onVisit?.(path);
  const { source, input } = await readInput(path);
  // Not a spread, which would read a large file's `bytes`.
  return Object.assign(source, { input, parts: [], realPaths: new Set<string>(), root });
}

export async function withParts(engine: Townclock, town: Town, options: TownOptions): Promise<Town> {
  if (town.parts.length > 0) return town;
  const { name, bytes, root } = town;
  const { onVisit } = options;
  const { parts, realPaths } = await gather(engine, { path: withSlashes(name), content: bytes }, { root, onVisit });
  return { name, bytes, root, parts, realPaths, input: parts };
}

/** The whole town, always as a list of parts. */
export async function openTown(engine: Townclock, operand: string, options: TownOptions): Promise<Town> {
  return withParts(engine, await openRootFile(operand, options), options);
}

/** True if the core, given a root file as one document, says that there may be more to it. */
export function lacksParts({ valid, issues, omittedIssues }: Result): boolean {
  return !valid && (omittedIssues > 0 || issues.some(({ code }) => code === "include-missing"));
}

/**
 * Makes one call on a town. A JSON file is tried by itself first, so that a town in one file is read only once and
 * its result has no trace of parts.
 */
export async function askTown<Output extends Result>(
  engine: Townclock,
  operand: string,
  options: TownOptions,
  ask: (input: Input) => Output,
): Promise<{ town: Town; result: Output }> {
  const alone = await openRootFile(operand, options);
  const result = isTable(alone.name) ? undefined : ask(alone.input);
  if (result && !lacksParts(result)) return { town: alone, result };
  const town = await withParts(engine, alone, options);
  return { town, result: ask(town.input) };
}
