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

function verdict({ result, files, search }: Findings, style: Style): string {
  const isIncomplete = search?.exhaustive === false;
  const where = files.length === 1 ? printable(files[0] as string) : count(files.length, "file");
  const found = `${tally(result)} in ${where}${search ? `, over ${count(search.cases, "day")}` : ""}.`;
  const paint = !result.valid ? style.red : result.issues.length > 0 || isIncomplete ? style.yellow : style.green;
  const sentence = isIncomplete
    ? `Incomplete. ${INCOMPLETE_SEARCH} So far: ${found.replace("No issues", "nothing")}`
    : found;
  const first = result.issues.find(({ severity }) => severity === "error") ?? result.issues[0];
  const hint = first ? `${style.dim(`For an example and its cure: townclock explain ${first.code}`)}\n` : "";
  return `${style.bold(paint(sentence))}\n${hint}`;
}

export async function findingsText(findings: Findings, style: Style): Promise<Pieces> {
  const issues = await issuesText(findings, style);
  return [...issues, ...scope(findings, style), verdict(findings, style)];
}
