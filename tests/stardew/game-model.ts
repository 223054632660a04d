/** The game's choice of schedule for one known state, written plainly and apart from the importer. */

export const SEASONS = ["spring", "summer", "fall", "winter"];
export const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const FESTIVALS = [
  ["DesertFestival", "spring", 15, 17],
  ["TroutDerby", "summer", 20, 21],
  ["SquidFest", "winter", 12, 13],
  ["NightMarket", "winter", 15, 17],
];

function holds(token, values, state) {
  const [name, contains] = token.split("|contains=");
  if (contains) return holds(name, contains, state) === values;
  const present = {
    Season: [state.season],
    Day: [state.date],
    Weather: [state.weather],
    HasFlag: state.mail,
    "Hearts:Penny": [state.hearts],
  }[name];
  return values.split(",").some((value) => present.map(String).includes(value));
}

function patched(patches, state) {
  const asset = new Map();
  for (const { When, Entries } of patches) {
    if (!Object.entries(When).every(([token, values]) => holds(token, values, state))) continue;
    for (const [key, script] of Object.entries(Entries)) {
      const name = key.replace("{{Season}}", state.season).replace("{{Day}}", state.date);
      if (script === null) asset.delete(name);
      else asset.set(name, script);
    }
  }
  return asset;
}

function keysInOrder({ season, date, weather, hearts, mail, isMarried, hasGreenRainFlag, year, isLucky }) {
  const isGreenRain = hasGreenRainFlag && season === "summer";
  const weekday = WEEKDAYS[(date - 1) % 7];
  const rains = weather === "Rain" || weather === "Storm" || isGreenRain;
  const festival = FESTIVALS.filter(([, when, first, last]) => when === season && date >= first && date <= last)
    .filter(([name]) => name !== "DesertFestival" || mail.includes("ccVault"))
    .flatMap(([name, , first]) => [`${name}_${date - first + 1}`, name]);
  const down = (stem, step) =>
    Array.from({ length: Math.ceil(hearts / step) }, (_, i) => `${stem}_${hearts - i * step}`);
  const married = [
    ...[...festival, `${season}_${date}`].map((key) => `marriage_${key}`),
    ["Tue", "Wed", "Fri"].includes(weekday) && "marriageJob",
    !rains && `marriage_${weekday}`,
  ];
  const single = [
    ...festival,
    `${season}_${date}`,
    ...down(date, 1),
    `${date}`,
    rains && isLucky && "rain2",
    rains && "rain",
    ...down(`${season}_${weekday}`, 2),
    `${season}_${weekday}`,
    ...down(weekday, 2),
    weekday,
    season,
    `spring_${weekday}`,
    "spring",
  ];
  return [isGreenRain && year === 1 && "GreenRain", ...(isMarried ? married : single)];
}

function run(asset, key, state, visited) {
  if (!asset.has(key) || visited.includes(key)) return null;
  const follow = (next) => run(asset, next, state, [...visited, key]);
  const steps = asset
    .get(key)
    .split("/")
    .map((step) => step.split(" "));
  const [command, first, , level] = steps[0];
  if (command === "NOT" && state.hearts >= Number(level)) return follow("spring");
  const start = command === "MAIL" ? 1 + state.mail.includes(first) : Number(command === "NOT");
  const [head, word, x] = steps[start];
  if (head !== "GOTO") return Number(x);
  const target = word === "season" ? state.season : word;
  return follow(start === 0 && !asset.has(target) ? "spring" : target);
}

/** The x of the one point that Penny goes to, or null if she goes nowhere. */
export function destination(patches, state) {
  const asset = patched(patches, state);
  return run(
    asset,
    keysInOrder(state).find((key) => asset.has(key)),
    state,
    [],
  );
}
