/** What the command and the dashboard both read from a result of `verify` or `diff`. */
import type { SearchResult } from "./types/analysis.js";
import type { Issue } from "./types/issue.js";

/** A search starts afresh, so each try must be much larger than the last to be worth its time. */
const BUDGET_GROWTH = 4;

/** The budget to try next, after this search ran out of its own. */
export function largerBudget({ budget }: Pick<SearchResult, "budget">): number {
  return budget * BUDGET_GROWTH;
}

/** False if a contract could not be read, or an option was wrong. */
export function wasSearched({ valid, covered }: Pick<SearchResult, "valid" | "covered">): boolean {
  return valid || covered.length > 0;
}

function keyOf({ document, code, file, sheet, line, column, message }: Issue): string {
  return JSON.stringify([document, code, file, sheet, line, column, message]);
}

/** A new error is in both `issues` and `issuesGained`. These are the gained ones that `issues` lacks. */
export function otherIssuesGained<Item extends Issue>(diff: { issues: Item[]; issuesGained: Item[] }): Item[] {
  const listed = new Set(diff.issues.map(keyOf));
  return diff.issuesGained.filter((issue) => !listed.has(keyOf(issue)));
}
