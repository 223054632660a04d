import { expect, test } from "vitest";
import { withSuggestion } from "../../web/dashboard/editor/quick-fix.js";
import { DAY, MAP } from "../api/parts/support.js";
import { townclock } from "../support/engine.js";

const textWith = (days) => JSON.stringify({ ...MAP, npcs: { nell: [{ ...DAY[0], days }, DAY[1]] } }, null, 2);

test.each([
  ["Tuee", "Tue"],
  ["Mon, Tuee, Wed", "Mon, Tue, Wed"],
])("the quick fix for the days %j gives %j", (days, fixed) => {
  const text = textWith(days);
  const issue = townclock.validate(text).issues.find(({ suggestion }) => suggestion);
  expect(withSuggestion({ path: "town.json", text }, issue)).toBe(textWith(fixed));
});
