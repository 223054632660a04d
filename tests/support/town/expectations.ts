import { locationsOf } from "../records.js";
import { randomOpenWindow } from "./map.js";
import { ACTIVITIES } from "./plain.js";
import { randomCondition } from "./story.js";

function randomWho({ random: { int, pick, shuffled }, contract: { npcs } }, needsSeveral) {
  const ids = shuffled(npcs.map(({ npcId }) => npcId));
  const one = needsSeveral ? [] : [{ npcId: ids[0] }];
  return pick([{}, { npcIds: ids.slice(0, int(2, 3)) }, { npcTag: pick(pick(npcs).tags) }, ...one]);
}

function randomMatch({ random: { chance, pick, shuffled, some }, contract, sharedIds }, mayBeEmpty) {
  const names = contract.npcs[0].places ? [...sharedIds, "@post"] : sharedIds;
  const parts = shuffled([
    pick([{ locationId: pick(names) }, { locationIds: some(names) }]),
    { area: pick(locationsOf(contract).filter(({ area }) => area)).area },
    { indoor: chance(0.5) },
    { activities: [...new Set(some(ACTIVITIES))] },
    { moving: chance(0.5) },
  ]);
  return Object.assign({}, ...parts.slice(0, mayBeEmpty && chance(0.6) ? 0 : pick([1, 1, 1, 2, 3])));
}

function randomTest({ random: { int, pick }, contract: { npcs } }) {
  const [few, long] = [pick([1, 10, 60]), pick([60, 300, 700])];
  return pick([
    {},
    pick([{ minCount: int(1, 2) }, { maxCount: int(0, 2) }, { minCount: 1, maxCount: int(1, 2) }]),
    { maxCount: int(0, 1) },
    { every: true },
    ...(npcs.length > 1 ? [{ apart: true }, { together: true }] : []),
    { minMinutes: pick([few, long]) },
    pick([{ maxMinutes: pick([0, few, long]) }, { minMinutes: few, maxMinutes: long }]),
  ]);
}

/** With the areas and the tags that they name. */
export function addExpectations(town) {
  const { list, maybe, pick, some } = town.random;
  const { contract } = town;
  for (const [index, location] of locationsOf(contract).entries())
    Object.assign(location, maybe(index ? 0.7 : 1, { area: pick(["docks", "docks", "keep"]) }));
  for (const npc of contract.npcs) npc.tags = some(["guard", "child", "trader"]);
  const expectation = (index) => {
    const test = randomTest(town);
    const isAboutPairs = test.apart || test.together;
    return {
      expectationId: `y${index}`,
      ...randomWho(town, isAboutPairs || test.minCount > 1),
      ...randomMatch(town, isAboutPairs),
      ...test,
      ...randomOpenWindow(town),
      ...maybe(0.35, { when: randomCondition(town) }),
    };
  };
  contract.expectations.push(...list(2, 5, expectation));
}
