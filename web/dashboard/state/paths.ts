// The paths of a tab's files, which have "/" between folders.

/** The file that a folder stands for. */
export const ROOT_NAME = "townclock.json";

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its last slash; empty for a path with no folder. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** The name of the folder that a path is in. */
export function folderName(path: string): string | undefined {
  return path.split(/[/\\]/).at(-2);
}

/** The deepest folder that holds them all. */
export function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? "");
  for (const path of paths) while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
  return folder;
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return Number(a.path > b.path) - Number(a.path < b.path);
}

/** Every town's root may be townclock.json, so such a town goes by its folder. */
export function townName(rootPath: string): string {
  return (baseName(rootPath) === ROOT_NAME && folderName(rootPath)) || baseName(rootPath);
}

export function isJsonLines(path: string): boolean {
  return /\.(jsonl|ndjson)$/i.test(path);
}
