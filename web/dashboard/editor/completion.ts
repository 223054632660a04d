// Completion and hover help in the source editor. Keys and fixed values come from the JSON Schema, and ids from the
// contract's description.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import type { JSONPath } from "jsonc-parser";
import type { Description } from "../../../wasm/api/index.js";
import { engine } from "../engine/client.js";
import { normalizeKey } from "./json-keys.js";
import { descriptionAt, keysAt, valuesAt } from "./schema.js";

/** A value to offer, and a short description of it. */
type Suggestion = [value: unknown, detail?: string | null];

/** The ids declared in the contract that are valid at `path`. */
function idsAt(path: JSONPath, { places, npcs, activities, flags, calendar }: Description): Suggestion[] {
  const keys = path.filter((step) => typeof step === "string").map(normalizeKey);
  const key = keys.at(-1) ?? "";
  const named = (names: readonly string[] = []): Suggestion[] => names.map((name) => [name]);
  if (key.endsWith("locationid") || key === "from" || key === "to") {
    const fitting = key.endsWith("locationid") ? places.filter((place) => place.bindingType) : places;
    return fitting.map((place) => [place.locationId, place.name ?? place.bindingType]);
  }
  if (key.endsWith("npcid")) return npcs.map((npc) => [npc.npcId, npc.name]);
  if (/^activity(type)?$|.activities$/.test(key)) return named(activities);
  if (key.endsWith("flags")) return named(flags);
  if (key === "days" && keys.at(-2) !== "scenarios") return named(calendar?.weekdays);
  if (key === "seasons") return named(calendar?.seasons);
  const variantsOf = (owners: Description["npcs"]): Suggestion[] =>
    owners.flatMap((npc) => npc.variants.map((variant): Suggestion => [variant.variantId]));
  if (keys.at(-2) === "variants") {
    // A scenario's `variants` is keyed by NPC id.
    const npcId = path.findLast((step) => typeof step === "string");
    return variantsOf(npcs.filter((npc) => npc.npcId === npcId));
  }
  return key === "variantid" ? variantsOf(npcs) : [];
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

async function complete(context: CompletionContext, description?: Description): Promise<CompletionResult | null> {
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
  const ids = description ? idsAt(path, description) : [];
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

export function completionAndHover(description: () => Description | undefined): Extension {
  return [
    autocompletion({ override: [(context) => complete(context, description())], icons: false }),
    hoverTooltip(explainKey),
  ];
}
