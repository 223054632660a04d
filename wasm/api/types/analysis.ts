/** The options and results of `verify` and `diff`. */
import type { Scenario } from "./input.js";
import type { Issue, Result } from "./issue.js";

export interface SearchOptions {
  /** How much work to do before giving up. 0 is the default, which grows with the contract, and Infinity is no limit. */
  budget?: number;
  /** Called now and then with how much of the search is done. */
  onProgress?: (done: number, total: number) => void;
}

export interface VerifyOptions extends SearchOptions {
  /** Searches only part `index` (from 1) of `count`. */
  shard?: { index: number; count: number };
}

export interface SearchResult extends Result {
  /** False when anything was left out. `notCovered` says what. */
  exhaustive: boolean;
  /** True when the search stopped for lack of budget, so that a larger one would go further. */
  outOfBudget: boolean;
  /** The budget that was in force, which may be the default. 0 when no search ran. */
  budget: number;
  /** How many different days the search covers. To tell a person, use `covered`. */
  cases: number;
  /** Sentences that say what was searched. */
  covered: string[];
  /** Sentences that say what was not. */
  notCovered: string[];
}

export type VerifyResult = SearchResult;

export interface Change {
  kind: "behavior" | "npc-added" | "npc-removed" | "entity" | "seats";
  npcId: string;
  /** Shows the change under `simulate`, on either contract. Null unless `kind` is "behavior". */
  scenario: Scenario | null;
  /** Minutes since the start of `scenario`. */
  start: number | null;
  end: number | null;
  /** What the NPC did then, and what it does now, in words. */
  before: string | null;
  after: string | null;
  message: string;
}

export interface DiffResult extends SearchResult {
  changed: boolean;
  changes: Change[];
  /** What `verify` finds only in the new contract. */
  issuesGained: Issue[];
  /** What it finds only in the old one. */
  issuesCured: Issue[];
}
