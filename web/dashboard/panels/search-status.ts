// What the Verify and Compare tabs share: a search's progress, failure and coverage.
import { html, nothing, type TemplateResult } from "lit";
import { CircleCheck, History, type IconNode, TriangleAlert } from "lucide";
import type { SearchResult } from "../../../wasm/api/index.js";
import { icon } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import type { Search } from "../state/search.js";

/** Fills a panel that has no list to show: an icon, a title, and what to do next. */
export function emptyState(mark: IconNode, title: string, body: unknown, tone = ""): TemplateResult {
  return html`<div class="empty-state ${tone}">${icon(mark)}<h2>${title}</h2>${body}</div>`;
}

export function collapsibleList(summary: string, lines: readonly string[]): unknown {
  if (lines.length === 0) return nothing;
  return html`<details><summary>${summary}</summary><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul></details>`;
}

/** Says that nothing is wrong, in green only while that is known to be so. */
export function allClear(isOutOfDate: boolean, title: string, pastTitle: string, body: unknown): TemplateResult {
  return isOutOfDate
    ? emptyState(History, pastTitle, body, "out-of-date")
    : emptyState(CircleCheck, title, body, "good");
}

/** For a panel's tab, which would look clean with no count on it. */
export function partialMark(answer: SearchResult | undefined): unknown {
  if (!answer || answer.exhaustive) return nothing;
  return html`<span class="partial-mark" role="img" aria-label="not complete" title="The search is not complete">${icon(TriangleAlert)}</span>`;
}

export function banner(text: unknown, again: () => void): TemplateResult {
  return html`<div class="banner" role="status"><span>${text}</span><button type="button" @click=${again}>Run again</button></div>`;
}

/** Shows a search's progress, or its answer with a warning if that is incomplete or if texts have `changed` since. */
export function searchStatus<Answer extends SearchResult>(
  search: Search<Answer>,
  changed: string | null,
  again: () => void,
  draw: (answer: NonNullable<Search<Answer>["answer"]>) => unknown,
): unknown {
  const { status, answer, progress } = search;
  if (status === "running") {
    return html`<div class="empty-state"><h2>Searching every kind of day…</h2>
      <progress aria-label="Search" value=${progress ?? nothing}></progress>
      <button type="button" @click=${() => search.cancel()}>Cancel</button></div>`;
  }
  if (!answer)
    return banner(status === "cancelled" ? "The search was cancelled." : `The search failed. ${search.failure}`, again);
  const gaps = html`<div class="banner"><span><b>The search is not complete.</b> Not covered: ${answer.notCovered.join(" ")}</span></div>`;
  return html`${changed === null ? nothing : banner(html`<b>Out of date.</b> ${changed} changed since this search.`, again)}
    ${answer.exhaustive ? nothing : gaps} ${draw(answer)} ${collapsibleList("What was searched", answer.covered)}`;
}

/** Each flag doubles the count, so very large ones are not spelled out. */
export function daysText({ cases }: SearchResult): string {
  return cases > 1e9 ? "over a billion possible days" : pluralize(cases, "possible day");
}
