/** The runs that the search covers: all of those of a small town, a sample of them, and a test for any. */
import { expect } from "vitest";
import { randomFrom } from "../support/random.js";
import { DAY, modulo } from "../support/time.js";
import { product, range } from "./lists.js";
import { blocksOf, boundariesOf, intervalsOf, minuteAt, timeAt } from "./schedules.js";
import { FLAGS } from "./small-town.js";
import { THEMES } from "./themes.js";

const allows = ({ exclusiveFlags }, flags) =>
  exclusiveFlags.every((group) => group.filter((flag) => flags.includes(flag)).length <= 1);

function stories(contracts) {
  const { weekdays, seasons, daysPerSeason } = contracts[0].calendar;
  const year = seasons.length * daysPerSeason;
  const cycle = year * range(1, weekdays.length).find((years) => (years * year) % weekdays.length === 0);
  const flagSets = [[], [FLAGS[0]], [FLAGS[1]], FLAGS].filter((flags) => contracts.some((one) => allows(one, flags)));
  return product([range(1, cycle), flagSets, contracts[0].variables[0].values]).map(([startDay, flags, quest]) => ({
    startDay,
    flags,
    variables: { quest },
  }));
}

/** For each draw, a pin for each outcome. The days on either side of a run reach into it. */
function draws(contract) {
  const chances = contract.npcs.flatMap(({ npcId, schedule }) =>
    schedule.variants
      .filter(({ chance }) => chance > 0 && chance < 1)
      .map(({ variantId }) => [false, true].map((comesUp) => ({ npcId, variantId, comesUp }))),
  );
  const picks = blocksOf(contract)
    .filter(({ block }) => block.pick === "Random")
    .flatMap(({ npcId, variantId, block }) =>
      intervalsOf(block).map((interval) =>
        block.locationIds.map((locationId) => ({ npcId, variantId, blockId: block.blockId, interval, locationId })),
      ),
    );
  // A pin with no variant holds for a block of that id in any, so the variants' own come after it.
  return range(0, contract.notes.closes > DAY ? 3 : 2).flatMap((day) =>
    [...chances, ...picks].map((outcomes) => outcomes.map((pin) => ({ ...pin, day }))),
  );
}

const pinned = (pins) => ({
  chances: pins.filter((pin) => "comesUp" in pin),
  picks: pins.filter((pin) => "blockId" in pin),
});

/** For each boundary of each NPC, a pin for each shift. */
const shifts = (contract, days) =>
  contract.npcs
    .filter(({ schedule }) => schedule.jitterMinutes)
    .flatMap((npc) =>
      product([days, boundariesOf(contract, npc)]).map(([day, minute]) =>
        range(-npc.schedule.jitterMinutes, npc.schedule.jitterMinutes).map((minutes) => ({
          npcId: npc.npcId,
          shift: "Exact",
          minutes,
          start: timeAt(contract, minute),
          day,
        })),
      ),
    );

/** The minutes of a day at which a change of weather differs from one a minute sooner. */
function tellingMinutes({ notes: { opens, closes } }, theme) {
  const margin = theme.jitter ? 1 : 0;
  const inside = range(opens - margin + 1, closes + margin - 1).map((minute) => minute % DAY);
  // A change outside the window still decides which type lasts longest.
  const outside = theme.dayTypes ? [1, DAY / 4, opens, closes, (DAY * 3) / 4, DAY - 1] : [];
  // A window across midnight has a piece at each end of the day, and the weather can change between them.
  const between = closes > DAY ? [opens] : [];
  return [...inside, ...outside, ...between].filter((minute) => minute > 0).sort((a, b) => a - b);
}

/** Each way for one day's weather to start and to change up to twice. Cloudy stands for all that nothing names. */
function weatherOfDay(contract, theme, day) {
  const types = ["Cloudy", ...theme.weather];
  // Two such types can split the day, so that a third lasts longest. No weather serves for that in the morning.
  const typesAt = (minute) => (minute === (DAY * 3) / 4 ? [...types, "Fog"] : types);
  const minutes = tellingMinutes(contract, theme);
  const changed = (spells) => {
    const last = spells.at(-1);
    return minutes
      .filter((minute) => minute > last.minute)
      .flatMap((minute) =>
        typesAt(minute).flatMap((type) => (type === last.type ? [] : [[...spells, { minute, type }]])),
      );
  };
  const steady = [...types, ...(theme.dayTypes ? [null] : [])].map((type) => [{ minute: 0, type }]);
  const once = steady.flatMap(changed);
  return [...steady, ...once, ...once.flatMap(changed)].map((spells) =>
    spells
      .filter(({ type }) => type)
      .map(({ minute, type }) => ({ weatherType: type, day, start: timeAt(contract, minute) })),
  );
}

function everyScenario(contracts, theme) {
  const [contract] = contracts;
  // Where each day is like the last and owes it nothing, one stands for two.
  const days = theme.settles && contract.notes.closes < DAY ? [1] : [1, 2];
  const weathers = () => product(days.map((day) => weatherOfDay(contract, theme, day)));
  return product([
    theme.story ? stories(contracts) : [{}],
    theme.luck ? product(draws(contract)).map(pinned) : [{}],
    theme.jitter ? product(shifts(contract, days)).map((pins) => ({ jitter: [{ shift: "None" }, ...pins] })) : [{}],
    theme.weather ? weathers().map((weather) => ({ weather: weather.flat() })) : [{}],
  ]).map((parts) => Object.assign({ days: days.length }, ...parts));
}

function someWeather({ chance, int, list, maybe, pick }, contract, theme, day) {
  const { opens, closes } = contract.notes;
  const changes = list(0, 2, () => (chance(0.8) ? modulo(int(opens - 10, closes + 10), DAY) : int(1, DAY - 1)));
  return [...new Set([...(chance(0.6) ? [0] : []), ...changes])]
    .sort((a, b) => a - b)
    .map((minute) => ({
      weatherType: pick([...theme.weather, "Cloudy", pick(["Fog", "Storm"])]),
      day,
      start: timeAt(contract, minute),
      ...maybe(0.3, { temperature: pick([-15, 0, 1]) }),
      ...maybe(0.3, { precipitationIntensity: 0.5 }),
      ...maybe(0.15, { unsafeOutdoors: true }),
      ...maybe(0.1, { preferIndoors: true }),
    }));
}

function someScenarios(contracts, theme, count) {
  const [contract] = contracts;
  const random = randomFrom(count);
  const { chance, pick } = random;
  const [told, drawn, shifted] = [stories(contracts), draws(contract), shifts(contract, [1, 2])];
  const oftenExtreme = (pins) => pick(chance(0.5) ? pins : [pins[0], pins.at(-1)]);
  return range(1, count).map((seed) => ({
    days: 2,
    seed,
    ...pick(told),
    ...pinned(drawn.map(pick)),
    jitter: chance(0.8) ? shifted.map(oftenExtreme) : [],
    weather: chance(0.85) ? [1, 2].flatMap((day) => someWeather(random, contract, theme, day)) : [],
  }));
}

/** Every run of a town, or a sample if its theme has too many. The flags are those that any of the contracts allows. */
export function scenariosOf(themeName, ...contracts) {
  const theme = THEMES[themeName];
  return theme.sampled ? someScenarios(contracts, theme, 300) : everyScenario(contracts, theme);
}

/** A witness proves nothing if it is a run that the search does not speak for. */
export function expectCovered(scenario, ...contracts) {
  const { days = 1, flags = [], weather = [], events = [], changes = [], variants = {} } = scenario;
  const changesOn = (today) =>
    weather.filter(({ day = 1, start }) => day === today && start && minuteAt(contracts[0], start) > 0).length;
  const about = JSON.stringify(scenario);
  expect({ events, changes, variants }, about).toEqual({ events: [], changes: [], variants: {} });
  expect(Math.max(days, changesOn(1), changesOn(2)), about).toBeLessThanOrEqual(2);
  expect(
    contracts.some((contract) => allows(contract, flags)),
    about,
  ).toBe(true);
}
