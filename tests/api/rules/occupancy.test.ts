import { expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { seeds } from "../../support/random.js";
import { randomTown } from "../../support/random-town.js";

const at = (ranges, minute) => ranges.find(({ start, end }) => start <= minute && minute < end);

test("occupancy agrees with the timelines at every change, on random towns", () => {
  let crowded = 0;
  for (const seed of seeds(100)) {
    const { contract, scenario } = randomTown(seed);
    const run = townclock.simulate(contract, scenario);
    const { places, issues } = townclock.occupancy(contract, scenario);
    expect(issues).toEqual(run.issues);
    const segments = run.npcs.flatMap(({ timeline }) => timeline);
    expect(new Set(places.map(({ locationId }) => locationId))).toEqual(
      new Set(segments.flatMap(({ locationId }) => locationId ?? [])),
    );
    for (const minute of new Set(segments.flatMap(({ start, end }) => [start, end - 1]))) {
      for (const { locationId, capacity, spans } of places) {
        const present = run.npcs.filter(({ timeline }) => at(timeline, minute).locationId === locationId);
        const { count = 0, npcIds = [], overCapacity = false } = at(spans, minute) ?? {};
        expect([count, npcIds.toSorted(), overCapacity], `seed ${seed}, ${locationId} at ${minute}`).toEqual([
          present.length,
          present.map(({ npcId }) => npcId).sort(),
          present.length > (capacity ?? Infinity),
        ]);
        crowded += overCapacity;
      }
    }
  }
  expect(crowded).toBeGreaterThan(0);
});

test("a crowd is counted whole, and the eight who came first are named", () => {
  const block = (id, start, end, locationId) => ({ id, startHour: start, endHour: end, activity: "Idle", locationId });
  const npcs = Array.from({ length: 10 }, (_, n) => ({
    id: `n${n}`,
    schedule: { blocks: [block("in", 10 - n, 21 - n, "inn"), block("out", 21 - n, 10 - n, "hut")] },
  }));
  const locations = [
    { id: "hut", bindingType: "Home" },
    { id: "inn", bindingType: "Custom", capacity: 9 },
  ];
  const { spans } = townclock.occupancy({ locations, npcs }).places.find(({ locationId }) => locationId === "inn");
  const named = (...numbers) => numbers.map((n) => `n${n}`);
  expect([at(spans, 600), at(spans, 720)]).toEqual([
    { start: 600, end: 720, count: 10, overCapacity: true, npcIds: named(9, 8, 7, 6, 5, 4, 3, 2) },
    { start: 720, end: 780, count: 9, overCapacity: false, npcIds: named(8, 7, 6, 5, 4, 3, 2, 1) },
  ]);
});

test("a run that cannot be played has no places", () => {
  const result = townclock.occupancy({ npcs: [] }, "no-such-scenario");
  expect([codes(result), result.places]).toEqual([["unknown-reference"], []]);
});
