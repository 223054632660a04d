// The list of Verify's findings about the chosen NPC, beneath its year.
import { html, nothing, type TemplateResult } from "lit";
import type { CalendarDescription, Issue, YearDay } from "../../../wasm/api/index.js";
import { pluralize } from "../../views/labels.js";
import { dateText } from "../../views/time.js";
import { goToIssue } from "../state/navigate.js";
import { ISSUES_PER_PAGE, noFilter } from "../state/panels.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import type { DatedFinding } from "./dated-findings.js";
import { yearOf } from "./dates.js";

export interface YearFindings {
  calendar: CalendarDescription;
  days: readonly YearDay[];
  today: number;
  npcId: string;
  /** All that are about the NPC, and those of them that have a date. */
  issues: readonly Issue[];
  dated: readonly DatedFinding[];
}

const MAX_LISTED = 20;

function showInVerify(session: Session, npcId: string, issue?: Issue): void {
  const { panels, filters, verification } = session;
  const { answer } = verification.search;
  // A long list shows only its first page, and a filter may hide the finding.
  const isLong = (answer?.issues.length ?? 0) > ISSUES_PER_PAGE;
  setState(filters.verify, { ...noFilter(), ...((isLong || !issue) && { npcId }) });
  setState(panels, { review: "verify" });
  if (!issue || !answer) return;
  goToIssue(session, issue, answer.version, { showsSource: false });
  session.whenPlayed(() => {
    session.choose(npcId);
    document.querySelector(".review .finding.current")?.scrollIntoView({ block: "nearest" });
  });
}

function entry(
  session: Session,
  { calendar, days, today, npcId }: YearFindings,
  finding: DatedFinding,
): TemplateResult {
  const { issue, day, difference } = finding;
  const shown = days[day - (days[0]?.day ?? 1)];
  const date = shown ? dateText({ ...shown, weather: null }) : `Day ${day}, in year ${yearOf(calendar, day)}`;
  const state = session.verification.search.isOutOfDate(session.content) ? "old" : issue.severity;
  return html`<li><button type="button" aria-current=${day === today ? "date" : nothing} @click=${() => showInVerify(session, npcId, issue)}>
    <i class="found is-${state} ${difference ? "is-elsewhere" : ""}"></i>
    <span><span class="visually-hidden">${issue.severity}: </span><b>${date}.</b> ${issue.message}
      ${difference ? html`<small>${difference}</small>` : nothing}</span></button></li>`;
}

function status(session: Session, { issues, dated }: YearFindings): unknown {
  const { verification, content } = session;
  const { search, isAutomatic } = verification;
  const isRunning = search.status === "running";
  const run = (label: string): unknown =>
    isRunning || (isAutomatic && search.answer)
      ? nothing
      : html` <button type="button" class="link" @click=${() => verification.run(content, "asked")}>${label}</button>`;
  if (!search.answer)
    return html`${isRunning ? "Verifying…" : "The town has not been verified."}${run("Verify all days")}`;
  if (search.isOutOfDate(content))
    return html`<b>Out of date.</b> The town has changed since Verify ran.${run("Verify again")}`;
  if (dated.length > 0) return "Each is marked on one date that shows it, and may show on others.";
  if (issues.length > 0) return nothing;
  return search.answer.exhaustive
    ? "Verify found nothing on any day."
    : "Verify found nothing in the part that it searched.";
}

export function findingList(session: Session, findings: YearFindings): TemplateResult {
  const { issues, dated, today, npcId } = findings;
  // Those of the day on screen are never among the ones that are left out.
  const listed = dated.filter(({ day }, index) => index < MAX_LISTED || day === today).slice(0, 2 * MAX_LISTED);
  const rest = issues.length - listed.length;
  const restText = `${pluralize(rest, listed.length > 0 ? "other finding" : "finding")}${dated.length === listed.length ? " with no date" : ""}`;
  return html`<div class="year-findings" role="group" aria-label="Findings">
    ${listed.length > 0 ? html`<ul>${listed.map((finding) => entry(session, findings, finding))}</ul>` : nothing}
    <p class="hint">${status(session, findings)}
      ${rest > 0 ? html`<button type="button" class="link" @click=${() => showInVerify(session, npcId)}>${restText}</button>` : nothing}</p>
  </div>`;
}
