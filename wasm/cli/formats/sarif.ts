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
import { cellText, Places } from "./places.js";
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

function location(file: string, span: SourceSpan, places: Places): object {
  const text = places.region(file, span);
  // Code scanning requires a line, so a workbook, which has none, gets its first.
  const region = text
    ? { startLine: text.line, startColumn: text.column, endLine: text.endLine, endColumn: text.endColumn }
    : { startLine: 1 };
  return {
    physicalLocation: { artifactLocation: { uri: uriOf(file) }, region },
    logicalLocations: span.sheet === undefined ? undefined : [{ name: cellText(span), kind: "element" }],
  };
}

/** Where the location cannot show the cell, the message names it. */
function placedMessage(span: SourceSpan & { message: string }): { text: string } {
  return message(typeof span.sheet === "string" ? `In ${cellText(span)}: ${span.message}` : span.message);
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
function fingerprint({ code, file, sheet, pointer, npcId, message }: IssueWithFile): string {
  const identity = JSON.stringify([code, repositoryPath(file), sheet ?? pointer, npcId, message]);
  return createHash("sha256").update(identity).digest("hex").slice(0, 32);
}

function sarifResult(issue: IssueWithFile, places: Places): object {
  return {
    ruleId: issue.code,
    level: issue.severity,
    message: placedMessage(issue),
    locations: [location(issue.file, issue, places)],
    relatedLocations: issue.related.map(({ file = issue.file, ...span }, index) => ({
      id: index + 1,
      message: placedMessage(span),
      ...location(file, span, places),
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
  const places = new Places(findings);
  return json({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "townclock", version, rules: CATALOGUE.map(rule) } },
        invocations: [invocation(findings)],
        columnKind: "utf16CodeUnits",
        newlineSequences: ["\r\n", "\n", "\r"],
        results: findings.result.issues.map((issue) => sarifResult(issue, places)),
      },
    ],
  });
}
