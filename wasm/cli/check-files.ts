/** Validates the towns among some files. A file that another includes is checked only as a part of that one. */
import { basename, relative, resolve, sep } from "node:path";
import type { FileRole, Part, Result, Townclock } from "../api/index.js";
import { statOf } from "../node/paths.js";
import { ROOT_FILE, rootFileAbove } from "../node/root-file.js";
import { isTable } from "../tables/is-table.js";
import { isExpected } from "./exit.js";
import { type FoundFile, isJsonFile } from "./files/find.js";
import { lacksParts, openRootFile, type Town, type TownOptions, withParts } from "./files/town.js";
import { fileNamesOf, type WithFiles, withFiles } from "./findings.js";
import { notice } from "./terminal/print.js";

export interface CheckedTown {
  result: WithFiles<Result>;
  /** The names of its files, the root first. */
  files: string[];
  realPaths: ReadonlySet<string>;
  /** Kept only if there are issues to quote. */
  town?: Town;
}

/** A town that was checked, or why the file was passed over. */
type Outcome = CheckedTown | string;

const NOT_A_CONTRACT = "it is not a contract";
const TOP_SIZE = 16 * 1024;
const UNREADABLE_CODES = ["json-syntax", "table-unreadable", "limit-exceeded"];

function checkedTown(town: Town, result: Result): CheckedTown {
  return {
    result: withFiles(result, { contract: town }),
    files: fileNamesOf(town),
    realPaths: town.realPaths,
    town: result.issues.length > 0 ? town : undefined,
  };
}

async function openFile(engine: Townclock, path: string, options: TownOptions): Promise<Town> {
  const town = await openRootFile(path, options);
  return isTable(path) ? withParts(engine, town, options) : town;
}

function roleOf(engine: Townclock, { name, input, parts }: Town): FileRole {
  return engine.roleOf(parts[0] ?? ({ path: name, content: input } as Part));
}

/** Headers are ASCII, so the top of a CSV file tells what it is, whatever is wrong with its encoding or its quotes. */
async function hasScheduleHeaders(engine: Townclock, { path, content }: Part): Promise<boolean> {
  if (!(content instanceof Uint8Array)) return false;
  const { readCells } = await import("../tables/index.js");
  const top = new TextDecoder().decode(content.subarray(0, TOP_SIZE)).replaceAll('"', "");
  const cells = readCells({ path, content: top }, engine.decode);
  return "sheets" in cells && engine.roleOf({ path, cells }).role !== "other";
}

/** A table or a .jsonc file that a folder happens to hold, and that cannot be read, may have nothing to do with towns. */
function excuseFor({ path, origin }: FoundFile, { issues }: Result): string | undefined {
  if (isJsonFile(path) || (origin !== "folder" && origin !== "town-folder")) return undefined;
  return issues.find(({ code }) => UNREADABLE_CODES.includes(code))?.message;
}

async function checkFile(engine: Townclock, file: FoundFile, options: TownOptions): Promise<Outcome> {
  const alone = await openFile(engine, file.path, options);
  const result = engine.validate(alone.input);
  if (file.origin !== "name" && (!result.valid || isTable(file.path))) {
    const { role, ...asPart } = roleOf(engine, alone);
    if (role === "other") return NOT_A_CONTRACT;
    if (role === "part") return checkedTown(alone, asPart);
    const excuse = excuseFor(file, result);
    const [table] = alone.parts;
    if (excuse && !(table && (await hasScheduleHeaders(engine, table)))) return excuse;
  }
  if (alone.parts.length > 0 || !lacksParts(result)) return checkedTown(alone, result);
  const town = await withParts(engine, alone, options);
  return checkedTown(town, engine.validate(town.input));
}

/** A town's folder stands for its root file alone. So that nothing is missed in silence, this names what it leaves out. */
async function mentionIfLeftOut(engine: Townclock, { path, rootFile }: FoundFile, options: TownOptions): Promise<void> {
  try {
    if (roleOf(engine, await openFile(engine, path, options)).role === "other") return;
    notice(`passed over ${path}: ${rootFile} does not include it`);
  } catch (error) {
    if (!isExpected(error)) throw error;
    notice(error.message);
  }
}

/** A part that is checked by itself lacks its town's places and routines, so its errors may be false. */
function mentionTownsAbove(checked: readonly CheckedTown[], files: readonly FoundFile[]): void {
  const faulty = checked.flatMap(({ result, town }) => (!result.valid && town && statOf(town.name) ? town.name : []));
  if (faulty.length === 0) return;
  const found = new Set(files.map(({ path }) => resolve(path)));
  for (const rootFile of new Set(faulty.map(rootFileAbove))) {
    if (rootFile === undefined || found.has(rootFile)) continue;
    notice(`a file was checked by itself; if it is a part of ${relative(".", rootFile)}, validate that instead`);
  }
}

/** Files that are likelier to include others come first, so that few parts are checked alone to no purpose. */
function rootsFirst(files: readonly FoundFile[]): FoundFile[] {
  const depth = ({ realPath }: FoundFile): number => realPath.split(sep).length;
  const isRoot = ({ path }: FoundFile): number => Number(basename(path) === ROOT_FILE);
  const isLeaf = ({ path }: FoundFile): number => Number(isTable(path));
  return files.toSorted((a, b) => isRoot(b) - isRoot(a) || isLeaf(a) - isLeaf(b) || depth(a) - depth(b));
}

/** In the order of `files`. Of files that include each other, the first is the root. */
export async function checkFiles(
  engine: Townclock,
  files: readonly FoundFile[],
  options: TownOptions,
): Promise<CheckedTown[]> {
  const outcomes = new Map<string, Outcome>();
  const included = new Set<string>();
  for (const file of rootsFirst(files.filter(({ origin }) => origin !== "town-folder"))) {
    if (included.has(file.realPath)) continue;
    const outcome = await checkFile(engine, file, options);
    for (const realPath of typeof outcome === "string" ? [] : outcome.realPaths) {
      included.add(realPath);
      outcomes.delete(realPath);
    }
    outcomes.set(file.realPath, outcome);
  }

  const checked = files.flatMap(({ path, realPath }) => {
    const outcome = outcomes.get(realPath) ?? [];
    if (typeof outcome !== "string") return outcome;
    notice(`passed over ${path}: ${outcome}`);
    return [];
  });
  // A file that cannot be read may have been meant to include the rest.
  const isUnreadable = ({ result }: CheckedTown): boolean => result.issues.some(({ code }) => code === "json-syntax");
  const unreadableRoots = new Set(checked.filter(isUnreadable).map(({ files }) => files[0]));
  for (const file of files) {
    const isLeftOut = file.origin === "town-folder" && !included.has(file.realPath);
    if (isLeftOut && !unreadableRoots.has(file.rootFile)) await mentionIfLeftOut(engine, file, options);
  }
  mentionTownsAbove(checked, files);
  return checked;
}
