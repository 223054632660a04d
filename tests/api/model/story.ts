import { DAY } from "../../support/time.js";
import { allows, dayMinute } from "./calendar.js";

export const allowsWeather = ({ weatherTypes }, list, type) =>
  allows(list, type) || allows(list, weatherTypes?.find(({ weatherType }) => weatherType === type)?.like);

function meets(value, test) {
  if (typeof test !== "object" || Array.isArray(test)) return [test].flat().includes(value);
  return typeof value === "number" && value >= (test.min ?? -Infinity) && value <= (test.max ?? Infinity);
}

export const holds = (contract, when, date, story, weatherType) =>
  !when ||
  (allows(when.days, date.weekday) &&
    allows(when.seasons, date.season) &&
    allows(when.dates, date.date) &&
    allowsWeather(contract, when.weather, weatherType) &&
    (when.flags ?? []).every((flag) => story.flags.includes(flag)) &&
    !when.notFlags?.some((flag) => story.flags.includes(flag)) &&
    Object.entries(when.variables ?? {}).every(([id, test]) => meets(story.variables[id], test)) &&
    (when.anyOf?.some((other) => holds(contract, other, date, story, weatherType)) ?? true));

/** The flags and variables that a run starts with, and then as each change leaves them. */
export function storiesOf({ calendar, variables = [] }, scenario) {
  const firstValues = Object.fromEntries(variables.map(({ variableId, values }) => [variableId, values[0]]));
  const stories = [{ minute: 0, flags: scenario.flags, variables: { ...firstValues, ...scenario.variables } }];
  const minuteOf = ({ day = 1, start }) => (day - 1) * DAY + (start ? dayMinute(calendar, start) : 0);
  for (const change of (scenario.changes ?? []).toSorted((a, b) => minuteOf(a) - minuteOf(b))) {
    const last = stories.at(-1);
    stories.push({
      minute: minuteOf(change),
      index: scenario.changes.indexOf(change),
      flags: [...new Set([...last.flags, ...(change.setFlags ?? [])])].filter(
        (flag) => !change.clearFlags?.includes(flag),
      ),
      variables: { ...last.variables, ...change.variables },
    });
  }
  return stories;
}
