// The list of recently closed tabs.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { History, Trash2 } from "lucide";
import { icon, iconButton } from "../../views/icons.js";
import { pluralize } from "../../views/labels.js";
import type { Session } from "../state/session.js";
import { isEdited } from "../state/sources.js";
import { hasOwnWork, type Work } from "../state/work.js";
import type { Workspace } from "../state/workspace.js";
import { dropdown, item } from "./controls.js";

const WHEN = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

function summary({ content, whatIfs, log, closedAt }: Work): string {
  const parts = [isEdited(content) && "Edited", whatIfs.length > 0 && pluralize(whatIfs.length, "what-if"), log?.name];
  return [...parts, WHEN.format(Number(closedAt))].filter(Boolean).join(" · ");
}

function closedTab(workspace: Workspace, session: Session): TemplateResult {
  const { name, work } = session;
  const discard = ({ detail }: MouseEvent): void => {
    if (detail > 1) return;
    if (!hasOwnWork(work) || confirm(`Delete ${name} for good? This may be the only copy of your work on it.`))
      workspace.discard(session);
  };
  return html`<li>${item(html`<span>${name}<small>${summary(work)}</small></span>`, () => workspace.reopen(session))}
    ${iconButton(Trash2, `Delete ${name} for good`, discard, { class: "small" })}</li>`;
}

export function closedMenu(workspace: Workspace): unknown {
  const { closed } = workspace;
  if (closed.length === 0) return nothing;
  return dropdown(
    "closed-menu",
    html`${icon(History)}<span class="button-label">Recently closed</span>`,
    html`<ul>${repeat(
      closed,
      (session) => session,
      (session) => closedTab(workspace, session),
    )}</ul>
      <p class="hint">A tab with edits or what-ifs stays here until you delete it.</p>`,
  );
}
