// Ctrl+S, or Cmd+S, wherever the focus is.
import { engine } from "../engine/client.js";
import { isSaveDialogOpen } from "../panels/save-dialog.js";
import type { Following } from "../state/following.js";
import type { Workspace } from "../state/workspace.js";
import { save } from "./save.js";

function isSaveKey({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
  // A layout with no Latin letters has its shortcuts where QWERTY does.
  const isS = /^\p{ASCII}+$/u.test(key) ? key.toLowerCase() === "s" : code === "KeyS";
  return (ctrlKey || metaKey) && !shiftKey && !altKey && isS;
}

/** A field applies its text when it is left, and what is typed there is meant to be saved. */
async function applyFocusedField(): Promise<void> {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.blur();
  field.focus();
  // The worker answers in order, so after this any check of the text has been answered, and its edit has begun.
  await engine.call("decodeFiles", []).catch(() => {});
}

export function acceptSaveKey(workspace: Workspace, following: Following): void {
  const onKey = (event: KeyboardEvent): void => {
    if (!isSaveKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const session = workspace.active;
    if (!session || event.repeat || isSaveDialogOpen()) return;
    void applyFocusedField().then(() => save({ workspace, following, session }));
  };
  addEventListener("keydown", onKey, { capture: true });
}
