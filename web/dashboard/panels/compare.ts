// The Compare tab: chooses an earlier version, and lists how behaviour and issues differ from it.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ArrowLeftRight, CircleCheck, GitCompareArrows, Minus, Plus } from "lucide";
import type { Change, DiffResult, Issue } from "../../../wasm/api/index.js";
import { icon } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import { readFiles } from "../files/open.js";
import { askForFiles } from "../files/pick.js";
import { Comparison } from "../state/comparison.js";
import { goToChange } from "../state/navigate.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { asOpened, type Content, isEdited } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";
import { closeButton } from "./controls.js";
import { issueCountText, issueItem, paged } from "./issue-list.js";
import { daysText, emptyState, searchStatus } from "./search-status.js";

const CHANGE_ICONS = { behavior: ArrowLeftRight, "npc-added": Plus, "npc-removed": Minus };

function compareWith(session: Session, name: string, before: Content): void {
  session.comparison = new Comparison(name, before);
  session.comparison.run(session.content);
  setState(session.panels, { lanes: "npcs" });
}

function chooser(workspace: Workspace, session: Session): TemplateResult {
  const fromDisk = async (): Promise<void> => {
    const [other] = (await readFiles(askForFiles(session.content.kind === "stardew" ? "folder" : "file"))).openables;
    if (other) compareWith(session, other.name, other.content);
  };
  const choice = (name: string, content: () => Content): TemplateResult =>
    html`<button type="button" @click=${() => compareWith(session, name, content())}><span>Compare with ${name}</span></button>`;
  return emptyState(
    GitCompareArrows,
    "See what a change does",
    html`<p>Choose the earlier version. Every day on which an NPC now behaves differently is listed.</p>
      <button type="button" class="primary" @click=${fromDisk}>Choose the earlier version…</button>
      ${isEdited(session.content) ? choice("the version before my edits", () => asOpened(session.content)) : nothing}
      ${workspace.sessions.map((other) => (other === session ? nothing : choice(other.name, () => other.content)))}`,
  );
}

function changeItem(session: Session, change: Change): TemplateResult {
  return html`<li class="finding ${session.panels.selectedFinding === change ? "current" : ""}">
    <button type="button" @click=${() => goToChange(session, change)}>
      ${icon(CHANGE_ICONS[change.kind])}<span class="message">${change.message}</span>
    </button></li>`;
}

function results(session: Session, diff: DiffResult): TemplateResult {
  const filter = session.filters.compare;
  const issues = (title: string, list: readonly Issue[]): unknown =>
    list.length === 0
      ? nothing
      : html`<p class="summary"><b>${title}:</b> ${issueCountText(list)}</p>${paged(list, filter, (issue) => issueItem(session, issue))}`;
  const isSame = !diff.changed && diff.exhaustive && diff.valid;
  return html`${
    isSame
      ? emptyState(
          CircleCheck,
          "Behaviour is the same",
          html`<p>No NPC acts differently on any of ${daysText(diff)}.</p>`,
          "good",
        )
      : html`<p class="summary"><b>${pluralize(diff.changes.length, "change")}</b> in behaviour.</p>
          ${paged(diff.changes, filter, (change) => changeItem(session, change))}`
  }
    ${issues("In the way of comparing", diff.issues)} ${issues("Gained", diff.issuesGained)} ${issues("Fixed", diff.issuesCured)}`;
}

export function comparePanel(workspace: Workspace, session: Session): unknown {
  const { comparison, panels } = session;
  if (!comparison) return chooser(workspace, session);
  const stop = (): void => {
    comparison.search.cancel();
    session.comparison = null;
    setState(panels, { highlight: null });
  };
  return html`<div class="title-row compared"><span>Before: <b>${comparison.name}</b></span>${closeButton("Stop comparing", stop)}</div>
    ${searchStatus(
      session,
      comparison.search,
      () => comparison.run(session.content),
      (diff) => guard([diff, panels.selectedFinding, session.filters.compare.limit], () => results(session, diff)),
    )}`;
}
