/** A property says nothing of a rule that no random town reaches. These are the towns that the model is given. */
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { codes, townclock } from "../support/engine.js";
import { FEATURES, randomTown } from "../support/random-town.js";
import { blocksOf, locationsOf, variantsOf } from "../support/records.js";
import { legsLeft } from "../support/timeline.js";

const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);

const played = ({ contract, scenario }) => townclock.simulate(contract, scenario);
const TOWNS = SEEDS.flatMap((seed) =>
  [false, true].map((faults) => randomTown(seed, { randomness: false, faults, features: FEATURES })),
).map((town) => ({ ...town, run: played(town) }));

test("a seed's plain town stays as it is, since other tests count on what is in it", () => {
  const towns = SEEDS.map((seed) => randomTown(seed, { faults: seed % 2 === 0, randomness: seed % 3 > 0 }));
  expect(createHash("sha256").update(JSON.stringify(towns)).digest("hex").slice(0, 16)).toBe("67430faf03307767");
});

const withAlternatives = (when) => [when, ...(when.anyOf ?? []).flatMap(withAlternatives)];

function recordsOf({ contract, scenario }) {
  const { npcs, routes, expectations } = contract;
  const [blocks, variants] = [npcs.flatMap(blocksOf), npcs.flatMap(variantsOf)];
  const closures = routes.flatMap(({ closed }) => closed ?? []);
  const conditions = [...blocks, ...variants, ...closures, ...expectations]
    .flatMap(({ when }) => when ?? [])
    .flatMap(withAlternatives);
  return {
    scenario: [scenario],
    change: scenario.changes,
    pin: scenario.picks,
    location: locationsOf(contract),
    route: routes,
    closure: closures,
    "closure's condition": closures.flatMap(({ when }) => when ?? []),
    npc: npcs,
    block: blocks,
    "Nearest block": blocks.filter(({ pick }) => pick === "Nearest"),
    exit: blocks.filter(({ absent, locationId }) => absent && locationId),
    variant: variants.filter(({ blocks }) => blocks),
    condition: conditions,
    "inner condition": conditions.flatMap(({ anyOf }) => anyOf ?? []),
    range: conditions.flatMap(({ variables }) => Object.values(variables ?? {})).filter((test) => test.min < test.max),
    expectation: expectations,
  };
}

const conductOf = ({ npcs, expectations }) =>
  JSON.stringify([npcs, expectations], (key, value) => (key === "reason" ? undefined : value));

/** Whether a town still plays after the edit, and differently. */
function isChangedBy(edit, { run, ...written }) {
  const town = JSON.parse(JSON.stringify(written));
  edit(town);
  if (JSON.stringify(town) === JSON.stringify(written)) return false;
  const after = played(town);
  return after.valid && conductOf(after) !== conductOf(run);
}

const FIELDS = {
  scenario: "variables changes picks jitter",
  change: "day start setFlags clearFlags variables",
  pin: "day interval",
  location: "slots",
  route: "closed",
  closure: "start end when",
  "closure's condition": "weather flags variables",
  npc: "presentWhen speed",
  block: "when everyMinutes",
  "Nearest block": "pick",
  exit: "locationId",
  variant: "absent",
  condition: "variables anyOf",
  "inner condition": "anyOf",
  range: "min max",
  expectation: "npcIds npcTag locationIds area indoor activities moving minCount maxCount every apart together",
};

test.each(Object.entries(FIELDS).flatMap(([record, keys]) => keys.split(" ").map((key) => [record, key])))(
  "some run changes if each %s loses its %s",
  (record, key) => {
    const edit = (town) => {
      for (const one of recordsOf(town)[record]) delete one[key];
    };
    expect(TOWNS.some((town) => isChangedBy(edit, town))).toBe(true);
  },
);

test.each([
  ["unitsPerMinute", ({ contract }) => Object.assign(contract, { unitsPerMinute: 100 })],
  ["like", ({ contract }) => Object.assign(contract.weatherTypes[0], { like: "Cloudy" })],
])("some run changes with another %s", (_, edit) => {
  expect(TOWNS.some((town) => isChangedBy(edit, town))).toBe(true);
});

test.each(["knownFlags", "data"])("some town has %s, which steers nobody", (key) => {
  expect(TOWNS.some(({ contract }) => JSON.stringify(contract).includes(`"${key}":`))).toBe(true);
});

const isAway = ({ state }) => state === "Absent";
const isWaiting = ({ locationId, targetLocationId }) =>
  locationId && targetLocationId && locationId !== targetLocationId;
const slotsAt = ({ contract }, id) => locationsOf(contract).find(({ locationId }) => locationId === id)?.slots;

function closesUnder(segment, { start, from, to }) {
  const [leg] = segment.start <= start && start < segment.end ? legsLeft(segment, start) : [];
  return leg?.travelled > 0 && [`${from} ${to}`, `${to} ${from}`].includes(`${leg.from} ${leg.to}`);
}

/** Each is asked of a segment, the one after it, and their town. */
const TURNS = {
  "is held": (now) => now.state === "Held",
  "idles in a gap": (now) => now.state === "Idle",
  "goes at once from the road": (now, next) => legsLeft(now, now.end).length > 0 && isAway(next),
  "walks to an exit and goes": (now, next) => now.moving && !legsLeft(now, now.end).length && isAway(next),
  "goes during an interruption": (now, next) => now.state === "Interrupted" && isAway(next),
  "goes during a hold": (now, next) => now.state === "Held" && isAway(next),
  "comes back at its place": (now, next) => isAway(now) && next.state === "Scheduled" && !next.moving,
  "comes back at an exit and walks on": (now, next) => isAway(now) && next.state === "Scheduled" && next.moving,
  "comes back to an interruption": (now, next) => isAway(now) && next.state === "Interrupted",
  "changes place within a block": (now, next) =>
    now.blockId &&
    now.blockId === next.blockId &&
    now.variantId === next.variantId &&
    now.plannedLocationId !== next.plannedLocationId,
  "turns round as the story changes": (now, next, { run }) =>
    now.moving &&
    now.targetLocationId !== next.targetLocationId &&
    run.changes.some(({ minute }) => minute === now.end),
  "waits until a route opens": (now, next) =>
    isWaiting(now) && next.moving && now.targetLocationId === next.targetLocationId,
  "finds its way shut part of the way along": (now, next) =>
    now.moving && isWaiting(next) && now.targetLocationId === next.targetLocationId,
  "finishes a route that closes under it": (now, _, town) =>
    now.moving && town.run.closures.some((closure) => closesUnder(now, closure)),
  "takes a seat that is not the first": (now, _, town) => slotsAt(town, now.locationId)?.indexOf(now.slotId) > 0,
  "finds no seat free": (now, _, town) => slotsAt(town, now.locationId) && now.slotId === null,
  "responds to the town's own weather": (now) => now.interruptionId === "weather:sandstorm",
};

test.each(Object.keys(TURNS))("some NPC %s", (name) => {
  const happensIn = (town) =>
    town.run.npcs.some(({ timeline }) =>
      timeline.slice(1).some((next, index) => TURNS[name](timeline[index], next, town)),
    );
  expect(TOWNS.some(happensIn)).toBe(true);
});

test.each(["minCount", "maxCount", "every", "apart", "together", "minMinutes", "maxMinutes"])(
  "an expectation with %s is sometimes kept and sometimes broken",
  (key) => {
    const verdicts = TOWNS.flatMap(({ contract, run }) => {
      const ids = contract.expectations.filter((one) => key in one).map(({ expectationId }) => expectationId);
      return run.expectations.filter(({ expectationId }) => ids.includes(expectationId)).map(({ kept }) => kept);
    });
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  },
);

test.each(["route-closed", "no-route", "over-capacity", "sleeps-outdoors", "path-through-unavailable"])(
  "%s is reported in some towns and not in others",
  (code) => {
    expect(new Set(TOWNS.map(({ run }) => codes(run).includes(code)))).toEqual(new Set([true, false]));
  },
);
