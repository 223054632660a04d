// The Verify tab: starts a search of every kind of day, and lists the issues that it finds.
import { html, nothing } from "lit";
import { CalendarSearch } from "lucide";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { issueCountText, issueList } from "./issue-list.js";
import { allClear, daysText, emptyState, searchStatus } from "./search-status.js";

export function startVerify(session: Session): void {
  setState(session.panels, { review: "verify" });
  void session.verification.start(session.content, (engine, contract) => engine.call("verify", contract));
}

export function verifyPanel(session: Session): unknown {
  const start = (): void => startVerify(session);
  if (session.verification.status === "idle") {
    return emptyState(
      CalendarSearch,
      "Find the bad day",
      html`<p>Some faults show on one day in a hundred. Verify tries every date, flag, roll of chance and kind of weather.</p>
        <button type="button" class="primary" @click=${start}>Verify all days</button>`,
    );
  }
  const isOutOfDate = session.verification.isOutOfDate(session.content);
  return searchStatus(session.verification, isOutOfDate ? "The contract has" : null, start, (answer) => {
    const { issues, omittedIssues, exhaustive, version } = answer;
    const modIssues = session.analysis.parsed?.imported?.issues ?? [];
    if (issues.length === 0 && exhaustive && modIssues.length > 0 && !isOutOfDate) {
      return html`<p class="summary">Nothing more was found in ${daysText(answer)}, but the mod's own files have
        <b>${issueCountText(modIssues)}</b>. See Issues.</p>`;
    }
    if (issues.length === 0) {
      return exhaustive
        ? allClear(
            isOutOfDate,
            "Every day holds",
            "Not verified since the change",
            html`<p>${isOutOfDate ? "Before it, nothing went" : "Nothing goes"} wrong on any of ${daysText(answer)}.</p>`,
          )
        : html`<p class="summary">Nothing was found in the part that was searched.</p>`;
    }
    return html`<p class="summary"><b>${issueCountText(issues)}</b>${omittedIssues ? ` and ${omittedIssues} more` : nothing}
      in ${daysText(answer)}.</p>${issueList(session, issues, { version, isOutOfDate }, session.filters.verify)}`;
  });
}
