/** What `verify` says never wins, against what wins in some run. */
import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { playAll } from "./brute-force.js";
import { product, range, sortedSet, without } from "./lists.js";
import { scenariosOf } from "./scenarios.js";
import { blocksOf, isWithin } from "./schedules.js";
import { drafting, randomWhen, smallTown } from "./small-town.js";
import { THEMES, themesAndSeeds } from "./themes.js";

function losersOf(contract, code) {
  const { exhaustive, issues } = townclock.verify(contract);
  expect(exhaustive).toBe(true);
  return issues.filter((issue) => code.test(issue.code)).map(({ pointer }) => pointer);
}

const winnersOf = (contract, scenarios, nameOf) =>
  sortedSet(
    playAll(contract, scenarios, ({ npcs }) =>
      npcs.flatMap(({ npcId, timeline }) => timeline.map((segment) => nameOf(npcId, segment))),
    ).flat(),
  );

/** A timeline does not name the block of an NPC that is away, so this copy has nobody away. */
function withNobodyAway(original) {
  const contract = structuredClone(original);
  for (const npc of contract.npcs) {
    npc.presentWhen = undefined;
    for (const variant of npc.schedule.variants.filter(({ absent }) => absent))
      Object.assign(variant, { absent: false, mode: "Overlay", blocks: [] });
  }
  for (const { block } of blocksOf(contract).filter(({ block }) => block.absent))
    Object.assign(block, { absent: false, activity: "Idle", locationId: "gate" });
  return contract;
}

test.each(themesAndSeeds({ calendar: 30, luck: 10, minutes: 2, everything: 6 }))(
  "blocks and variants (%s, seed %i)",
  (theme, seed) => {
    // With no routes, no early start can swallow a block.
    const contract = { ...smallTown(seed, theme), routes: [], expectations: [] };
    const scenarios = scenariosOf(theme, contract);
    const nameOf = (npcId, { variantId, blockId }) => `${npcId} ${variantId} ${blockId}`;
    const namesOf = (blocks) => blocks.map(({ npcId, variantId, block }) => nameOf(npcId, { variantId, ...block }));
    const pointers = losersOf(contract, /^(block|variant)-never-wins$/);
    const losers = namesOf(blocksOf(contract).filter(({ pointer }) => pointers.some((at) => isWithin(pointer, at))));

    const winners = winnersOf(contract, scenarios, nameOf);
    expect(
      losers.filter((name) => winners.includes(name)),
      "Invented",
    ).toEqual([]);
    if (THEMES[theme].sampled) return;
    const hiddenToo = winnersOf(withNobodyAway(contract), scenarios, nameOf);
    expect(without(namesOf(blocksOf(contract)), [...hiddenToo, ...losers]), "Missed").toEqual([]);
  },
);

test.each(seeds(15))("a variant that keeps an NPC away (seed %i)", (seed) => {
  const contract = { ...smallTown(seed, "calendar"), routes: [], expectations: [] };
  const draft = drafting(randomFrom(seed), THEMES.calendar, contract);
  // Parts that must all hold, so that some of the conditions never do.
  const when = () => ({ ...randomWhen(draft), anyOf: [{ ...randomWhen(draft), anyOf: [randomWhen(draft)] }] });
  const blocks = [{ start: "00:00", activity: "Idle", locationId: "home" }];
  contract.npcs = range(0, 5).map((index) => ({
    npcId: `n${index}`,
    schedule: { blocks, variants: [{ variantId: "gone", absent: true, when: when() }] },
  }));
  const states = winnersOf(contract, scenariosOf("calendar", contract), (npcId, { state }) => `${npcId} ${state}`);
  const losers = losersOf(contract, /^variant-never-wins$/).map((pointer) => `n${pointer.split("/")[2]}`);
  expect(losers).toEqual(contract.npcs.map(({ npcId }) => npcId).filter((id) => !states.includes(`${id} Absent`)));
});

const TYPES = ["Rain", "Downpour", "Snow"];

/** On each threshold that the rules below use, and on either side of it. */
const STATES = product([
  [...TYPES, "Cloudy"],
  [undefined, -5, 0, 5, 10, 15],
  [0, 0.5],
  [false, true],
  [false, true],
]).map(([weatherType, temperature, precipitationIntensity, unsafeOutdoors, preferIndoors]) => ({
  weatherType,
  temperature,
  precipitationIntensity,
  unsafeOutdoors,
  preferIndoors,
}));

/** Everyone is always outdoors, and every rule sends them in, so a rule that wins is seen to. */
function townOfRules(seed) {
  const { int, list, maybe, pick, some } = randomFrom(seed);
  const rule = (ruleId) => ({
    ruleId,
    response: "SeekShelter",
    priority: int(1, 3),
    ...maybe(0.6, { weatherTypes: some(TYPES) }),
    ...maybe(0.4, { [pick(["minTemperature", "maxTemperature"])]: pick([0, 10]) }),
    ...maybe(0.15, { minPrecipitation: 0.5 }),
    ...maybe(0.25, { [pick(["unsafeOutdoors", "preferIndoors"])]: pick([true, false]) }),
    ...maybe(0.3, { duringActivities: [pick(["Idle", "Leisure", "Patrol"])] }),
    ...maybe(
      0.3,
      pick([
        { start: "06:00", end: "12:00" },
        { start: "11:59", end: "06:00" },
      ]),
    ),
  });
  const block = (start, end) => ({ start, end, activity: pick(["Idle", "Leisure"]), locationId: "yard" });
  const patrol = { ...block("08:00", "09:00"), activity: "Patrol" };
  const npc = (npcId) => ({
    npcId,
    schedule: {
      blocks: [block("00:00", "12:00"), block("12:00", "24:00")],
      variants: list(0, 1, () => ({ variantId: "watch", mode: "Overlay", when: { flags: ["war"] }, blocks: [patrol] })),
    },
  });
  return {
    weatherTypes: [{ weatherType: "Downpour", like: "Rain" }],
    locations: [
      { locationId: "yard", bindingType: "Outdoor" },
      { locationId: "porch", bindingType: "Shelter" },
    ],
    weatherRules: list(3, 5, (index) => rule(`shared${index}`)),
    npcs: [
      { ...npc("ada"), weatherRules: list(1, 2, (index) => rule(`own${index}`)), inheritWeatherRules: true },
      npc("bo"),
    ],
  };
}

test.each(seeds(15))("weather rules (seed %i)", (seed) => {
  const contract = townOfRules(seed);
  const scenarios = product([STATES, [[], ["war"]]]).map(([state, flags]) => ({ weather: [state], flags }));
  const winners = winnersOf(contract, scenarios, (_, { ruleId }) => ruleId);
  const rules = [
    ...contract.weatherRules.map(({ ruleId }, index) => ({ ruleId, at: `/weatherRules/${index}` })),
    ...contract.npcs[0].weatherRules.map(({ ruleId }, index) => ({ ruleId, at: `/npcs/0/weatherRules/${index}` })),
  ];
  const pointers = losersOf(contract, /^rule-never-wins$/);
  expect(rules.filter(({ at }) => pointers.some((pointer) => isWithin(pointer, at)))).toEqual(
    rules.filter(({ ruleId }) => !winners.includes(ruleId)),
  );
});
