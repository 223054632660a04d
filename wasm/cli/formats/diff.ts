import type { DiffResult } from "../../api/index.js";
import type { Filed, FiledIssue, Findings } from "../findings.js";
import type { Pieces } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import type { Style } from "../terminal/style.js";
import { issuesText, listText } from "./findings-text.js";
import { count, INCOMPLETE_SEARCH, place, replayCommand } from "./words.js";

export type FiledDiff = Filed<DiffResult> & { issuesGained: FiledIssue[]; issuesCured: FiledIssue[] };

function verdict({ valid, changed, changes, exhaustive, cases }: FiledDiff): string {
  const found = `${count(changes.length, "change")} in behaviour, over ${count(cases, "day")}.`;
  if (!valid && cases === 0) return "The contracts could not be compared.";
  if (!exhaustive) return `Incomplete. ${INCOMPLETE_SEARCH} So far: ${found}`;
  return changed ? found : `No change in behaviour, over ${count(cases, "day")}.`;
}

function issueLine(issue: FiledIssue): string {
  return `${place(issue.file, issue)}: ${issue.severity}[${issue.code}]: ${issue.message}`;
}

export async function diffText(diff: FiledDiff, findings: Findings, style: Style): Promise<Pieces> {
  const marks = { behavior: style.yellow("~"), "npc-added": style.green("+"), "npc-removed": style.red("-") };
  const changes = diff.changes.map(({ kind, message, scenario, npcId }) => {
    const replay = scenario && kind === "behavior" && replayCommand(findings.files[0] as string, scenario, npcId);
    return `${marks[kind]} ${printable(message)}\n${replay ? `  ${style.dim(`replay: ${replay}`)}\n` : ""}`;
  });
  return [
    ...(await issuesText(findings, style)),
    ...changes,
    changes.length > 0 ? "\n" : "",
    listText("Issues gained:", diff.issuesGained.map(issueLine), style),
    listText("Issues cured:", diff.issuesCured.map(issueLine), style),
    listText("Not searched:", diff.notCovered, style),
    `${style.bold(verdict(diff))}\n`,
  ];
}

/** Besides Markdown and HTML, a review comment acts on mentions, issue numbers and bare addresses. */
function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&$]|^[-+=#]|(?<=^\d+)[.)]/g, "\\$&")
    .replace(/[@#](?=\w)|:(?=\/\/)|www(?=\.)/gi, "$&&#8203;");
}

function listMarkdown(title: string, sentences: readonly string[]): string {
  if (sentences.length === 0) return "";
  return `\n#### ${title}\n\n${sentences.map((sentence) => `- ${escapeMarkdown(sentence)}\n`).join("")}`;
}

export function diffMarkdown(diff: FiledDiff): Pieces {
  const changes = diff.changes.map(({ message }) => message);
  return [
    `### Townclock\n\n${verdict(diff)}\n`,
    listMarkdown("Issues", diff.issues.map(issueLine)),
    listMarkdown("Changes", changes),
    listMarkdown("Issues gained", diff.issuesGained.map(issueLine)),
    listMarkdown("Issues cured", diff.issuesCured.map(issueLine)),
    listMarkdown("Not searched", diff.notCovered),
  ];
}
