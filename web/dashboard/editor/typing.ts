// Makes steps of the undo history from what is done in the editor.
import type { Transaction } from "@codemirror/state";
import { baseName } from "../state/paths.js";
import type { Step } from "../state/step.js";
import { withChanges } from "../state/text-changes.js";
import { changesInFile, selectionInFile } from "./line-ends.js";

/** A pause this long ends a burst, as it does in CodeMirror's own history. */
const PAUSE_MS = 500;

const VERBS = [
  ["input.paste", "Paste"],
  ["delete.cut", "Cut"],
  ["delete", "Delete"],
  ["input.replace", "Replace"],
  ["input", "Type"],
] as const;

/** The step that does a transaction to the file's own text, and the text that it leaves. */
export function typingStep(path: string, before: string, transaction: Transaction): { step: Step; text: string } {
  const changes = changesInFile(before, transaction.changes);
  const { text } = withChanges(before, changes);
  const verb = VERBS.find(([event]) => transaction.isUserEvent(event))?.[1] ?? "Edit";
  const cursor = {
    from: selectionInFile(before, transaction.startState.selection),
    to: selectionInFile(text, transaction.newSelection),
  };
  return { step: { label: `${verb} in ${baseName(path)}`, texts: new Map([[path, changes]]), cursor }, text };
}

/** Tells which keystrokes are undone together: those with no pause, new line or move of the cursor between them. */
export class Bursts {
  #current: { lastAt: number } | undefined;

  /** Must see every transaction. Returns the burst that it belongs to, if any. */
  of(transaction: Transaction): object | undefined {
    if (!transaction.docChanged) {
      if (!transaction.newSelection.eq(transaction.startState.selection)) this.#current = undefined;
      return;
    }
    const is = (event: string): boolean => transaction.isUserEvent(event);
    const now = Date.now();
    // A letter that is put together from several keys is never split.
    const isComposing = is("input.type.compose") && !is("input.type.compose.start");
    const isKeystroke = is("input.type") || is("delete.backward") || is("delete.forward");
    if (!this.#current || !isKeystroke || (!isComposing && now - this.#current.lastAt >= PAUSE_MS))
      this.#current = isKeystroke ? { lastAt: now } : undefined;
    else this.#current.lastAt = now;
    return this.#current;
  }
}
