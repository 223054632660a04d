// The row of open files.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Pencil, TriangleAlert } from "lucide";
import { icon, iconButton } from "../../views/icons.js";
import type { Following } from "../state/following.js";
import { memo, sameArgs } from "../state/memo.js";
import { shortLabels, stem } from "../state/names.js";
import { notify } from "../state/notices.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { isEdited } from "../state/sources.js";
import type { Workspace } from "../state/workspace.js";
import { closeButton } from "./controls.js";

interface TabRow {
  renaming?: Session;
  /** The tab that took the first click of what may be a double click. */
  clicked?: Session;
  /** Set when the focused control is about to be removed. */
  needsFocus: boolean;
  /** What the row was last scrolled for. */
  scrolledFor?: unknown[];
}

const row: TabRow = { needsFocus: false };

const MAX_NAME_LENGTH = 120;

const labelsOf = memo((names: string) => shortLabels(JSON.parse(names)));

function startRenaming(session: Session): void {
  setState(row, { renaming: session, needsFocus: true });
}

/** Why a tab cannot have this name; empty if it can. */
function nameProblem(workspace: Workspace, session: Session, name: string): string {
  if (name === "") return "A tab needs a name.";
  return workspace.named(name, session) ? `Another tab is called ${name}.` : "";
}

function nameField(workspace: Workspace, session: Session): TemplateResult {
  type FieldEvent = { target: HTMLInputElement };
  const apply = (field: HTMLInputElement): string => {
    const name = field.value.trim();
    const problem = nameProblem(workspace, session, name);
    if (!problem && name !== session.name) session.update({ name });
    return problem;
  };
  const onKey = (event: KeyboardEvent & FieldEvent): void => {
    const { key, target } = event;
    if (event.isComposing || (key !== "Enter" && key !== "Escape")) return;
    event.preventDefault();
    target.setCustomValidity(key === "Enter" ? apply(target) : "");
    if (target.reportValidity()) setState(row, { renaming: undefined, needsFocus: true });
  };
  const onBlur = ({ target }: FieldEvent): void => {
    if (row.renaming !== session) return;
    const problem = apply(target);
    if (problem) notify(`${session.name} was not renamed. ${problem}`);
    setState(row, { renaming: undefined });
  };
  return html`<input aria-label="The tab's name" maxlength=${MAX_NAME_LENGTH} spellcheck="false" value=${session.name}
    @keydown=${onKey} @input=${({ target }: FieldEvent) => target.setCustomValidity("")} @blur=${onBlur}>`;
}

function nameButton(workspace: Workspace, following: Following, session: Session, label: string): TemplateResult {
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail <= 1) workspace.show(session);
    else if (row.clicked === session) startRenaming(session);
    row.clicked = detail <= 1 ? session : undefined;
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    if (key === "F2") startRenaming(session);
  };
  const problem = following.session === session && following.problem;
  return html`<button type="button" aria-current=${session === workspace.active} title=${session.name} @click=${onClick} @keydown=${onKey}>
    ${problem ? html`<i class="problem" role="img" aria-label="not followed" title=${problem}>${icon(TriangleAlert)}</i>` : nothing}
    <span>${label}</span>
    ${isEdited(session.content) ? html`<i class="edited" role="img" aria-label="edited" title="Edited here, and not saved"></i>` : nothing}
  </button>`;
}

function fileTab(workspace: Workspace, following: Following, session: Session, label: string): TemplateResult {
  const isActive = session === workspace.active;
  const close = (): void => {
    setState(row, { clicked: undefined, needsFocus: true });
    workspace.close(session);
  };
  const rename = iconButton(Pencil, "Rename this tab", () => startRenaming(session), { class: "small", key: "F2" });
  const controls = html`${nameButton(workspace, following, session, label)} ${isActive ? rename : nothing}
    ${closeButton(`Close ${session.name}`, close)}`;
  return html`<li class=${isActive ? "active" : ""}>${row.renaming === session ? nameField(workspace, session) : controls}</li>`;
}

export function fileTabs(workspace: Workspace, following: Following): TemplateResult {
  const { sessions } = workspace;
  const labels = labelsOf(JSON.stringify(sessions.map(({ name }) => name)));
  return html`<nav aria-label="Open files"><ul>${repeat(
    sessions,
    (session) => session,
    (session, index) => fileTab(workspace, following, session, labels[index] as string),
  )}</ul></nav>`;
}

/** The front tab sticks to the row's edge, so its own place is found from the tab before it. */
function scrollToFront(front: HTMLElement): void {
  const list = front.parentElement as HTMLElement;
  const previous = front.previousElementSibling as HTMLElement | null;
  const start = previous ? previous.offsetLeft + previous.offsetWidth : 0;
  const margins = 8;
  list.scrollLeft = Math.min(start, Math.max(list.scrollLeft, start + front.offsetWidth + margins - list.clientWidth));
}

/** Moves the focus and scrolls, which can be done only after a render. */
export function settleFileTabs({ active, sessions }: Workspace): void {
  const front = document.querySelector<HTMLElement>(".masthead li.active");
  if (!front) return;
  const scrolledFor = [active, active?.name, sessions.length];
  if (!sameArgs(scrolledFor, row.scrolledFor)) scrollToFront(front);
  row.scrolledFor = scrolledFor;
  if (!row.needsFocus) return;
  row.needsFocus = false;
  const field = document.querySelector<HTMLInputElement>(".masthead li input");
  (field ?? front.querySelector("button"))?.focus();
  field?.setSelectionRange(0, stem(field.value).length);
}
