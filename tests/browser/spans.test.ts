// Edits of a what-if's weather and events, checked against the engine without a browser.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createTasks } from "../../web/dashboard/engine/tasks.js";
import { readDraft } from "../../web/dashboard/state/draft.js";
import { withEvent, withoutSpan, withRange, withSpell } from "../../web/dashboard/state/scenario-edits.js";
import { flatten, rangeOf, spansOf } from "../../web/dashboard/state/spans.js";
import { townclock } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { DAY } from "../support/time.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const HAMLET = read("../fixtures/browser/hamlet.jsonc");
const MILLBROOK = read("../../examples/millbrook.json");
const DAY_STARTS = ["00:00", "06:00", "04:30"];
const tasks = createTasks(townclock, () => {});

const hamletFrom = (dayStart) => HAMLET.replace('"npcs"', `"calendar": { "dayStart": "${dayStart}" }, "npcs"`);
const errorsOf = ({ issues }) => issues.filter(({ severity }) => severity === "error");
const spansIn = (contract, scenario) => spansOf(tasks.simulate(contract, scenario), undefined);
const played = ({ run }) => [run.weather, run.events];

/** Stores an edit, reads it back and plays it, as the page does. */
function replayed(contract, spans, changes) {
  const { scenario, draft } = JSON.parse(JSON.stringify(flatten(spans, changes)));
  const run = tasks.simulate(contract, scenario);
  expect([errorsOf(run), readDraft(draft)]).toEqual([[], draft]);
  return spansOf(run, readDraft(draft));
}

test.each(DAY_STARTS)("a span lands exactly where it is put, when the day starts at %s", (dayStart) => {
  const contract = hamletFrom(dayStart);
  const empty = spansIn(contract, { days: 3 });
  const minutes = [0, 1, 700, 1080, 1170, 1439, 1440, 1441, 2140, 2880, 4319, 4320];
  for (const start of minutes) {
    for (const end of minutes.filter((minute) => minute > start)) {
      const range = { start, end };
      const { events } = replayed(contract, withEvent(empty, range, { type: "Combat" })).run;
      const { weather } = replayed(contract, withSpell(empty, range, { weatherType: "Rain" })).run;
      expect([events[0], weather[0]]).toMatchObject([range, range]);
    }
  }
});

test.each(seeds(40))("edits that are taken back by hand leave the run as it was: seed %i", (seed) => {
  const random = randomFrom(seed);
  const contract = hamletFrom(random.pick(DAY_STARTS));
  const anyRange = () => {
    const [start, end] = random
      .shuffled([...Array(17).keys()])
      .slice(0, 2)
      .sort((a, b) => a - b);
    return { start: (start * DAY) / 4, end: (end * DAY) / 4 };
  };
  const add = (spans) =>
    random.chance(0.7)
      ? withSpell(spans, anyRange(), { weatherType: random.pick(["Rain", "Fog", "Cloudy"]) })
      : withEvent(spans, anyRange(), { type: "Combat", npcId: "ada" });
  let before = spansIn(contract, { days: 4 });
  for (let count = 0; count < 6; count++) before = replayed(contract, add(before));

  const addition = add(before);
  let spans = replayed(contract, addition);
  for (const range of random.list(1, 4, anyRange)) {
    spans = replayed(contract, withRange(spans, addition.added, range));
    expect(rangeOf(spans, addition.added)).toEqual(range);
  }
  spans = replayed(contract, spans, { days: random.int(1, 3) });
  spans = replayed(contract, withoutSpan(spans, addition.added));
  spans = replayed(contract, spans, { days: 4 });
  expect(played(spans)).toEqual(played(before));
});

test("covered and later spells outlast a day's start that falls within other weather", () => {
  let spans = spansIn(HAMLET, { days: 2, weather: [{ weatherType: "Sunny" }] });
  spans = withSpell(spans, { start: 600, end: 660 }, { weatherType: "Fog" });
  spans = withSpell(spans, { start: 180, end: 720 }, { weatherType: "Storm" });
  spans = withSpell(spans, { start: DAY + 600, end: DAY + 660 }, { weatherType: "Snow" });
  const { scenario, draft } = flatten(spans, { days: 1 });

  const contract = hamletFrom("06:00");
  const shifted = spansOf(tasks.simulate(contract, scenario), draft);
  expect(played(replayed(contract, shifted))[0].map(({ start }) => start)).toEqual([0, 360, 1260]);
  expect(shifted.spells.filter(({ state }) => /Fog|Snow/.test(state.weatherType))).toMatchObject([
    { start: 240, end: 300 },
    { start: DAY + 240, end: DAY + 300 },
  ]);
});

test("a stored draft is read, and a malformed one is dropped", () => {
  const spell = { id: 0, start: 540, end: 600, state: { weatherType: "Storm" } };
  const later = { interruptionId: "raid", type: "Combat", day: 3, start: "09:00", end: "10:00" };
  const draft = { dayStart: 0, spells: [spell], events: [{ id: 0 }, { id: 1, later }] };
  expect(readDraft(draft)).toEqual(draft);
  for (const fault of [
    { dayStart: "06:00" },
    { dayStart: DAY },
    { spells: [spell, spell] },
    { spells: [{ ...spell, end: 540 }] },
    { spells: [{ ...spell, state: { weatherType: 7 } }] },
    { story: [{ id: 0, later: { day: 2, setFlags: "raid" } }] },
    { story: [{ id: 0, later: { day: 2, variables: [] } }] },
    { story: null },
    { events: [null] },
    { events: [{ id: 0, later: { ...later, day: undefined } }] },
  ]) {
    expect(readDraft({ ...draft, ...fault }), JSON.stringify(fault)).toBeUndefined();
  }
});

test("the places offered to an NPC are those to which a scenario can send it", () => {
  const { npcs, places } = townclock.describe(MILLBROOK);
  const ids = places.map(({ locationId }) => locationId);
  for (const { npcId } of [...npcs, { npcId: undefined }]) {
    const event = { interruptionId: "errand", type: "Custom", npcId, start: "09:00", end: "09:01" };
    const accepted = ids.filter((targetLocationId) => {
      const { issues } = townclock.simulate(MILLBROOK, { events: [{ ...event, targetLocationId }] });
      return !issues.some(({ pointer }) => pointer?.startsWith("/events/0"));
    });
    expect(tasks.usableTargets(MILLBROOK, { type: "Custom", npcId }, ids).locationIds, npcId).toEqual(accepted);
  }
});
