import { blocksOf, locationsOf } from "../records.js";
import { randomBlocks } from "./plain.js";

/** Their order in bytes is not that of the alphabet, of their numbers, or of UTF-16. */
const REGULAR_IDS = ["N7", "n10", "\u{ff4e}", "\u{1d427}"];

/** NPCs with one schedule, who so arrive in the same minute, and sometimes an NPC with none. */
export function addRegulars(town) {
  const { chance, int, pick, shuffled } = town.random;
  const npcOf = (npcId) => ({ npcId, entity: { type: "NPC" }, registry: { locations: [] } });
  const blocks = randomBlocks(town, town.sharedIds, 2, 4);
  const regulars = shuffled(REGULAR_IDS)
    .slice(0, int(1, 3))
    .map((npcId) => ({ ...npcOf(npcId), schedule: { blocks: structuredClone(blocks), variants: [] } }));
  town.contract.npcs = shuffled([...town.contract.npcs, ...regulars, ...(chance(0.3) ? [npcOf("extra")] : [])]);
  for (const npc of town.contract.npcs) npc.places = { post: pick(town.sharedIds) };
}

/** Some of it looks like a contract's own keys, notes or other spellings, which must not be read as those. */
const DATA = [
  0,
  false,
  "",
  'a "quoted" \\ line\n\u{1f30d}',
  [],
  [1.5, null, [-2e-7, {}]],
  { locationId: "@home", Start_Time: "9pm", _note: "kept", include: ["none.json"] },
  { sprite: { frames: [1, 2, 3], scale: 0.1, tint: null }, big: 9007199254740991 },
];

export function addData({ random: { maybe, pick }, contract }) {
  for (const record of [...contract.npcs, ...contract.npcs.flatMap(blocksOf), ...locationsOf(contract)])
    Object.assign(record, maybe(0.15, { data: pick(DATA) }));
}
