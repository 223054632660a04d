/** Pieces of text that several output formats share. */
import type { Result, Scenario, SearchResult } from "../../api/index.js";
import { largerBudget } from "../../api/search-results.js";
import { type Source, STANDARD_INPUT, STANDARD_INPUT_NAME } from "../files/source.js";
import type { Town } from "../files/town.js";
import { countOf, type IssueWithFile, TOWN } from "../findings.js";
import { printable } from "../terminal/printable.js";
import type { Places } from "./places.js";

/** It names no cause, since there are several. The search's own `notCovered` does. */
export const INCOMPLETE_SEARCH = "Not everything was searched, so something may have been missed.";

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
export function replayCommand(town: Source | Town, scenario: Scenario, npcId: string | null): string {
  const path = town.name === STANDARD_INPUT_NAME ? STANDARD_INPUT : town.name.replace(/^-/, "./-");
  const root = "root" in town && town.root !== undefined ? ["--root", town.root] : [];
  const only = npcId === null ? [] : ["--npc", npcId];
  const words = ["townclock", "simulate", path, ...root, ...only, "--scenario", JSON.stringify(scenario)];
  return words.map(shellQuote).join(" ");
}

/** Shows every NPC, because a fault such as a crowded place involves more NPCs than the issue names. */
export function issueReplayCommand(issue: IssueWithFile): string | null {
  return issue.scenario && replayCommand(issue[TOWN], issue.scenario, null);
}

/** An issue's message with its related places and replay command, for formats that have one field of plain text. */
export function issueDetails(issue: IssueWithFile, places: Places): string {
  const replay = issueReplayCommand(issue);
  const lines = [issue, ...issue.related].map(
    ({ file = issue.file, ...span }) => `${places.fullLabel(file, span)}: ${printable(span.message)}`,
  );
  return [...lines, ...(replay ? [`Replay: ${replay}`] : [])].join("\n");
}

/** A sentence on how to go further, if a larger budget would. `quote` marks the flag as code. */
export function budgetAdvice(
  search: Pick<SearchResult, "budget" | "outOfBudget">,
  quote = (flag: string): string => flag,
): string[] {
  return search.outOfBudget ? [`Try ${quote(`--budget ${largerBudget(search)}`)} to search further.`] : [];
}

export function incompleteSearchText(search: SearchResult): string {
  return [INCOMPLETE_SEARCH, ...search.notCovered.map(printable), ...budgetAdvice(search)].join(" ");
}
