/** The files that a contract was imported from. Its blocks name them by paths from its own folder. */
import { dirname, isAbsolute, join, relative } from "node:path";
import { readBytes } from "../node/disk.js";
import { statOf, withSlashes } from "../node/paths.js";
import { isJsonFile } from "./files/find.js";
import type { Findings, IssueWithFile } from "./findings.js";

/** An importer writes the paths as it was given them, which is right for a contract on standard output. */
export function withPathsFrom(contractFile: string | undefined, contract: string): string {
  if (contractFile === undefined) return contract;
  const quoted = new Map<string, string>();
  return contract.replace(/(?<="importedFrom": \{ "file": )"(?:[^"\\]|\\.)*"/g, (path) => {
    if (!quoted.has(path))
      quoted.set(path, JSON.stringify(withSlashes(relative(dirname(contractFile), JSON.parse(path)))));
    return quoted.get(path) as string;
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
