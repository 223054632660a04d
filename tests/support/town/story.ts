import { blocksOf, variantsOf } from "../records.js";
import { clock, DAY, minutesOf } from "../time.js";
import { FLAGS, randomWhen, WEATHER } from "./plain.js";

const VARIABLES = [
  { variableId: "quest", values: [10, 0, 20, 30, -2.5] },
  { variableId: "mayor", values: ["ada", "bo", "cy"] },
  { variableId: "debt", values: ["none", 0, 5] },
];

function randomVariableTest({ chance, pick, some }, { values }) {
  const numbers = values.filter((value) => typeof value === "number");
  if (!numbers.length || chance(0.5)) return pick([pick(values), some(values)]);
  const [min, max] = [pick(numbers), pick(numbers)].sort((a, b) => a - b);
  return pick([{ min }, { max }, { min, max }, { min: min - 0.5, max: max + 1 }]);
}

/** The parts of a condition that ask about whatever variables and weather types the town has declared. */
function randomStoryParts(town, depth) {
  const { chance, list, maybe, pick, some } = town.random;
  const { variables, weatherTypes } = town.contract;
  const ownWeather = weatherTypes && maybe(0.1, { weather: [pick(weatherTypes).weatherType] });
  if (!variables) return { ...ownWeather };
  const tests = some(variables)
    .slice(0, pick([1, 1, 2]))
    .map((variable) => [variable.variableId, randomVariableTest(town.random, variable)]);
  return {
    ...ownWeather,
    ...maybe(0.45, { variables: Object.fromEntries(tests.sort()) }),
    ...(depth < 3 && chance(0.25) && { anyOf: list(1, 3, () => randomCondition(town, depth + 1)) }),
  };
}

/** A condition that is not empty. Most have few parts, so that they often hold. */
export function randomCondition(town, depth = 0) {
  const { chance, pick } = town.random;
  const when = { ...(chance(0.4) && randomWhen(town)), ...randomStoryParts(town, depth) };
  return Object.keys(when).length ? when : { [pick(["flags", "notFlags"])]: [pick(FLAGS)] };
}

export function addOwnWeather({ random: { chance, pick }, contract, scenario }) {
  contract.weatherTypes = [
    { weatherType: "Sandstorm", like: pick(["Storm", "Rain", "Sunny"]) },
    { weatherType: "Haze", like: pick(WEATHER) },
  ];
  const ownType = () => pick(contract.weatherTypes).weatherType;
  for (const state of scenario.weather) if (chance(0.4)) state.weatherType = ownType();
  for (const rule of [contract, ...contract.npcs].flatMap(({ weatherRules }) => weatherRules ?? []))
    if (chance(0.25)) rule.weatherTypes = [ownType()];
}

/** Variables, conditions on them, and changes. Times are often round, so that changes meet each other and blocks. */
export function addStory(town) {
  const { random, contract, scenario } = town;
  const { chance, int, list, maybe, pick, shuffled, some } = random;
  Object.assign(contract, { variables: VARIABLES }, maybe(0.5, { knownFlags: [...FLAGS, "unused"] }));
  for (const record of [...contract.npcs.flatMap(variantsOf), ...contract.expectations])
    if (chance(0.6)) record.when = randomCondition(town);

  const someValues = () =>
    Object.fromEntries(some(VARIABLES).map(({ variableId, values }) => [variableId, pick(values)]));
  const blockStarts = contract.npcs.flatMap(blocksOf).map(({ start }) => minutesOf(start) % DAY);
  const change = () => {
    const [set, cleared] = shuffled(FLAGS);
    const minute = pick([int(0, DAY - 1), int(0, 3) * 360, (pick(blockStarts) ?? 0) + pick([0, int(1, 9)])]);
    return {
      ...maybe(0.7, { day: int(1, scenario.days) }),
      ...maybe(0.9, { start: clock(minute % DAY) }),
      ...pick([{ setFlags: [set] }, { clearFlags: [cleared] }, { setFlags: [set], clearFlags: [cleared] }]),
      ...maybe(0.6, { variables: someValues() }),
    };
  };
  Object.assign(scenario, maybe(0.7, { variables: someValues() }), { changes: list(0, 6, change) });
}

export function addBlockConditions(town) {
  for (const block of town.contract.npcs.flatMap(blocksOf))
    if (town.random.chance(0.25)) block.when = randomCondition(town);
}
