// What a save does to a tab's files, whether the page made it or another program did.
import { sameJson } from "./memo.js";
import {
  type Content,
  fileAsOpened,
  hasSavedEdits,
  haveSameOriginal,
  isSameFile,
  isSourceEdited,
  mapSources,
  type OpenedFile,
  type Source,
} from "./sources.js";

/** A source once its file holds `saved`, which came from the page. Whatever was typed since is still an edit. */
export function afterOwnSave(source: Source, { text, savedBytes }: Pick<OpenedFile, "text" | "savedBytes">): Source {
  const opened = source.beforeEdits ?? source.original;
  const beforeEdits = opened === text ? undefined : opened;
  return { ...source, original: text, savedBytes, beforeEdits, originalBytes: undefined, isGenerated: undefined };
}

/** For a tab whose very text was opened again. A save goes to where that was, and not to an earlier copy. */
export function asReopened(own: Content, opened: Content): Content {
  return mapSources(own, (source, index) => {
    const file = opened.sources[index];
    if (!file?.isFromDisk) return source;
    const isCurrent = haveSameOriginal(source, file);
    if (isCurrent && source.isFromDisk && sameJson(source.home, file.home)) return source;
    return { ...(isCurrent ? source : afterOwnSave(source, file)), isFromDisk: true, home: file.home };
  });
}

/** What becomes of a source whose file is now `file`. Undefined if an edit would be lost. */
function followed(old: Source, file: Source, isOwnSave: boolean): Source | undefined {
  if (haveSameOriginal(old, file) && !old.isLeftOut) return old;
  const kept = { ...old, isLeftOut: undefined };
  if (isSameFile(fileAsOpened(old), file)) return { ...kept, savedBytes: file.savedBytes };
  const isEdited = isSourceEdited(old);
  if (isEdited && !isOwnSave && old.text !== file.text) return undefined;
  if (file.bytes || !(isEdited || isOwnSave)) return { ...file, home: old.home };
  const saved = { ...afterOwnSave(kept, file), mayLeaveFolder: file.mayLeaveFolder };
  // A window may see another's save before it has heard of the edit.
  return isEdited ? saved : { ...saved, text: file.text, bytes: undefined };
}

/**
 * The files as they are on disk, with the page's edits of those that were not saved since. Undefined if an edit would
 * be lost. A file that has not changed keeps its identity, so that it is neither stored nor read again.
 * `ownSaves` are the paths that are as this tab saved them, in any window.
 */
export function withSaves(own: Content, saved: Content, ownSaves: ReadonlySet<string>): Content | undefined {
  const left = new Map(own.sources.filter(({ isGenerated }) => !isGenerated).map((source) => [source.path, source]));
  const sources: Source[] = own.sources.filter(({ isGenerated }) => isGenerated);
  for (const file of saved.sources) {
    const old = left.get(file.path);
    const source = old ? followed(old, file, ownSaves.has(file.path)) : file;
    if (!source) return undefined;
    left.delete(file.path);
    sources.push(source);
  }
  const isCompared = hasSavedEdits({ sources });
  for (const source of left.values()) {
    if (source.isLeftOut && (isCompared || isSourceEdited(source))) sources.push(source);
    else if (isSourceEdited(source)) return undefined;
  }
  return { kind: saved.kind, sources };
}
