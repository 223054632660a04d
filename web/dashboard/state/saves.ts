import { type Content, fileAsOpened, isSameFile, isSourceEdited, type Source } from "./sources.js";

/**
 * The files as they are on disk, with the page's edits of those that were not saved since. Undefined if an edit would
 * be lost. A file that has not changed keeps its identity, so that it is neither stored nor read again.
 */
export function withSaves(own: Content, saved: Content): Content | undefined {
  const left = new Map(own.sources.filter(({ isGenerated }) => !isGenerated).map((source) => [source.path, source]));
  const sources: Source[] = own.sources.filter(({ isGenerated }) => isGenerated);
  for (const file of saved.sources) {
    const old = left.get(file.path);
    const isUnsaved = old !== undefined && isSameFile(fileAsOpened(old), file);
    if (isUnsaved || old?.text === file.text) left.delete(file.path);
    sources.push(isUnsaved ? old : file);
  }
  return [...left.values()].some(isSourceEdited) ? undefined : { kind: saved.kind, sources };
}
