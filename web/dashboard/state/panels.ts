import type { Change, ExpectationSpan, Issue, MinuteRange, SourcePosition } from "../../../wasm/api/index.js";
import type { Contract } from "./contract.js";
import type { Diagnosis } from "./diagnosis.js";
import type { SpanRef } from "./scenario-edits.js";

export interface IssueFilter {
  severity: string;
  npcId: string;
  code: string;
  /** How many to list. */
  limit: number;
}

/** In a comparison, the earlier version or the tab's own. */
export type Side = "before" | "after";

/** When a finding shows, and to whom. */
export interface Highlight extends MinuteRange {
  npcIds: readonly string[];
  /** The contract in which it was found, on each side that shows it. Once that is edited, its lanes lose their marks. */
  foundIn: Partial<Record<Side, Contract>>;
}

/** The issue or change that was last clicked. An issue has its diagnosis once its day has been played. */
export interface SelectedFinding extends Partial<Diagnosis> {
  finding: Issue | Change;
}

/** How a tab's panels are set. None of it is saved. */
export interface Panels {
  review: "issues" | "verify" | "compare" | "log" | "files";
  stage: "map" | "source" | "year" | "evaluators";
  lanes: "npcs" | "places";
  /** Whether the lanes show the authored blocks, and a drag there changes them. */
  isEditing: boolean;
  search: string;
  /** The file that Source shows; null for the root, or for a mod's imported contract. */
  path: string | null;
  /** How Source shows a CSV or TSV file. */
  tableAs: "table" | "text";
  /** A position for Source to scroll to, cleared once it has. */
  reveal: (SourcePosition & { takesFocus: boolean }) | null;
  /** The spell, event or story change whose form is open. */
  span: SpanRef | null;
  highlight: Highlight | null;
  selectedFinding: SelectedFinding | null;
  /** The broken expectation that was last clicked. */
  breach: ExpectationSpan | null;
}

export const ISSUES_PER_PAGE = 100;

export const FILES_PER_PAGE = 1000;

export function noFileFilter(): { search: string; onlyWithIssues: boolean; limit: number } {
  return { search: "", onlyWithIssues: false, limit: FILES_PER_PAGE };
}

export function noFilter(): IssueFilter {
  return { severity: "", npcId: "", code: "", limit: ISSUES_PER_PAGE };
}

export function initialPanels(): Panels {
  return {
    review: "issues",
    stage: "map",
    lanes: "npcs",
    isEditing: false,
    search: "",
    path: null,
    tableAs: "table",
    reveal: null,
    span: null,
    highlight: null,
    selectedFinding: null,
    breach: null,
  };
}
