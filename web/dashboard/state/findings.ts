// Tells which finding of one search is which of the next, so that a new answer does not lose the user's place.
import type { Change, Issue } from "../../../wasm/api/index.js";
import type { Panels } from "./panels.js";

export type Finding = Issue | Change;

/** It leaves out a position in text, which an edit above it moves. A table's cell has no other address. */
export function findingKey(finding: Finding): string {
  if ("kind" in finding) return JSON.stringify([finding.kind, finding.npcId, finding.message]);
  const { document, code, file, sheet, pointer, line, column, message } = finding;
  return JSON.stringify([document, code, file, sheet, pointer ?? [line, column], message]);
}

export function isSameFinding(a: Finding | undefined, b: Finding): boolean {
  return a !== undefined && findingKey(a) === findingKey(b);
}

/** Selects the finding among `found` that stands for the selected one. Its diagnosis may no longer hold, and goes. */
export function keepSelection(panels: Panels, found: readonly Finding[]): void {
  const finding = found.find((other) => isSameFinding(panels.selectedFinding?.finding, other));
  if (finding) panels.selectedFinding = { finding };
}
