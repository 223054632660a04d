import { handlePlaybackKey, isTyping } from "../views/shortcuts.js";
import { toggleEditing } from "./day/blocks/edit-toggle.js";
import { timelineElement } from "./day/day-panel.js";
import { showHelp } from "./panels/help.js";
import type { Session } from "./state/session.js";
import { playbackContextOf } from "./state/subject.js";
import { undoDirectionOf } from "./undo-keys.js";

/** Handles the dashboard's own shortcuts, then those that it shares with the embed. */
export function handlePageKey(event: KeyboardEvent, session: Session): void {
  if (document.querySelector("dialog[open]")) return;
  const { replay } = session;
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  const direction = undoDirectionOf(event);
  if (direction) session.undoRedo(direction);
  else if (isTyping(event)) return;
  else if (event.key === "?") showHelp();
  else if (event.key === "/") document.getElementById("search")?.focus();
  else if (event.key.toLowerCase() === "e" && !hasModifier && replay) toggleEditing(session);
  else {
    if (replay) handlePlaybackKey(event, playbackContextOf(session, replay), timelineElement());
    return;
  }
  event.preventDefault();
}
