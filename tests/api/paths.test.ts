import { expect, test } from "vitest";
import { codes, townclock } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { roadsOf } from "./model/roads.js";

const pathBetween = (ids, routes, currentLocationId, targetLocationId) =>
  townclock.evaluatePath({
    npcs: [],
    waypoints: ids.map((waypointId) => ({ waypointId })),
    routes,
    currentLocationId,
    targetLocationId,
  });

test("paths equal a plain Dijkstra's, in whatever order the routes are listed", () => {
  const outcomes = new Set();
  for (const seed of seeds(80)) {
    const { chance, list, pick, shuffled } = randomFrom(seed);
    const ids = list(2, 40, (index) => `w${index}`);
    const [oneWayOdds, lengths] = [pick([0, 0.3, 1]), pick([[1], [1, 2, 3], [1, 7, 60, 5000]])];
    const routes = list(1, 3 * ids.length, () => ({
      from: pick(ids),
      to: pick(ids),
      minutes: pick(lengths),
      oneWay: chance(oneWayOdds),
    }));
    const roads = roadsOf({ routes });
    for (const [from, to] of list(10, 10, () => [pick(ids), pick(ids)])) {
      const result = pathBetween(shuffled(ids), shuffled(routes), from, to);
      const minutes = roads.minutes(from, to);
      outcomes.add(result.valid);
      if (minutes === Infinity) {
        expect(result, `seed ${seed}`).toMatchObject({ path: null, minutes: null, issues: [{ code: "no-route" }] });
        continue;
      }
      const path = [from];
      while (path.at(-1) !== to) path.push(roads.firstLeg(path.at(-1), to).to);
      expect(result, `seed ${seed}`).toMatchObject({ path, minutes, issues: [] });
    }
  }
  expect(outcomes.size).toBe(2);
});

test("with no routes, any place is a step away and takes no time", () => {
  expect(pathBetween(["a", "b"], [], "a", "b")).toMatchObject({ valid: true, path: ["a", "b"], minutes: 0 });
});

test("both ends must exist", () => {
  expect(codes(pathBetween(["mill"], [], "mil", "pond"))).toEqual(["current-location-missing", "location-unknown"]);
});
