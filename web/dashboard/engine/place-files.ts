// Finds the paths at which a town wants files that come without their folders, or under other ones.
import type { Townclock } from "../../../wasm/api/index.js";
import { baseName, folderOf } from "../state/paths.js";
import type { TownFile } from "../state/sources.js";
import { type FileKind, isRoot, kindOfFile } from "./file-kind.js";
import type { TownReader } from "./town-reader.js";

export interface Placement {
  /** For each file's own path, its path in the town. One that the town has no use for is left out. */
  paths: Map<string, string>;
  /** Whether the town named a file that it did not have, or had a glob that matched none. */
  wasIncomplete: boolean;
}

/** "a/b/c.json", "b/c.json" and "c.json". */
function endsOf(path: string): string[] {
  return path.split("/").map((_, index, steps) => steps.slice(index).join("/"));
}

/** The one path that ends most like this one. */
function namesake(path: string, paths: readonly string[]): string | undefined {
  for (const end of endsOf(path)) {
    const alike = paths.filter((other) => other === end || other.endsWith(`/${end}`));
    if (alike.length > 0) return alike.length === 1 ? alike[0] : undefined;
  }
}

function placeByName(files: readonly TownFile[], named: readonly string[]): [string, string][] {
  const byName = new Map(named.map((path): [string, string[]] => [baseName(path), []]));
  for (const path of named) byName.get(baseName(path))?.push(path);
  return files.flatMap(({ path }) => {
    const target = namesake(path, byName.get(baseName(path)) ?? []);
    return target === undefined ? [] : [[path, target]];
  });
}

/** Tries each file in each folder that a glob searches, and lets the core say which of those paths match. */
function placeByGlob(reader: TownReader, town: readonly TownFile[], files: readonly TownFile[]): [string, string][] {
  const taken = new Set(town.map(({ path }) => path));
  const filled = new Set(town.map(({ path }) => folderOf(path)));
  const folders = reader
    .list(town)
    .folders.map(({ path }) => path && `${path}/`)
    .sort((a, b) => Number(filled.has(a)) - Number(filled.has(b)));
  const choicesOf = (path: string): string[] => {
    const ends = endsOf(path);
    const asGiven = ends.filter((end) => folders.some((folder) => folder && end.startsWith(folder)));
    // A folder of any name may be the root's own, but none is taken for another that a glob searches.
    const moved = [...folders.map((folder) => folder + path), ...(ends.length === 2 ? [baseName(path)] : [])];
    return [...asGiven, ...moved].filter((choice) => !taken.has(choice));
  };
  const choices = files.map(({ path }): [string, string[]] => [path, choicesOf(path)]);
  const trials = [...new Set(choices.flatMap(([, paths]) => paths))].map((path) => ({ path, text: "{}" }));
  const matched = new Set(reader.list([...town, ...trials]).files);
  return choices.flatMap(([path, paths]) => {
    const target = paths.find((choice) => matched.delete(choice));
    return target === undefined ? [] : [[path, target]];
  });
}

/** Files that come with the root, and in their folders, are where they belong already. */
function placeBesideRoot(
  reader: TownReader,
  town: readonly TownFile[],
  files: readonly TownFile[],
): Placement["paths"] | undefined {
  const [root] = town;
  const given = root && files.find(({ path }) => baseName(path) === baseName(root.path));
  if (!root || !given || !files.some(({ path }) => folderOf(path))) return;
  const folder = folderOf(given.path);
  const inFolder = files.filter(({ path }) => path.startsWith(folder));
  const moved = new Map(inFolder.map((file) => [folderOf(root.path) + file.path.slice(folder.length), file]));
  const added = [...moved].filter(([path]) => path !== root.path).map(([path, file]) => ({ ...file, path }));
  const included = reader.list([root, ...added, ...town.slice(1).filter(({ path }) => !moved.has(path))]).files;
  return new Map(
    included.flatMap((path): [string, string][] => (moved.has(path) ? [[`${moved.get(path)?.path}`, path]] : [])),
  );
}

/** A town that lacks nothing takes a file from no folder only if that is NPCs who cannot stand alone. */
function mayBeMatched(kind: FileKind, { path }: TownFile, isIncomplete: boolean): boolean {
  if (kind === "whole" || kind === "other") return false;
  return isIncomplete || kind === "npcs" || (kind !== "broken" && folderOf(path) !== "");
}

/** A file that the town names is placed whatever it holds. None is, if they come with a root of their own. */
export async function placeFiles(
  engine: Townclock,
  reader: TownReader,
  townFiles: readonly TownFile[],
  files: readonly TownFile[],
): Promise<Placement> {
  const { issues } = engine.validate(await reader.partsAmong(townFiles));
  const wasIncomplete = issues.some(({ code }) => code === "include-missing");
  const nearestFirst = files.toSorted((a, b) => endsOf(a.path).length - endsOf(b.path).length);
  const besideRoot = placeBesideRoot(reader, townFiles, nearestFirst);
  if (besideRoot) return { paths: besideRoot, wasIncomplete };
  const town = new Map(townFiles.map((file) => [file.path, file]));
  const left = new Map(nearestFirst.map((file) => [file.path, file]));
  const paths = new Map<string, string>();
  const used = new Set<string>();
  const place = ([path, target]: [string, string]): void => {
    if (used.has(target)) return;
    town.set(target, {
      ...(left.get(path) as TownFile),
      path: target,
      mayLeaveFolder: town.get(target)?.mayLeaveFolder,
    });
    used.add(target);
    paths.set(path, target);
    left.delete(path);
  };
  // A file that is placed may include more.
  for (let placed = -1; placed < paths.size; ) {
    placed = paths.size;
    const named = reader.list([...town.values()]).files.filter((path) => !used.has(path));
    placeByName([...left.values()], named).forEach(place);
    if (placed < paths.size) continue;
    const loose: TownFile[] = [];
    for (const file of left.values()) {
      if (isRoot(engine, file)) return { paths: new Map(), wasIncomplete };
      if (mayBeMatched(await kindOfFile(engine, reader, file), file, wasIncomplete)) loose.push(file);
    }
    placeByGlob(reader, [...town.values()], loose).forEach(place);
  }
  return { paths, wasIncomplete };
}
