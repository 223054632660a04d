import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of `names` that is on `PATH`, or else the first of `paths` that exists. */
export function findProgram(names, paths) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, ...paths].find((path) => existsSync(path));
}
