import { expect } from "vitest";
import { applyCellEdits } from "../../../wasm/tables/cell-edits.js";
import { editor } from "../../support/editor.js";
import { partsOf } from "../parts/support.js";

export const at = (clock) => {
  const [hours, minutes = 0] = clock.split(":").map(Number);
  return hours * 60 + minutes;
};

/** The files, by path, after the edits; and the call's result. */
export function applyEdits(files, edits) {
  const result = editor.edit(partsOf(files), edits);
  const changed = result.files.map(({ path, text, cellEdits }) => [
    path,
    text ?? applyCellEdits(files[path], cellEdits),
  ]);
  return { result, files: { ...files, ...Object.fromEntries(changed) } };
}

/** A town's text, or its files, after edits that must not be refused. */
export function edited(town, ...edits) {
  const { result, files } = applyEdits(typeof town === "string" ? { "town.json": town } : town, edits);
  expect(result.issues).toEqual([]);
  return typeof town === "string" ? files["town.json"] : files;
}

export function refusal(town, ...edits) {
  const { issues, files } = editor.edit(typeof town === "string" ? town : partsOf(town), edits);
  expect(files).toEqual([]);
  return issues[0];
}

export const set = (blockId, fields) => ({ kind: "setBlock", npcId: "ada", blockId, ...fields });
