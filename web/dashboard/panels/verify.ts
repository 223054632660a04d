import { html, nothing } from "lit";
import { CalendarSearch, CircleCheck } from "lucide";
import { assign } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { subjectOf } from "../state/sources.js";
import { issueList, tally } from "./issue-list.js";
import { daysText, searchStatus, statement } from "./search-status.js";

export function startVerify(session: Session): void {
  assign(session.panels, { review: "verify" });
  void session.verification.start(session.content, (engine) => engine.call("verify", subjectOf(session.content)));
}

export function verifyPanel(session: Session): unknown {
  const start = (): void => startVerify(session);
  if (session.verification.status === "idle") {
    return statement(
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
        ? statement(
            CircleCheck,
            "Every day holds",
            html`<p>Nothing goes wrong on any of ${daysText(answer)}.</p>`,
            "good",
          )
        : html`<p class="summary">Nothing was found in the part that was searched.</p>`;
    }
    return html`<p class="summary"><b>${tally(issues)}</b>${omittedIssues ? ` and ${omittedIssues} more` : nothing}
      in ${daysText(answer)}.</p>${issueList(session, issues, session.filters.verify)}`;
  });
}
