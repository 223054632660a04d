/** A request with no `run` gets the model's answers, on a day whose neighbours have no weather. */
import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { FEATURES, randomTown } from "../support/random-town.js";
import { DAY } from "../support/time.js";
import { minutesLeftOn } from "../support/timeline.js";
import { momentOf } from "./model/evaluator-rules.js";
import { modelRules, weatherIdOf } from "./model/rules.js";
import { worldOf } from "./model/world.js";

/** A plain request has no pins, and one story. */
function unpinnedTown(seed) {
  const features = FEATURES.filter((name) => name !== "pinnedJitter");
  const town = JSON.stringify(randomTown(seed, { randomness: false, days: 1, features }));
  const { contract, scenario } = JSON.parse(town.replaceAll('"pick":"Random"', '"pick":"InOrder"'));
  return worldOf(contract, { ...scenario, variants: {}, changes: [] });
}

function requestOf({ contract, scenario, weather }, npc, minute, fields) {
  const state = weather.at(minute);
  return {
    ...contract,
    ...momentOf(contract, scenario, npc, minute),
    variableValues: scenario.variables,
    dayWeather: weather.ofDay(0),
    weather: state && { ...state, weatherId: weatherIdOf(state), start: undefined, day: undefined },
    ...fields,
  };
}

test.each(seeds(30))("the schedule and path evaluators agree with the model (seed %i)", (seed) => {
  const world = unpinnedTown(seed);
  const { int, list, pick } = randomFrom(seed);
  const somewhere = () => pick(world.contract.locations).locationId;
  for (const npc of world.contract.npcs.filter(({ schedule }) => schedule)) {
    const { planAt } = modelRules(world, npc);
    for (const minute of list(6, 6, () => int(0, DAY - 1))) {
      const label = `${npc.npcId}, minute ${minute}`;
      const { blockId, variantId, place, tags, isAway, exit } = planAt(minute);
      const currentLocationId = pick([undefined, somewhere(), place ?? undefined]);
      const absent = isAway || (exit !== null && (currentLocationId ?? exit) === exit);
      expect(townclock.evaluateSchedule(requestOf(world, npc, minute, { currentLocationId })), label).toMatchObject(
        absent
          ? { absent, blockId: null, activity: null, locationId: null, activityTag: null }
          : { absent, blockId, variantId, locationId: place, ...tags },
      );

      if (!world.contract.routes.length) continue;
      const trip = { currentLocationId: somewhere(), targetLocationId: somewhere() };
      const legs = world.openRoadsAt(minute).walk(trip.currentLocationId, trip.targetLocationId, npc);
      expect(townclock.evaluatePath(requestOf(world, npc, minute, trip)), label).toMatchObject({
        path: legs && [...new Set([trip.currentLocationId, ...legs.map(({ to }) => to), trip.targetLocationId])],
        minutes: legs && minutesLeftOn(legs),
      });
    }
  }
});
