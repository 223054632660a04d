// Reads files to compare a tab with, without opening them.
import { engine } from "../engine/client.js";
import { baseName } from "../state/paths.js";
import { type Content, withFiles } from "../state/sources.js";
import { asPartOf } from "./add-files.js";
import { type Openable, openablesOf } from "./openables.js";
import { reportFailure, reportOpening, reportProblems } from "./opening-notices.js";
import type { PickedFile } from "./pick.js";
import { readPicked } from "./read-files.js";

async function readVersion(picking: Promise<PickedFile[]>, current: Content): Promise<Openable | undefined> {
  const { files, problems, logs } = await readPicked(picking);
  reportProblems(problems);
  const part = await asPartOf(current, files);
  if (part) return { name: `this town with that ${baseName(part.path)}`, content: withFiles(current, [part]) };
  const sorted = await engine.call("sortFiles", files);
  const [first] = openablesOf(sorted);
  const [unused] = [...sorted.scenarios, ...sorted.others, ...logs];
  if (unused && !first) reportOpening(`${unused.path} holds no contract.`);
  return first;
}

/** Reads another version of a tab's town or mod, or of one of its parts. Undefined once the user has been told why not. */
export function readOtherVersion(picking: Promise<PickedFile[]>, current: Content): Promise<Openable | undefined> {
  return readVersion(picking, current).catch(reportFailure);
}
