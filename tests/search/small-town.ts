/** Random towns that have every feature, and are small enough for brute force. */
import { randomFrom } from "../support/random.js";
import { DAY } from "../support/time.js";
import { addJumps } from "../support/town/map.js";
import { blocksOf, boundariesOf, intervalsOf, timeAt } from "./schedules.js";
import { THEMES } from "./themes.js";

export const FLAGS = ["war", "wed"];
export const PLACES = ["home", "yard", "bench", "porch", "gate"];
export const ACTIVITIES = ["Idle", "Socialize", "Leisure"];
const WEEKDAYS = ["Odd", "Even"];
const SEASONS = ["Sowing", "Growing", "Reaping"];
const STAGES = [0, 10, 20];

/** What the functions below share: the seed's choices, the theme, and the window with its clock. */
export function drafting(random, theme, contract) {
  const { opens, closes } = contract.notes;
  const times = (start, end) => ({ start: timeAt(contract, start), end: timeAt(contract, end) });
  const someMinutes = () => {
    const start = random.int(opens, closes - 2);
    return [start, random.int(start + 1, closes)];
  };
  return { ...random, theme, opens, closes, times, someMinutes, someTimes: () => times(...someMinutes()) };
}

/** A condition on a day or, with `ofMinute`, on a minute. It asks only about what varies in the theme. */
export function randomWhen(draft, { ofMinute = false, nested = false } = {}) {
  const { chance, int, pick, theme } = draft;
  const story = [
    () => ({ days: [pick(WEEKDAYS)] }),
    () => pick([{ seasons: [pick(SEASONS)] }, { dates: [int(1, 2)] }]),
    () => ({ flags: [pick(FLAGS)] }),
    () => ({ notFlags: [pick(FLAGS)] }),
    () => ({ variables: { quest: pick([pick(STAGES), [0, 20], { min: 10 }, { max: 10 }]) } }),
  ];
  const weather = () => ({ weather: [pick([...theme.weather, ...(theme.sampled ? ["None"] : [])])] });
  const parts = [
    ...(theme.story ? story : []),
    ...(theme.weather && (ofMinute || theme.dayTypes) ? [weather, weather] : []),
  ];
  if (!parts.length) return {};
  const anyOf = !nested && chance(0.2) && [1, 2].map(() => randomWhen(draft, { ofMinute, nested: true }));
  return { ...pick(parts)(), ...(chance(0.3) && pick(parts)()), ...(anyOf && { anyOf }) };
}

function randomPlaces({ chance, int, pick, shuffled, theme }, length) {
  if (chance(0.08)) return { absent: true };
  if (chance(0.08)) return { absent: true, locationId: "gate" };
  const activity = pick(ACTIVITIES);
  if (chance(0.75)) return { activity, locationId: pick([...PLACES, "yard", "yard", "gate", "@post"]) };
  const locationIds = shuffled(PLACES).slice(0, int(2, 3));
  if (theme.stretches === 1 || chance(0.3)) return { activity, locationIds, pick: "Nearest" };
  const everyMinutes = Math.ceil(length / (theme.jitter ? 2 : int(2, 3)));
  return { activity, locationIds, everyMinutes, pick: pick(["InOrder", "InOrder", "Nearest"]) };
}

function randomBlock(draft, blockId, [start, end]) {
  const { maybe, opens, theme, times } = draft;
  // An early start would take an NPC out in the weather before the window opens.
  const mustWait = theme.settles && theme.weather && start === opens;
  return {
    blockId,
    ...times(start, end),
    ...randomPlaces(draft, end - start),
    ...maybe(mustWait ? 0 : 0.3, { arriveBy: true }),
    ...maybe(0.12, { ignoreWeather: true }),
  };
}

/** The window cut into blocks, and the rest of the day at home. */
function randomDay(draft) {
  const { chance, closes, int, list, opens, pick, theme, times, someMinutes } = draft;
  const first = opens + (theme.settles ? 0 : pick([0, 0, 0, 4]));
  const steps = Math.floor((closes - first) / theme.stretches);
  const cuts = list(theme.stretches - 1, theme.stretches - 1, (index) => first + steps * (index + 1) + int(-1, 1));
  const starts = [first, ...cuts.filter(() => chance(0.7))];
  const blocks = starts
    .map((start, index) => randomBlock(draft, `b${index}`, [start, starts[index + 1] ?? closes]))
    .filter((_, index) => index === 0 || chance(0.92));
  if (theme.variants && chance(0.4))
    blocks.push({ ...randomBlock(draft, "extra", someMinutes()), priority: pick([1, 1, -1]), when: randomWhen(draft) });
  return [...blocks, { blockId: "rest", ...times(closes, first), activity: "Sleep", locationId: "home" }];
}

function randomVariant(draft, index) {
  const { chance, int, someMinutes } = draft;
  const variant = { variantId: `v${index}`, when: randomWhen(draft), priority: int(0, 1) };
  if (chance(0.1)) return { ...variant, absent: true };
  if (chance(0.4)) return { ...variant, blocks: randomDay(draft) };
  return { ...variant, mode: "Overlay", blocks: [randomBlock(draft, "visit", someMinutes())] };
}

export function randomRule(draft, index) {
  const { int, maybe, pick, someTimes, theme } = draft;
  const response = pick(["SeekShelter", "SeekShelter", "SeekShelter", "StayIndoors", "GoOutside", "None"]);
  const weatherTypes = [pick(theme.weather)];
  const beyondType = [{ maxTemperature: 0 }, { minPrecipitation: 0.5 }, { unsafeOutdoors: true }];
  return {
    ruleId: `r${index}`,
    response: response === "GoOutside" && !theme.sampled ? "SeekShelter" : response,
    priority: int(40, 42),
    weatherTypes: response === "GoOutside" && theme.sampled ? ["Sunny"] : weatherTypes,
    ...maybe(theme.sampled ? 0.3 : 0, pick(beyondType)),
    ...maybe(0.15, { duringActivities: [pick(ACTIVITIES)] }),
    ...maybe(0.15, { targetLocationId: pick(["porch", "pit", ...(theme.settles ? [] : ["ruin"])]) }),
    ...maybe(0.25, { ...someTimes(), ...maybe(0.5, { evenIfInPlace: true }) }),
  };
}

function randomNpc(draft, npcId) {
  const { list, maybe, pick, theme } = draft;
  const ownRules = theme.weather && { weatherRules: [randomRule(draft, 1)], inheritWeatherRules: pick([true, false]) };
  return {
    npcId,
    tags: npcId === "ada" ? ["guard"] : [pick(["guard", "child"])],
    places: { post: pick(PLACES) },
    ...maybe(0.25, { speed: pick([0.6, 2]) }),
    ...maybe(theme.variants ? 0.15 : 0, { presentWhen: randomWhen(draft) }),
    ...maybe(0.25, ownRules),
    schedule: { blocks: randomDay(draft), variants: list(0, theme.variants, (index) => randomVariant(draft, index)) },
  };
}

export function randomClosure(draft) {
  const { maybe, someTimes, theme } = draft;
  const when = randomWhen(draft, { ofMinute: true });
  return theme.settles ? { ...someTimes(), ...maybe(0.7, { when }) } : { ...maybe(0.6, someTimes()), when };
}

/** Spokes from a square, and some short cuts. The pit may be a dead end, and a way may lead through the ruin. */
function randomRoutes(draft) {
  const { chance, int, list, maybe, pick, shuffled, theme } = draft;
  const route = ([from, to]) => ({
    from,
    to,
    minutes: int(1, theme.reach),
    ...maybe(0.2, { closed: list(1, 2, () => randomClosure(draft)) }),
  });
  const [near, far] = shuffled(PLACES);
  return [
    ...PLACES.slice(0, -1).map((place) => route(["square", place])),
    { from: "square", to: "gate" },
    { ...route([pick(["square", "yard"]), "pit"]), ...maybe(theme.settles ? 0 : 0.25, { oneWay: true }) },
    ...list(0, 2, () => ({ ...route(shuffled(PLACES)), oneWay: chance(0.5) })),
    ...(chance(0.2) ? [near, far].map((from) => ({ from, to: "ruin", minutes: 1 })) : []),
  ];
}

function randomMatch({ pick, shuffled }, block) {
  const locationId = block.locationId ?? pick(PLACES);
  return pick([
    { locationId },
    { locationId },
    { locationIds: shuffled(PLACES).slice(0, 2) },
    { area: pick(["north", "south"]) },
    { indoor: pick([true, false]) },
    { activities: [block.activity ?? "Idle"] },
    { moving: pick([true, false]) },
    { indoor: false, moving: false },
  ]);
}

/** What is asked for, and when: what a block does, or being home before the window or after it, or anything. */
function randomAim(draft, block, staysInside) {
  const { closes, opens, pick, someTimes, times } = draft;
  const atHome = pick([{ locationId: "home" }, { indoor: true }, { activities: ["Sleep"] }, { moving: false }]);
  const inside = [
    { ...randomMatch(draft, block), start: block.start, end: block.end },
    { ...randomMatch(draft, block), ...pick([someTimes(), times(opens, closes)]) },
  ];
  const beyond = [
    { ...atHome, ...times(opens, closes + 30) },
    { ...atHome, ...times(opens, closes + 30) },
    { ...atHome, ...times(opens - 20, closes), notes: { shrinks: "end" } },
  ];
  return pick([...inside, ...(staysInside ? [] : beyond)]);
}

/** `tightened` sets its numbers, and trims its window. */
function randomExpectation(draft, contract, test, index) {
  const { chance, pick, theme } = draft;
  const { npcId, block } = pick(blocksOf(contract).filter(({ block }) => block.blockId !== "rest"));
  const groups = [{}, { npcIds: ["ada", "bo"] }];
  const when = chance(0.4) && randomWhen(draft, { ofMinute: true });
  const staysInside = theme.settles && when;
  const isAllDay = (test.minMinutes || test.maxMinutes) && !staysInside && chance(0.3);
  return {
    expectationId: `e${index}`,
    ...pick(test.apart || test.together ? groups : [...groups, { npcTag: "guard" }, { npcId }]),
    ...randomAim(draft, block, staysInside || test.apart || test.maxCount),
    ...test,
    ...(isAllDay && { start: undefined, end: undefined }),
    ...(when && { when }),
  };
}

const TESTS = [
  {},
  { minCount: 1 },
  { maxCount: 1 },
  { every: true },
  { minMinutes: 1 },
  { maxMinutes: 1 },
  { apart: true },
  { together: true },
];

/** Leaves some variants to chance and some places to a Random pick, with at most `draws` tosses of a coin in a day. */
function addLuck({ shuffled }, contract, draws) {
  const variants = contract.npcs.flatMap(({ schedule }) => schedule.variants);
  const blocks = blocksOf(contract).flatMap(({ block }) => (block.locationIds ? [block] : []));
  let left = draws;
  for (const record of shuffled([...variants, ...blocks])) {
    const needed = record.variantId ? 1 : intervalsOf(record).length;
    if (needed > left) continue;
    left -= needed;
    if (record.variantId) record.chance = 0.3;
    else Object.assign(record, { pick: "Random", locationIds: record.locationIds.slice(0, 2) });
  }
}

function addJitter({ pick, theme }, contract) {
  contract.npcs.forEach((npc, index) => {
    const fits = (minutes) => (2 * minutes + 1) ** boundariesOf(contract, npc).length <= theme.jitter[index];
    npc.schedule.jitterMinutes = theme.sampled ? pick([0, 1, 3, 8]) : ([5, 2, 1].find(fits) ?? 0);
  });
}

/** Its `notes` have the minutes at which the window opens and closes. */
export function smallTown(seed, themeName) {
  const theme = THEMES[themeName];
  const random = randomFrom(seed);
  const { chance, int, list, maybe, pick } = random;
  const opens = pick(theme.opens);
  const days = theme.story
    ? { weekdays: WEEKDAYS, seasons: SEASONS, daysPerSeason: 2 }
    : { weekdays: ["Day"], seasons: ["Year"], daysPerSeason: 1 };
  const contract = {
    notes: { opens, closes: opens + theme.span },
    calendar: { ...days, dayStart: pick(["00:00", "00:00", "06:00"]) },
    variables: theme.story ? [{ variableId: "quest", values: STAGES }] : [],
    exclusiveFlags: theme.story && chance(0.3) ? [FLAGS] : [],
    weatherTypes: theme.weather?.includes("Downpour") ? [{ weatherType: "Downpour", like: "Rain" }] : [],
    unitsPerMinute: 2,
    locations: [
      { locationId: "home", bindingType: "Home", area: "south" },
      { locationId: "yard", bindingType: "Outdoor", area: "north", capacity: 1 },
      { locationId: "bench", bindingType: "Custom", area: "south", indoor: true, slots: ["left"] },
      { locationId: "porch", bindingType: "Shelter", area: "north", capacity: 1 },
      { locationId: "gate", bindingType: "Custom", position: [0, int(1, 2 * theme.reach)], capacity: 1 },
      { locationId: "pit", bindingType: "Shelter", capacity: 1, priority: pick([-1, 0, 0]) },
      { locationId: "ruin", bindingType: "Shelter", available: false },
    ],
    waypoints: [{ waypointId: "square", position: [0, 0] }],
  };
  const draft = drafting(random, theme, contract);
  Object.assign(contract, {
    routes: theme.settles || chance(0.9) ? randomRoutes(draft) : [],
    weatherRules: theme.weather ? list(1, 2, (index) => randomRule(draft, index)) : [],
    ...maybe(theme.sampled ? 0.3 : 0, { inheritWeatherRules: true }),
    npcs: ["ada", "bo", "cy"].slice(0, int(2, 3)).map((npcId) => randomNpc(draft, npcId)),
  });
  if (theme.luck) addLuck(draft, contract, theme.sampled ? 5 : 3 - Number(draft.closes > DAY));
  if (theme.jitter) addJitter(draft, contract);
  contract.expectations = TESTS.map((test, index) => randomExpectation(draft, contract, test, index));
  addJumps({ random, contract });
  // Through JSON, so that no two records share a list that an edit could change.
  return JSON.parse(JSON.stringify(contract));
}
