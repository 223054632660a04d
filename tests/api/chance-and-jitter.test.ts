import { describe, expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { randomTown } from "../support/random-town.js";
import { block, smithy, timelineLines } from "../support/smithy.js";
import { DAY } from "../support/time.js";

const timelineOf = (contract, scenario) => townclock.simulate(contract, scenario).npcs[0].timeline;

const withJitter = (jitterMinutes) =>
  smithy((contract) => {
    contract.routes = [];
    contract.schedule.jitterMinutes = jitterMinutes;
  });

const withChance = (chance) =>
  smithy(({ schedule }) => {
    schedule.variants = [{ variantId: "skive", chance, blocks: [block("loaf 00:00-24:00 Leisure green")] }];
  });

const daysOff = (contract, scenario) => {
  const timeline = timelineOf(contract, scenario).filter(({ variantId }) => variantId);
  const isOff = (minute) => timeline.some(({ start, end }) => start <= minute && minute < end);
  return Array.from({ length: scenario.days }, (_, day) => day + 1).filter((day) => isOff(day * DAY - DAY / 2));
};

test("an NPC's days do not depend on who else there is, or in what order", () => {
  for (const seed of seeds(30)) {
    const { contract, scenario } = randomTown(seed);
    const shared = { ...scenario, variants: {}, events: scenario.events.filter(({ npcId }) => !npcId) };
    const plansOf = (npcs) =>
      townclock
        .simulate({ ...contract, npcs, routes: [], expectations: [] }, shared)
        .npcs.find(({ npcId }) => npcId === "n1");
    expect(plansOf([1, 2, 0].map((index) => contract.npcs[index])), `seed ${seed}`).toEqual(plansOf(contract.npcs));
    expect(plansOf([contract.npcs[1]]), `seed ${seed}`).toEqual(plansOf(contract.npcs));
  }
});

describe("jitter", () => {
  test("keeps within its bounds, and never reorders or removes a stretch", () => {
    for (const seed of seeds(60)) {
      const { contract, scenario } = randomTown(seed, { npcCount: 1 });
      const [{ schedule }] = contract.npcs;
      if (!schedule) continue;
      const changesWith = (jitterMinutes) => {
        schedule.jitterMinutes = jitterMinutes;
        const calm = { ...scenario, days: 5, weather: [], events: [] };
        return timelineOf({ ...contract, routes: [] }, calm).filter(({ plannedLocationId }) => plannedLocationId);
      };
      const jitter = [1, 20, 400][seed % 3];
      const [written, moved] = [changesWith(0), changesWith(jitter)];
      const same = (a, b) =>
        a.blockId === b.blockId && a.variantId === b.variantId && Math.abs(a.start - b.start) <= jitter;
      // A change near either end of the run may move out of it, or into it.
      const inner = written.filter(({ start }) => start > jitter && start < 5 * DAY - jitter);
      const fits = (offset) =>
        inner.every((change, index) => moved[offset + index] && same(change, moved[offset + index]));
      expect([0, ...moved.keys()].some(fits), `seed ${seed}`).toBe(true);
    }
  });

  test("reaches both of its bounds and every minute between", () => {
    const starts = timelineOf(withJitter(3), { days: 200 }).filter(({ blockId }) => blockId === "work");
    expect([...new Set(starts.map(({ start }) => (start % DAY) - 480))].sort((a, b) => a - b)).toEqual([
      -3, -2, -1, 0, 1, 2, 3,
    ]);
  });

  test.each([
    ["Earliest", "07:45"],
    ["Latest", "08:15"],
    ["None", "08:00"],
  ])("can be pinned to %s", (shift, time) => {
    expect(timelineLines(withJitter(15), { jitter: [{ shift }] })[1]).toBe(`${time} Scheduled smithy`);
  });

  test.each([
    [-4, "07:56"],
    [7, "08:07"],
    [-60, "07:45"],
    [60, "08:15"],
  ])("can be pinned to exactly %i minutes, as far as it allows", (minutes, time) => {
    const jitter = [{ shift: "Exact", minutes }];
    expect(timelineLines(withJitter(15), { jitter })[1]).toBe(`${time} Scheduled smithy`);
  });

  test.each([
    [{ shift: "Exact" }, "missing-field"],
    [{ shift: "Latest", minutes: 3 }, "unknown-key"],
  ])("the pin %j gets %s", (pin, code) => {
    expect(townclock.simulate(withJitter(15), { jitter: [pin] }).issues).toMatchObject([{ code }]);
  });
});

describe("chance", () => {
  test("comes up as often as it says", () => {
    expect(daysOff(withChance(0), { days: 300 })).toEqual([]);
    expect(daysOff(withChance(1), { days: 300 })).toHaveLength(300);
    expect(daysOff(withChance(0.25), { days: 2000 }).length / 2000).toBeCloseTo(0.25, 1);
  });

  test("can be pinned, for every day or for one", () => {
    const pin = { npcId: "ivo", variantId: "skive" };
    const chances = [
      { ...pin, comesUp: true },
      { ...pin, comesUp: false, day: 2 },
    ];
    expect(daysOff(withChance(0.01), { days: 3, chances })).toEqual([1, 3]);
  });
});

// Stored scenarios, share links and snapshots replay through these draws. They must never change.
describe("seeded results are pinned", () => {
  test("for chance", () => {
    const bySeed = [0, 1, -7, 2 ** 53 - 1].map((seed) =>
      daysOff(withChance(0.3), { startDay: -3, days: 20, seed }).join(),
    );
    expect(bySeed).toMatchInlineSnapshot(`
      [
        "2,5,6,7,8,11,15",
        "2,3,4,5,9,12,15,18,20",
        "4,6,8,13,19",
        "1,6,11,14,15,16,17,20",
      ]
    `);
  });

  test("for jitter", () => {
    const bySeed = [0, 1, -7, 2 ** 53 - 1].map((seed) =>
      timelineOf(withJitter(30), { startDay: 0, days: 2, seed })
        .map(({ start }) => start)
        .join(),
    );
    expect(bySeed).toMatchInlineSnapshot(`
      [
        "0,493,990,1315,1950,2464,2760",
        "0,504,1035,1323,1934,2477,2769",
        "0,471,1022,1294,1950,2464,2737",
        "0,493,1006,1341,1900,2486,2745",
      ]
    `);
  });
});
