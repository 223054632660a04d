/** Finds files that ship with the package, such as the dashboard. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tryIo } from "../../node/file-error.js";

/** A path in dist/. All of the built command's scripts are CommonJS, in dist/cli/. */
export function packagedPath(name: string): string {
  return join(__dirname, "..", name);
}

export function readPackaged(name: string): string {
  const path = packagedPath(name);
  return tryIo(`read ${path}`, () => readFileSync(path, "utf8"));
}
