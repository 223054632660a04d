import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { CircleCheck } from "lucide";
import type { Issue } from "../../../wasm/api/index.js";
import { counted } from "../../views/words.js";
import { assign } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import type { Workspace } from "../state/workspace.js";
import { comparePanel } from "./compare.js";
import { tabbedPanel } from "./controls.js";
import { issueList, tally } from "./issue-list.js";
import { sentences, statement } from "./search-status.js";
import { startVerify, verifyPanel } from "./verify.js";

function issuesPanel(session: Session): unknown {
  const { reading, issues } = session.analysis;
  if (!reading) return nothing;
  const { description, imported } = reading;
  const limits = sentences("What the import does not model", imported?.notModelled ?? []);
  const omitted = description.omittedIssues + (imported?.omittedIssues ?? 0);
  if (issues.length > 0) {
    return html`${issueList(session, issues, session.filters.issues)}
      ${omitted ? html`<p class="hint padded">${counted(omitted, "more issue")} will be listed once these are mended.</p>` : nothing}${limits}`;
  }

  return html`${statement(
    CircleCheck,
    "No issues",
    html`<p>Nothing is wrong with ${description.name ?? "this contract"}, or with the day on show. A rarer day may still hide a fault.</p>
      <button type="button" @click=${() => startVerify(session)}>Verify all days</button>`,
    "good",
  )}${limits}`;
}

function badge(issues: readonly Issue[] | undefined): unknown {
  return guard([issues], () => {
    if (!issues?.length) return nothing;
    const severity = issues.some((issue) => issue.severity === "error") ? "error" : "warning";
    return html`<span class="badge ${severity}" title=${tally(issues)}>${issues.length.toLocaleString("en")}</span>`;
  });
}

export function review(workspace: Workspace, session: Session): TemplateResult {
  const { panels, analysis, verification } = session;
  const bodies = {
    issues: () => issuesPanel(session),
    verify: () => verifyPanel(session),
    compare: () => comparePanel(workspace, session),
  };
  return tabbedPanel(
    "Review",
    [
      ["issues", html`Issues ${badge(analysis.issues)}`],
      ["verify", html`Verify ${badge(verification.answer?.issues)}`],
      ["compare", "Compare"],
    ],
    panels.review,
    (tab) => assign(panels, { review: tab }),
    bodies[panels.review](),
  );
}
