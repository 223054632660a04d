import { blocksOf, locationsOf } from "../records.js";
import { randomWindow, WEATHER } from "./plain.js";
import { randomCondition } from "./story.js";

/** The names are not in order, so that the first free seat is not the least. */
export function addSeats({ random: { chance, int, maybe, pick, shuffled }, contract }) {
  for (const location of locationsOf(contract).filter(() => chance(0.5))) {
    const slots = shuffled(["bench", "corner", "stool"]).slice(0, pick([1, 2, 2, 3]));
    delete location.capacity;
    Object.assign(location, { slots }, maybe(0.3, { capacity: slots.length + int(0, 2) }));
  }
}

/** A window that may lack either end, or both. */
export function randomOpenWindow(town) {
  const { int, pick } = town.random;
  const hour = String((Number(town.calendar.dayStart.slice(0, 2)) + int(1, 22)) % 24).padStart(2, "0");
  return pick([
    randomWindow(town),
    randomWindow(town),
    randomWindow(town),
    {},
    { [pick(["start", "end"])]: `${hour}:00` },
  ]);
}

function randomClosure(town) {
  const { chance, pick, some } = town.random;
  const window = randomOpenWindow(town);
  if (Object.keys(window).length && chance(0.5)) return window;
  return { ...window, when: pick([randomCondition(town), { weather: some([...WEATHER, "None"]) }]) };
}

/** Some closed routes get another beside them, which may be quicker, lead one way, or close too. */
export function addClosures(town) {
  const { chance, list, maybe, pick, shuffled } = town.random;
  const closed = () => list(1, 2, () => randomClosure(town));
  const odds = pick([0.1, 0.3, 0.7]);
  const parallels = [];
  for (const route of town.contract.routes.filter(() => chance(odds))) {
    route.closed = closed();
    const [from, to] = shuffled([route.from, route.to]);
    if (chance(0.25))
      parallels.push({
        from,
        to,
        minutes: pick([1, 5, 15, 40]),
        oneWay: chance(0.3),
        ...maybe(0.4, { closed: closed() }),
      });
  }
  town.contract.routes = shuffled([...town.contract.routes, ...parallels]);
}

/** Positions are on a coarse grid, so that many distances divide exactly. */
export function addDistances({ random: { chance, int, pick }, contract }) {
  contract.unitsPerMinute = pick([0.7, 2, 3, 12.5]);
  const placed = [...locationsOf(contract), ...contract.waypoints].filter(() => chance(0.8));
  for (const place of placed) place.position = [int(-2, 2) * 7, int(0, 2) * 21];
  const ids = placed.map(({ locationId, waypointId }) => locationId ?? waypointId);
  for (const route of contract.routes)
    if (ids.includes(route.from) && ids.includes(route.to) && chance(0.4)) delete route.minutes;
}

/** In floating point 21 ÷ 0.7 is just over 30, and 21 ÷ 0.35 just over 60. */
export function addSpeeds({ random: { maybe, pick }, contract }) {
  for (const npc of contract.npcs) Object.assign(npc, maybe(0.4, { speed: pick([0.35, 0.5, 0.7, 1.5, 2, 4]) }));
}

export function addJumps({ random: { maybe }, contract }) {
  Object.assign(contract, maybe(0.2, { directRoutes: true }));
  for (const block of contract.npcs.flatMap(blocksOf)) Object.assign(block, maybe(0.05, { teleport: true }));
}
