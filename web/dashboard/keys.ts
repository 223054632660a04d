import { handlePlaybackKey, isTyping } from "../views/shortcuts.js";
import { timelineElement } from "./day/day-panel.js";
import { showHelp } from "./panels/help.js";
import type { Session } from "./state/session.js";
import { playbackContextOf } from "./state/subject.js";

/** Handles the dashboard's own shortcuts, then those that it shares with the embed. */
export function handlePageKey(event: KeyboardEvent, session: Session): void {
  if (isTyping(event) || document.querySelector("dialog[open]")) return;
  const { replay } = session;
  const key = event.key.toLowerCase();
  const hasModifier = event.ctrlKey || event.metaKey;
  if (hasModifier && (key === "z" || key === "y"))
    session.selection.undoRedo(key === "z" && !event.shiftKey ? "undo" : "redo");
  else if (key === "?") showHelp();
  else if (key === "/") document.getElementById("search")?.focus();
  else {
    if (replay) handlePlaybackKey(event, playbackContextOf(session, replay), timelineElement());
    return;
  }
  event.preventDefault();
}
