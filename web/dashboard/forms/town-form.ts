// The dialog in which something is added to a town, or renamed. It stays open, with all that was typed, until the core
// has taken its edits.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Description, Edit } from "../../../wasm/api/index.js";
import { closeButton, fieldValue, type Option, showOnceDrawn } from "../panels/controls.js";
import { notify } from "../state/notices.js";
import { redraw, setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { announce, type Complaint, editTown, whyNotEditable } from "../state/town-edits.js";

/** An edit, and the label of the field that each of its keys came from. A fault of the whole edit goes to the first. */
export type FormEdit = [edit: Edit, labels?: Record<string, string>];

export interface Submission {
  /** For the undo history. */
  label: string;
  /** For the notice. */
  done: string;
  edits: FormEdit[];
  after?(): void;
}

export interface TownForm {
  title: string;
  button: string;
  fields(fields: Fields, town: Description): unknown;
  submission(town: Description): Submission;
}

interface OpenForm {
  session: Session;
  form: TownForm;
  /** The town when it could last be read, as another window may break it meanwhile. */
  town: Description;
  isSending: boolean;
  /** Without a `label`, it is about no one field. */
  complaint?: Complaint & { label?: string };
}

let open: OpenForm | undefined;

const dialogElement = (): HTMLDialogElement | null => document.querySelector("dialog.town-form");

interface InputOptions {
  isOptional?: boolean;
  type?: "text" | "number";
  placeholder?: string;
  hint?: string;
}

/** Draws a form's fields, each with the complaint that is about it. */
export class Fields {
  #count = 0;
  isComplaintShown = false;

  constructor(private readonly open: OpenForm) {}

  #field(label: string, hint: string | undefined, control: (noteId: unknown, isFaulty: boolean) => unknown): unknown {
    const { complaint } = this.open;
    const isFaulty = complaint?.label === label;
    this.isComplaintShown ||= isFaulty;
    const id = `town-form-note-${this.#count++}`;
    const note = isFaulty ? complaintText(this.open, id) : hint && html`<p class="hint" id=${id}>${hint}</p>`;
    return html`<div><label class="field"><span>${label}</span>${control(note ? id : nothing, isFaulty)}</label>${note}</div>`;
  }

  #changed(change: (value: string) => void): (event: Event) => void {
    return (event) => {
      change(fieldValue(event));
      setState(this.open, { complaint: undefined });
    };
  }

  input(label: string, value: string, change: (value: string) => void, options: InputOptions = {}): unknown {
    const { isOptional, type = "text", placeholder = nothing, hint } = options;
    return this.#field(
      label,
      hint,
      (
        noteId,
        isFaulty,
      ) => html`<input type=${type} .value=${type === "text" ? live(value) : value} ?required=${!isOptional}
        min=${type === "number" ? 1 : nothing} placeholder=${placeholder} autocomplete="off" spellcheck="false"
        aria-invalid=${isFaulty} aria-describedby=${noteId} @input=${this.#changed(change)}>`,
    );
  }

  /** With no option for the value, one must be chosen. */
  select(label: string, options: readonly Option[], value: string, choose: (value: string) => void): unknown {
    const isChosen = options.some(([own]) => own === value);
    return this.#field(
      label,
      undefined,
      (noteId, isFaulty) => html`<select aria-label=${label} ?required=${!isChosen} aria-invalid=${isFaulty}
        aria-describedby=${noteId} @change=${this.#changed(choose)}>
        ${isChosen ? nothing : html`<option value="" .selected=${live(true)}>Choose…</option>`}
        ${options.map(([own, text]) => html`<option value=${own} .selected=${live(own === value)}>${text}</option>`)}
      </select>`,
    );
  }
}

function complaintText({ session, complaint }: OpenForm, id: unknown = nothing): unknown {
  if (!complaint) return nothing;
  const { message, at } = complaint;
  const show = (): void => {
    close();
    if (at) session.showSource(at);
  };
  const link = at ? html` <button type="button" class="link" @click=${show}>Show its source</button>` : nothing;
  return html`<p class="complaint" id=${id} role="alert">${message}${link}</p>`;
}

function close(): void {
  // Closing it before it is taken away gives the focus back.
  dialogElement()?.close();
  open = undefined;
  redraw();
}

function labelAt(edits: readonly FormEdit[], { pointer }: Complaint): string | undefined {
  const [index = "", ...keys] = pointer?.split("/").slice(1) ?? [];
  const labels = edits[Number.parseInt(index, 10)]?.[1] ?? {};
  return keys.length === 0 ? Object.values(labels)[0] : labels[keys.join("/")];
}

async function submit(state: OpenForm): Promise<void> {
  if (state.isSending) return;
  const { session, form, town } = state;
  const { label, done, edits, after } = form.submission(town);
  setState(state, { isSending: true, complaint: undefined });
  const outcome = await editTown(
    session,
    label,
    edits.map(([edit]) => edit),
  );
  const { complaint } = outcome;
  setState(state, { isSending: false, complaint: complaint && { ...complaint, label: labelAt(edits, complaint) } });
  if (complaint && open === state) {
    requestAnimationFrame(() => dialogElement()?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
    return;
  }
  if (open === state) close();
  if (outcome.paths.length > 0) after?.();
  announce(session, done, outcome);
}

/** Opens the form once the engine has read the text as it now is. If the town cannot be changed, says why. */
export function openForm(session: Session, make: (town: Description) => TownForm): void {
  // The focus goes back to the menu's button, from where the dialog takes it.
  document.activeElement?.closest<HTMLElement>(":popover-open")?.hidePopover();
  session.whenRead(() => {
    const why = whyNotEditable(session);
    const town = session.analysis.parsed?.description;
    if (why || !town) notify(why ?? "", { topic: "edit" });
    else open ??= { session, form: make(town), town, isSending: false };
  });
}

function show(dialog: Element | undefined): void {
  showOnceDrawn(dialog, (shown) => {
    const first = shown.querySelector<HTMLElement>("input, select");
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  });
}

export function townForm(session: Session): unknown {
  if (open?.session !== session) open = undefined;
  const state = open;
  if (!state) return nothing;
  const description = session.analysis.parsed?.description;
  if (description?.calendar) state.town = description;
  const { form, town, isSending } = state;
  const fields = new Fields(state);
  const body = form.fields(fields, town);
  const send = (event: Event): void => {
    event.preventDefault();
    void submit(state);
  };
  const dialog: TemplateResult = html`<dialog class="town-form" aria-labelledby="town-form-title" ${ref(show)} @cancel=${close}>
    <form aria-busy=${isSending} @submit=${send}>
      <div class="title-row"><h2 id="town-form-title">${form.title}</h2>${closeButton("Close", close)}</div>
      ${body} ${fields.isComplaintShown ? nothing : complaintText(state)}
      <div class="buttons"><button type="button" @click=${close}>Cancel</button><button class="primary">${form.button}</button></div>
    </form>
  </dialog>`;
  return keyed(state, dialog);
}
