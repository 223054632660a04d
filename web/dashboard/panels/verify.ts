// The Verify tab: starts a search of every kind of day, and lists the issues that it finds.
import { html, nothing } from "lit";
import { CalendarSearch, CircleCheck } from "lucide";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { contractSourceOf } from "../state/sources.js";
import { issueCountText, issueList } from "./issue-list.js";
import { daysText, emptyState, searchStatus } from "./search-status.js";

export function startVerify(session: Session): void {
  setState(session.panels, { review: "verify" });
  void session.verification.start(session.content, (engine) =>
    engine.call("verify", contractSourceOf(session.content)),
  );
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
  return searchStatus(session, session.verification, start, (answer) => {
    const { issues, omittedIssues, exhaustive } = answer;
    if (issues.length === 0) {
      return exhaustive
        ? emptyState(
            CircleCheck,
            "Every day holds",
            html`<p>Nothing goes wrong on any of ${daysText(answer)}.</p>`,
            "good",
          )
        : html`<p class="summary">Nothing was found in the part that was searched.</p>`;
    }
    return html`<p class="summary"><b>${issueCountText(issues)}</b>${omittedIssues ? ` and ${omittedIssues} more` : nothing}
      in ${daysText(answer)}.</p>${issueList(session, issues, session.filters.verify)}`;
  });
}
