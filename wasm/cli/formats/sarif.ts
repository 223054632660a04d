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
import { INCOMPLETE_SEARCH, incompleteSearchText, omittedIssuesText } from "./messages.js";
import { cellText, Places } from "./places.js";
import { repositoryPath } from "./repository-path.js";

const INCOMPLETE_SEARCH_RULE = {
  id: "incomplete-search",
  shortDescription: message("The search did not finish."),
  fullDescription: message(INCOMPLETE_SEARCH),
  help: message("The message says what was left out, and whether a larger --budget would cover it."),
  defaultConfiguration: { level: "warning" },
};

/** SARIF reads `{0}` as a placeholder, so it doubles every brace that is text (§3.11.5). */
function escapeBraces(text: string): string {
  return text.replace(/[{}]/g, "$&$&");
}

/** SARIF reads `[text](target)` as a link, even in plain text. */
function message(text: string): { text: string } {
  return { text: escapeBraces(text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text) };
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
    shortDescription: message(entry.summary),
    fullDescription: message(entry.explanation),
    help: { ...message(`${entry.explanation} ${entry.fix}`), markdown: escapeBraces(entryMarkdown(entry)) },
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

/** Code scanning makes no alert of a notification, so without this result the town would look clean. */
function incompleteSearchResults({ search, files }: Findings): object[] {
  if (search?.exhaustive !== false) return [];
  const physicalLocation = { artifactLocation: { uri: uriOf(files[0] as string) }, region: { startLine: 1 } };
  const { id: ruleId } = INCOMPLETE_SEARCH_RULE;
  return [
    { ruleId, level: "warning", message: message(incompleteSearchText(search)), locations: [{ physicalLocation }] },
  ];
}

function invocation({ result, search }: Findings): object {
  const notes = [
    ...(search?.exhaustive === false ? [incompleteSearchText(search)] : []),
    ...(result.omittedIssues ? [`${omittedIssuesText(result)}.`] : []),
  ];
  return {
    // Even after an incomplete search: GitHub rejects the upload of a run that failed, and its findings with it.
    executionSuccessful: true,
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
        tool: { driver: { name: "townclock", version, rules: [...CATALOGUE.map(rule), INCOMPLETE_SEARCH_RULE] } },
        invocations: [invocation(findings)],
        columnKind: "utf16CodeUnits",
        newlineSequences: ["\r\n", "\n", "\r"],
        results: [
          ...incompleteSearchResults(findings),
          ...findings.result.issues.map((issue) => sarifResult(issue, places)),
        ],
      },
    ],
  });
}
