import { createHash } from "node:crypto";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../../package.json";
import type { SourceSpan } from "../../api/index.js";
import { CATALOGUE, type Entry } from "../../catalogue/index.js";
import { entryMarkdown } from "../../catalogue/markdown.js";
import type { Findings, IssueWithFile } from "../findings.js";
import type { Chunks } from "../terminal/print.js";
import { json } from "./json.js";
import { incompleteSearchText, omittedIssuesText } from "./messages.js";
import { repositoryPath } from "./repository-path.js";

/** SARIF reads `[text](target)` as a link and `{0}` as a placeholder, even in plain text. */
function message(text: string): { text: string } {
  const unlinked = text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text;
  return { text: unlinked.replace(/\{\d+\}/g, "{$&}") };
}

function uriOf(file: string): string {
  const path = repositoryPath(file);
  return isAbsolute(path) ? pathToFileURL(path).href : path.split("/").map(encodeURIComponent).join("/");
}

function physicalLocation(file: string, span: SourceSpan): object {
  return {
    artifactLocation: { uri: uriOf(file) },
    region: { startLine: span.line, startColumn: span.column, endLine: span.endLine, endColumn: span.endColumn },
  };
}

function rule(entry: Entry): object {
  return {
    id: entry.code,
    shortDescription: { text: entry.summary },
    fullDescription: { text: entry.explanation },
    help: { text: `${entry.explanation} ${entry.fix}`, markdown: entryMarkdown(entry) },
    defaultConfiguration: { level: entry.severity },
  };
}

/** Leaves out lines and columns, so that an alert survives edits above it. */
function fingerprint({ code, file, pointer, npcId, message }: IssueWithFile): string {
  const identity = JSON.stringify([code, repositoryPath(file), pointer, npcId, message]);
  return createHash("sha256").update(identity).digest("hex").slice(0, 32);
}

function sarifResult(issue: IssueWithFile): object {
  return {
    ruleId: issue.code,
    level: issue.severity,
    message: message(issue.message),
    locations: [{ physicalLocation: physicalLocation(issue.file, issue) }],
    relatedLocations: issue.related.map(({ file = issue.file, ...span }, index) => ({
      id: index + 1,
      message: message(span.message),
      physicalLocation: physicalLocation(file, span),
    })),
    partialFingerprints: { "townclock/v1": fingerprint(issue) },
    properties: { pointer: issue.pointer, npcId: issue.npcId, scenario: issue.scenario },
  };
}

function invocation({ result, search }: Findings): object {
  const isIncomplete = search?.exhaustive === false;
  const notes = [
    ...(isIncomplete ? [incompleteSearchText(search)] : []),
    ...(result.omittedIssues ? [`${omittedIssuesText(result)}.`] : []),
  ];
  return {
    executionSuccessful: !isIncomplete,
    toolExecutionNotifications: notes.map((note) => ({ level: "warning", message: message(note) })),
  };
}

export function sarif(findings: Findings): Chunks {
  return json({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "townclock", version, rules: CATALOGUE.map(rule) } },
        invocations: [invocation(findings)],
        columnKind: "utf16CodeUnits",
        newlineSequences: ["\r\n", "\n", "\r"],
        results: findings.result.issues.map(sarifResult),
      },
    ],
  });
}
