import { randomFrom } from "./random.js";
import { addData, addRegulars } from "./town/cast.js";
import { addExpectations } from "./town/expectations.js";
import { addClosures, addDistances, addJumps, addSeats, addSpeeds } from "./town/map.js";
import { plainTown } from "./town/plain.js";
import { addAbsence, addPinnedJitter, addSeveralPlaces } from "./town/plans.js";
import { addBlockConditions, addOwnWeather, addStory } from "./town/story.js";

/** In the order in which they are added, since each uses what those before it have declared. */
const FEATURE_ADDERS = {
  regulars: addRegulars,
  ownWeather: addOwnWeather,
  story: addStory,
  blockConditions: addBlockConditions,
  severalPlaces: addSeveralPlaces,
  absence: addAbsence,
  pinnedJitter: addPinnedJitter,
  seats: addSeats,
  closures: addClosures,
  distances: addDistances,
  speeds: addSpeeds,
  expectations: addExpectations,
  data: addData,
  jumps: addJumps,
};

export const FEATURES = Object.keys(FEATURE_ADDERS);

/** For `describe.each`: a name, and the `features` to ask for. */
export const PLAIN_AND_FEATURED = [
  ["plain", []],
  ["featured", FEATURES],
];

/**
 * A contract and a scenario for it. It has warnings but no errors, unless `faults` allows overlaps, missing routes and
 * places that cannot be used. `randomness: false` leaves nothing to the seed. `features` names those of `FEATURES` to
 * add to the seed's plain town.
 */
export function randomTown(seed, { randomness = true, faults = false, days = 0, npcCount = 3, features = [] } = {}) {
  const town = plainTown(randomFrom(seed), { randomness, faults, days, npcCount });
  for (const [name, add] of Object.entries(FEATURE_ADDERS)) if (features.includes(name)) add(town);
  return { contract: town.contract, scenario: town.scenario };
}
