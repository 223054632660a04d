import { expect, test } from "vitest";
import { segmentAt, townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { randomTown } from "../support/random-town.js";
import { DAY } from "../support/time.js";
import { dateOf, holds, windowOf } from "./model/calendar.js";
import { evaluatorRules } from "./model/evaluator-rules.js";
import { roadsOf } from "./model/roads.js";
import { modelRules, simulateByMinute } from "./model/run.js";
import { weatherTimelineOf } from "./model/weather.js";

/** Also checks that the timeline has no holes. */
function expectSameMinutes(timeline, minutes, label) {
  expect([...timeline.map(({ start }) => start), minutes.length], label).toEqual([
    0,
    ...timeline.map(({ end }) => end),
  ]);
  const keys = Object.keys(minutes[0]);
  for (const segment of timeline) {
    expect(segment.end, label).toBeGreaterThan(segment.start);
    for (let minute = segment.start; minute < segment.end; minute++)
      if (keys.some((key) => segment[key] !== minutes[minute][key]))
        expect(segment, `${label}, minute ${minute}`).toMatchObject(minutes[minute]);
  }
}

const issuesOf = (result, code) => result.issues.filter((issue) => issue.code === code);

function firstCrowdedMinutes(contract, lives) {
  const locations = [...contract.locations, ...contract.npcs.flatMap((npc) => npc.registry.locations)];
  return locations
    .map(({ locationId, bindingType, capacity = bindingType === "TavernSeat" ? 1 : Infinity }) =>
      lives[0].findIndex(
        (_, minute) => lives.filter((life) => life[minute].locationId === locationId).length > capacity,
      ),
    )
    .filter((minute) => minute >= 0);
}

function firstFailedMinutes(contract, scenario, lives) {
  const weatherTimeline = weatherTimelineOf(contract, scenario);
  return contract.expectations
    .map((expectation) => {
      const { start, end } = windowOf(contract.calendar, expectation);
      const staff = lives.filter((_, index) => !expectation.npcId || contract.npcs[index].npcId === expectation.npcId);
      const isDue = (minute, day) =>
        minute >= day * DAY + start &&
        minute < day * DAY + end &&
        holds(
          expectation.when,
          dateOf(contract.calendar, scenario.startDay + day),
          scenario.flags,
          weatherTimeline.typeAt(minute),
        );
      return lives[0].findIndex(
        (_, minute) =>
          [0, 1].some((daysAgo) => isDue(minute, Math.floor(minute / DAY) - daysAgo)) &&
          !staff.some((life) => life[minute].locationId === expectation.locationId),
      );
    })
    .filter((minute) => minute >= 0);
}

test.each([false, true])("a run equals a model that decides every minute (faults: %s)", (faults) => {
  const states = new Set();
  for (const seed of seeds(40)) {
    const { contract, scenario } = randomTown(seed, { randomness: false, faults });
    const result = townclock.simulate(contract, scenario);
    const label = `seed ${seed}`;
    if (!faults)
      expect(
        result.issues.filter(({ severity }) => severity === "error"),
        label,
      ).toEqual([]);
    const lives = contract.npcs.map((npc) => simulateByMinute(contract, scenario, modelRules(contract, scenario, npc)));
    const roads = roadsOf(contract);
    for (const [index, { npcId, timeline }] of result.npcs.entries()) {
      expectSameMinutes(timeline, lives[index], `${label}, ${npcId}`);
      for (const { state } of timeline) states.add(state);
      const isStuck = ({ locationId, targetLocationId }) =>
        targetLocationId && roads.minutes(locationId, targetLocationId) === Infinity;
      if (timeline.some(isStuck))
        expect(
          issuesOf(result, "no-route").map((issue) => issue.npcId),
          label,
        ).toContain(npcId);
    }
    const minutesOf = (code) => issuesOf(result, code).map(({ minute }) => minute);
    expect(minutesOf("over-capacity"), label).toEqual(firstCrowdedMinutes(contract, lives));
    expect(minutesOf("expectation-failed"), label).toEqual(firstFailedMinutes(contract, scenario, lives));
  }
  expect([...states].sort()).toEqual(["Held", "Idle", "Interrupted", "Scheduled"]);
});

test("a run equals asking the evaluators every minute, chance and jitter included", () => {
  for (const seed of seeds(6)) {
    const { contract, scenario } = randomTown(seed, { days: 1, npcCount: 1 });
    delete scenario.variants;
    const minutes = simulateByMinute(contract, scenario, evaluatorRules(contract, scenario, contract.npcs[0]));
    expectSameMinutes(townclock.simulate(contract, scenario).npcs[0].timeline, minutes, `seed ${seed}`);
  }
});

test("a long run plans each day as a run that starts on it does", () => {
  const planAt = (timeline, minute) => {
    const { blockId, variantId, plannedLocationId } = segmentAt(timeline, minute);
    return [minute % DAY, blockId, variantId, plannedLocationId];
  };
  for (const seed of seeds(25)) {
    const { contract, scenario } = randomTown(seed, { days: 12, npcCount: 1 });
    const calm = { ...scenario, weather: [], events: [], variants: {} };
    const [{ timeline: whole }] = townclock.simulate(contract, calm).npcs;
    for (let day = 1; day < calm.days; day++) {
      const [{ timeline }] = townclock.simulate(contract, { ...calm, startDay: calm.startDay + day, days: 1 }).npcs;
      const edges = timeline.flatMap(({ start, end }) => [start, end - 1]);
      expect(
        edges.map((minute) => planAt(timeline, minute)),
        `seed ${seed}, day ${day}`,
      ).toEqual(edges.map((minute) => planAt(whole, day * DAY + minute)));
    }
  }
});
