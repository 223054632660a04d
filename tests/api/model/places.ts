import { locationsOf } from "../../support/records.js";

/** Undefined for a waypoint. */
export const locationOf = (contract, id) => locationsOf(contract).find(({ locationId }) => locationId === id);

export const isIndoor = ({ indoor, bindingType }) => indoor ?? ["Home", "Shelter", "TavernSeat"].includes(bindingType);

export const capacityOf = ({ capacity, slots, bindingType }) =>
  capacity ?? slots?.length ?? (bindingType === "TavernSeat" ? 1 : Infinity);

/** The id that a name such as `@post` has for this NPC. */
export const placeNamed = (npc, name) => (name.startsWith("@") ? npc.places[name.slice(1)] : name);
