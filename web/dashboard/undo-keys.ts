// Which keys undo and redo in the tab's history. They do so wherever the focus is, except in a field whose typing has
// not been committed: that has the browser's own undo.
import type { Direction } from "./state/history.js";

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

let typedIn: EventTarget | null = null;

function commit(): void {
  typedIn = null;
}

function noteTyping({ target }: Event): void {
  typedIn = target;
}

addEventListener("input", noteTyping, true);
addEventListener("change", commit, true);
// The field keeps the focus while the window loses it.
addEventListener("focusout", ({ target }) => target !== document.activeElement && commit(), true);

function hasOwnUndo(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches(TEXT_FIELD) && (target === typedIn || target.ariaInvalid === "true")
  );
}

export function undoDirectionOf(event: KeyboardEvent): Direction | undefined {
  // Ctrl with Alt is AltGr, which types a letter.
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing || hasOwnUndo(event.target)) return;
  // A layout with no Latin letters has its shortcuts where QWERTY does.
  const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(event.key);
  const letter = (isOtherScript ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}
