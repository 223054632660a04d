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

/** A week of the base or of one variant, with those of its conditional blocks that `includes` accepts. */
function weekOf(contract, npc, variant, includes) {
  const { calendar } = contract;
  const days = calendar.weekdays.length;
  const allowsDay = (when, day) =>
    allows(when?.days, dateOf(calendar, day + 1).weekday) &&
    (when?.anyOf?.some((other) => allowsDay(other, day)) ?? true);
  const counts = (block, day) =>
    allowsDay(block, day) && (!block.when || (includes(block) && allowsDay(block.when, day)));
  const variantsOn = (day) => (variant && allowsDay(variant.when, day) ? [variant] : []);
  const stretches = stretchesOf({ calendar, roads: roadsOf(contract), npc, days: 2 * days, variantsOn, counts });
  return stretches
    .map((stretch, index) => ({ stretch, last: stretches[index - 1] }))
    .filter(({ stretch }) => stretch.end > 0 && stretch.start < days * DAY);
}

/** The faults of a week of the base, and of each variant followed alone. */
function weekFaultsOf(contract, npc) {
  const roads = roadsOf(contract);
  const conditions = new Set(blocksOf(npc).map(({ when }) => JSON.stringify(when)));
  const faults = { hasGap: false, cutTrips: [], tooLong: [], maybeTooLong: [] };
  for (const variant of [undefined, ...npc.schedule.variants]) {
    faults.hasGap ||= weekOf(contract, npc, variant, () => true).some(({ stretch }) => !stretch.occurrence);
    for (const condition of conditions.add(undefined))
      for (const { stretch, last } of weekOf(
        contract,
        npc,
        variant,
        ({ when }) => JSON.stringify(when) === condition,
      )) {
        const { occurrence, place, start, end } = stretch;
        // It comes back from an absent block with no exit at its planned place, and stays away from exit to exit.
        const isWalked = !last?.occurrence?.block.absent || (last.place && !occurrence?.block.absent);
        if (!place || start < 0 || !isWalked || occurrence?.block.teleport) continue;
        const walk = roads.walkMinutes(plannedPlace(last, start - 1), place, npc);
        // `verify` is left a variant's condition with a block's, and a gap that a conditional block may fill.
        const isCertain = !(variant && condition) && (last.occurrence || conditions.size === 1);
        const tooLong = isCertain ? faults.tooLong : faults.maybeTooLong;
        if (walk >= end - start) (walk === Infinity ? faults.cutTrips : tooLong).push(occurrence.block);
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
  const { hasGap, cutTrips, tooLong, maybeTooLong } = weekFaultsOf(contract, npc);
  const alwaysReplaced = schedule.variants.some(
    ({ mode, when, chance }) => mode === "Replace" && !chance && !Object.keys(when).length,
  );
  if (schedule.blocks.length || !alwaysReplaced)
    expect(withCode(issues, "schedule-gap").length > 0, label).toBe(hasGap);
  expect(blamed("no-route").length > 0, label).toBe(cutTrips.length > 0);
  expect(cutTrips, label).toEqual(expect.arrayContaining(blamed("no-route")));
  expect(blamed("travel-too-long"), label).toEqual(expect.arrayContaining(tooLong));
  expect([...tooLong, ...maybeTooLong], label).toEqual(expect.arrayContaining(blamed("travel-too-long")));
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
