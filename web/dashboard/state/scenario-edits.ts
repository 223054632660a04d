// Pure functions that turn an edit on the timeline into a new scenario. The timeline has spans, in minutes of the run;
// a scenario has clock times and days, and its weather is a list of changes that each last until the next.
import type {
  MinuteRange,
  Scenario,
  ScenarioEvent,
  ScenarioWeather,
  SimulationResult,
  WeatherState,
} from "../../../wasm/api/index.js";
import { clockAt, DAY, dayOf, hoursAndMinutes } from "../../views/time.js";
import type { Draft } from "./draft.js";

export { type Draft, readDraft } from "./draft.js";

/** Identifies a weather span or an event, by its index in the scenario's list. */
export interface SpanRef {
  track: "weather" | "event";
  index: number;
}

export interface Edit {
  scenario: Scenario;
  draft?: Draft;
  /** The edited span, in the new scenario. */
  span?: SpanRef;
}

export type EventFields = Omit<ScenarioEvent, "start" | "end" | "day" | "endDay" | "interruptionId">;

interface WeatherChange {
  at: number;
  state: WeatherState;
}

/** Ends a weather span that nothing else follows. Cloudy triggers no built-in weather rule. */
const NEUTRAL_WEATHER: WeatherState = { weatherType: "Cloudy" };

export function spanOf(run: SimulationResult, { track, index }: SpanRef): MinuteRange | undefined {
  return (track === "weather" ? run.weather : run.events).find((span) => span.index === index);
}

export function weatherState({ start: _start, day: _day, ...state }: ScenarioWeather): WeatherState {
  return state;
}

export function withoutTimes({ start: _start, end: _end, day: _day, endDay: _endDay, ...event }: ScenarioEvent) {
  return event;
}

function startFields(run: SimulationResult, minute: number): { start: string; day?: number } {
  return { ...(minute >= DAY && { day: dayOf(minute) }), start: clockAt(run, minute) };
}

function timeFields(
  run: SimulationResult,
  { start, end }: MinuteRange,
): Pick<ScenarioEvent, "start" | "end" | "endDay"> {
  if (end - start < DAY) return { ...startFields(run, start), end: clockAt(run, end) };
  // An end on a day boundary is written as an hour from 24 on, because the next day may be outside the run.
  const endClock = end % DAY === 0 ? hoursAndMinutes(run.dayStart + DAY) : clockAt(run, end);
  return {
    ...startFields(run, start),
    end: endClock,
    ...(dayOf(end - 1) > dayOf(start) && { endDay: dayOf(end - 1) }),
  };
}

function weatherChanges(run: SimulationResult, except?: number): WeatherChange[] {
  return run.weather.flatMap(({ start, index }) => {
    const entry = run.scenario?.weather?.[index];
    return entry && index !== except ? [{ at: start, state: weatherState(entry) }] : [];
  });
}

function withWeather(run: SimulationResult, changes: readonly WeatherChange[]): Scenario {
  return { ...run.scenario, weather: changes.map(({ at, state }) => ({ ...startFields(run, at), ...state })) };
}

/** Sets the weather over a range, replacing the span at `index` if given. The weather at the range's end resumes. */
export function putWeather(run: SimulationResult, range: MinuteRange, state: WeatherState, index?: number): Edit {
  const old = run.weather.find((span) => span.index === index);
  const rest = weatherChanges(run, index);
  // The next span's start moves with this one's end, unless that end is moved past other weather.
  const passesOther = ({ at }: WeatherChange): boolean => {
    if (old === undefined || at === old.end) return false;
    const wasAfterEnd = at > old.end;
    const isAfterEnd = at > range.end;
    return wasAfterEnd !== isAfterEnd;
  };
  const keepsFollower = old !== undefined && !rest.some(passesOther);
  const others = rest.map((change) => (keepsFollower && change.at === old.end ? { ...change, at: range.end } : change));
  const before = others.filter(({ at }) => at < range.start);
  const resumed = others.findLast(({ at }) => at <= range.end)?.state ?? NEUTRAL_WEATHER;
  const changes = [
    ...before,
    { at: range.start, state },
    ...(range.end < run.minutes ? [{ at: range.end, state: resumed }] : []),
    ...others.filter(({ at }) => at > range.end),
  ];
  const merged = withoutRepeats(changes, state);
  return {
    scenario: withWeather(run, merged),
    span: { track: "weather", index: merged.findIndex((change) => change.state === state) },
  };
}

/** Drops changes to the same weather as before, except the edited span's start and end. */
function withoutRepeats(changes: readonly WeatherChange[], edited?: WeatherState): WeatherChange[] {
  return changes.filter(({ state }, index) => {
    const previous = changes[index - 1]?.state;
    return state === edited || previous === edited || JSON.stringify(state) !== JSON.stringify(previous);
  });
}

export function putEvent(run: SimulationResult, range: MinuteRange, fields: EventFields, index?: number): Edit {
  const events = [...(run.scenario?.events ?? [])];
  const taken = new Set(events.map((event) => event.interruptionId));
  const kind = fields.type.replace(/\B[A-Z]/g, "-$&").toLowerCase();
  let number = 1;
  while (taken.has(`${kind}-${number}`)) number++;
  const at = index ?? events.length;
  events[at] = { interruptionId: `${kind}-${number}`, ...fields, ...timeFields(run, range) };
  return { scenario: { ...run.scenario, events }, span: { track: "event", index: at } };
}

/** Changes a span's range, its other fields, or both. */
export function changeSpan(run: SimulationResult, ref: SpanRef, range: MinuteRange, fields: object = {}): Edit {
  const weather = ref.track === "weather" ? run.scenario?.weather?.[ref.index] : undefined;
  const event = ref.track === "event" ? run.scenario?.events?.[ref.index] : undefined;
  if (weather) return putWeather(run, range, { ...weatherState(weather), ...fields }, ref.index);
  return event
    ? putEvent(run, range, { ...withoutTimes(event), ...fields }, ref.index)
    : { scenario: { ...run.scenario } };
}

export function removeSpan(run: SimulationResult, { track, index }: SpanRef): Edit {
  if (track === "weather") return { scenario: withWeather(run, withoutRepeats(weatherChanges(run, index))) };
  return { scenario: { ...run.scenario, events: run.scenario?.events?.toSpliced(index, 1) } };
}

/** Sets the run's length. Entries that start after the last day are dropped, and events that run past it are cut. */
export function withDays(run: SimulationResult, days: number): Edit {
  const fits = ({ day }: { day?: number }): boolean => (day ?? 1) <= days;
  const cut = (event: ScenarioEvent): ScenarioEvent =>
    (event.endDay ?? 1) > days ? { ...event, endDay: days, end: hoursAndMinutes(run.dayStart + DAY) } : event;
  const { weather, events, chances, jitter } = run.scenario ?? {};
  const kept = { weather: weather?.filter(fits), events: events?.filter(fits).map(cut) };
  return { scenario: { ...run.scenario, days, ...kept, chances: chances?.filter(fits), jitter: jitter?.filter(fits) } };
}
