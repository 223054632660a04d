// The search through chance, jitter and picks, against runs with known outcomes and against brute force.
import { describe, expect, test } from "vitest";
import { townclock } from "../../support/engine.js";
import { csv, dayTypesOf, jsonLines, judge, sightingsOf, splitScenario } from "../../support/log.js";
import { randomFrom, seeds } from "../../support/random.js";
import { PLAIN_AND_FEATURED, randomTown } from "../../support/random-town.js";
import { block, smithy } from "../../support/smithy.js";
import { clock, DAY } from "../../support/time.js";

const verdictsOf = ({ npcs }) =>
  npcs.flatMap(({ sightings }) => sightings.flatMap(({ count, matches }) => Array(count).fill(matches)));
const wrongOf = (verdicts) => verdicts.filter((isRight) => !isRight).length;
const inLog = ({ issues }) => issues.filter(({ document, severity }) => document === "log" && severity === "error");

/** Moves some sightings to where another was made, singly and in runs. */
function spoil(sightings, random, faults) {
  const spoilt = [...sightings];
  for (let fault = 0; fault < faults; fault++) {
    const { locationId, state } = random.pick(sightings);
    const first = random.int(0, sightings.length - 1);
    const end = Math.min(sightings.length, first + random.pick([1, 1, 3, 12]));
    for (let index = first; index < end; index++) spoilt[index] = { ...sightings[index], locationId, state };
  }
  return spoilt;
}

describe.each(PLAIN_AND_FEATURED)("on %s random towns", (_name, features) => {
  test.each(seeds(100))("a run under any seed has no mismatch, even with no tolerance (%i)", (seed) => {
    const { contract, scenario } = randomTown(seed, { features });
    const random = randomFrom(seed);
    const run = townclock.simulate(contract, scenario);
    const { rows, rest } = splitScenario(run, scenario);
    const sightings = sightingsOf(run, run.minutes / random.pick([3, 30, 480]), random.pick([0, 0, 700]));
    const log = random.pick([csv, jsonLines])([...rows, ...random.shuffled(sightings)]);
    const result = townclock.checkLog(contract, log, { scenario: rest, tolerance: 0 });
    const givenUp = result.issues.filter(({ code }) => code === "log-search-incomplete").map(({ npcId }) => npcId);
    expect(inLog(result).filter(({ npcId }) => !givenUp.includes(npcId))).toEqual([]);
    expect(result.checked).toBe(sightings.length);
    // In that town, one NPC has three chances and nothing but Nearest blocks.
    if (seed <= 100 && seed !== 89) expect(givenUp).toEqual([]);
  });

  test.each(seeds(30))("a spoilt log is judged by a real outcome, and no seed's fits better (%i)", (seed) => {
    const { contract, scenario } = randomTown(seed, { features });
    const random = randomFrom(seed);
    const tolerance = random.pick([0, 5, 20]);
    const run = townclock.simulate(contract, scenario);
    const inRun = sightingsOf(run, run.minutes / random.pick([20, 80, 480])).filter(
      ({ at }) => at + tolerance < run.minutes,
    );
    const sightings = spoil(inRun, random, 6);
    const result = townclock.checkLog(contract, [...dayTypesOf(run), ...sightings], {
      scenario,
      tolerance,
      sightings: true,
    });
    const verdicts = verdictsOf(result);
    expect(result.issues.some(({ code }) => code === "log-search-incomplete")).toBe(!result.exhaustive);
    // A change of the story can have one change of block drawn twice, and a pin can say only one of the two.
    const boundaries = (result.scenario.jitter ?? []).map(({ npcId, day, start }) => `${npcId} ${day} ${start}`);
    const isPinned = !scenario.changes?.length || new Set(boundaries).size === boundaries.length;
    if (isPinned) expect(verdicts).toEqual(judge(contract, result.scenario, sightings, tolerance));
    for (const other of result.exhaustive ? [scenario.seed, 1, 2] : []) {
      const underSeed = judge(contract, { ...scenario, seed: other }, sightings, tolerance);
      for (const { npcId } of run.npcs) {
        const own = (_isRight, index) => sightings[index].npcId === npcId;
        expect(wrongOf(verdicts.filter(own))).toBeLessThanOrEqual(wrongOf(underSeed.filter(own)));
      }
    }
    const startsRun = (isRight, index) =>
      !isRight && (verdicts[index - 1] !== false || sightings[index - 1].npcId !== sightings[index].npcId);
    expect(result.mismatches).toBe(verdicts.filter(startsRun).length);
  });
});

/** A morning with few enough outcomes to list: a chance, three picks, and jitter at up to six changes of block. */
function smallMorning(random) {
  const arriveBy = () => random.maybe(0.3, { arriveBy: true });
  const after = random.pick([{ locationId: "smithy" }, { locationIds: ["barn", "stool"], pick: "Nearest" }]);
  const contract = smithy(({ schedule, routes }) => {
    for (const route of routes) route.minutes = random.int(1, 6);
    schedule.jitterMinutes = 1;
    schedule.blocks = [
      block("bed 10:00-08:00 Sleep cottage"),
      block("roam 08:00-09:00 Leisure", {
        locationIds: ["green", "stool"],
        pick: "Random",
        everyMinutes: 20,
        ...arriveBy(),
      }),
      ...(random.chance(0.7) ? [block("rest 09:00-10:00 Idle", { ...after, ...arriveBy() })] : []),
    ];
    const errand = block(
      `errand ${random.pick(["08:20-08:40", "08:20-08:30", "08:40-09:00"])} Idle barn`,
      random.maybe(0.5, { when: { flags: ["sent"] } }),
    );
    schedule.variants = [{ variantId: "errand", mode: "Overlay", chance: 0.5, blocks: [errand] }];
  });
  const time = () => clock(random.int(475, 545));
  const scenario = {
    ...random.maybe(0.5, { changes: [{ start: time(), setFlags: ["sent"] }] }),
    ...random.maybe(0.4, {
      weather: [
        { start: time(), weatherType: "Rain" },
        { start: "09:10", weatherType: "Fog" },
      ],
    }),
    ...random.maybe(0.4, {
      events: [{ interruptionId: "talk", type: "Custom", start: time(), end: "09:06", returnToSchedule: false }],
    }),
  };
  return { contract, scenario };
}

function everyOutcome() {
  const npcId = "ivo";
  const choices = [
    [false, true].map((comesUp) => ["chances", { npcId, variantId: "errand", comesUp }]),
    ...[0, 1, 2].map((interval) =>
      ["green", "stool"].map((locationId) => ["picks", { npcId, blockId: "roam", interval, locationId }]),
    ),
    ...["08:00", "08:20", "08:30", "08:40", "09:00"].map((start) =>
      [-1, 0, 1].map((minutes) => ["jitter", { start, shift: "Exact", minutes }]),
    ),
  ];
  return choices.reduce(
    (outcomes, options) =>
      outcomes.flatMap((pins) => options.map(([key, pin]) => ({ ...pins, [key]: [...(pins[key] ?? []), pin] }))),
    [{}],
  );
}

test.each(seeds(3))("no outcome at all fits better than the one that is found (%i)", (seed) => {
  const random = randomFrom(seed);
  const { contract, scenario } = smallMorning(random);
  const { town } = townclock.open(contract);
  const runs = new Map(
    everyOutcome().map((pins) => {
      const run = town.simulate({ ...scenario, ...pins });
      return [run.npcs[0].timeline.map(({ start, locationId }) => start + (locationId ?? "")).join(), run];
    }),
  );
  town.release();
  const known = [...runs.values()].map((run) => sightingsOf(run, 1, 460, 570));
  const wrongIn = (run, rows, tolerance) =>
    rows.filter(
      ({ at, locationId }) =>
        !run.slice(at - 460 - tolerance, at - 459 + tolerance).some((row) => row.locationId === locationId),
    ).length;
  let spoiltLogs = 0;
  for (let trial = 0; trial < 30; trial++) {
    const [tolerance, every, splice] = [random.int(0, 2), random.pick([1, 2, 9]), random.int(10, 100)];
    // Each half is of a real run, so only a search that keeps to one outcome finds the fault.
    const spliced = [...random.pick(known).slice(3, splice), ...random.pick(known).slice(splice, -3)];
    const rows = spoil(
      spliced.filter(({ at }) => at % every === 0),
      random,
      random.int(0, 1),
    );
    const least = Math.min(...known.map((run) => wrongIn(run, rows, tolerance)));
    expect(wrongOf(verdictsOf(townclock.checkLog(contract, rows, { scenario, tolerance, sightings: true })))).toBe(
      least,
    );
    if (least > 0) spoiltLogs++;
  }
  expect(spoiltLogs).toBeGreaterThan(0);
});

describe("the outcomes add to the work, and do not multiply it", () => {
  const PLACES = ["barn", "green", "stool", "smithy"];
  const overlay = (index) => ({
    variantId: `whim${index}`,
    mode: "Overlay",
    chance: 0.5,
    blocks: [block(`whim ${clock(index * 45)}-${clock(index * 45 + 30)} Idle ${PLACES[index % 4]}`)],
  });
  const allDay = block("home 00:00-24:00 Idle cottage");
  const SCHEDULES = {
    "a patrol with 96 picks a day": {
      jitterMinutes: 5,
      blocks: [block("round 00:00-24:00 Patrol", { locationIds: PLACES, pick: "Random", everyMinutes: 15 })],
    },
    "48 jittered blocks": {
      jitterMinutes: 14,
      blocks: Array.from({ length: 48 }, (_, index) =>
        block(`b${index} ${clock(index * 30)}-${clock(index * 30 + 30)} Idle ${PLACES[index % 4]}`),
      ),
    },
    "30 overlays with a chance": {
      jitterMinutes: 5,
      blocks: [allDay],
      variants: Array.from({ length: 30 }, (_, index) => overlay(index)),
    },
  };

  test.each(Object.entries(SCHEDULES))("%s", (_name, schedule) => {
    const contract = smithy((town) => {
      town.schedule = schedule;
      town.presentWhen = { notFlags: ["exile"] };
    });
    const scenario = { days: 2, seed: 7, changes: [{ day: 2, start: "12:07", setFlags: ["fair"] }] };
    // So few sightings rule out little, and the last is wrong under every outcome, so all must be tried.
    const sightings = sightingsOf(townclock.simulate(contract, scenario), DAY / 2);
    const result = townclock.checkLog(
      contract,
      [...sightings, { day: 2, time: "23:00", npcId: "ivo", state: "Absent" }],
      { scenario },
    );
    expect(result).toMatchObject({ exhaustive: true, mismatches: 1 });
    expect(inLog(result).map(({ line }) => line)).toEqual([sightings.length + 1]);
  });
});
