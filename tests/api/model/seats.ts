import { locationsOf } from "../../support/records.js";

/** Adds `slotId` to each minute of each life. */
export function giveSeats({ contract, minutes }, lives) {
  const slotsAt = new Map(locationsOf(contract).map(({ locationId, slots }) => [locationId, slots]));
  const idOf = (life) => Buffer.from(contract.npcs[lives.indexOf(life)].npcId);
  const inByteOrder = lives.toSorted((a, b) => Buffer.compare(idOf(a), idOf(b)));
  for (const minute of minutes) {
    const stays = (life) => life[minute].locationId === life[minute - 1]?.locationId;
    for (const life of lives) life[minute].slotId = stays(life) ? life[minute - 1].slotId : null;
    for (const life of inByteOrder.filter((one) => !stays(one))) {
      const { locationId } = life[minute];
      const taken = lives
        .filter((other) => other[minute].locationId === locationId)
        .map((other) => other[minute].slotId);
      life[minute].slotId = slotsAt.get(locationId)?.find((slot) => !taken.includes(slot)) ?? null;
    }
  }
}
