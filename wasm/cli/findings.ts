/** The input of every output format: an API result, plus the file names and text that the core does not know. */
import type { Issue, Result, SearchResult, Townclock } from "../api/index.js";
import type { Source } from "./files/source.js";

export type IssueWithFile = Issue & { file: string };
export type WithFiles<Output extends Result> = Omit<Output, "issues"> & { issues: IssueWithFile[] };

/** What a command found, for any of the formats to print. */
export interface Findings {
  /** The API's result, with `file` on each issue. */
  result: WithFiles<Result>;
  /** The names of the files that were checked. */
  files: string[];
  /** Null for a file that is too large to read. */
  textOf(file: string): string | null;
  /** What a search covered, after `verify`. */
  search?: SearchResult;
  /** What an import left out. */
  notModelled?: string[];
}

/** The source for each value of an issue's `document`. One that is not listed means the contract. */
export type Documents = { contract: Source } & Partial<Record<Issue["document"], Source>>;

export function issuesWithFiles(issues: readonly Issue[], documents: Documents): IssueWithFile[] {
  return issues.map((issue) => {
    const { code, severity, message, ...rest } = issue;
    return { code, severity, message, file: (documents[issue.document] ?? documents.contract).name, ...rest };
  });
}

export function withFiles<Output extends Result>(result: Output, documents: Documents): WithFiles<Output> {
  return { ...result, issues: issuesWithFiles(result.issues, documents) };
}

/** Gives a file's text as the core reads it, so that an issue's line and column point at the right character. */
export function textReader(townclock: Townclock, sources: readonly Source[]): Findings["textOf"] {
  const sourceOf = new Map(sources.map((source) => [source.name, source]));
  return (file) => {
    const bytes = sourceOf.get(file)?.bytes;
    return bytes ? townclock.decode(bytes, { lossy: true }).text : null;
  };
}

export function findingsOf(townclock: Townclock, result: Result, documents: Documents): Findings {
  return {
    result: withFiles(result, documents),
    files: [documents.contract.name],
    textOf: textReader(townclock, Object.values(documents)),
  };
}

export function countOf(issues: readonly Issue[], severity: Issue["severity"]): number {
  return issues.filter((issue) => issue.severity === severity).length;
}
