/** Travel times by the simplest method: Dijkstra with no queue, from every place that is asked about. */
export function roadsOf({ routes = [] }) {
  const legs = routes.flatMap(({ from, to, minutes, oneWay }) => [
    { from, to, minutes },
    ...(oneWay ? [] : [{ from: to, to: from, minutes }]),
  ]);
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

  /** Infinity with no path. From nowhere, which is null, it takes no time. */
  function minutes(from, to) {
    if (!routes.length || from === null) return 0;
    if (!known.has(from)) known.set(from, distancesFrom(from));
    return known.get(from).get(to) ?? Infinity;
  }

  /** Of equally quick ways, the one whose next id sorts first. */
  const firstLeg = (from, to) =>
    legs
      .filter((leg) => leg.from === from && leg.minutes + minutes(leg.to, to) === minutes(from, to))
      .reduce((a, b) => (b.to < a.to ? b : a));

  return { minutes, firstLeg };
}
