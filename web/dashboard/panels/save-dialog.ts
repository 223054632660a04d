// The dialog that offers the ways to save a tab, when the page cannot simply do it.
import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { setState } from "../state/redraw.js";
import { closeButton, prose, showOnceDrawn } from "./controls.js";

export interface SaveChoice {
  title: string;
  hint: string;
  run(): void;
}

interface Offer {
  title: string;
  /** Why the page asks. Backticks mark code. */
  reason: string;
  choices: readonly SaveChoice[];
}

const state: { offer?: Offer } = {};

export function showSaveDialog(offer: Offer): void {
  setState(state, { offer });
}

export function isSaveDialogOpen(): boolean {
  return state.offer !== undefined;
}

function close(): void {
  document.querySelector<HTMLDialogElement>("#save-dialog")?.close();
  setState(state, { offer: undefined });
}

export function saveDialog(): unknown {
  const { offer } = state;
  if (!offer) return nothing;
  const button = ({ title, hint, run }: SaveChoice, index: number): unknown => {
    const choose = (): void => {
      close();
      run();
    };
    return html`<button type="button" class="way" ?autofocus=${index === 0} @click=${choose}><span>${title}<small>${hint}</small></span></button>`;
  };
  return html`<dialog id="save-dialog" aria-labelledby="save-title" aria-describedby="save-reason" closedby="any"
    ${ref(showOnceDrawn)} @close=${close}>
    <div class="title-row"><h2 id="save-title">${offer.title}</h2>${closeButton("Close", close)}</div>
    <p id="save-reason">${prose(offer.reason)}</p>
    ${offer.choices.map(button)}
  </dialog>`;
}
