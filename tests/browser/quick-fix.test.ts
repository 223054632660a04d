import { expect, test } from "vitest";
import { readCells } from "../../wasm/tables/index.js";
import { withSuggestion } from "../../web/dashboard/editor/quick-fix.js";
import { townclock } from "../support/engine.js";
import { MOD_TYPOS, TOWN_TYPOS, textsOf } from "./support/typos.js";

const filesOf = (texts) => Object.entries(texts).map(([path, content]) => ({ path, content }));
const partOf = (file) =>
  file.path.endsWith(".csv") ? { path: file.path, cells: readCells(file, townclock.decode) } : file;

function expectCure(files, check) {
  const suggested = (texts) => check(filesOf(texts)).issues.filter(({ suggestion }) => suggestion);
  const [before, after] = [textsOf(files, "before"), textsOf(files, "after")];
  const [issue] = suggested(before);
  const path = issue.typo.file;
  const text = withSuggestion(before[path], issue, partOf({ path, content: before[path] }).cells);
  expect({ ...before, [path]: text }).toEqual(after);
  expect(suggested(after)).toEqual([]);
}

test.each(Object.entries(TOWN_TYPOS))("in a town, the fix cures a typo in %s", (_, files) => {
  expectCure(files, (parts) => townclock.validate(parts.map(partOf)));
});

test.each(Object.entries(MOD_TYPOS))("in a mod, the fix cures a typo in %s", (_, files) => {
  expectCure(files, (parts) => townclock.importStardew(parts));
});

test("a suggestion for a call's argument has no typo to point to", () => {
  const { "town.json": text } = textsOf(TOWN_TYPOS["a scenario's variant"], "after");
  const { issues } = townclock.simulate(text.replace('"s"', '"storm"'), "strom");
  expect(issues.map(({ suggestion, typo }) => [suggestion, typo])).toEqual([["storm", undefined]]);
});
