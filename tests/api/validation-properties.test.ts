import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { seeds } from "../support/random.js";
import { randomTown } from "../support/random-town.js";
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
  const faults = { hasGap: false, cutTrips: [], tooLong: new Set() };
  const isOn = (weekdays, day) => allows(weekdays, dateOf(calendar, day + 1).weekday);
  const counts = (block, day) => isOn(block.days, day) && isOn(block.when?.days, day);
  for (const variant of [undefined, ...npc.schedule.variants]) {
    const variantsOn = (day) => (variant && isOn(variant.when.days, day) ? [variant] : []);
    const stretches = stretchesOf({ calendar, roads, npc, days: 2 * days, variantsOn, counts });
    for (const [index, { occurrence, place, start, end }] of stretches.entries()) {
      const block = occurrence?.block;
      faults.hasGap ||= !block && end > 0 && start < days * DAY;
      if (!place || start < 0 || start >= days * DAY) continue;
      const walk = roads.walkMinutes(plannedPlace(stretches[index - 1], start - 1), place, npc);
      if (walk === Infinity) faults.cutTrips.push(block);
      else if (walk >= end - start) faults.tooLong.add(block);
    }
  }
  return faults;
}

const follow = (value, pointer) =>
  pointer
    .split("/")
    .slice(1)
    .reduce((at, key) => at[key], value);
const recordOf = ({ pointer }) => pointer.replace(/^\/npcs\/\d+\/schedule/, "").replace(/\/\w+$/, "");

test("validation finds the overlaps, gaps and bad trips that brute force does", () => {
  const seen = new Set();
  for (const seed of seeds(250)) {
    const { contract } = randomTown(seed, { faults: true, npcCount: 1 });
    const [npc] = contract.npcs;
    const { schedule } = npc;
    if (!schedule) continue;
    const { issues } = townclock.validate(contract);
    const found = (code) => issues.filter((issue) => issue.code === code);
    const blocksOf = (code) => found(code).map((issue) => follow(schedule, recordOf(issue)));
    const label = `seed ${seed}`;
    for (const { code } of issues) seen.add(code);

    const overlaps = overlapsOf(contract, schedule);
    const reported = found("blocks-overlap").map((issue) => [recordOf(issue), recordOf(issue.related[0])]);
    expect(overlaps, label).toEqual(expect.arrayContaining(reported));
    expect(new Set(reported.map(([block]) => block)).size, label).toBe(reported.length);
    for (const pair of overlaps)
      expect(
        pair.some((block) => reported.flat().includes(block)),
        label,
      ).toBe(true);

    const { hasGap, cutTrips, tooLong } = weekFaultsOf(contract, npc);
    const alwaysReplaced = schedule.variants.some(
      ({ mode, when, chance }) => mode === "Replace" && !chance && !Object.keys(when).length,
    );
    if (schedule.blocks.length || !alwaysReplaced) expect(found("schedule-gap").length > 0, label).toBe(hasGap);
    expect(found("no-route").length > 0, label).toBe(cutTrips.length > 0);
    expect(cutTrips, label).toEqual(expect.arrayContaining(blocksOf("no-route")));
    expect(new Set(blocksOf("travel-too-long")), label).toEqual(tooLong);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["blocks-overlap", "schedule-gap", "no-route", "travel-too-long"]));
});
