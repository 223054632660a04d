import { atSpeed } from "./roads.js";

/** Where an NPC is: at a place, nowhere, or part of the way along a leg. */
export function travellerOf({ openRoadsAt }, npc) {
  let place = null;
  let leg = null;
  return {
    nextPlace: () => leg?.to ?? place,
    standsAt: (id) => !leg && place === id,
    /** Null is nowhere. */
    appearAt(id) {
      [place, leg] = [id, null];
    },
    /** Spends a minute, and says where it was during it. */
    moveToward(target, minute) {
      const roads = openRoadsAt(minute);
      const walk = target === null || leg ? Infinity : roads.minutes(place, target);
      if (walk === 0) place = target;
      else if (walk < Infinity) {
        const { from, to, minutes } = roads.firstLeg(place, target);
        leg = { from, to, minutes: atSpeed(minutes, npc), travelled: 0 };
      }
      const during = { locationId: leg ? null : place, moving: leg !== null && target !== null, leg };
      if (during.moving) leg = { ...leg, travelled: leg.travelled + 1 };
      if (leg && leg.travelled === leg.minutes) [place, leg] = [leg.to, null];
      return during;
    },
  };
}
