/** The files that a contract was imported from. Its blocks name them by paths from its own folder. */
import { dirname, isAbsolute, join, relative } from "node:path";
import { readBytes } from "../node/disk.js";
import { statOf, withSlashes } from "../node/paths.js";
import { isJsonFile } from "./files/find.js";
import { STANDARD_OUTPUT } from "./files/write.js";
import type { Findings, IssueWithFile } from "./findings.js";

/** A path, where the core writes one. */
const IMPORTED_PATH = /(?<="importedFrom": \{ "file": )"(?:[^"\\]|\\.)*"(?=, "line": \d)/g;

/**
 * The contract as it must be in `contractFile`. Its paths are from the folder of `madeFrom`; or else, as an importer
 * was given them, from the working folder. On standard output they stay as they are.
 */
export function withPathsFrom(contractFile: string | undefined, contract: string, madeFrom?: string): string {
  if (contractFile === undefined || contractFile === STANDARD_OUTPUT) return contract;
  const quoted = new Map<string, string>();
  return contract.replace(IMPORTED_PATH, (text) => {
    if (!quoted.has(text)) {
      const path = madeFrom === undefined ? JSON.parse(text) : findImported(madeFrom, JSON.parse(text));
      quoted.set(text, JSON.stringify(withSlashes(relative(dirname(contractFile), path))));
    }
    return quoted.get(text) as string;
  });
}

/** A contract that was redirected to another folder still has paths from where the import ran. */
export function findImported(contractFile: string, path: string): string {
  const beside = isAbsolute(path) ? path : join(dirname(contractFile), path);
  return withSlashes(!statOf(beside) && statOf(path) ? path : beside);
}

export function atOwnLine(issue: IssueWithFile): IssueWithFile {
  const own = issue.related.find(({ imported }) => imported === "own");
  if (!own?.file) return issue;
  const { file, line, column, endLine, endColumn, pointer } = own;
  const { sheet: _, ...rest } = issue;
  const related = issue.related.filter((span) => span !== own && span.imported);
  return { ...rest, file, line, column, endLine, endColumn, pointer, related };
}

function textIfThere(file: string, { decode }: Findings): string | null {
  try {
    return isJsonFile(file) && statOf(file)?.isFile() ? decode(readBytes(file)) : null;
  } catch {
    return null;
  }
}

/** For a reader, who edits the imported files: each issue that has a line there is shown at that line. */
export function atImportedLines(findings: Findings): Findings {
  const { result } = findings;
  const files = new Set(
    result.issues.flatMap(({ related }) => related.flatMap((span) => (span.imported ? span.file : []))),
  );
  if (files.size === 0) return findings;
  return {
    ...findings,
    result: { ...result, issues: result.issues.map(atOwnLine) },
    textOf: (file) => (files.has(file) ? textIfThere(file, findings) : findings.textOf(file)),
  };
}
