// The inspector's menu of what can be done to the chosen NPC as a whole.
import { html, nothing } from "lit";
import { Copy, Ellipsis, TextCursorInput } from "lucide";
import { icon } from "../../views/icons.js";
import { askForNpc } from "../forms/npc-form.js";
import { askForRename } from "../forms/rename-form.js";
import type { Session } from "../state/session.js";
import { dropdown, item } from "./controls.js";

export function npcMenu(session: Session, npcId: string): unknown {
  if (session.content.kind !== "contract") return nothing;
  return dropdown(
    "npc-menu",
    html`${icon(Ellipsis)}<span class="visually-hidden">More for this NPC</span>`,
    html`${item(html`${icon(TextCursorInput)}Rename its id…`, () => askForRename(session, { of: "npc", id: npcId }))}
      ${item(html`${icon(Copy)}Add a copy…`, () => askForNpc(session, npcId))}`,
    "icon-button small",
  );
}
