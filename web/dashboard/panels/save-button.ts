import { html, nothing } from "lit";
import { Save } from "lucide";
import { icon } from "../../views/icons.js";
import { save, type Tab } from "../saving/save.js";
import { isEdited } from "../state/sources.js";

/** Shown only while there is something to save. */
export function saveButton(tab: Tab): unknown {
  if (!isEdited(tab.session.content)) return nothing;
  const onClick = async (): Promise<void> => {
    await save(tab);
    // The button goes with the edits, and the focus must not go with it.
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>(".masthead li.active button")?.focus();
  };
  return html`<button type="button" class="primary save" title="Save the changed files (Ctrl+S)"
    aria-keyshortcuts="Control+S Meta+S" @click=${onClick}>${icon(Save)}<span class="button-label">Save</span></button>`;
}
