import { randomFrom } from "../support/random.js";
import { clock } from "../support/time.js";

export const FLAGS = ["war", "wed"];
const PLACES = ["home", "yard", "bench", "porch"];
const WEEKDAYS = ["Odd", "Even"];

/** A day cut into blocks. With `loose`, it may leave gaps and run into the next. */
function randomDay({ chance, int, list, maybe, pick }, loose) {
  const cuts = [...new Set(list(2, 4, () => int(1, 22) * 60 + pick([0, 0, 10, 25])))].sort((a, b) => a - b);
  const starts = [loose && chance(0.3) ? 30 : 0, ...cuts];
  return starts.map((start, index) => ({
    blockId: `b${index}`,
    start: clock(start),
    end: clock(starts[index + 1] ?? (loose ? pick([1440, 1470, 1470]) : 1440)),
    activity: pick(["Idle", "Socialize"]),
    locationId: pick([...PLACES, "home", "yard"]),
    ...maybe(0.3, { arriveBy: true }),
    ...maybe(0.15, { ignoreWeather: true }),
  }));
}

function randomWhen({ int, maybe, pick }) {
  return {
    ...maybe(0.4, { days: [pick(WEEKDAYS)] }),
    ...maybe(0.4, { dates: [int(1, 3)] }),
    ...maybe(0.5, { flags: [pick(FLAGS)] }),
    ...maybe(0.3, { notFlags: [pick(FLAGS)] }),
    ...maybe(0.2, { weather: ["Rain"] }),
  };
}

function randomVariant(random, index, hasChance) {
  const mode = random.pick(["Replace", "Overlay"]);
  const blocks = randomDay(random, true);
  return {
    variantId: `v${index}`,
    when: randomWhen(random),
    mode,
    priority: random.int(0, 1),
    ...random.maybe(hasChance ? 0.6 : 0, { chance: 0.01 }),
    blocks: mode === "Overlay" ? [random.pick(blocks)] : blocks,
  };
}

/**
 * A town small enough to play every day of. Only rain matters to it. Its `theme` says what there is much of:
 * "calendar" has variants, flags and chance; "minutes" has one day and roads; "jitter" has jitter too.
 */
export function smallTown(seed, theme) {
  const random = randomFrom(seed);
  const { chance, int, list, maybe, pick } = random;
  const hasCalendar = theme === "calendar";
  const npcs = ["ada", "bo", "cy"].slice(0, theme === "jitter" ? 2 : int(2, 3)).map((npcId, order) => ({
    npcId,
    schedule: {
      blocks: randomDay(random, hasCalendar).slice(0, theme === "jitter" ? 3 : 9),
      variants: list(0, hasCalendar ? 2 : 0, (index) => randomVariant(random, index, order + index === 0)),
      jitterMinutes: theme === "jitter" ? pick([5, 20, 90]) : 0,
    },
  }));
  const route = (to) => ({ from: "square", to, minutes: int(1, 12) });
  const loop = ["porch", "yard"].map((from) => ({ from, to: "pit", minutes: 3, oneWay: true }));
  const kept = pick(npcs.flatMap(({ npcId, schedule }) => schedule.blocks.map((block) => ({ npcId, ...block }))));
  const start = Math.min(1430, Number(kept.start.slice(0, 2)) * 60 + int(25, 55));
  return {
    calendar: { weekdays: WEEKDAYS, seasons: ["Year"], daysPerSeason: 3, dayStart: "00:00" },
    locations: [
      { locationId: "home", bindingType: "Home" },
      { locationId: "yard", bindingType: "Outdoor", ...maybe(0.5, { capacity: 2 }) },
      { locationId: "bench", bindingType: "Custom", indoor: true, capacity: 1 },
      { locationId: "porch", bindingType: "Shelter", capacity: int(1, 2) },
      { locationId: "pit", bindingType: "Shelter", capacity: 1, priority: pick([-1, 0, 0]) },
    ],
    waypoints: [{ waypointId: "square" }],
    routes: hasCalendar && chance(0.5) ? [] : [...PLACES.map(route), ...(chance(0.15) ? loop : [route("pit")])],
    weatherRules: list(0, 1, () => ({ ruleId: "wet", weatherTypes: ["Rain"], response: "SeekShelter" })).concat(
      theme === "minutes" ? [{ ruleId: "soaked", weatherTypes: ["Rain"], response: "StayIndoors", priority: 1 }] : [],
    ),
    exclusiveFlags: chance(0.3) ? [FLAGS] : [],
    npcs,
    expectations: [
      {
        expectationId: "kept",
        locationId: kept.locationId,
        start: clock(start),
        end: clock(start + int(1, 10)),
        when: hasCalendar ? randomWhen(random) : {},
        ...maybe(0.5, { npcId: kept.npcId }),
      },
    ],
  };
}

/** A copy with one small edit, which may or may not change what anyone does. */
export function edited(seed, contract) {
  const { int, pick } = randomFrom(seed * 7919);
  const copy = structuredClone(contract);
  const { schedule } = pick(copy.npcs);
  const variant = pick(schedule.variants) ?? {};
  const block = pick(pick([schedule, ...schedule.variants]).blocks);
  pick([
    () => Object.assign(block, { locationId: pick(PLACES) }),
    () => Object.assign(block, { end: clock(Number(block.end.slice(0, 2)) * 60 + Number(block.end.slice(3)) - 1) }),
    () => Object.assign(block, { arriveBy: !block.arriveBy }),
    () => Object.assign(block, { ignoreWeather: !block.ignoreWeather }),
    () => Object.assign(variant, { priority: int(-1, 2) }),
    () => Object.assign(variant, { when: { ...variant.when, notFlags: [pick(FLAGS)] } }),
    () => Object.assign(pick(copy.routes) ?? {}, { minutes: int(1, 12) }),
    () => Object.assign(pick(copy.locations.slice(3)), { priority: int(-1, 1) }),
    () => schedule.variants.reverse(),
  ])();
  return copy;
}
