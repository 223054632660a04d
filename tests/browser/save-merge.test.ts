import { expect, test } from "vitest";
import { newWork } from "../../web/dashboard/state/work.js";
import { mergeWork } from "../../web/dashboard/storage/merge.js";

/** A tab of one file, from "what is on disk/what is in the page". */
function tab(state) {
  const [original, text] = state.split("/");
  return newWork("town.json", { kind: "contract", sources: [{ path: "town.json", original, text }] });
}

test.each([
  ["one saves while the other types", "a/b", "b/b", "a/c", "b/c"],
  ["one saves what both have typed", "a/a", "b/b", "a/b", "b/b"],
  ["one hears of a save before it has the last keystrokes", "a/b", "c/b", "c/c", "c/c"],
  ["one hears of a save while the other types on", "a/b", "b/b", "b/c", "b/c"],
  ["one follows another program's save, which the other's edit must not replace", "a/a", "x/x", "a/c", "a/c"],
])("two windows agree when %s", (_, base, first, second, merged) => {
  for (const [ours, theirs] of [
    [first, second],
    [second, first],
  ]) {
    const { work, displaced } = mergeWork(tab(base), tab(ours), tab(theirs));
    expect([work.content, displaced]).toEqual([tab(merged).content, undefined]);
  }
});
