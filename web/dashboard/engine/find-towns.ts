// Finds the towns in parts among the files that a user opens: each root with what it includes, and parts with no root.
import type { Townclock } from "../../../wasm/api/index.js";
import { baseName, commonFolder, folderName, folderOf, ROOT_NAME, townName } from "../state/paths.js";
import { generatedRoot, type OpenedFile } from "../state/sources.js";
import { sparesIn } from "../state/spares.js";
import { type FileKind, isRoot } from "./file-kind.js";
import { placeFiles } from "./place-files.js";
import type { TownReader } from "./town-reader.js";

export interface FoundTown {
  name: string;
  /** The root first, with paths from the folder that holds them all. */
  files: OpenedFile[];
}

/** A root, its parts under the paths that it knows them by, and the paths that they were given under. */
interface Claim {
  root: OpenedFile;
  parts: OpenedFile[];
  givenPaths: string[];
}

function rankOf({ path }: OpenedFile): number {
  return path.split("/").length - (baseName(path) === ROOT_NAME ? Number.MAX_SAFE_INTEGER : 0);
}

/** A folder that is wider than the root's own does what --root does. */
function claimOf(reader: TownReader, root: OpenedFile, files: readonly OpenedFile[]): Claim {
  const others = files.filter((file) => file !== root);
  const included = new Set(reader.list([{ ...root, mayLeaveFolder: true }, ...others]).files);
  const parts = others.filter(({ path }) => included.has(path));
  const leavesFolder = parts.some(({ path }) => !path.startsWith(folderOf(root.path)));
  const givenPaths = [root, ...parts].map(({ path }) => path);
  return { root: leavesFolder ? { ...root, mayLeaveFolder: true } : root, parts, givenPaths };
}

/** A root that another includes is only a part. */
function outermostClaims(engine: Townclock, reader: TownReader, files: readonly OpenedFile[]): Claim[] {
  let claims: Claim[] = [];
  const claimed = new Set<string>();
  for (const root of files.filter((file) => isRoot(engine, file)).sort((a, b) => rankOf(a) - rankOf(b))) {
    if (claimed.has(root.path)) continue;
    const claim = claimOf(reader, root, files);
    const isItsOwn = ({ root: { path } }: Claim): boolean =>
      baseName(path) === ROOT_NAME || !claim.givenPaths.includes(path);
    claims = [...claims.filter(isItsOwn), claim];
    for (const path of claim.givenPaths) claimed.add(path);
  }
  return claims;
}

function fromFolder(folder: string, files: readonly OpenedFile[]): OpenedFile[] {
  return files.map((file) => ({ ...file, path: file.path.slice(folder.length) }));
}

function townOf({ root, parts, givenPaths }: Claim, files: readonly OpenedFile[]): FoundTown {
  const own = new Set([...givenPaths, ...parts.map(({ path }) => path)]);
  const spares = sparesIn(
    folderOf(root.path),
    files.filter(({ path }) => !own.has(path)),
  );
  const all = [root, ...parts, ...spares];
  const name = all.length > 1 ? townName(root.path) : baseName(root.path);
  return { name, files: fromFolder(commonFolder(all.map(({ path }) => path)), all) };
}

export interface RootedTowns {
  towns: FoundTown[];
  /** The files that no root includes. */
  rest: OpenedFile[];
  /** The paths of those among them that a town keeps, since they are in its root's folder. */
  spare: Set<string>;
}

export async function findRootedTowns(
  engine: Townclock,
  reader: TownReader,
  files: readonly OpenedFile[],
): Promise<RootedTowns> {
  const claims = outermostClaims(engine, reader, files);
  const unclaimed = (): OpenedFile[] => {
    const claimed = new Set(claims.flatMap(({ givenPaths }) => givenPaths));
    return files.filter(({ path }) => !claimed.has(path));
  };
  // Files that are picked one by one have lost their folders.
  for (const claim of claims.filter(({ root }) => !folderOf(root.path))) {
    const loose = unclaimed().filter(({ path }) => !folderOf(path));
    if (loose.length === 0) break;
    const { paths } = await placeFiles(engine, reader, [claim.root, ...claim.parts], loose);
    const own = new Set(claim.givenPaths);
    for (const file of loose) {
      const path = paths.get(file.path);
      if (path === undefined || own.has(path)) continue;
      claim.parts.push({ ...file, path });
      claim.givenPaths.push(file.path);
    }
  }
  const rest = unclaimed();
  const isSpare = ({ path }: OpenedFile): boolean => claims.some(({ root }) => path.startsWith(folderOf(root.path)));
  const spare = new Set(rest.filter(isSpare).map(({ path }) => path));
  return { towns: claims.map((claim) => townOf(claim, files)), rest, spare };
}

/** Files belong together if some have NPCs, and some cannot stand alone. Returns those that do. */
export function looseParts(kinds: ReadonlyMap<OpenedFile, FileKind>): OpenedFile[] {
  const filesThatAre = (...wanted: FileKind[]): OpenedFile[] =>
    [...kinds].flatMap(([file, kind]) => (wanted.includes(kind) ? [file] : []));
  const pieces = filesThatAre("npc", "npcs", "table", "part");
  const isOneTown = pieces.length > 1 && filesThatAre("npc").length < pieces.length;
  if (!isOneTown || filesThatAre("part").length === pieces.length) return [];
  return filesThatAre("npc", "npcs", "table", "part", "broken");
}

/** Puts the parts under a root of the page's own. Like a table by itself, they need not declare their places. */
export async function joinParts(
  engine: Townclock,
  reader: TownReader,
  loose: readonly OpenedFile[],
): Promise<FoundTown> {
  const folder = commonFolder(loose.map(({ path }) => path));
  const parts = fromFolder(folder, loose);
  const paths = parts.map(({ path }) => path);
  const { places } = engine.describe(await reader.partsAmong([generatedRoot(paths, false), ...parts]));
  return { name: folderName(folder) ?? "town", files: [generatedRoot(paths, places.length === 0), ...parts] };
}
