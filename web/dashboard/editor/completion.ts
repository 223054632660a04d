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
import type { JSONPath } from "jsonc-parser";
import { engine } from "../engine/client.js";
import type { Contract } from "../state/contract.js";
import { holdsVariables } from "./json-keys.js";
import { descriptionAt, keysAt, valuesAt } from "./schema.js";

/** One of a contract's JSON files. */
export interface EditedFile {
  contract: Contract;
  path: string;
  isRoot: boolean;
}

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

/** Each key that fits beside the one at the end of any of these paths, with its description. */
function keysOffered(paths: readonly JSONPath[]): Map<string, string | undefined> {
  const records = paths.map((path) => path.slice(0, -1)).reverse();
  return new Map(
    records.flatMap((record) => keysAt(record).map((key) => [key, descriptionAt([...record, key])] as const)),
  );
}

async function complete(
  context: CompletionContext,
  { contract, path: filePath, isRoot }: EditedFile,
): Promise<CompletionResult | null> {
  const { state, pos } = context;
  const quoted = stringAt(state, pos);
  const word = context.matchBefore(/\w+/);
  if (!quoted && !word && !context.explicit) return null;
  const from = quoted ? quoted.from + 1 : (word?.from ?? pos);
  const { paths, isAtKey } = await engine.call("cursorContext", state.doc.toString(), from, isRoot);
  const [path = []] = paths;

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
  // What is being typed is left out, or it would count as a declared id.
  const typed = quoted ?? { from, to: pos };
  const rest = `${state.sliceDoc(0, typed.from)}null${state.sliceDoc(typed.to)}`;
  const wantsSchemaKey = isAtKey && !holdsVariables(path.slice(0, -1));
  const ids = wantsSchemaKey
    ? []
    : await engine.call("declaredIds", contract, { path: filePath, text: rest }, path, isAtKey);
  const suggestions = new Map(
    ids.length > 0
      ? ids.map(([value, detail]) => [value, detail])
      : paths.flatMap(valuesAt).map((value) => [value, null]),
  );
  suggestions.delete(null);
  const options = wantsSchemaKey
    ? [...keysOffered(paths)].map(([key, info]) => option(key, { info }))
    : [...suggestions].map(([value, detail]) => option(value, { detail: detail ?? undefined }));
  return { from, options, validFor: /^[\w .-]*$/ };
}

async function explainKey(view: EditorView, offset: number, { isRoot }: EditedFile): Promise<Tooltip | null> {
  const quoted = stringAt(view.state, offset);
  if (!quoted) return null;
  const { paths, isAtKey } = await engine.call("cursorContext", view.state.doc.toString(), quoted.from + 1, isRoot);
  const textContent = isAtKey && paths.map(descriptionAt).find(Boolean);
  if (!textContent) return null;
  const dom = Object.assign(document.createElement("div"), { className: "key-help", textContent });
  return { pos: quoted.from, end: quoted.to, create: () => ({ dom }) };
}

/** `fileOf` gives undefined for a file that the schema does not describe. */
export function completionAndHover(fileOf: () => EditedFile | undefined): Extension {
  const ifDescribed = <Answer>(ask: (file: EditedFile) => Answer): Answer | null => {
    const file = fileOf();
    return file ? ask(file) : null;
  };
  return [
    autocompletion({ override: [(context) => ifDescribed((file) => complete(context, file))], icons: false }),
    hoverTooltip((view, offset) => ifDescribed((file) => explainKey(view, offset, file))),
  ];
}
