import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { FEATURES, randomTown } from "../support/random-town.js";
import { blocksOf, locationsOf, placeNamesOf } from "../support/records.js";
import { DAY } from "../support/time.js";
import { allows, dateOf, windowOf } from "./model/calendar.js";
import { plannedPlace, stretchesOf } from "./model/plan.js";
import { roadsOf } from "./model/roads.js";

/** Every pair of blocks that overlap, each as the pointers of the two. */
function overlapsOf({ calendar }, schedule) {
  const lists = [["", schedule], ...schedule.variants.map((variant, index) => [`/variants/${index}`, variant])];
  return lists.flatMap(([pointer, { blocks, when }]) => {
    const instances = blocks.flatMap((block, index) =>
      Array.from({ length: calendar.weekdays.length + 1 }, (_, day) => day)
        .filter((day) => [block.days, when?.days].every((days) => allows(days, dateOf(calendar, day + 1).weekday)))
        .map((day) => ({ block, day, at: `${pointer}/blocks/${index}`, ...windowOf(calendar, block) })),
    );
    const meet = (a, b) => a.day * DAY + a.start < b.day * DAY + b.end && b.day * DAY + b.start < a.day * DAY + a.end;
    return instances.flatMap((a) =>
      instances
        .filter((b) => a.at !== b.at && a.block.priority === b.block.priority && meet(a, b))
        .map((b) => [a.at, b.at]),
    );
  });
}

/** The faults of a week of the base, and of each variant followed alone. */
function weekFaultsOf(contract, npc) {
  const { calendar } = contract;
  const roads = roadsOf(contract);
  const days = contract.calendar.weekdays.length;
  const faults = { hasGap: false, cutTrips: [], tooLong: [] };
  const allowsDay = (when, day) =>
    allows(when?.days, dateOf(calendar, day + 1).weekday) &&
    (when?.anyOf?.some((other) => allowsDay(other, day)) ?? true);
  const counts = (block, day) => allowsDay({ days: block.days }, day) && allowsDay(block.when, day);
  for (const variant of [undefined, ...npc.schedule.variants]) {
    const variantsOn = (day) => (variant && allowsDay(variant.when, day) ? [variant] : []);
    const stretches = stretchesOf({ calendar, roads, npc, days: 2 * days, variantsOn, counts });
    for (const [index, { occurrence, place, start, end, anchor }] of stretches.entries()) {
      const block = occurrence?.block;
      faults.hasGap ||= !block && end > 0 && start < days * DAY;
      if (!place || start < 0 || start >= days * DAY) continue;
      const last = stretches[index - 1];
      // It comes back from an absent block with no exit at its planned place.
      if (last.occurrence && !last.place) continue;
      const walk = roads.walkMinutes(plannedPlace(last, start - 1), place, npc);
      if (walk < end - start) continue;
      // A trip that takes two conditions may be left to `verify`, and one between two exits may never be made.
      const isCertain =
        !(block.when && anchor.occurrence.block.when) && !(block.absent && last.occurrence?.block.absent);
      (walk === Infinity ? faults.cutTrips : faults.tooLong).push({ block, isCertain });
    }
  }
  return faults;
}

const follow = (value, pointer) =>
  pointer
    .split("/")
    .slice(1)
    .reduce((at, key) => at[key], value);
const recordOf = ({ pointer }) => pointer.match(/(\/variants\/\d+)?\/blocks\/\d+/)[0];

const withCode = (issues, code) => issues.filter((issue) => issue.code === code);

function expectWeekFaults(contract, npc, issues, label) {
  const { schedule } = npc;
  const blamed = (code) => withCode(issues, code).map((issue) => follow(schedule, recordOf(issue)));
  const { hasGap, cutTrips, tooLong } = weekFaultsOf(contract, npc);
  const alwaysReplaced = schedule.variants.some(
    ({ mode, when, chance }) => mode === "Replace" && !chance && !Object.keys(when).length,
  );
  if (schedule.blocks.length || !alwaysReplaced)
    expect(withCode(issues, "schedule-gap").length > 0, label).toBe(hasGap);
  const blocksIn = (trips) => trips.map(({ block }) => block);
  const certain = (trips) => blocksIn(trips.filter(({ isCertain }) => isCertain));
  if (certain(cutTrips).length) expect(blamed("no-route"), label).not.toEqual([]);
  expect(blocksIn(cutTrips), label).toEqual(expect.arrayContaining(blamed("no-route")));
  expect(blamed("travel-too-long"), label).toEqual(expect.arrayContaining(certain(tooLong)));
  expect(blocksIn(tooLong), label).toEqual(expect.arrayContaining(blamed("travel-too-long")));
}

test("validation finds the overlaps, gaps and bad trips that brute force does", () => {
  const seen = new Set();
  for (const seed of seeds(250)) {
    const { contract } = randomTown(seed, { faults: true, npcCount: 1 });
    const [npc] = contract.npcs;
    const { schedule } = npc;
    if (!schedule) continue;
    const { issues } = townclock.validate(contract);
    const label = `seed ${seed}`;
    for (const { code } of issues) seen.add(code);

    const overlaps = overlapsOf(contract, schedule);
    const reported = withCode(issues, "blocks-overlap").map((issue) => [recordOf(issue), recordOf(issue.related[0])]);
    expect(overlaps, label).toEqual(expect.arrayContaining(reported));
    expect(new Set(reported.map(([block]) => block)).size, label).toBe(reported.length);
    for (const pair of overlaps)
      expect(
        pair.some((block) => reported.flat().includes(block)),
        label,
      ).toBe(true);

    expectWeekFaults(contract, npc, issues, label);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["blocks-overlap", "schedule-gap", "no-route", "travel-too-long"]));
});

/** The rules do not say how a week is walked through a draw, or a day away. */
function featuredTown(seed) {
  const features = FEATURES.filter((name) => name !== "regulars");
  const { contract } = randomTown(seed, { faults: true, npcCount: 1, features });
  const [npc] = contract.npcs;
  delete npc.presentWhen;
  for (const block of blocksOf(npc)) if (block.pick === "Random") block.pick = "InOrder";
  if (npc.schedule) npc.schedule.variants = npc.schedule.variants.filter(({ absent }) => !absent);
  return contract;
}

test("it does so too with patrols, absent blocks, conditions and speed, and takes every route as open", () => {
  for (const seed of seeds(100)) {
    const contract = featuredTown(seed);
    const [npc] = contract.npcs;
    if (blocksOf(npc).length) expectWeekFaults(contract, npc, townclock.validate(contract).issues, `seed ${seed}`);
  }
});

test("sleeps-outdoors is given for each Sleep block that has an Outdoor place", () => {
  for (const seed of seeds(100)) {
    const { contract } = randomTown(seed, { npcCount: 1, features: ["severalPlaces"] });
    const [npc] = contract.npcs;
    const outdoors = locationsOf(contract).filter(({ bindingType }) => bindingType === "Outdoor");
    const rough = blocksOf(npc).filter(
      (block) =>
        block.activity === "Sleep" && outdoors.some(({ locationId }) => placeNamesOf(block).includes(locationId)),
    );
    const reported = withCode(townclock.validate(contract).issues, "sleeps-outdoors");
    expect(new Set(reported.map((issue) => follow(npc.schedule, recordOf(issue)))), `seed ${seed}`).toEqual(
      new Set(rough),
    );
  }
});
