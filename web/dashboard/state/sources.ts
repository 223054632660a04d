// The text that a tab holds: one contract, or the files of a mod. `Content` is stored in the browser, so its field
// names are fixed.

export interface TextFile {
  path: string;
  text: string;
}

/** A contract's text, or the files of a Stardew Valley mod. */
export type ContractSource = string | readonly TextFile[];

export interface OpenedFile extends TextFile {
  /** Only for a file that could not be decoded exactly. Its text stands in for these bytes, and cannot be edited. */
  bytes?: Uint8Array;
}

export interface Source extends OpenedFile {
  /** The text as it was opened. */
  original: string;
  /** What `bytes` held, once the file has been converted to UTF-8. */
  originalBytes?: Uint8Array;
}

/** Immutable: an edit makes a new one, so comparing by identity detects a change. */
export interface Content {
  kind: "contract" | "stardew";
  /** Exactly one for a contract. */
  sources: readonly Source[];
}

export function contentOf(kind: Content["kind"], files: readonly OpenedFile[]): Content {
  return { kind, sources: files.map(({ path, text, bytes }) => ({ path, text, bytes, original: text })) };
}

export function contractContent(path: string, text: string): Content {
  return contentOf("contract", [{ path, text }]);
}

export function isSourceEdited({ text, original }: Source): boolean {
  return text !== original;
}

export function isEdited({ sources }: Content): boolean {
  return sources.some(isSourceEdited);
}

function bytesAsOpened({ bytes, originalBytes }: Source): Uint8Array | undefined {
  return bytes ?? originalBytes;
}

export function withText(content: Content, path: string, text: string): Content {
  const edited = (source: Source): Source => ({
    path,
    text,
    original: source.original,
    originalBytes: bytesAsOpened(source),
  });
  return { ...content, sources: content.sources.map((source) => (source.path === path ? edited(source) : source)) };
}

export function asOpened(content: Content): Content {
  return { ...content, sources: content.sources.map((source) => ({ ...source, text: source.original })) };
}

/** Files that differ only in letters that could not be decoded have one text, so their bytes are compared too. */
export function isSameFile(a: OpenedFile, b: OpenedFile | undefined): boolean {
  if (a.text !== b?.text || a.bytes?.length !== b.bytes?.length) return false;
  return a.bytes === b.bytes || Boolean(a.bytes?.every((byte, index) => byte === b.bytes?.[index]));
}

/** True if a contract's tab was opened from exactly this file, whatever was typed since. */
export function wasOpenedFrom({ sources: [source] }: Content, file: OpenedFile): boolean {
  if (!source) return false;
  return isSameFile(file, { path: source.path, text: source.original, bytes: bytesAsOpened(source) });
}

export function hasSameText(a: Content, b: Content): boolean {
  return a.sources.length === b.sources.length && a.sources.every((file, index) => isSameFile(file, b.sources[index]));
}

export function contractSourceOf({ kind, sources }: Content): ContractSource {
  return kind === "contract" ? (sources[0]?.text ?? "") : sources.map(({ path, text }) => ({ path, text }));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The name of the folder that a path is in. */
export function folderName(path: string): string | undefined {
  return path.split(/[/\\]/).at(-2);
}
