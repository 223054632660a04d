import { blockListsOf, blocksOf, variantsOf } from "../records.js";
import { randomCondition } from "./story.js";

/** Without randomness, each Random block's first pin covers all of its days and intervals. */
function randomPins({ random: { int, list, maybe, pick }, randomness, scenario }, { npcId }, variantId, block) {
  const pin = () => ({ npcId, blockId: block.blockId, locationId: pick(block.locationIds), variantId });
  const narrowPin = () => ({
    ...pin(),
    ...maybe(0.3, { variantId: undefined }),
    ...maybe(0.6, { interval: int(0, block.everyMinutes ? 2 : 0) }),
    ...maybe(0.5, { day: int(1, scenario.days) }),
  });
  return [...(randomness ? [] : [pin()]), ...list(0, 4, narrowPin)];
}

export function addSeveralPlaces(town) {
  const { chance, list, maybe, pick, shuffled } = town.random;
  const pins = [];
  for (const npc of town.contract.npcs) {
    const placeIds = [...town.sharedIds, ...npc.registry.locations.map(({ locationId }) => locationId)];
    // A pin with no variant must suit each Random block of that id, so they all have the same places.
    const drawnIds = shuffled(placeIds).slice(0, 3);
    const names = npc.places ? [...placeIds, "@post"] : placeIds;
    // Some NPCs have only Nearest blocks, for long chains of them.
    const [odds, picks] = chance(0.1) ? [1, ["Nearest"]] : [0.3, [undefined, "InOrder", "Random", "Random", "Nearest"]];
    for (const { variantId, blocks } of blockListsOf(npc))
      for (const block of blocks.filter(() => chance(odds))) {
        const kind = pick(picks);
        const isPatrol = kind !== "Random" && kind !== "Nearest";
        delete block.locationId;
        block.locationIds = kind === "Random" ? shuffled(drawnIds) : list(1, 4, () => pick(names));
        Object.assign(
          block,
          kind && { pick: kind },
          maybe(isPatrol ? 1 : 0.6, { everyMinutes: pick([7, 30, 45, 60, 200, 600]) }),
        );
        if (kind === "Random") pins.push(...randomPins(town, npc, variantId, block));
      }
  }
  town.scenario.picks = JSON.parse(JSON.stringify(shuffled(pins)));
}

export function addAbsence(town) {
  const { chance, int, pick } = town.random;
  for (const npc of town.contract.npcs) {
    if (chance(0.2)) npc.presentWhen = { anyOf: [randomCondition(town), randomCondition(town)] };
    const odds = pick([0, 0.2, 0.6]);
    for (const block of blocksOf(npc).filter(() => chance(odds))) {
      block.absent = true;
      if (chance(0.4)) delete block.locationId;
      if (chance(0.4)) delete block.activity;
    }
    for (const variant of variantsOf(npc)) if (chance(0.08)) variant.absent = true;
    if (!npc.schedule || !chance(0.15)) continue;
    const mode = pick(["Replace", "Overlay"]);
    npc.schedule.variants.push({
      variantId: "gone",
      when: randomCondition(town),
      mode,
      priority: int(-1, 2),
      absent: true,
    });
  }
}

/** Jitter that owes nothing to the seed: each of an NPC's changes is as early, or as late, as it can be. */
export function addPinnedJitter({ random: { chance, pick }, contract, scenario }) {
  scenario.jitter = [];
  for (const { npcId, schedule } of contract.npcs.filter((npc) => npc.schedule && chance(0.25))) {
    schedule.jitterMinutes = pick([1, 10, 45, 300]);
    scenario.jitter.push({ npcId, shift: pick(["Earliest", "Latest"]) });
  }
}
