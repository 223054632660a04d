/** A random town of blocks, variants, routes, weather and events, to which the files beside this add features. */
import { clock, DAY, minutesOf, SEASONS, WEEKDAYS } from "../time.js";

export const WEATHER = ["Sunny", "Clear", "Cloudy", "Fog", "Rain", "Storm", "Snow", "ExtremeCold"];
export const ACTIVITIES = ["Sleep", "Eat", "Work", "TavernVisit", "Socialize", "Leisure", "Leisure", "Idle", "Fish"];
const PLACE_TYPES = ["Home", "Workplace", "TavernSeat", "Shelter", "Outdoor"];
export const FLAGS = ["war", "wed", "fair"];

function randomCalendar({ chance, int, list, pick }) {
  const isOdd = chance(0.4);
  return {
    weekdays: isOdd ? list(1, 10, (index) => `day${index}`) : WEEKDAYS,
    seasons: isOdd ? list(1, 3, (index) => `season${index}`) : SEASONS,
    daysPerSeason: isOdd ? int(1, 5) : 28,
    dayStart: pick(["00:00", "00:00", "04:00", "06:00", "13:37"]),
  };
}

/** Half of the times are on the hour, so that things often meet. */
export function randomWindow({ random: { chance, int, pick }, calendar }, longest = DAY) {
  if (longest === DAY && chance(0.05)) return { start: "00:00", end: "24:00" };
  const dayStart = minutesOf(calendar.dayStart);
  const start = int(0, chance(0.1) ? 33 : 23) * 60 + pick([0, int(0, 59)]);
  const length = Math.min(longest, pick([int(1, 20), int(1, 6) * 60, int(1, 14) * 60, int(1, DAY)]));
  const end = Math.min(start + length, 2 * DAY - 1 - dayStart);
  const written = (minute) => clock(minute < DAY && chance(0.7) ? (minute + dayStart) % DAY : minute + dayStart);
  // An end that is written as the clock shows it must not be a whole day after the start.
  const writtenEnd = end - start < DAY && chance(0.7) ? clock((end + dayStart) % DAY) : clock(end + dayStart);
  return { start: end - start === DAY ? clock(start + dayStart) : written(start), end: writtenEnd };
}

export function randomWhen({ random: { int, list, maybe, pick, some }, calendar }) {
  return {
    ...maybe(0.4, { days: some(calendar.weekdays) }),
    ...maybe(0.15, { seasons: some(calendar.seasons) }),
    ...maybe(0.15, { dates: list(1, 3, () => int(1, Math.min(4, calendar.daysPerSeason))) }),
    ...maybe(0.2, { flags: [pick(FLAGS)] }),
    ...maybe(0.2, { notFlags: [pick(FLAGS)] }),
    ...maybe(0.25, { weather: some([...WEATHER, "None"]) }),
  };
}

export function randomBlocks(town, placeIds, least, most) {
  const { int, list, maybe, pick, shuffled, some } = town.random;
  const priorities = shuffled([-2, -1, 0, 1, 2, 3, 4]);
  return list(least, most, (index) => ({
    blockId: `b${index}`,
    ...randomWindow(town),
    activity: pick(ACTIVITIES),
    locationId: pick(placeIds),
    priority: town.faults ? int(0, 2) : priorities[index],
    ...maybe(0.3, { days: some(town.calendar.weekdays) }),
    ...maybe(0.3, { arriveBy: true }),
    ...maybe(0.1, { ignoreWeather: true }),
    ...maybe(0.1, { activityTag: `Own.Activity${index}` }),
  }));
}

function randomRules(town) {
  const { chance, int, list, maybe, pick, shuffled, some } = town.random;
  const ids = shuffled(["rain", "fair", "cold", "mine", "ours"]);
  const weatherRules = list(0, 3, (index) => ({
    ruleId: ids[index],
    response: pick(["SeekShelter", "StayIndoors", "GoOutside", "None"]),
    ...maybe(0.7, { priority: pick([5, 30, 50, 60, 80, 120]) }),
    ...maybe(0.2, { targetLocationId: pick(town.sharedIds) }),
    ...maybe(0.3, { evenIfInPlace: true }),
    ...maybe(0.2, { behaviorTag: "Own.Rule" }),
    ...maybe(0.5, { weatherTypes: some(WEATHER) }),
    ...maybe(0.2, { [pick(["minTemperature", "maxTemperature"])]: int(-4, 4) * 5 }),
    ...maybe(0.1, { minPrecipitation: 0.5 }),
    ...maybe(0.15, { [pick(["unsafeOutdoors", "preferIndoors"])]: chance(0.5) }),
    ...maybe(0.2, { duringActivities: [...new Set(some(ACTIVITIES))] }),
    ...maybe(0.3, randomWindow(town)),
  }));
  return maybe(0.35, { weatherRules, inheritWeatherRules: chance(0.6) });
}

function randomLocation({ random: { chance, int, maybe } }, locationId, bindingType) {
  return {
    locationId,
    bindingType,
    ...maybe(0.3, { priority: int(-1, 1) }),
    ...maybe(0.2, { capacity: int(1, 2) }),
    ...maybe(0.2, { indoor: chance(0.5) }),
  };
}

function randomNpc(town, npcId) {
  const { chance, int, list, maybe, pick } = town.random;
  const locations = list(0, 2, (index) => ({
    ...randomLocation(town, `${npcId}_own${index}`, pick(["Home", "Home", "Shelter", "Outdoor"])),
    ...maybe(0.5, { ownerNpcId: npcId, exclusive: chance(0.5) }),
  }));
  const type = pick(["NPC", "NPC", "NPC", "NPC", "NPC", "Enemy", "SemiNPC", "Object"]);
  const placeIds = [...town.sharedIds, ...locations.map(({ locationId }) => locationId)];
  // With no base blocks, gaps can be longer than a week.
  const blocks = chance(0.12) ? [] : randomBlocks(town, placeIds, 1, 6);
  const variants = list(blocks.length ? 0 : 1, 3, (index) => ({
    variantId: `v${index}`,
    when: randomWhen(town),
    mode: pick(["Replace", "Overlay"]),
    priority: int(0, 1),
    ...maybe(town.randomness ? 0.5 : 0, { chance: pick([0.2, 0.5, 0.8]) }),
    blocks: randomBlocks(town, placeIds, 1, 3),
  }));
  const schedule = { blocks, variants, ...maybe(town.randomness ? 0.6 : 0, { jitterMinutes: pick([1, 10, 45, 300]) }) };
  return {
    npcId,
    entity: { type },
    registry: { locations },
    ...(type !== "Object" && { schedule }),
    ...randomRules(town),
  };
}

/** Few different lengths, so that paths tie. Without faults a ring joins everything, and NPCs' own places are dead ends. */
function randomRoutes({ random: { chance, list, pick, shuffled }, faults }, publicIds, ownIds) {
  if (chance(0.1)) return [];
  const route = (from, to, oneWay) => ({ from, to, minutes: pick([1, 5, 5, 10, 10, 15, 90]), oneWay });
  const ends = faults ? [...publicIds, ...ownIds] : publicIds;
  const ring = shuffled(publicIds).map((id, index, ids) => route(id, ids[(index + 1) % ids.length], chance(0.3)));
  const deadEnds = ownIds.map((id) => route(id, pick(publicIds), faults && chance(0.2)));
  const shortcuts = list(1, 6, () => route(pick(ends), pick(ends), chance(0.4)));
  const kept = faults ? pick([0.2, 0.7, 1]) : 1;
  return shuffled([...[...ring, ...deadEnds].filter(() => chance(kept)), ...shortcuts]);
}

function randomScenario(town, npcs, days) {
  const { chance, int, list, maybe, pick, some } = town.random;
  const pinned = pick(npcs);
  const weather = (index) => ({
    weatherType: pick([...WEATHER, "Rain", "Sunny"]),
    day: int(1, days),
    // No two start at the same minute.
    start: clock(int(0, 23) * 60 + index),
    ...maybe(0.2, { weatherId: `front${index}` }),
    ...maybe(0.4, { temperature: int(-4, 4) * 5 }),
    ...maybe(0.2, { precipitationIntensity: pick([0.25, 0.5]) }),
    ...maybe(0.3, { [pick(["unsafeOutdoors", "preferIndoors", "clearForOutdoor"])]: chance(0.7) }),
  });
  const event = (index) => {
    const day = int(1, days);
    return {
      interruptionId: `e${index}`,
      type: pick(["Combat", "PlayerInteraction", "Weather", "Custom"]),
      day,
      ...(chance(0.05) ? { start: "20:00", end: "21:00", endDay: day + int(1, 2) } : randomWindow(town, 300)),
      ...maybe(0.6, { npcId: pick(npcs).npcId }),
      ...maybe(0.3, { priority: pick([0, 50, 60, 100]) }),
      ...maybe(0.4, { targetLocationId: pick(town.sharedIds) }),
      ...maybe(0.4, { returnToSchedule: false }),
      ...maybe(0.15, { suppressCommand: true }),
      ...maybe(0.2, { dialogue: true }),
      ...maybe(0.1, { activityTag: "Own.Event" }),
      ...maybe(0.1, pick([{ active: false }, { resolved: true }])),
    };
  };
  const variantIds = pinned.schedule?.variants.map(({ variantId }) => variantId) ?? [];
  return {
    startDay: int(-10, 120),
    days,
    seed: int(0, 1000),
    flags: FLAGS.filter(() => chance(0.5)),
    ...maybe(0.15, { variants: { [pinned.npcId]: variantIds.length && chance(0.8) ? some(variantIds) : [] } }),
    weather: list(0, 6, weather),
    events: list(0, 8, event),
  };
}

/** Gives the town with what it was made from. Its draws must stay in this order, or every seed gives another town. */
export function plainTown(random, { randomness, faults, days, npcCount }) {
  const { chance, int, list, maybe, pick } = random;
  const town = { random, randomness, faults, calendar: randomCalendar(random), sharedIds: [] };
  const npcIds = list(npcCount, npcCount, (index) => `n${index}`);
  const locations = list(5, 9, (index) => ({
    ...randomLocation(town, `p${index}`, PLACE_TYPES[index] ?? pick([...PLACE_TYPES, "Shelter", "Custom"])),
    ...maybe(0.25, { ownerNpcId: pick(npcIds), exclusive: faults && chance(0.5) }),
    ...maybe(faults ? 0.15 : 0, { available: false }),
  }));
  town.sharedIds = locations.map(({ locationId }) => locationId);
  const waypoints = list(0, 3, (index) => ({ waypointId: `w${index}` }));
  const npcs = npcIds.map((npcId) => randomNpc(town, npcId));
  const ownIds = npcs.flatMap((npc) => npc.registry.locations.map(({ locationId }) => locationId));
  const contract = {
    calendar: town.calendar,
    activities: [{ activity: "Fish", behaviorTag: "Own.Fishing" }],
    locations,
    waypoints,
    routes: randomRoutes(town, [...town.sharedIds, ...waypoints.map(({ waypointId }) => waypointId)], ownIds),
    ...randomRules(town),
    npcs,
    expectations: list(0, 2, (index) => ({
      expectationId: `x${index}`,
      locationId: pick(town.sharedIds),
      ...randomWindow(town),
      when: randomWhen(town),
      ...maybe(0.5, { npcId: pick(npcIds) }),
    })),
  };
  return { ...town, contract, scenario: randomScenario(town, npcs, days || (chance(0.1) ? 10 : int(1, 3))) };
}
