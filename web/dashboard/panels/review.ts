// The left panel, with the Issues, Verify and Compare tabs.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { CircleCheck } from "lucide";
import type { Issue } from "../../../wasm/api/index.js";
import { pluralize } from "../../views/labels.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import type { Workspace } from "../state/workspace.js";
import { comparePanel } from "./compare.js";
import { tabbedPanel } from "./controls.js";
import { issueCountText, issueList } from "./issue-list.js";
import { collapsibleList, emptyState } from "./search-status.js";
import { startVerify, verifyPanel } from "./verify.js";

function issuesPanel(session: Session): unknown {
  const { parsed, issues } = session.analysis;
  if (!parsed) return nothing;
  const { description, imported } = parsed;
  const limits = collapsibleList("What the import does not model", imported?.notModelled ?? []);
  const omitted = description.omittedIssues + (imported?.omittedIssues ?? 0);
  if (issues.length > 0) {
    return html`${issueList(session, issues, session.filters.issues)}
      ${omitted ? html`<p class="hint padded">${pluralize(omitted, "more issue")} will be listed once these are fixed.</p>` : nothing}${limits}`;
  }

  return html`${emptyState(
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
    return html`<span class="badge ${severity}" title=${issueCountText(issues)}>${issues.length.toLocaleString("en")}</span>`;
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
    (tab) => setState(panels, { review: tab }),
    bodies[panels.review](),
  );
}
