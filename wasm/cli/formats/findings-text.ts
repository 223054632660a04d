import type { Findings } from "../findings.js";
import type { Pieces } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import type { Style } from "../terminal/style.js";
import { count, INCOMPLETE_SEARCH, tally } from "./words.js";

export function listText(title: string, sentences: readonly string[], style: Style): string {
  if (sentences.length === 0) return "";
  return `${style.bold(title)}\n${sentences.map((sentence) => `  - ${printable(sentence)}\n`).join("")}\n`;
}

/** Measuring text is slow to load, and a sound file needs none of it. */
export async function issuesText(findings: Findings, style: Style): Promise<Pieces> {
  if (findings.result.issues.length === 0) return [];
  return (await import("./diagnostics.js")).diagnostics(findings, style);
}

function scope({ search, notModelled = [] }: Findings, style: Style): string[] {
  return [
    listText("Searched:", search?.covered ?? [], style),
    listText("Not searched:", search?.notCovered ?? [], style),
    listText("Not modelled:", notModelled, style),
  ];
}

function summary({ result, files, search }: Findings): string {
  // An issue may be in a scenario's file, which is not among those that were checked.
  const names = [...new Set([...files, ...result.issues.map(({ file }) => file)])];
  const where = names.length === 1 ? printable(names[0] as string) : count(names.length, "file");
  if (!search) return `${tally(result)} in ${where}.`;
  if (!result.valid && search.covered.length === 0) return `${tally(result)} in ${where}, which could not be searched.`;
  if (!search.exhaustive) {
    return `Incomplete. ${INCOMPLETE_SEARCH}${result.issues.length > 0 ? ` So far: ${tally(result)} in ${where}.` : ""}`;
  }
  const reach = search.notCovered.length > 0 ? "in the part that was searched" : `over ${count(search.cases, "day")}`;
  return `${tally(result)} in ${where}, ${reach}.`;
}

function verdict(findings: Findings, style: Style): string {
  const { result, search } = findings;
  const isClean = result.issues.length === 0 && search?.exhaustive !== false;
  const paint = isClean ? style.green : result.valid ? style.yellow : style.red;
  const first = result.issues.find(({ severity }) => severity === "error") ?? result.issues[0];
  const hint = first ? `${style.dim(`For an example and its cure: townclock explain ${first.code}`)}\n` : "";
  return `${style.bold(paint(summary(findings)))}\n${hint}`;
}

export async function findingsText(findings: Findings, style: Style): Promise<Pieces> {
  const issues = await issuesText(findings, style);
  return [...issues, ...scope(findings, style), verdict(findings, style)];
}
