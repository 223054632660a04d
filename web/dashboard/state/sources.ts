// The text that a tab holds: one contract, or the files of a mod. `Content` is stored in the browser, so its field
// names are fixed.

export interface TextFile {
  path: string;
  text: string;
}

/** A contract's text, or the files of a Stardew Valley mod. */
export type ContractSource = string | readonly TextFile[];

export interface Source extends TextFile {
  /** The text as it was opened. */
  original: string;
}

/** Immutable: an edit makes a new one, so comparing by identity detects a change. */
export interface Content {
  kind: "contract" | "stardew";
  /** Exactly one for a contract. */
  sources: readonly Source[];
}

export function contentOf(kind: Content["kind"], files: readonly TextFile[]): Content {
  return { kind, sources: files.map(({ path, text }) => ({ path, text, original: text })) };
}

export function isEdited({ sources }: Content): boolean {
  return sources.some(({ text, original }) => text !== original);
}

export function withText(content: Content, path: string, text: string): Content {
  return {
    ...content,
    sources: content.sources.map((source) => (source.path === path ? { ...source, text } : source)),
  };
}

export function asOpened(content: Content): Content {
  return { ...content, sources: content.sources.map((source) => ({ ...source, text: source.original })) };
}

export function hasSameText(a: Content, b: Content): boolean {
  return a.sources.length === b.sources.length && a.sources.every(({ text }, index) => text === b.sources[index]?.text);
}

export function contractSourceOf({ kind, sources }: Content): ContractSource {
  return kind === "contract" ? (sources[0]?.text ?? "") : sources.map(({ path, text }) => ({ path, text }));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** `name` with a note before its extension: "town (2).json". */
export function withNameSuffix(name: string, note: string): string {
  return name.replace(/(\.jsonc?)?$/i, ` (${note})$1`);
}

export function stem(name: string): string {
  return name.replace(/\.jsonc?$/i, "");
}
