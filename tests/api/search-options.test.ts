import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { townclock } from "../support/engine.js";

const TOWN = readFileSync("examples/starter.json");
const SEARCHES = {
  verify: (options, town = TOWN) => townclock.verify(town, options),
  diff: (options, town = TOWN) => townclock.diff(town, TOWN, options),
};

function expectRefusal(result, ...faults) {
  expect(result).toMatchObject({ valid: false, exhaustive: false, outOfBudget: false, budget: 0, covered: [] });
  expect(result.issues).toMatchObject(
    faults.map(([option, cause]) => ({
      code: "invalid-value",
      document: "argument",
      message: expect.stringMatching(new RegExp(`^The option "${option}" must be .*, but it is ${cause}\\.$`)),
    })),
  );
}

describe.each(Object.entries(SEARCHES))("%s", (_, search) => {
  test.each([
    ["budget", "5", 'the text "5"'],
    ["budget", "x".repeat(1000), 'the text "x{40}…"'],
    ["budget", Number.NaN, "NaN"],
    ["budget", -1, "-1"],
    ["budget", Number.NEGATIVE_INFINITY, "-Infinity"],
    ["budget", true, "true"],
    ["budget", 5n, "a bigint"],
    ["budget", Symbol("five"), "a symbol"],
    ["budget", [5], "a list"],
    ["budget", Object.create(null), "an object"],
    ["onProgress", "log", 'the text "log"'],
    ["onProgress", false, "false"],
  ])("refuses a wrong %s (%#)", (option, value, cause) => {
    expectRefusal(search({ [option]: value }), [option, cause]);
  });

  test.each([null, { budget: null }, { budget: undefined }, { budget: 0 }, { onProgress: null }])(
    "takes %o as the defaults",
    (options) => {
      expect(search(options)).toEqual({ ...search(), exhaustive: true });
    },
  );

  test("takes Infinity as no limit, and a fraction as the whole number below it, or 1", () => {
    expect(search({ budget: Number.POSITIVE_INFINITY }).exhaustive).toBe(true);
    expect(search({ budget: 2.5 })).toEqual(search({ budget: 2 }));
    expect(search({ budget: 0.5 })).toEqual({ ...search({ budget: 1 }), budget: 1 });
  });

  test("says which budget was in force, and whether it ran out", () => {
    const town = readFileSync("tests/fixtures/plain-town.json");
    expect(search({ budget: 1 }, town)).toMatchObject({ budget: 1, outOfBudget: true });
    expect(search()).toMatchObject({ budget: expect.toSatisfy((budget) => budget > 1), outOfBudget: false });
  });

  test("a refusal has the keys of the core's own", () => {
    const [refused, unread] = [search({ budget: -1 }), search({}, "{")];
    expect({ ...refused, issues: [] }).toEqual({ ...unread, issues: [] });
    expect(Object.keys(refused.issues[0])).toEqual(Object.keys(unread.issues[0]));
  });
});

describe("a shard", () => {
  test.each([
    ["1/2", "shard", 'the text "1/2"'],
    [2, "shard", "2"],
    [[1, 2], "shard", "a list"],
    [{ index: "1", count: 2 }, "shard.index", 'the text "1"'],
    [{ index: 1.5, count: 2 }, "shard.index", "1.5"],
    [{ index: -1, count: 2 }, "shard.index", "-1"],
    [{ part: 2, count: 2 }, "shard.index", "missing"],
    [{ index: 1, count: Number.NaN }, "shard.count", "NaN"],
    [{ index: 1, count: 2 ** 32 + 1 }, "shard.count", "4294967297"],
  ])("of %o is refused", (shard, option, cause) => {
    expectRefusal(SEARCHES.verify({ shard }), [option, cause]);
  });

  test.each([null, false, {}, { index: 0, count: 0 }, { index: 1, count: 1 }])("of %o is the whole search", (shard) => {
    expect(SEARCHES.verify({ shard })).toMatchObject({ valid: true, exhaustive: true, notCovered: [] });
  });

  test("means nothing to diff, so that one object of options serves both calls", () => {
    expect(SEARCHES.diff({ shard: { index: 1, count: 2 } })).toEqual(SEARCHES.diff());
  });
});

test("every wrong option is reported at once", () => {
  const result = SEARCHES.verify({ budget: -1, onProgress: 1, shard: { index: "1", count: "2" } });
  expectRefusal(result, ["budget", "-1"], ["onProgress", "1"], ["shard.index", '.*"1"'], ["shard.count", '.*"2"']);
});
