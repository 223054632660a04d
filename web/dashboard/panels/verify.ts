// The Verify tab: the issues that a search of every kind of day found, and the way to start one.
import { html, nothing, type TemplateResult } from "lit";
import { CalendarSearch } from "lucide";
import type { VerifyResult } from "../../../wasm/api/index.js";
import { wasSearched } from "../../../wasm/api/search-results.js";
import { setState } from "../state/redraw.js";
import type { Found, Occasion } from "../state/search.js";
import type { Session } from "../state/session.js";
import { issueCountText, issueList } from "./issue-list.js";
import { allClear, emptyState, searchStatus } from "./search-status.js";

/** What Issues says when it has none: that is no promise for the other days, which are Verify's. */
export function rarerDays(session: Session, name: string): TemplateResult {
  const { verification, content, panels } = session;
  const { isAutomatic, search } = verification;
  const go = (): void => {
    setState(panels, { review: "verify" });
    if (!isAutomatic) verification.run(content, "asked");
  };
  const otherDays = isAutomatic ? "Verify tries the other days as you type." : "A rarer day may still hide a fault.";
  const text = search.answer?.issues.length
    ? `Nothing is wrong with the day on show, but Verify's last search of ${name} found issues.`
    : `Nothing is wrong with ${name}, or with the day on show. ${otherDays}`;
  return html`<p>${text}</p>
    <button type="button" @click=${go}>${isAutomatic ? "Go to Verify" : "Verify all days"}</button>`;
}

/** One line that is always there, so that nothing moves as the answer goes out of date and is renewed. */
function automaticNote({ analysis }: Session, isOutOfDate: boolean): TemplateResult {
  const isReadable = !analysis.failure && analysis.parsed?.description.calendar;
  const text = isOutOfDate
    ? html`<b>Out of date.</b> ${isReadable ? "Verifying again…" : "See Issues first."}`
    : "Up to date. Verified as you type.";
  return html`<p class="automatic-note">${text}</p>`;
}

function coverageText(answer: VerifyResult): string {
  if (!wasSearched(answer)) return ", and nothing could be searched.";
  return answer.exhaustive ? ". Every kind of day was searched." : " in the part that was searched.";
}

function results(session: Session, answer: Found<VerifyResult>, isOutOfDate: boolean): TemplateResult {
  const { issues, omittedIssues, exhaustive, version } = answer;
  if (issues.length > 0) {
    return html`<p class="summary"><b>${issueCountText(issues)}</b>${omittedIssues ? ` and ${omittedIssues} more` : nothing}${coverageText(answer)}</p>
      ${issueList(session, issues, { version, isOutOfDate }, session.filters.verify)}`;
  }
  if (!exhaustive) return html`<p class="summary">Nothing was found in the part that was searched.</p>`;
  const modIssues = session.analysis.parsed?.imported?.issues ?? [];
  if (modIssues.length > 0 && !isOutOfDate) {
    return html`<p class="summary">Nothing more was found on any kind of day, but the mod's own files have
      <b>${issueCountText(modIssues)}</b>. See Issues.</p>`;
  }
  const body = html`<p>${isOutOfDate ? "Before it, nothing went" : "Nothing goes"} wrong on any date, in any story or weather.</p>`;
  return allClear(isOutOfDate, "Every day holds", "Not verified since the change", body);
}

export function verifyPanel(session: Session): unknown {
  const { search, isAutomatic } = session.verification;
  const run = (occasion: Occasion, budget?: number): void =>
    session.verification.run(session.content, occasion, budget);
  if (search.status === "idle") {
    return emptyState(
      CalendarSearch,
      "Find the bad day",
      html`<p>Some faults show on one day in a hundred. Verify tries every date, flag, roll of chance and kind of weather.</p>
        <button type="button" class="primary" @click=${() => run("asked")}>Verify all days</button>`,
    );
  }
  const isOutOfDate = search.isOutOfDate(session.content);
  const controls = {
    changed: isOutOfDate ? "The contract has" : null,
    run,
    automaticNote: isAutomatic && automaticNote(session, isOutOfDate),
  };
  return searchStatus(search, controls, (answer) => results(session, answer, isOutOfDate));
}
