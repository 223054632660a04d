// Files that are opened over a town which includes them: those that it lacks, and newer saves of those that it has.
import { pluralize } from "../../views/labels.js";
import { engine } from "../engine/client.js";
import { townFile } from "../state/contract.js";
import { baseName, folderOf } from "../state/paths.js";
import {
  type Content,
  fileAsOpened,
  isSameFile,
  isSourceEdited,
  type OpenedFile,
  type Source,
} from "../state/sources.js";
import { sparesIn } from "../state/spares.js";

export interface Addition {
  /** Under their paths in the town. */
  added: OpenedFile[];
  replacing: OpenedFile[];
  /** Those that the town has no use for, or that would take the place of edits. */
  rest: OpenedFile[];
  /** The paths of the edited files that were left as they are. */
  keptEdits: string[];
}

/** Undefined if the files are not meant for this town. */
export async function additionTo(content: Content, files: readonly OpenedFile[]): Promise<Addition | undefined> {
  const [root] = content.sources;
  if (content.kind !== "contract" || !root || !/include/i.test(root.text)) return;
  const { paths, wasIncomplete } = await engine.call("placeFiles", content.sources.map(townFile), files.map(townFile));
  const own = new Map<string, Source>(content.sources.map((source) => [source.path, source]));
  const addition: Addition = { added: [], replacing: [], rest: [], keptEdits: [] };
  for (const file of files) {
    const path = paths.get(file.path);
    const old = path === undefined ? undefined : own.get(path);
    const isKnown = old && isSameFile(fileAsOpened(old), { ...file, mayLeaveFolder: old.mayLeaveFolder });
    // Another root is another town, or another version of this one.
    if (old === root && !(isKnown && wasIncomplete)) return;
    if (path === undefined) addition.rest.push(file);
    else if (!old) addition.added.push({ ...file, path });
    else if (isKnown) continue;
    else if (!isSourceEdited(old)) addition.replacing.push({ ...file, path });
    else {
      addition.keptEdits.push(path);
      addition.rest.push(file);
    }
  }
  // Given its own folder, a town keeps the other files there, as it does when that is opened.
  const givenRoot = files.find(({ path }) => paths.get(path) === root.path);
  if (givenRoot && files.some(({ path }) => folderOf(path))) {
    const folder = folderOf(givenRoot.path);
    const unplaced = files.filter(({ path }) => !paths.has(path));
    const spares = sparesIn(folder, unplaced).map((file) => ({
      ...file,
      path: folderOf(root.path) + file.path.slice(folder.length),
    }));
    const taken = new Set([...own.keys(), ...paths.values()]);
    addition.added.push(...spares.filter(({ path }) => !taken.has(path)));
    addition.rest = addition.rest.filter(({ path }) => paths.has(path) || !path.startsWith(folder));
  }
  const { added, replacing, rest, keptEdits } = addition;
  if (wasIncomplete) return added.length + replacing.length + keptEdits.length > 0 ? addition : undefined;
  // For a town that lacks nothing, a mix of namesakes and other files is more likely another town.
  return rest.length === keptEdits.length && (added.length === 0 || replacing.length === 0) ? addition : undefined;
}

/** One file, under the path of the town's file that it is a version of. */
export async function asPartOf(
  { kind, sources }: Content,
  files: readonly OpenedFile[],
): Promise<OpenedFile | undefined> {
  const [file] = files;
  if (kind !== "contract" || sources.length === 1 || !file || files.length > 1) return;
  const path = (await engine.call("placeFiles", sources.map(townFile), [townFile(file)])).paths.get(file.path);
  return path !== undefined && sources.some((source) => source.path === path) ? { ...file, path } : undefined;
}

export function additionText({ added, replacing, keptEdits }: Addition, town: string): string {
  const named = (files: readonly OpenedFile[]): string =>
    files.length === 1 ? `${files[0]?.path}` : pluralize(files.length, "file");
  const sentences = [
    added.length > 0 && `Added ${named(added)} to ${town}.`,
    replacing.length > 0 && `Replaced ${named(replacing)} in ${town}.`,
    keptEdits.length > 0 &&
      `${town} keeps your edits of ${keptEdits.map(baseName).join(", ")}, so what you gave is open by itself.`,
  ];
  return sentences.filter(Boolean).join(" ") || `${town} has this already.`;
}
