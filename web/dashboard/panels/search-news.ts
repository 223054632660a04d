// Tells a screen reader what Verify and Compare found, whichever tab is open.
import { html, type TemplateResult } from "lit";
import type { SearchResult } from "../../../wasm/api/index.js";
import { wasSearched } from "../../../wasm/api/search-results.js";
import { pluralize } from "../../views/labels.js";
import type { Session } from "../state/session.js";
import { issueCountText } from "./issue-list.js";

function news(name: string, answer: SearchResult, found: string): string {
  if (!wasSearched(answer)) return `${name} could not search.`;
  if (answer.outOfBudget)
    return `${name} found ${found} before its budget of ${answer.budget.toLocaleString("en")} ran out.`;
  return `${name} found ${found}${answer.exhaustive ? "" : ", but the search is not complete"}.`;
}

/** Silent after an edit that changes no finding, so that typing is not talked over. */
function verifyNews({ verification: { search, isNews }, content }: Session): string {
  const { answer } = search;
  if (!answer || !isNews || search.isOutOfDate(content)) return "";
  return news("Verify", answer, issueCountText(answer.issues) || "no issues");
}

function compareNews({ comparison, content }: Session): string {
  const answer = comparison?.search.answer;
  if (!answer || comparison.hasBaselineChanged || comparison.search.isOutOfDate(content)) return "";
  return news("Compare", answer, answer.changed ? pluralize(answer.changes.length, "change") : "no change");
}

export function searchNews(session: Session): TemplateResult {
  return html`<p class="visually-hidden search-news" role="status">${verifyNews(session)}</p>
    <p class="visually-hidden search-news" role="status">${compareNews(session)}</p>`;
}
