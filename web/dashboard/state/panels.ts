import type { MinuteRange, SourcePosition } from "../../../wasm/api/index.js";
import type { SpanRef } from "./scenario-edits.js";

export interface IssueFilter {
  severity: string;
  npcId: string;
  code: string;
  /** How many to list. */
  limit: number;
}

/** How a tab's panels are set. None of it is saved. */
export interface Panels {
  review: "issues" | "verify" | "compare";
  stage: "map" | "source" | "evaluators";
  lanes: "npcs" | "places";
  search: string;
  /** The mod's file that is in the editor; null for the contract. */
  path: string | null;
  /** A position for the editor to scroll to, cleared once it has. */
  reveal: (SourcePosition & { takesFocus: boolean }) | null;
  /** The weather span or event whose form is open. */
  span: SpanRef | null;
  highlight: MinuteRange | null;
  /** The issue or change that was last clicked. */
  selectedFinding: object | null;
}

export const ISSUES_PER_PAGE = 100;

export function noFilter(): IssueFilter {
  return { severity: "", npcId: "", code: "", limit: ISSUES_PER_PAGE };
}

export function initialPanels(): Panels {
  return {
    review: "issues",
    stage: "map",
    lanes: "npcs",
    search: "",
    path: null,
    reveal: null,
    span: null,
    highlight: null,
    selectedFinding: null,
  };
}
