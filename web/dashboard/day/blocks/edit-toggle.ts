// Turns editing on and off. While it is off, a drag on a lane only scrubs.
import { html, type TemplateResult } from "lit";
import { Pencil } from "lucide";
import { icon } from "../../../views/icons.js";
import { setState } from "../../state/redraw.js";
import type { Session } from "../../state/session.js";

/** The lanes of places have no blocks. */
export function showsBlocks({ panels }: Session): boolean {
  return panels.isEditing && panels.lanes === "npcs";
}

export function toggleEditing(session: Session): void {
  setState(session.panels, showsBlocks(session) ? { isEditing: false } : { isEditing: true, lanes: "npcs" });
}

export function editToggle(session: Session): TemplateResult {
  return html`<button type="button" class="edit-toggle" aria-pressed=${showsBlocks(session)}
    title="Change blocks on the lanes (E)" @click=${() => toggleEditing(session)}>${icon(Pencil)}Edit</button>`;
}
