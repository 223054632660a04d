// The files that a tab holds: a town's, or a mod's. `Content` is stored in the browser, so its field names are fixed.
import { isBinaryMap } from "../../../wasm/maps/is-map.js";
import { isTable, isWorkbook } from "../../../wasm/tables/is-table.js";
import { folderOf, ROOT_NAME } from "./paths.js";

export interface TextFile {
  path: string;
  text: string;
}

/** A file, as far as the engine needs it. */
export interface TownFile extends TextFile {
  /** Only for a binary file, or one that could not be decoded exactly. Its text stands in, and cannot be edited. */
  bytes?: Uint8Array;
  /** As in a `Part`. One that is `outside` is only a path. */
  outside?: boolean;
  mayLeaveFolder?: boolean;
  /** For a link on the disk to a file that the town has under another name. It too is only a path. */
  isAlias?: boolean;
}

/** Where the browser lets the page write a file. */
export interface Home {
  /** Names the handle of a file or a folder, which is stored apart from the tab. */
  handleId: string;
  /** From that folder; empty for a file's own handle. */
  path: string;
}

export interface OpenedFile extends TownFile {
  /** The file as it was saved, where that is not its text as plain UTF-8: it has a byte order mark, or is UTF-16. */
  savedBytes?: Uint8Array;
  /** For a root that the page wrote, and that is on no disk. */
  isGenerated?: boolean;
  /** Unlike an example, a link or pasted text, it has an original for a save to replace. */
  isFromDisk?: boolean;
  home?: Home;
}

export interface Source extends OpenedFile {
  /** The text as it was opened, or last saved. */
  original: string;
  /** The text as it was opened, once a save from the page has replaced that. */
  beforeEdits?: string;
  /** For a file that a save took out of the served town. The version before the edits still needs it. */
  isLeftOut?: boolean;
  /** What `bytes` held, once the file has been converted to UTF-8. */
  originalBytes?: Uint8Array;
}

/** Immutable: an edit makes a new one, so comparing by identity detects a change. */
export interface Content {
  kind: "contract" | "stardew";
  /** For a contract: its root file, then those that it includes or could include. */
  sources: readonly Source[];
}

export function sourceOf(file: OpenedFile): Source {
  return { ...file, original: file.text };
}

export function contentOf(kind: Content["kind"], files: readonly OpenedFile[]): Content {
  return { kind, sources: files.map(sourceOf) };
}

export function contractContent(path: string, text: string): Content {
  return contentOf("contract", [{ path, text }]);
}

/** A root for files that have none, under a name that none of them has. */
export function generatedRoot(paths: readonly string[], infer: boolean): OpenedFile {
  // In brackets, a wildcard stands for itself.
  const include = paths.map((path) => path.replace(/[*?[{]/g, "[$&]"));
  const text = `${JSON.stringify({ include, ...(infer && { infer }) }, null, 2)}\n`;
  return { path: paths.includes(ROOT_NAME) ? `root.${ROOT_NAME}` : ROOT_NAME, text, isGenerated: true };
}

/** A root for a table that is alone, to hold what the table has no room for. Undefined for any other town. */
export function rootForTable({ sources: [own] }: Content): Source | undefined {
  if (!own || !holdsOnlyRows(own)) return undefined;
  const folder = folderOf(own.path);
  const made = generatedRoot([own.path.slice(folder.length)], true);
  return sourceOf({ ...made, path: folder + made.path });
}

/** True for a contract that is more than one JSON file. */
export function isInParts({ kind, sources }: Content): boolean {
  return (
    kind === "contract" &&
    (sources.length > 1 || isTable(sources[0]?.path ?? "") || sources[0]?.mayLeaveFolder === true)
  );
}

/** True for CSV, TSV and XLSX, and for a JSON list, which is a DataTable. */
export function holdsOnlyRows({ path, text }: TextFile): boolean {
  return isTable(path) || /^\s*\[/.test(text);
}

export function isBinary(path: string): boolean {
  return isWorkbook(path) || isBinaryMap(path);
}

export function isUndecoded({ path, bytes }: TownFile): boolean {
  return bytes !== undefined && !isBinary(path);
}

export function isOnlyPath({ outside, isAlias }: Omit<TownFile, "text">): boolean {
  return Boolean(outside || isAlias);
}

export function filesOf({ sources }: Content): Source[] {
  return sources.filter((source) => !isOnlyPath(source));
}

export function isSourceEdited({ text, original }: Source): boolean {
  return text !== original;
}

export function isEdited({ sources }: Content): boolean {
  return sources.some(isSourceEdited);
}

export function bytesAsOpened({ bytes, originalBytes }: Source): Uint8Array | undefined {
  return bytes ?? originalBytes;
}

export function sourceWithText(source: Source, text: string): Source {
  return { ...source, text, bytes: undefined, originalBytes: bytesAsOpened(source) };
}

/** The same content if `change` returns each source as it is. */
export function mapSources(content: Content, change: (source: Source, index: number) => Source): Content {
  const sources = content.sources.map(change);
  return sources.every((source, index) => source === content.sources[index]) ? content : { ...content, sources };
}

export function withText(content: Content, path: string, text: string): Content {
  const edited = (source: Source): Source => (source.path === path ? sourceWithText(source, text) : source);
  return { ...content, sources: content.sources.map(edited) };
}

/** Each file takes the place of the one at its path, or else is added. */
export function withFiles(content: Content, files: readonly OpenedFile[]): Content {
  const sources = new Map(content.sources.map((source) => [source.path, source]));
  for (const file of files)
    sources.set(file.path, sourceOf({ ...file, mayLeaveFolder: sources.get(file.path)?.mayLeaveFolder }));
  return { ...content, sources: [...sources.values()] };
}

export function asLastSaved(content: Content): Content {
  return mapSources(content, (source) => ({ ...source, text: source.original }));
}

export function asBeforeEdits(content: Content): Content {
  return mapSources(content, (source) => ({ ...source, text: source.beforeEdits ?? source.original }));
}

export function hasSavedEdits({ sources }: Pick<Content, "sources">): boolean {
  return sources.some(({ beforeEdits }) => beforeEdits !== undefined);
}

export function areSameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a === b || (a?.length === b?.length && Boolean(a?.every((byte, index) => byte === b?.[index])));
}

/** Files that differ only in letters that could not be decoded have one text, so their bytes are compared too. */
export function isSameFile(a: TownFile, b: TownFile | undefined): boolean {
  if (a.text !== b?.text) return false;
  if (isOnlyPath(a) !== isOnlyPath(b) || !a.mayLeaveFolder !== !b.mayLeaveFolder) return false;
  return areSameBytes(a.bytes, b.bytes);
}

/** A lone file is the same under any name. Among several, includes go by the paths. */
export function areSameFiles(a: readonly TownFile[], b: readonly TownFile[]): boolean {
  const isSame = (file: TownFile, index: number): boolean =>
    isSameFile(file, b[index]) && (a.length === 1 || file.path === b[index]?.path);
  return a === b || (a.length === b.length && a.every(isSame));
}

/** The file that a source was opened from, whatever was typed since. */
export function fileAsOpened(source: Source): OpenedFile {
  return { ...source, text: source.original, bytes: bytesAsOpened(source) };
}

/** True if both were opened from, or last saved as, the same bytes. */
export function haveSameOriginal(a: Source, b: Source): boolean {
  return isSameFile(fileAsOpened(a), fileAsOpened(b)) && areSameBytes(a.savedBytes, b.savedBytes);
}

/** The files that a tab takes to be on the disk, and in its town there. */
export function originalsOf({ sources }: Content): OpenedFile[] {
  return sources.filter(({ isGenerated, isLeftOut }) => !isGenerated && !isLeftOut).map(fileAsOpened);
}

export function wasOpenedFrom(content: Content, files: readonly OpenedFile[]): boolean {
  const originals = originalsOf(content);
  const isEncodedAlike = (file: OpenedFile, index: number): boolean =>
    areSameBytes(file.savedBytes, files[index]?.savedBytes);
  return areSameFiles(originals, files) && originals.every(isEncodedAlike);
}

export function hasSameText(a: Content, b: Content): boolean {
  return areSameFiles(a.sources, b.sources);
}
