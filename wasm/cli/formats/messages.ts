/** Pieces of text that several output formats share. */
import type { Result, Scenario, SearchResult, SourcePosition } from "../../api/index.js";
import { STANDARD_INPUT, STANDARD_INPUT_NAME } from "../files/source.js";
import { countOf, type IssueWithFile } from "../findings.js";
import { printable } from "../terminal/printable.js";

export const INCOMPLETE_SEARCH = "The search gave up before the end, so it may have missed something.";

/** "1 file" or "1,200 files". The first call of `toLocaleString` would add 12% to a short `validate`. */
export function countText(amount: number, noun: string): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function omittedIssuesText({ omittedIssues }: Result): string {
  return `${countText(omittedIssues, "more issue")} not listed`;
}

/** "2 errors and 1 warning", or "No issues". */
export function issueCounts(result: Result): string {
  const parts = (["error", "warning"] as const).flatMap((severity) => {
    const amount = countOf(result.issues, severity);
    return amount ? [countText(amount, severity)] : [];
  });
  const listed = parts.join(" and ") || "No issues";
  return result.omittedIssues ? `${listed} (${omittedIssuesText(result)})` : listed;
}

export function shellQuote(text: string): string {
  return /^[\w./:@+-]+$/.test(text) ? text : `'${printable(text).replaceAll("'", "'\\''")}'`;
}

/** A line to paste into a POSIX shell. */
export function replayCommand(file: string, scenario: Scenario, npcId: string | null): string {
  const path = file === STANDARD_INPUT_NAME ? STANDARD_INPUT : file.replace(/^-/, "./-");
  const only = npcId === null ? [] : ["--npc", npcId];
  return ["townclock", "simulate", path, ...only, "--scenario", JSON.stringify(scenario)].map(shellQuote).join(" ");
}

/** Shows every NPC, because a fault such as a crowded place involves more NPCs than the issue names. */
export function issueReplayCommand({ file, scenario }: IssueWithFile): string | null {
  return scenario && replayCommand(file, scenario, null);
}

export function positionText(file: string, { line, column }: SourcePosition): string {
  return `${printable(file)}:${line}:${column}`;
}

/** An issue's message with its related places and replay command, for formats that have one field of plain text. */
export function issueDetails(issue: IssueWithFile): string {
  const replay = issueReplayCommand(issue);
  return [
    `${positionText(issue.file, issue)}: ${printable(issue.message)}`,
    ...issue.related.map(({ file = issue.file, ...span }) => `${positionText(file, span)}: ${printable(span.message)}`),
    ...(replay ? [`Replay: ${replay}`] : []),
  ].join("\n");
}

export function incompleteSearchText({ notCovered }: SearchResult): string {
  return [INCOMPLETE_SEARCH, ...notCovered.map(printable)].join(" ");
}
