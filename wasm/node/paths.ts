import { type Stats, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";

/** Undefined on any error. Callers that go on to read the path report it then. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function isInside(folder: string, path: string): boolean {
  const relativePath = relative(folder, path);
  return relativePath.split(sep)[0] !== ".." && !isAbsolute(relativePath);
}

export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [statOf(first), statOf(second)];
  return a !== undefined && b !== undefined && a.isFile() && a.dev === b.dev && a.ino === b.ino;
}

export function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}
