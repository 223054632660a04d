/** The input of every output format: an API result, plus the file names and text that the core does not know. */
import type { Issue, Part, Result, SearchResult, Townclock } from "../api/index.js";
import { isBinaryMap } from "../maps/is-map.js";
import { rowsOf } from "../tables/cells.js";
import type { Source } from "./files/source.js";
import type { Town } from "./files/town.js";
import { findImported } from "./imported-files.js";

/** The key of the town that an issue was found in, for its replay command. As a symbol it stays out of JSON. */
export const TOWN = Symbol("town");

export type IssueWithFile = Issue & { file: string; [TOWN]: Source | Town };
export type WithFiles<Output extends Result> = Omit<Output, "issues"> & { issues: IssueWithFile[] };

/** What is in the files that issues point into. */
export interface Contents {
  /** Null for a file that is not text, or is too large to read. */
  textOf(file: string): string | null;
  /** The same for any file's bytes. */
  decode(bytes: Uint8Array): string | null;
  /** None for a table that could not be read. */
  rowsOf(file: string, sheet: string | null): readonly string[][];
}

/** What a command found, for any of the formats to print. */
export interface Findings extends Contents {
  /** The API's result, with `file` on each issue. */
  result: WithFiles<Result>;
  /** The names of the files that were checked. */
  files: string[];
  /** What a search covered, after `verify`. */
  search?: SearchResult;
  /** What an import left out. */
  notModelled?: string[];
}

/** The source for each value of an issue's `document`. One that is not listed means the contract. */
export type Documents = { contract: Source | Town } & Partial<Record<Issue["document"], Source | Town>>;

/** What a part of a document is called in the output. */
function nameOf(document: Source | Town, path: string): string {
  return "parts" in document && document.revision ? `${document.revision}:${path}` : path;
}

export function issuesWithFiles(issues: readonly Issue[], documents: Documents): IssueWithFile[] {
  return issues.map((issue) => {
    const { code, severity, message, file, ...rest } = issue;
    const document = documents[issue.document] ?? documents.contract;
    return {
      code,
      severity,
      message,
      file: file === undefined ? document.name : nameOf(document, file),
      ...rest,
      related: issue.related.map((span) => {
        if (!span.file || (span.imported && file !== undefined)) return span;
        return { ...span, file: span.imported ? findImported(document.name, span.file) : nameOf(document, span.file) };
      }),
      [TOWN]: documents.contract,
    };
  });
}

export function withFiles<Output extends Result>(result: Output, documents: Documents): WithFiles<Output> {
  return { ...result, issues: issuesWithFiles(result.issues, documents) };
}

/** The files of a document that were read, by their names in the output. */
function filesOf(document: Source | Town): [string, () => Omit<Part, "path">][] {
  const whole: [string, () => Omit<Part, "path">] = [document.name, () => ({ content: document.bytes })];
  if (!("parts" in document) || document.parts.length === 0) return [whole];
  const read = document.parts.filter(({ content }) => content instanceof Uint8Array);
  return read.map((part) => [nameOf(document, part.path), () => part]);
}

export function fileNamesOf(document: Source | Town): string[] {
  return filesOf(document).map(([name]) => name);
}

/** Gives files as the core reads them, so that an issue's line and column point at the right character or cell. */
export function contentsOf(townclock: Townclock, documents: readonly (Source | Town)[]): Contents {
  const files = new Map(documents.flatMap(filesOf));
  const decode = (bytes: Uint8Array): string | null => townclock.decode(bytes, { lossy: true }).text;
  return {
    decode,
    textOf(file) {
      const content = isBinaryMap(file) ? undefined : files.get(file)?.().content;
      return content instanceof Uint8Array ? decode(content) : null;
    },
    rowsOf: (file, sheet) => rowsOf(files.get(file)?.().cells, sheet),
  };
}

export function findingsOf(townclock: Townclock, result: Result, documents: Documents): Findings {
  return {
    result: withFiles(result, documents),
    files: fileNamesOf(documents.contract),
    ...contentsOf(townclock, Object.values(documents)),
  };
}

export function countOf(issues: readonly Issue[], severity: Issue["severity"]): number {
  return issues.filter((issue) => issue.severity === severity).length;
}
