// What the Verify and Compare tabs share: a search's progress, failure and coverage.
import { html, nothing, type TemplateResult } from "lit";
import { CircleCheck, History, type IconNode, TriangleAlert } from "lucide";
import type { SearchResult } from "../../../wasm/api/index.js";
import { largerBudget } from "../../../wasm/api/search-results.js";
import { icon } from "../../views/icons.js";
import type { Found, Occasion, Search } from "../state/search.js";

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
export function partialMark(answer: Pick<SearchResult, "exhaustive"> | undefined): unknown {
  if (!answer || answer.exhaustive) return nothing;
  return html`<span class="partial-mark" role="img" aria-label="not complete" title="The search is not complete">${icon(TriangleAlert)}</span>`;
}

export function banner(text: unknown, again: () => void): TemplateResult {
  return html`<div class="banner" role="status"><span>${text}</span><button type="button" @click=${again}>Run again</button></div>`;
}

type SearchState = Pick<Search<SearchResult>, "status" | "progress" | "failure" | "cancel">;

interface Controls {
  /** The start of a sentence that says which texts have changed since the search; null if none has. */
  changed: string | null;
  run(occasion: Occasion, budget?: number): void;
  /** For a search that runs again by itself: what stands in place of the banner that offers to. */
  automaticNote?: unknown;
}

function progressBar({ progress }: SearchState): TemplateResult {
  return html`<progress aria-label="Search" value=${progress ?? nothing}></progress>`;
}

/** One button starts and stops the larger search, so that it keeps the focus. */
function goingOn(search: SearchState, answer: SearchResult, { changed, run }: Controls): unknown {
  const isRunning = search.status === "running";
  if (!answer.outOfBudget || (changed !== null && !isRunning)) return nothing;
  const budget = largerBudget(answer);
  const press = ({ detail }: MouseEvent): void => {
    // The second click of a double click would undo the first.
    if (detail > 1) return;
    if (isRunning) search.cancel();
    else run("further", budget);
  };
  const label = isRunning ? "Stop" : `Go on with a budget of ${budget.toLocaleString("en")}`;
  return html`<button type="button" @click=${press}>${label}</button>${isRunning ? progressBar(search) : nothing}`;
}

function gaps(search: SearchState, answer: SearchResult, controls: Controls): unknown {
  if (answer.exhaustive) return nothing;
  const reasons = `${answer.outOfBudget || answer.notCovered.length === 0 ? "" : "Not covered: "}${answer.notCovered.join(" ")}`;
  return html`<div class="banner gaps"><span><b>The search is not complete.</b> ${reasons}</span>
    ${goingOn(search, answer, controls)}</div>`;
}

function notice({ status, failure }: SearchState, { changed, run, automaticNote }: Controls): unknown {
  const again = (): void => run("asked");
  if (status === "failed") {
    const kept = changed === null ? "This is what the one before it found." : "What follows is out of date.";
    return banner(html`<b>The last search failed.</b> ${failure} ${kept}`, again);
  }
  if (automaticNote) return automaticNote;
  return changed === null ? nothing : banner(html`<b>Out of date.</b> ${changed} changed since this search.`, again);
}

/** Shows a search's progress, or its answer with a warning if that is incomplete or out of date. */
export function searchStatus<Answer extends SearchResult>(
  search: Search<Answer>,
  controls: Controls,
  draw: (answer: Found<Answer>) => unknown,
): unknown {
  const { status, answer } = search;
  if (answer) {
    return html`${notice(search, controls)} ${gaps(search, answer, controls)} ${draw(answer)}
      ${collapsibleList("What was searched", answer.covered)}`;
  }
  if (status === "running") {
    return html`<div class="empty-state"><h2>Searching every kind of day…</h2>${progressBar(search)}
      <button type="button" @click=${() => search.cancel()}>Cancel</button></div>`;
  }
  const cause = status === "cancelled" ? "The search was cancelled." : `The search failed. ${search.failure}`;
  return banner(cause, () => controls.run("asked"));
}
