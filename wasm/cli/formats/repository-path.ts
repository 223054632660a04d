import { relative, resolve } from "node:path";
import { isInside, withSlashes } from "../../node/paths.js";

/** GitHub finds a file by its path from the repository's root, wherever the command was run. */
export function repositoryPath(file: string): string {
  const path = resolve(file);
  const root = [process.env.GITHUB_WORKSPACE, process.cwd()].find((folder) => folder && isInside(folder, path));
  return withSlashes(root ? relative(root, path) : path);
}
