// The left panel, with the Issues, Verify, Compare, Log and Files tabs.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Issue } from "../../../wasm/api/index.js";
import { pluralize } from "../../views/labels.js";
import { openFiles } from "../files/open.js";
import { askForFiles } from "../files/pick.js";
import { isLogOutOfDate, logPanel } from "../log/log-panel.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import type { Workspace } from "../state/workspace.js";
import { issueBadge } from "./badge.js";
import { comparePanel } from "./compare.js";
import { type Option, tabbedPanel } from "./controls.js";
import { filesPanel } from "./file-list.js";
import { issueList } from "./issue-list.js";
import { allClear, banner, collapsibleList, partialMark } from "./search-status.js";
import { rarerDays, verifyPanel } from "./verify.js";

/** A served town's files come from the disk, so only another tab can be given those that it lacks. */
function missingFilesBanner(workspace: Workspace, { work, analysis }: Session): unknown {
  if (work.origin !== null || !analysis.issues.some(({ code }) => code === "include-missing")) return nothing;
  const add = (what: "files" | "folder"): Promise<void> => openFiles(workspace, askForFiles(what));
  return html`<div class="banner missing-files" role="status">
    <span><b>Some of this town's files are not here.</b> Drop them, or their folder, on the page.</span>
    <button type="button" @click=${() => add("files")}>Add files…</button>
    <button type="button" @click=${() => add("folder")}>Add a folder…</button></div>`;
}

function issuesPanel(session: Session): unknown {
  const { analysis } = session;
  const { parsed, issues } = analysis;
  if (!parsed) return nothing;
  const { description, imported } = parsed;
  // While the engine is catching up with typing, its answer is moments away, and a warning would only flicker.
  const isOutOfDate = analysis.failure !== undefined;
  const warning = isOutOfDate
    ? banner(html`<b>Out of date.</b> The last check did not finish.`, () => analysis.retry())
    : nothing;
  const limits = collapsibleList("What the import does not model", imported?.notModelled ?? []);
  const omitted = description.omittedIssues + (imported?.omittedIssues ?? 0);
  if (issues.length > 0) {
    return html`${warning}${issueList(session, issues, { version: parsed, isOutOfDate }, session.filters.issues)}
      ${omitted ? html`<p class="hint padded">${pluralize(omitted, "more issue")} will be listed once these are fixed.</p>` : nothing}${limits}`;
  }

  const body = isOutOfDate
    ? html`<p>Nothing was wrong before the last change.</p>`
    : rarerDays(session, description.name ?? "this contract");
  return html`${warning}${allClear(isOutOfDate, "No issues", "Not checked", body)}${limits}`;
}

function badge(issues: readonly Issue[] | undefined, isOutOfDate: boolean): unknown {
  return guard([issues, isOutOfDate], () => issueBadge(issues, isOutOfDate));
}

export function review(workspace: Workspace, session: Session): TemplateResult {
  const { panels, analysis, content } = session;
  const { search } = session.verification;
  const hasFiles = content.kind === "contract" && content.sources.length > 1;
  const filesTab: Option<"files">[] = hasFiles ? [["files", "Files"]] : [];
  const logged = session.logCheck?.answer;
  const logTab: Option<"log">[] = session.work.log
    ? [["log", html`Log ${badge(logged?.issues, isLogOutOfDate(session))}${partialMark(logged)}`]]
    : [];
  const isGone = (panels.review === "files" && !hasFiles) || (panels.review === "log" && !session.work.log);
  const shown = isGone ? "issues" : panels.review;
  const bodies = {
    issues: () => html`${missingFilesBanner(workspace, session)}${issuesPanel(session)}`,
    files: () => filesPanel(session),
    log: () => logPanel(workspace, session),
    verify: () => verifyPanel(session),
    compare: () => comparePanel(workspace, session),
  };
  return tabbedPanel(
    "Review",
    [
      ["issues", html`Issues ${badge(analysis.issues, analysis.failure !== undefined)}`],
      [
        "verify",
        html`Verify ${badge(search.answer?.issues, search.isOutOfDate(content))}${partialMark(search.answer)}`,
      ],
      ["compare", html`Compare ${partialMark(session.comparison?.search.answer)}`],
      ...logTab,
      ...filesTab,
    ],
    shown,
    (tab) => setState(panels, { review: tab }),
    bodies[shown](),
  );
}
