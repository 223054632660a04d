// The page's own logic, checked against the engine without a browser.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load } from "../../dist/index.js";
import { withScenario } from "../../web/dashboard/editor/add-scenario.js";
import { classifyFiles } from "../../web/dashboard/engine/classify-files.js";
import { evaluate } from "../../web/dashboard/engine/evaluate.js";
import { createTasks } from "../../web/dashboard/engine/tasks.js";
import { layOut } from "../../web/dashboard/map/layout.js";
import { putEvent, putWeather, spanOf, withDays } from "../../web/dashboard/state/scenario-edits.js";
import { Scale } from "../../web/views/timeline/scale.js";

const townclock = await load();
const HAMLET = readFileSync(new URL("../fixtures/browser/hamlet.jsonc", import.meta.url), "utf8");
const errorsOf = ({ issues }) => issues.filter(({ severity }) => severity === "error").map(({ message }) => message);

test.each(["00:00", "06:00", "04:30"])(
  "a span lands exactly where it is put, when the day starts at %s",
  (dayStart) => {
    const contract = HAMLET.replace('"npcs"', `"calendar": { "dayStart": "${dayStart}" }, "npcs"`);
    const empty = townclock.simulate(contract, { days: 3 });
    const minutes = [0, 1, 700, 1080, 1170, 1439, 1440, 1441, 2140, 2880, 4319, 4320];
    for (const start of minutes) {
      for (const end of minutes.filter((minute) => minute > start)) {
        const range = { start, end };
        for (const { scenario, span } of [
          putEvent(empty, range, { type: "Combat" }),
          putWeather(empty, range, { weatherType: "Rain" }),
        ]) {
          const run = townclock.simulate(contract, scenario);
          expect([errorsOf(run), spanOf(run, span)]).toMatchObject([[], range]);
          expect(errorsOf(townclock.simulate(contract, withDays(run, 1).scenario))).toEqual([]);
        }
      }
    }
  },
);

test("a weather span that is moved leaves what was around it", () => {
  const weather = Object.entries({ "00:00": "Sunny", "08:00": "Fog", "12:00": "Rain", "14:00": "Clear" });
  const run = townclock.simulate(HAMLET, { weather: weather.map(([start, weatherType]) => ({ start, weatherType })) });
  const movedTo = (from, to) => {
    const { scenario } = putWeather(run, { start: from * 60, end: to * 60 }, { weatherType: "Rain" }, 2);
    return scenario.weather.map(({ start, weatherType }) => `${Number.parseInt(start, 10)} ${weatherType}`).join(", ");
  };
  expect(movedTo(12, 13)).toBe("0 Sunny, 8 Fog, 12 Rain, 13 Clear");
  expect(movedTo(13, 15)).toBe("0 Sunny, 8 Fog, 13 Rain, 15 Clear");
  expect(movedTo(2, 4)).toBe("0 Sunny, 2 Rain, 4 Sunny, 8 Fog, 14 Clear");
  expect(movedTo(18, 20)).toBe("0 Sunny, 8 Fog, 18 Rain, 20 Clear");
});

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
  const read = (text) => parseTime(text, 240);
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

test("the playhead's moment replaces one that the file has, in any spelling", () => {
  const request = HAMLET.replace(
    '"npcs"',
    '"NPC_id": "ben", "currentHour": 3, "day": 9, "weatherState": { "id": "w", "weatherType": "Rain" }, "npcs"',
  );
  const { result } = evaluate(townclock, "schedule", request, { npcId: "ada", time: "09:00", day: 1, weather: null });
  expect(result).toMatchObject({ issues: [], blockId: "chop", minutesRemaining: 480 });
});

test("a scenario file is known by any of a scenario's own keys", () => {
  const texts = [
    '{ "jitter": [{ "shift": "Latest" }] }',
    '{ "chances": [] }',
    '{ "start_day": 3 }',
    '{ "name": "a package" }',
  ];
  const files = texts.map((text, index) => ({ path: `${index}.json`, bytes: Buffer.from(text) }));
  const importMod = (mod) => townclock.importStardew(mod.map(({ path, text }) => ({ path, content: text })));
  const { scenarios, others } = classifyFiles(townclock, importMod, files);
  expect([scenarios.length, others.map(({ path }) => path)]).toEqual([3, ["3.json"]]);
});
