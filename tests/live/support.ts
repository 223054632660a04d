import { expect } from "vitest";
import { townclock } from "../support/engine.js";
import { clock, minutesOf } from "../support/time.js";
import { FLAGS } from "../support/town/plain.js";

export function startRun(contract, scenario) {
  const { run, issues } = townclock.open(contract).town.start(scenario);
  expect(run, JSON.stringify(issues)).not.toBeNull();
  return run;
}

export const commandLines = ({ commands }) =>
  commands.map(({ minute, kind, targetLocationId }) => `${clock(minute)} ${kind} ${targetLocationId}`);
export const advanceTo = (run, time) => run.advance(minutesOf(time) - run.minute);

const WEATHER_TYPES = ["Sunny", "Cloudy", "Rain", "Storm", "Snow"];
const EVENT_TYPES = ["Combat", "PlayerInteraction", "Weather", "Custom"];

/** What a game might do next, as a function of a run. Some of it is refused, which must be alike on any copy too. */
export function randomAction(random, contract) {
  const { chance, int, maybe, pick } = random;
  const npcId = chance(0.7) ? pick(contract.npcs).npcId : undefined;
  const interruptionId = pick(["a", "b", "c"]);
  const interruption = {
    interruptionId,
    npcId,
    type: pick(EVENT_TYPES),
    returnToSchedule: chance(0.5),
    ...maybe(0.4, { targetLocationId: pick(contract.locations).locationId }),
    ...maybe(0.1, { suppressCommand: true }),
  };
  const flags = FLAGS.filter(() => chance(0.5));
  const values = (contract.variables ?? []).map(({ variableId, values }) => [variableId, pick(values)]);
  const variables = Object.fromEntries(values.filter(() => chance(0.5)));
  const weatherType = pick([...WEATHER_TYPES, ...(contract.weatherTypes ?? []).map((own) => own.weatherType)]);
  const minutes = int(0, pick([9, 90, 900]));
  const moved = pick(contract.npcs).npcId;
  const { locationId } = pick(contract.locations);
  return pick([
    (run) => ({ ...run.place(moved, locationId), moved }),
    (run) => run.advance(minutes),
    (run) => run.advance(minutes),
    (run) => run.advanceToNextChange(),
    (run) => run.advanceToNextChange(),
    (run) => run.raise(interruption),
    (run) => run.resolve(interruptionId),
    (run) => run.setWeather(minutes % 4 ? { weatherType } : null),
    (run) => (minutes % 2 ? run.setFlags(flags) : run.setDayWeather(weatherType)),
    (run) => run.setVariables(variables),
  ]);
}
