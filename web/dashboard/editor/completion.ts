// Completion and hover help in the source editor. Keys and fixed values come from the JSON Schema, and ids from the
// contract.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { engine } from "../engine/client.js";
import { descriptionAt, keysAt, valuesAt } from "./schema.js";

/** The range of the string literal around `offset`, quotes included. An unclosed one ends at `offset`. */
function stringAt(state: EditorState, offset: number): { from: number; to: number } | undefined {
  const line = state.doc.lineAt(offset);
  for (const match of line.text.matchAll(/"(?:[^"\\]|\\.)*("?)/g)) {
    const from = line.from + match.index;
    const to = from + match[0].length;
    if (from >= offset) break;
    if (offset < to || !match[1]) return { from, to: match[1] ? to : offset };
  }
}

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos } = context;
  const quoted = stringAt(state, pos);
  const word = context.matchBefore(/\w+/);
  if (!quoted && !word && !context.explicit) return null;
  const from = quoted ? quoted.from + 1 : (word?.from ?? pos);
  const { path, isAtKey } = await engine.call("cursorContext", state.doc.toString(), from);

  const option = (value: unknown, extra: Partial<Completion>): Completion => ({
    label: String(value),
    ...extra,
    // The whole string is replaced, quotes too, wherever in it the cursor stands.
    apply(view: EditorView, _completion: Completion, start: number, end: number): void {
      const range = stringAt(view.state, end) ?? { from: start, to: end };
      const needsColon = isAtKey && !/^\s*:/.test(view.state.sliceDoc(range.to, range.to + 8));
      const insert = JSON.stringify(value) + (needsColon ? ": " : "");
      view.dispatch({ changes: { ...range, insert }, selection: { anchor: range.from + insert.length } });
    },
  });
  const record = path.slice(0, -1);
  // What is being typed is left out, or it would count as a declared id.
  const typed = quoted ?? { from, to: pos };
  const rest = `${state.sliceDoc(0, typed.from)}null${state.sliceDoc(typed.to)}`;
  const ids = isAtKey ? [] : await engine.call("declaredIds", rest, path);
  const suggestions = new Map(
    ids.length > 0 ? ids.map(([value, detail]) => [value, detail]) : valuesAt(path).map((value) => [value, null]),
  );
  suggestions.delete(null);
  const options = isAtKey
    ? keysAt(record).map((key) => option(key, { info: descriptionAt([...record, key]) }))
    : [...suggestions].map(([value, detail]) => option(value, { detail: detail ?? undefined }));
  return { from, options, validFor: /^[\w .-]*$/ };
}

async function explainKey(view: EditorView, offset: number): Promise<Tooltip | null> {
  const quoted = stringAt(view.state, offset);
  if (!quoted) return null;
  const { path, isAtKey } = await engine.call("cursorContext", view.state.doc.toString(), quoted.from + 1);
  const textContent = isAtKey && descriptionAt(path);
  if (!textContent) return null;
  const dom = Object.assign(document.createElement("div"), { className: "key-help", textContent });
  return { pos: quoted.from, end: quoted.to, create: () => ({ dom }) };
}

export function completionAndHover(isContract: () => boolean): Extension {
  return [
    autocompletion({ override: [(context) => (isContract() ? complete(context) : null)], icons: false }),
    hoverTooltip((view, offset) => (isContract() ? explainKey(view, offset) : null)),
  ];
}
