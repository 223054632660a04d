/** Reads the schedules of a contract in the clean spelling. */
import { clock, DAY, minutesOf, modulo } from "../support/time.js";
import { range } from "./lists.js";

export const timeAt = ({ calendar }, minute) => clock(modulo(minute + minutesOf(calendar.dayStart), DAY));

/** Minutes since the game day started. */
export const minuteAt = ({ calendar }, time) => modulo(minutesOf(time) - minutesOf(calendar.dayStart), DAY);

export const lengthOf = ({ start, end }) => (start ? modulo(minutesOf(end) - minutesOf(start), DAY) : DAY);

export const intervalsOf = (block) => range(0, Math.ceil(lengthOf(block) / (block.everyMinutes ?? DAY)) - 1);

/** Every block, with whose it is and its JSON Pointer. */
export const blocksOf = ({ npcs }) =>
  npcs.flatMap(({ npcId, schedule }, npc) =>
    [schedule, ...schedule.variants].flatMap(({ variantId = null, blocks = [] }, list) =>
      blocks.map((block, index) => ({
        npcId,
        variantId,
        block,
        pointer: `/npcs/${npc}/schedule${list ? `/variants/${list - 1}` : ""}/blocks/${index}`,
      })),
    ),
  );

/** The minutes of a game day at which an NPC's plan can change. */
export function boundariesOf(contract, npc) {
  const minutes = blocksOf({ npcs: [npc] }).flatMap(({ block }) => [
    ...intervalsOf(block).map((interval) => minuteAt(contract, block.start) + interval * (block.everyMinutes ?? 0)),
    minuteAt(contract, block.end),
  ]);
  return [...new Set(minutes.map((minute) => minute % DAY))].sort((a, b) => a - b);
}

export const isWithin = (pointer, outer) => `${pointer}/`.startsWith(`${outer}/`);
