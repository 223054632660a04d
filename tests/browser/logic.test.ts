// The page's own logic, checked against the engine without a browser.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { withScenario } from "../../web/dashboard/editor/add-scenario.js";
import { classifyFiles } from "../../web/dashboard/engine/classify-files.js";
import { createTasks } from "../../web/dashboard/engine/tasks.js";
import { layOut } from "../../web/dashboard/map/layout.js";
import { Scale } from "../../web/views/timeline/scale.js";

const townclock = await load();
const HAMLET = readFileSync(new URL("../fixtures/browser/hamlet.jsonc", import.meta.url), "utf8");

test.each([
  ["", []],
  ['"Scenarios": [{ "id": "old" }, /* more to come */ ],', ["old"]],
  ['"scenarios": { "scenarioId": "old" },', ["old"]],
  ['"scenarios": null,', []],
])("a scenario is added to a contract that has `%s`", (list, before) => {
  const text = withScenario(HAMLET.replace('"npcs"', `${list}\n  "npcs"`), { scenarioId: "new" });
  const { issues, scenarios } = townclock.describe(text);
  expect([issues, scenarios.map(({ scenarioId }) => scenarioId)]).toEqual([[], [...before, "new"]]);
  expect(text).toContain(HAMLET.slice(0, HAMLET.indexOf('"npcs"')));
});

test("times are read as the contract reads them", () => {
  const { parseTime } = createTasks(townclock, () => {});
  const read = (text) => parseTime(text, 240).minute;
  expect(["4:00", "01:00", "25:00", "12am", "7:30 PM"].map(read)).toEqual([0, 1260, 1260, 1200, 930]);
  expect(["7", "13pm", "48:00", "9:60", ""].map(read)).toEqual(Array(5).fill(null));
});

test("a year in one view is a bounded number of bars, with no hole, and keeps its rare interruption", () => {
  const ranges = Array.from({ length: 100_000 }, (_, start) => ({ start, end: start + 1, isRare: start === 54_321 }));
  const shown = new Scale(0, 100_000, 1000).visible(ranges, ({ isRare }) => isRare);
  expect(shown.length).toBeLessThan(400);
  expect(shown.map(({ start }) => start)).toEqual([0, ...shown.slice(0, -1).map(({ end }) => end)]);
  expect(shown.filter(({ isRare }) => isRare)).toHaveLength(1);
});

test("the map keeps given positions, separates maps that share coordinates, and places everything", () => {
  const place = (locationId, position = null, area = null) => ({ locationId, position, area });
  const pointsOf = (...places) => [...layOut(places, [{ from: "a", to: "__proto__" }]).points.values()];
  expect(pointsOf(place("a", [10, 10]), place("b", [20, 30]), place("c", [50, 50]))).toEqual([
    [0, 0],
    [0.25, 0.5],
    [1, 1],
  ]);
  for (const places of [
    [place("a", [3, 3], "Town"), place("b", [3, 3], "Beach"), place("c")],
    [place("a"), place("__proto__"), place("c", [0, 0])],
  ]) {
    const points = pointsOf(...places);
    expect(new Set(points.map(String)).size).toBe(3);
    expect(points.flat().every((value) => value >= 0 && value <= 1)).toBe(true);
  }
});

test("a scenario file is known by any of a scenario's own keys", () => {
  const texts = [
    '{ "jitter": [{ "shift": "Latest" }] }',
    '{ "chances": [] }',
    '{ "start_day": 3 }',
    '{ "name": "a package" }',
  ];
  const files = texts.map((text, index) => ({ path: `${index}.json`, text }));
  const importMod = (mod) => townclock.importStardew(mod.map(({ path, text }) => ({ path, content: text })));
  const { scenarios, others } = classifyFiles(townclock, importMod, files);
  expect([scenarios.length, others.map(({ path }) => path)]).toEqual([3, ["3.json"]]);
});
