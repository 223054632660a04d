import { expect, test } from "vitest";
import { destination, SEASONS, WEEKDAYS } from "./game-model.js";
import { edit, importFiles, loading, placeAt, simulate, townclock } from "./support.js";

const MAIL = ["a", "b", "ccVault"];
const WEATHER_TYPES = { Sun: "Sunny", Wind: "Cloudy", Rain: "Rain", Storm: "Storm", Snow: "Snow" };

function randomSource(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (...items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  return { below, pick, some };
}

function randomPatches({ below, pick, some }) {
  let x = 0;
  const [season, weekday, date, hearts] = [
    () => pick(...SEASONS),
    () => pick(...WEEKDAYS.slice(0, 3)),
    () => pick(1, 2, 15, 16),
    () => pick(2, 3, 6),
  ];
  const festival = () =>
    pick("NightMarket", "NightMarket_2", "DesertFestival", "DesertFestival_1", "SquidFest_2", "TroutDerby");
  const key = () =>
    pick(
      "spring",
      "GreenRain",
      "rain",
      "rain2",
      "marriageJob",
      "other",
      season(),
      weekday(),
      festival(),
      `${date()}`,
      `${season()}_${date()}`,
      `${season()}_${weekday()}`,
      `${season()}_${weekday()}_${hearts()}`,
      `${weekday()}_${hearts()}`,
      `${date()}_${hearts()}`,
      `marriage_${pick(weekday(), festival(), `${season()}_${date()}`)}`,
    );
  const point = () => `900 Town ${++x} 60 2`;
  const jump = () => `GOTO ${pick("spring", "season", "other", "rain", "NO_SCHEDULE", weekday())}`;
  const script = () =>
    pick(
      point(),
      point(),
      point(),
      jump(),
      `MAIL ${pick(...MAIL)}/${jump()}/${pick(point(), jump())}`,
      `NOT friendship Penny ${hearts()}/${pick(point(), jump())}`,
    );
  const condition = () => {
    const [token, value] = pick(
      ["Season", season],
      ["Day", date],
      ["Hearts:Penny", hearts],
      ["HasFlag", () => pick(...MAIL)],
      ["Weather", () => pick(...Object.keys(WEATHER_TYPES))],
    );
    const values = [value(), ...some(1, value)].join();
    return pick([token, values], [`${token}|contains=${values}`, pick(true, false)]);
  };
  const patch = (entries, When) => edit(Object.fromEntries(entries), { When, Target: "Characters/schedules/Penny" });
  const entry = () => [key(), below(6) ? script() : null];
  return [
    patch([["marriage_Sun", point()], ...some(16, entry)], {}),
    ...some(5, () => patch(some(4, entry), Object.fromEntries(some(2, condition)))),
    ...(below(4) ? [] : [patch([["{{Season}}_{{Day}}", point()]], { HasFlag: "a" })]),
  ];
}

/** Reads a flag's name as a user would. */
function isSet(flag, state) {
  const [name, ranges] = flag.split("=");
  if (!ranges)
    return (
      { "Married:Penny": state.isMarried, GreenRain: state.hasGreenRainFlag }[name] ??
      state.mail.includes(name.split(":")[1])
    );
  const value = name === "Year" ? state.year : state.hearts;
  return ranges.split(",").some((range) => {
    const [low, high = low] = range.replace("+", "-99").split("-").map(Number);
    return value >= low && value <= high;
  });
}

test.each(Array.from({ length: 60 }, (_, i) => i + 1))("random mod %i plays as the game would all year", (seed) => {
  const random = randomSource(seed * 7919);
  const { below, pick } = random;
  const patches = randomPatches(random);
  const Changes = [loading("blank.json", { Target: "Characters/schedules/Penny" }), ...patches];
  const imported = importFiles({ "content.json": { Format: "2.0.0", Changes }, "blank.json": {} });
  expect(imported.codes).not.toContain("limit-exceeded");
  expect(townclock.validate(imported.contract).issues).toEqual([]);
  const { variants } = imported.town.npcs[0].schedule;
  const flags = [...new Set(variants.flatMap(({ when }) => [...(when.flags ?? []), ...(when.notFlags ?? [])]))];

  for (let round = 0; round < 16; round++) {
    const state = {
      weather: pick(...Object.keys(WEATHER_TYPES)),
      hearts: below(9),
      mail: MAIL.filter(() => below(2)),
      isMarried: !below(4),
      hasGreenRainFlag: flags.includes("GreenRain") && !below(4),
      year: pick(1, 2),
      isLucky: !below(2),
    };
    const chances = variants
      .filter(({ chance }) => chance)
      .map(({ variantId }) => ({ npcId: "Penny", variantId, comesUp: state.isLucky }));
    const scenario = {
      days: 112,
      weather: WEATHER_TYPES[state.weather],
      flags: flags.filter((flag) => isSet(flag, state)),
      chances,
    };
    const { timeline } = simulate(imported, scenario).npcs[0];
    const year = Array.from({ length: 112 }, (_, day) => ({
      ...state,
      season: SEASONS[Math.floor(day / 28)],
      date: (day % 28) + 1,
    }));
    const played = year.map((_, day) => Number(placeAt(timeline, day * 1440 + 360).match(/^Town (\d+)/)?.[1]) || null);
    expect(played, JSON.stringify(state)).toEqual(year.map((today) => destination(patches, today)));
  }
});

test.each(Array.from({ length: 12 }, (_, i) => i + 1))("random mod %i has no variant that can never win", (seed) => {
  const { contract } = importFiles({
    "content.json": { Format: "2.0.0", Changes: randomPatches(randomSource(seed * 7919)) },
  });
  expect(townclock.verify(contract).issues).toEqual([]);
});
