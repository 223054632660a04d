/** The default format: each issue with its source line, what was searched, and a summary. */
import { wasSearched } from "../../api/search-results.js";
import type { Findings } from "../findings.js";
import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import type { Style } from "../terminal/style.js";
import { budgetAdvice, countText, INCOMPLETE_SEARCH, issueCounts } from "./messages.js";

export function listText(title: string, sentences: readonly string[], style: Style): string {
  if (sentences.length === 0) return "";
  return `${style.bold(title)}\n${sentences.map((sentence) => `  - ${printable(sentence)}\n`).join("")}\n`;
}

export async function issuesText(findings: Findings, style: Style): Promise<Chunks> {
  if (findings.result.issues.length === 0) return [];
  // Loading the code that measures text would add 60% to the time for a valid file.
  return (await import("./diagnostics.js")).diagnostics(findings, style);
}

function coverageText({ search, notModelled = [] }: Findings, style: Style): string[] {
  return [
    listText("Searched:", search?.covered ?? [], style),
    listText("Not searched:", search?.notCovered ?? [], style),
    listText("Not modelled:", notModelled, style),
  ];
}

function summary({ result, files, search }: Findings): string {
  // An issue may be in a scenario's file, which is not among those that were checked.
  const names = [...new Set([...files, ...result.issues.map(({ file }) => file)])];
  const where = names.length === 1 ? printable(names[0] as string) : countText(names.length, "file");
  const found = `${issueCounts(result)} in ${where}`;
  if (!search) return `${found}.`;
  if (!wasSearched(search)) return `${found}, which could not be searched.`;
  if (!search.exhaustive) {
    const soFar = result.issues.length > 0 ? ` So far: ${found}.` : "";
    return `Incomplete. ${INCOMPLETE_SEARCH}${soFar}`;
  }
  if (search.notCovered.length > 0) return `${found}, in the part that was searched.`;
  return `${found}. Every kind of day was searched.`;
}

function summaryColor({ result, search }: Findings): "green" | "yellow" | "red" {
  if (result.issues.length === 0 && search?.exhaustive !== false) return "green";
  return result.valid ? "yellow" : "red";
}

function footer(findings: Findings, style: Style): string {
  const { issues } = findings.result;
  const colorize = style[summaryColor(findings)];
  const first = issues.find(({ severity }) => severity === "error") ?? issues[0];
  const hint = first ? `${style.dim(`For an example and its fix: townclock explain ${first.code}`)}\n` : "";
  const advice = findings.search ? budgetAdvice(findings.search) : [];
  return `${[style.bold(colorize(summary(findings))), ...advice].join("\n")}\n${hint}`;
}

export async function findingsText(findings: Findings, style: Style): Promise<Chunks> {
  const issues = await issuesText(findings, style);
  return [...issues, ...coverageText(findings, style), footer(findings, style)];
}
