import { describe, expect, test } from "vitest";
import { segmentAt, townclock } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { FEATURES, randomTown } from "../support/random-town.js";
import { locationsOf } from "../support/records.js";
import { clock, DAY } from "../support/time.js";
import { legsLeft, minutesIn } from "../support/timeline.js";
import { evaluatorRules } from "./model/evaluator-rules.js";
import { isAboutTotals, verdictsOn } from "./model/expectations.js";
import { capacityOf } from "./model/places.js";
import { livesIn, simulateByMinute } from "./model/run.js";
import { worldOf } from "./model/world.js";

const issuesOf = (result, code) => result.issues.filter((issue) => issue.code === code);
const ascending = (minutes) => minutes.toSorted((a, b) => a - b);
const textOf = (leg) => leg && `${leg.from} to ${leg.to}, ${leg.travelled} of ${leg.minutes}`;

/** Also checks that the timeline has no holes, and that each segment has a reason. */
function expectSameMinutes(timeline, life, npcId) {
  expect([...timeline.map(({ start }) => start), life.length]).toEqual([0, ...timeline.map(({ end }) => end)]);
  expect(timeline.filter(({ start, end, reason }) => end <= start || !/^\S.*\.$/.test(reason))).toEqual([]);
  const keys = Object.keys(life[0]).filter((key) => key !== "leg");
  for (const segment of timeline)
    for (const minute of minutesIn(segment)) {
      const [moment, leg = null] = [life[minute], legsLeft(segment, minute)[0]];
      if (keys.some((key) => segment[key] !== moment[key]) || textOf(leg) !== textOf(moment.leg))
        expect({ ...segment, leg }, `${npcId}, minute ${minute}: ${segment.reason}`).toMatchObject(moment);
    }
}

/** Each issue must be of a minute in which its NPC waits for that cause, and each NPC's first wait must have one. */
function expectWaitsReported(result, { contract, minutes, roads }, lives) {
  for (const [index, { npcId }] of contract.npcs.entries()) {
    const causes = lives[index].map(({ locationId: from, targetLocationId: to }) => {
      if (from === null || to === null || from === to) return null;
      return roads.minutes(from, to) === Infinity ? "no-route" : "route-closed";
    });
    const reported = (code) => issuesOf(result, code).filter((issue) => issue.npcId === npcId);
    if (causes.includes("no-route")) expect(reported("no-route"), npcId).not.toEqual([]);
    const waits = minutes.filter((minute) => causes[minute] === "route-closed");
    const warned = ascending(reported("route-closed").map(({ minute }) => minute));
    expect(warned[0], `${npcId}'s first wait`).toBe(waits[0]);
    expect(waits, npcId).toEqual(expect.arrayContaining(warned));
  }
}

function expectCrowdsReported(result, { contract, minutes }, lives) {
  const isCrowded = (location, minute) =>
    lives.filter((life) => life[minute].locationId === location.locationId).length > capacityOf(location);
  const crowds = locationsOf(contract)
    .map((location) => [location.locationId, minutes.find((minute) => isCrowded(location, minute))])
    .filter(([, minute]) => minute !== undefined);
  const reported = issuesOf(result, "over-capacity").map(({ locationId, minute }) => [locationId, minute]);
  expect(reported.sort()).toEqual(crowds.sort());
}

/** One for the group, or one for each NPC that breaks what is asked of each. */
function firstFailures(expectation, verdicts) {
  const isAskedOfEach = expectation.every || expectation.maxCount === 0 || isAboutTotals(expectation);
  const failures = new Map();
  for (const { minutes, npcIds } of verdicts.filter(({ kept }) => !kept))
    for (const npcId of isAskedOfEach ? npcIds : [expectation.npcId ?? null])
      if (!failures.has(npcId)) failures.set(npcId, minutes[0]);
  return [...failures];
}

function expectSameVerdicts(result, world, lives) {
  for (const [index, expectation] of world.contract.expectations.entries()) {
    const label = JSON.stringify(expectation);
    const verdicts = verdictsOn(world, lives, expectation);
    const spans = result.expectations.filter(({ expectationId }) => expectationId === expectation.expectationId);
    const spanAt = new Map(spans.flatMap((span) => minutesIn(span).map((minute) => [minute, span])));
    expect(`${spans.flatMap(minutesIn)}`, label).toBe(`${verdicts.flatMap(({ minutes }) => minutes)}`);
    expect(spans.filter(({ kept, reason }) => kept === Boolean(reason))).toEqual([]);
    for (const { minutes, ...verdict } of verdicts)
      for (const minute of minutes) {
        const span = spanAt.get(minute);
        if (span.kept !== verdict.kept || `${span.npcIds}` !== `${verdict.npcIds}`)
          expect(span, `minute ${minute} of ${label}: ${span.reason}`).toMatchObject(verdict);
      }
    const reported = issuesOf(result, "expectation-failed").filter(
      ({ pointer }) => pointer.split("/")[2] === `${index}`,
    );
    expect(reported.map(({ npcId, minute }) => [npcId, minute]).sort(), label).toEqual(
      firstFailures(expectation, verdicts).sort(),
    );
  }
}

function expectSameConditions({ changes, closures }, { stories, closedMinutes }) {
  expect(changes).toEqual(stories.slice(1).map(({ minute, index }) => ({ minute, index })));
  for (const [route, closed] of closedMinutes.entries()) {
    const listed = closures.filter(({ index }) => index === route).flatMap(minutesIn);
    expect(`${listed}`, `route ${route}`).toBe(`${ascending([...closed])}`);
  }
}

describe.each([
  ["plain", false, []],
  ["faulty", true, []],
  ["featured", false, FEATURES],
  ["featured and faulty", true, FEATURES],
])("a run of a %s town", (_, faults, features) => {
  test.each(seeds(40))("equals a model that decides every minute (seed %i)", (seed) => {
    const { contract, scenario } = randomTown(seed, { randomness: false, faults, features });
    const result = townclock.simulate(contract, scenario);
    if (!faults) expect(result.issues.filter(({ severity }) => severity === "error")).toEqual([]);
    const world = worldOf(contract, scenario);
    const lives = livesIn(world);
    expectSameConditions(result, world);
    for (const [index, { npcId, timeline }] of result.npcs.entries()) expectSameMinutes(timeline, lives[index], npcId);
    expectWaitsReported(result, world, lives);
    expectCrowdsReported(result, world, lives);
    expectSameVerdicts(result, world, lives);
  });
});

/** Each block offers both ends of one road, so all keep to the end that the earliest block of the chain lists first. */
test.each(seeds(16))("a chain of Nearest blocks is traced back as far as in the model (seed %i)", (seed) => {
  const { contract, scenario } = randomTown(seed, { randomness: false, days: 2, npcCount: 1 });
  const { list, pick, shuffled } = randomFrom(seed);
  const count = pick([3, 8, 9, 10, 12, 15]);
  const blocks = list(count, count, (index) => ({
    blockId: `b${index}`,
    start: clock((index * DAY) / count),
    end: clock(((index + 1) * DAY) / count),
    activity: "Idle",
    locationIds: shuffled(["p0", "p1"]),
    pick: "Nearest",
    priority: 0,
  }));
  contract.routes = [{ from: "p0", to: "p1", minutes: 10 }];
  const [npc] = contract.npcs;
  Object.assign(npc, { entity: { type: "NPC" }, schedule: { blocks, variants: [] } });
  delete scenario.variants;
  const [life] = livesIn(worldOf(contract, scenario));
  expectSameMinutes(townclock.simulate(contract, scenario).npcs[0].timeline, life, npc.npcId);
});

test("a run equals asking the evaluators every minute, chance and jitter included", () => {
  for (const seed of seeds(6)) {
    const { contract, scenario } = randomTown(seed, { days: 1, npcCount: 1 });
    delete scenario.variants;
    const [npc] = contract.npcs;
    const minutes = simulateByMinute(worldOf(contract, scenario), npc, evaluatorRules(contract, scenario, npc));
    expectSameMinutes(townclock.simulate(contract, scenario).npcs[0].timeline, minutes, `seed ${seed}`);
  }
});

test.each([
  ["plain", []],
  ["featured", FEATURES.filter((name) => name !== "absence")],
])("a long run of a %s town plans each day as a run that starts on it does", (_, features) => {
  const planAt = (timeline, minute) => {
    const { blockId, variantId, plannedLocationId } = segmentAt(timeline, minute);
    return [minute % DAY, blockId, variantId, plannedLocationId];
  };
  for (const seed of seeds(25)) {
    const { contract, scenario } = randomTown(seed, { days: 12, npcCount: 1, features });
    const calm = { ...scenario, weather: [], events: [], variants: {}, changes: [], picks: [] };
    const { town } = townclock.open(contract);
    const { npcs } = town.simulate(calm);
    for (let day = 1; day < calm.days; day++)
      for (const [index, { timeline }] of town
        .simulate({ ...calm, startDay: calm.startDay + day, days: 1 })
        .npcs.entries()) {
        const edges = timeline.flatMap(({ start, end }) => [start, end - 1]);
        expect(
          edges.map((minute) => planAt(timeline, minute)),
          `seed ${seed}, day ${day}`,
        ).toEqual(edges.map((minute) => planAt(npcs[index].timeline, day * DAY + minute)));
      }
    town.release();
  }
});
