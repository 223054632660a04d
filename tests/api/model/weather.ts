import { blocksOf, placeNamesOf } from "../../support/records.js";
import { DAY, modulo } from "../../support/time.js";
import { allows, dayMinute, windowOf } from "./calendar.js";
import { isIndoor, placeNamed } from "./places.js";
import { best } from "./ranking.js";
import { allowsWeather } from "./story.js";

const FREE_TIME = ["Leisure", "Idle"];
const FAIR = { weatherTypes: ["Sunny", "Clear"], duringActivities: FREE_TIME, start: "06:00", end: "20:00" };
const BUILT_IN = [
  { ruleId: "storm", weatherTypes: ["Storm"], response: "SeekShelter", priority: 70 },
  { ruleId: "cold", weatherTypes: ["ExtremeCold", "Snow"], response: "StayIndoors", priority: 60 },
  { ruleId: "rain", weatherTypes: ["Rain"], response: "SeekShelter", priority: 50 },
  { ruleId: "freezing", maxTemperature: -15, response: "StayIndoors", priority: 45 },
  { ruleId: "unsafe", unsafeOutdoors: true, response: "SeekShelter", priority: 40 },
  { ruleId: "prefer-indoors", preferIndoors: true, duringActivities: FREE_TIME, response: "StayIndoors", priority: 20 },
  { ruleId: "fair", ...FAIR, response: "GoOutside", priority: 10, needsOutdoor: true },
];

export const RESPONSES = {
  SeekShelter: { types: ["Shelter", "Home"], tags: ["WeatherShelter", "SeekShelter"] },
  StayIndoors: { types: ["Home", "Shelter"], tags: ["StayIndoors", "StayIndoors"] },
  GoOutside: { types: ["Outdoor"], tags: ["GoOutside", "GoOutside"] },
};

/** The state at each minute of the run, and the type that each day counts as. */
export function weatherTimelineOf({ calendar }, { weather, days }) {
  const byMinute = new Array(days * DAY).fill(undefined);
  const startOf = (state) => (state.day - 1) * DAY + dayMinute(calendar, state.start);
  for (const state of weather.toSorted((a, b) => startOf(a) - startOf(b))) byMinute.fill(state, startOf(state));
  const typeAt = (minute) => byMinute[minute]?.weatherType ?? "None";
  function typeOfDay(day) {
    const types = Array.from({ length: DAY }, (_, minute) => typeAt(day * DAY + minute));
    return best([...new Set(types)], (type) => [types.filter((other) => other === type).length]);
  }
  const dayTypes = Array.from({ length: days }, (_, day) => typeOfDay(day));
  return { at: (minute) => byMinute[minute], typeAt, ofDay: (day) => dayTypes[day] ?? "None" };
}

function inForce({ weatherRules, inheritWeatherRules }, replaced) {
  if (!weatherRules) return replaced;
  const kept = replaced.filter(({ ruleId }) => !weatherRules.some((rule) => rule.ruleId === ruleId));
  return [...weatherRules.map((rule) => ({ priority: 50, ...rule })), ...(inheritWeatherRules ? kept : [])];
}

function matches(contract, rule, state, activity, minute) {
  const window = rule.start && windowOf(contract.calendar, rule);
  const isClear = state.clearForOutdoor ?? allowsWeather(contract, ["Sunny", "Clear"], state.weatherType);
  return (
    allowsWeather(contract, rule.weatherTypes, state.weatherType) &&
    allows(rule.duringActivities, activity) &&
    (rule.minTemperature === undefined || state.temperature >= rule.minTemperature) &&
    (rule.maxTemperature === undefined || state.temperature <= rule.maxTemperature) &&
    (state.precipitationIntensity ?? 0) >= (rule.minPrecipitation ?? 0) &&
    ["unsafeOutdoors", "preferIndoors"].every(
      (key) => rule[key] === undefined || rule[key] === (state[key] ?? false),
    ) &&
    (!window || modulo(minute - window.start, DAY) < window.end - window.start) &&
    (rule.response !== "GoOutside" || (isClear && !state.unsafeOutdoors))
  );
}

/** How one NPC responds to the weather. */
export function weatherResponderOf({ contract, openRoadsAt }, npc) {
  const registry = [...npc.registry.locations, ...contract.locations];
  const usable = registry.filter((at) => at.available !== false && (!at.exclusive || at.ownerNpcId === npc.npcId));
  const beds = blocksOf(npc)
    .filter(({ activity, absent }) => activity === "Sleep" && !absent)
    .flatMap(placeNamesOf)
    .map((name) => placeNamed(npc, name));
  const isOwnHome = (at) => at.bindingType === "Home" && (at.ownerNpcId === npc.npcId || beds.includes(at.locationId));
  const rules = inForce(npc, inForce(contract, BUILT_IN)).filter(
    (rule) => !rule.needsOutdoor || usable.some(({ bindingType }) => bindingType === "Outdoor"),
  );

  const usableId = (id) => usable.find(({ locationId }) => locationId === id)?.locationId;

  function weatherTarget(response, from, minute) {
    const { types } = RESPONSES[response];
    const ranksOf = (at) => {
      const walk = Math.min(openRoadsAt(minute).minutes(from, at.locationId), 1e9);
      return [walk < 1e9, -types.indexOf(at.bindingType), isOwnHome(at), at.priority ?? 0, -walk];
    };
    return best(
      usable.filter(({ bindingType }) => types.includes(bindingType)),
      ranksOf,
    )?.locationId;
  }

  function suits(placeId, response) {
    const location = registry.find(({ locationId }) => locationId === placeId);
    return response === "GoOutside" ? location.bindingType === "Outdoor" : isIndoor(location);
  }

  /** Undefined for no response; otherwise the rule, and either `isInPlace` or a `target` that may be missing. */
  function respond(state, block, planned, from, minute) {
    if (!state || block?.ignoreWeather || planned === null) return undefined;
    const matching = rules.filter((rule) => matches(contract, rule, state, block ? block.activity : "Idle", minute));
    const rule = best(matching, ({ priority }) => [priority]);
    if (!rule || rule.response === "None") return undefined;
    if (!rule.evenIfInPlace && suits(planned, rule.response)) return { rule, isInPlace: true };
    return {
      rule,
      target: rule.targetLocationId ? usableId(rule.targetLocationId) : weatherTarget(rule.response, from, minute),
    };
  }

  return { respond, weatherTarget, usableId };
}
