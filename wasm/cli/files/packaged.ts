import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { attempt } from "../exit.js";

/** A path in dist/. All of the built command's scripts are in dist/cli/. */
export function packagedPath(name: string): string {
  return join(dirname(fileURLToPath(import.meta.url)), "..", name);
}

export function readPackaged(name: string): string {
  const path = packagedPath(name);
  return attempt(`read ${path}`, () => readFileSync(path, "utf8"));
}
