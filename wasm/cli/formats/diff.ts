/** The result of `diff`, as text or Markdown. */
import type { Change, DiffResult } from "../../api/index.js";
import { otherIssuesGained, wasSearched } from "../../api/search-results.js";
import type { Town } from "../files/town.js";
import type { Findings, IssueWithFile, WithFiles } from "../findings.js";
import { atOwnLine } from "../imported-files.js";
import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import type { Style } from "../terminal/style.js";
import { issuesText, listText } from "./findings-text.js";
import { budgetAdvice, countText, INCOMPLETE_SEARCH, replayCommand } from "./messages.js";
import { Places } from "./places.js";

export type DiffWithFiles = WithFiles<DiffResult> & { issuesGained: IssueWithFile[]; issuesCured: IssueWithFile[] };

function summary(diff: DiffWithFiles): string {
  const { changed, changes, exhaustive } = diff;
  const found = `${changed ? countText(changes.length, "change") : "No change"} in behaviour.`;
  if (!wasSearched(diff)) return "The contracts could not be compared.";
  if (!exhaustive) return `Incomplete. ${INCOMPLETE_SEARCH}${changed ? ` So far: ${found}` : ""}`;
  return `${found} Every kind of day was compared.`;
}

function issueLines(issues: readonly IssueWithFile[], places: Places): string[] {
  return issues
    .map(atOwnLine)
    .map((issue) => `${places.fullLabel(issue.file, issue)}: ${issue.severity}[${issue.code}]: ${issue.message}`);
}

export async function diffText(diff: DiffWithFiles, newTown: Town, findings: Findings, style: Style): Promise<Chunks> {
  const places = new Places(findings);
  const marks: Partial<Record<Change["kind"], string>> = {
    "npc-added": style.green("+"),
    "npc-removed": style.red("-"),
  };
  const changes = diff.changes.map(({ kind, message, scenario, npcId }) => {
    const replay = scenario && kind === "behavior" && replayCommand(newTown, scenario, npcId);
    const replayLine = replay ? `  ${style.dim(`replay: ${replay}`)}\n` : "";
    return `${marks[kind] ?? style.yellow("~")} ${printable(message)}\n${replayLine}`;
  });
  return [
    ...(await issuesText(findings, style)),
    ...changes,
    changes.length > 0 ? "\n" : "",
    listText("Issues gained:", issueLines(otherIssuesGained(diff), places), style),
    listText("Issues fixed:", issueLines(diff.issuesCured, places), style),
    listText("Searched:", diff.covered, style),
    listText("Not searched:", diff.notCovered, style),
    `${style.bold(diff.exhaustive ? summary(diff) : style.yellow(summary(diff)))}\n`,
    ...budgetAdvice(diff).map((advice) => `${advice}\n`),
  ];
}

/** Besides Markdown and HTML, GitHub links mentions, issue numbers and URLs. A zero-width space stops that. */
function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&$]|^[-+=#]|(?<=^\d+)[.)]/g, "\\$&")
    .replace(/[@#](?=\w)|:(?=\/\/)|www(?=\.)/gi, "$&&#8203;");
}

function listMarkdown(title: string, sentences: readonly string[]): string {
  if (sentences.length === 0) return "";
  return `\n#### ${title}\n\n${sentences.map((sentence) => `- ${escapeMarkdown(sentence)}\n`).join("")}`;
}

export function diffMarkdown(diff: DiffWithFiles, findings: Findings): Chunks {
  const places = new Places(findings);
  const changes = diff.changes.map(({ message }) => message);
  const verdict = diff.exhaustive ? summary(diff) : `**${summary(diff)}**`;
  const advice = budgetAdvice(diff, (flag) => `\`${flag}\``);
  return [
    `### Townclock\n\n${[verdict, ...advice].join(" ")}\n`,
    listMarkdown("Issues", issueLines(diff.issues, places)),
    listMarkdown("Changes", changes),
    listMarkdown("Issues gained", issueLines(otherIssuesGained(diff), places)),
    listMarkdown("Issues fixed", issueLines(diff.issuesCured, places)),
    listMarkdown("Searched", diff.covered),
    listMarkdown("Not searched", diff.notCovered),
  ];
}
