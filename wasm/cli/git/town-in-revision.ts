import { realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Townclock } from "../../api/index.js";
import { gather } from "../../node/gather.js";
import { withSlashes } from "../../node/paths.js";
import { CommandError } from "../exit.js";
import { STANDARD_INPUT_NAME } from "../files/source.js";
import type { Town } from "../files/town.js";
import { openRepository } from "./repository.js";
import { RevisionFiles } from "./revision-files.js";

/** A town as it was in a git revision: its root file then, and what that included then. */
export async function townInRevision(engine: Townclock, { name, root }: Town, revision: string): Promise<Town> {
  if (name === STANDARD_INPUT_NAME) throw new CommandError("--base needs a file or a folder, not standard input");
  if (!/^[^-\p{Cc}]\P{Cc}*$/u.test(revision)) {
    throw new CommandError(`"${revision}" is not a revision; give --base a branch, a tag or a commit`);
  }
  const folder = realpathSync.native(dirname(name));
  const repository = openRepository(folder, name);
  try {
    // In two steps, because after a name such as ":/fix" git would take "^{tree}" for more of the text to search for.
    const commit = await repository.read(revision);
    const tree = commit && (await repository.read(`${commit.id}^{tree}`));
    if (!tree) throw new CommandError(`git has no revision "${revision}"; in a shallow clone, fetch it first`);
    const absolute = (path: string): string => join(folder, relative(dirname(name), path));
    const fileSystem = new RevisionFiles(repository, revision, tree.id, absolute);
    const file = await fileSystem.find(name);
    if (file?.kind !== "file") throw new CommandError(`${name} is not in ${revision}, so there is nothing to compare`);
    const bytes = await fileSystem.read(file, name);
    const { parts, realPaths } = await gather(
      engine,
      { path: withSlashes(name), content: bytes },
      { root, fileSystem },
    );
    return { name: `${revision}:${name}`, bytes, input: parts, parts, realPaths, root, revision };
  } finally {
    repository.close();
  }
}
