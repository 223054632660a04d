/** The seeded draws of a Random block, which the model cannot foretell. */
import { expect, test } from "vitest";
import { segmentAt, townclock } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { FEATURES, randomTown } from "../support/random-town.js";
import { DAY } from "../support/time.js";

const PLACES = ["pier", "market", "well", "gate"];
const EVERY = 30;
const DAYS = 25;

const wanderer = (npcId, blockId = "roam") => ({
  npcId,
  schedule: {
    blocks: [
      {
        blockId,
        start: "00:00",
        end: "24:00",
        activity: "Leisure",
        locationIds: PLACES,
        pick: "Random",
        everyMinutes: EVERY,
      },
    ],
  },
});

/** The place of each interval of the run, for the first NPC. */
function drawsOf(npc, scenario) {
  const locations = [...PLACES, "cellar"].map((locationId) => ({ locationId, bindingType: "Outdoor" }));
  const { npcs, minutes } = townclock.simulate({ locations, npcs: [npc] }, { days: DAYS, ...scenario });
  return Array.from(
    { length: minutes / EVERY },
    (_, index) => segmentAt(npcs[0].timeline, index * EVERY).plannedLocationId,
  );
}

/** 1,200 fair draws of one in four come to a share of 0.25, with a standard deviation of 0.0125. */
const expectOneInFour = (outcomes) =>
  expect(Math.abs(outcomes.filter(Boolean).length / outcomes.length - 0.25)).toBeLessThan(0.06);

test.each(seeds(3))("draws are among the list, and spread evenly over it (seed %i)", (seed) => {
  const draws = drawsOf(wanderer("ada"), { seed });
  expect(new Set(draws)).toEqual(new Set(PLACES));
  for (const place of PLACES) expectOneInFour(draws.map((draw) => draw === place));
});

test.each([
  ["interval", () => drawsOf(wanderer("ada"), {}).slice(1)],
  ["day", () => drawsOf(wanderer("ada"), { startDay: 2 })],
  ["seed", () => drawsOf(wanderer("ada"), { seed: 1 })],
  ["NPC", () => drawsOf(wanderer("adb"), {})],
  ["block", () => drawsOf(wanderer("ada", "roan"), {})],
])("another %s agrees with a draw only by chance", (_, otherDraws) => {
  const draws = drawsOf(wanderer("ada"), {});
  expectOneInFour(otherDraws().map((draw, index) => draw === draws[index]));
});

test("a day has the same draws in any run that includes it", () => {
  expect(drawsOf(wanderer("ada"), { startDay: 4, days: DAYS - 3 })).toEqual(
    drawsOf(wanderer("ada"), {}).slice((3 * DAY) / EVERY),
  );
});

test("a pin changes only the draw that it names", () => {
  const draws = drawsOf(wanderer("ada"), {});
  const index = DAY / EVERY + 5;
  const locationId = PLACES.find((place) => place !== draws[index]);
  const picks = [{ npcId: "ada", blockId: "roam", day: 2, interval: 5, locationId }];
  expect(drawsOf(wanderer("ada"), { picks })).toEqual(draws.with(index, locationId));
});

test.each(seeds(20))("adding and reordering NPCs changes nobody's day but for seats (seed %i)", (seed) => {
  const { contract, scenario } = randomTown(seed, { features: FEATURES });
  const daysIn = (npcs) => {
    const result = townclock.simulate({ ...contract, npcs }, scenario);
    return contract.npcs.map(({ npcId }) =>
      result.npcs.find((npc) => npc.npcId === npcId).timeline.map(({ slotId, ...segment }) => segment),
    );
  };
  const twin = { ...contract.npcs.find(({ npcId }) => npcId === "n0"), npcId: "twin" };
  expect(daysIn(randomFrom(seed).shuffled([...contract.npcs, twin]))).toEqual(daysIn(contract.npcs));
});
