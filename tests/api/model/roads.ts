import { locationsOf } from "../../support/records.js";

/** Speeds and units have two decimals at most, so in hundredths the division has no rounding error to round up. */
const dividedUp = (amount, rate) => Math.ceil((amount * 100) / Math.round(rate * 100));

export const atSpeed = (minutes, { speed = 1 }) => dividedUp(minutes, speed);

export function routeMinutes(contract, { from, to, minutes }) {
  if (minutes) return minutes;
  const places = [...locationsOf(contract), ...contract.waypoints];
  const [a, b] = [from, to].map((id) => places.find((place) => (place.locationId ?? place.waypointId) === id).position);
  return Math.max(1, dividedUp(Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2), contract.unitsPerMinute));
}

/**
 * Travel times by the simplest method: Dijkstra with no queue, from every place that is asked about. `closed` says of
 * each route whether it is.
 */
export function roadsOf(contract, closed = []) {
  const { routes = [] } = contract;
  const legs = routes
    .filter((_, index) => !closed[index])
    .flatMap((route) => {
      const { from, to, oneWay } = route;
      const minutes = routeMinutes(contract, route);
      return [{ from, to, minutes }, ...(oneWay ? [] : [{ from: to, to: from, minutes }])];
    });
  const known = new Map();

  function distancesFrom(origin) {
    const settled = new Map();
    for (let open = [{ to: origin, minutes: 0 }]; open.length; open = open.filter(({ to }) => !settled.has(to))) {
      const nearest = open.reduce((a, b) => (b.minutes < a.minutes ? b : a));
      settled.set(nearest.to, nearest.minutes);
      for (const leg of legs)
        if (leg.from === nearest.to) open.push({ ...leg, minutes: nearest.minutes + leg.minutes });
    }
    return settled;
  }

  const joins = (from, to) => (route) =>
    (route.from === from && route.to === to) || (!route.oneWay && route.from === to && route.to === from);

  function directMinutes(from, to) {
    if (from === to || !routes.some(joins(from, to))) return 0;
    return Math.min(...legs.filter((leg) => leg.from === from && leg.to === to).map((leg) => leg.minutes));
  }

  /** Infinity with no path. From nowhere, which is null, it takes no time. */
  function minutes(from, to) {
    if (!routes.length || from === null) return 0;
    if (contract.directRoutes) return directMinutes(from, to);
    if (!known.has(from)) known.set(from, distancesFrom(from));
    return known.get(from).get(to) ?? Infinity;
  }

  /** Of equally quick ways, the one whose next id sorts first. */
  const firstLeg = (from, to) =>
    legs
      .filter((leg) => !contract.directRoutes || leg.to === to)
      .filter((leg) => leg.from === from && leg.minutes + minutes(leg.to, to) === minutes(from, to))
      .reduce((a, b) => (b.to < a.to ? b : a));

  /** The legs of the way, at the NPC's speed. Null with no path. */
  function walk(from, to, npc) {
    if (minutes(from, to) === Infinity) return null;
    if (minutes(from, to) === 0) return [];
    const leg = firstLeg(from, to);
    return [{ ...leg, minutes: atSpeed(leg.minutes, npc), travelled: 0 }, ...walk(leg.to, to, npc)];
  }

  const walkMinutes = (from, to, npc) => walk(from, to, npc)?.reduce((sum, leg) => sum + leg.minutes, 0) ?? Infinity;

  return { minutes, firstLeg, walk, walkMinutes };
}
