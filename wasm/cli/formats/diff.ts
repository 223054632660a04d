/** The result of `diff`, as text or Markdown. */
import type { DiffResult } from "../../api/index.js";
import type { Town } from "../files/town.js";
import type { Findings, IssueWithFile, WithFiles } from "../findings.js";
import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import type { Style } from "../terminal/style.js";
import { issuesText, listText } from "./findings-text.js";
import { countText, INCOMPLETE_SEARCH, replayCommand } from "./messages.js";
import { Places } from "./places.js";

export type DiffWithFiles = WithFiles<DiffResult> & { issuesGained: IssueWithFile[]; issuesCured: IssueWithFile[] };

function summary({ valid, changed, changes, exhaustive, cases }: DiffWithFiles): string {
  const found = `${countText(changes.length, "change")} in behaviour, over ${countText(cases, "day")}.`;
  if (!valid && cases === 0) return "The contracts could not be compared.";
  if (!exhaustive) return `Incomplete. ${INCOMPLETE_SEARCH}${changed ? ` So far: ${found}` : ""}`;
  return changed ? found : `No change in behaviour, over ${countText(cases, "day")}.`;
}

function issueLines(issues: readonly IssueWithFile[], places: Places): string[] {
  return issues.map(
    (issue) => `${places.fullLabel(issue.file, issue)}: ${issue.severity}[${issue.code}]: ${issue.message}`,
  );
}

export async function diffText(diff: DiffWithFiles, newTown: Town, findings: Findings, style: Style): Promise<Chunks> {
  const places = new Places(findings);
  const marks = { behavior: style.yellow("~"), "npc-added": style.green("+"), "npc-removed": style.red("-") };
  const changes = diff.changes.map(({ kind, message, scenario, npcId }) => {
    const replay = scenario && kind === "behavior" && replayCommand(newTown, scenario, npcId);
    const replayLine = replay ? `  ${style.dim(`replay: ${replay}`)}\n` : "";
    return `${marks[kind]} ${printable(message)}\n${replayLine}`;
  });
  return [
    ...(await issuesText(findings, style)),
    ...changes,
    changes.length > 0 ? "\n" : "",
    listText("Issues gained:", issueLines(diff.issuesGained, places), style),
    listText("Issues fixed:", issueLines(diff.issuesCured, places), style),
    listText("Not searched:", diff.notCovered, style),
    `${style.bold(summary(diff))}\n`,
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
  return [
    `### Townclock\n\n${summary(diff)}\n`,
    listMarkdown("Issues", issueLines(diff.issues, places)),
    listMarkdown("Changes", changes),
    listMarkdown("Issues gained", issueLines(diff.issuesGained, places)),
    listMarkdown("Issues fixed", issueLines(diff.issuesCured, places)),
    listMarkdown("Not searched", diff.notCovered),
  ];
}
