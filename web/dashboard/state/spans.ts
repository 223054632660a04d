// Converts between a scenario with its draft, and the spans that are edited on the timeline. Spans have ids that last,
// and are in minutes of the run. A scenario has clock times and days, and its weather is a list of changes.
import type { MinuteRange, Scenario, ScenarioEvent, SimulationResult } from "../../../wasm/api/index.js";
import { clockAt, DAY, dayOf, hoursAndMinutes, overlaps } from "../../views/time.js";
import type { Draft, EventNote, Spell } from "./draft.js";
import { stretchesOf, weatherOf } from "./spells.js";

export type Track = "weather" | "event";

export interface SpanId {
  track: Track;
  id: number;
}

export interface EventEntry extends Partial<MinuteRange> {
  id: number;
  event: ScenarioEvent;
  /** Its index in the scenario's list. Absent if it starts after the last day. */
  index?: number;
}

export interface Spans {
  run: SimulationResult;
  spells: readonly Spell[];
  events: readonly EventEntry[];
}

export function nextId(items: readonly { id: number }[]): number {
  return items.reduce((next, { id }) => Math.max(next, id + 1), 0);
}

function numbered<Item extends object>(items: readonly Item[]): (Item & { id: number })[] {
  return items.map((item, id) => ({ ...item, id }));
}

export function startOfDay(minute: number): number {
  return minute - (minute % DAY);
}

/** The draft's spells with the same days and clock times, in a run whose day may start at another time. */
function draftedSpells({ spells, dayStart }: Draft, run: SimulationResult): Spell[] {
  const moved = (minute: number): number =>
    minute % DAY === 0 ? minute : startOfDay(minute) + ((minute + dayStart - run.dayStart + DAY) % DAY);
  return spells.map((spell) => {
    const start = moved(spell.start);
    if (spell.end === undefined) return { ...spell, start };
    const end = moved(spell.end);
    return { ...spell, start, end: end > start ? end : startOfDay(start) + DAY };
  });
}

function isPlayedAs(spells: readonly Spell[], { weather, minutes }: SimulationResult): boolean {
  const stretches = stretchesOf(spells, minutes);
  return (
    stretches.length === weather.length &&
    stretches.every((stretch, index) => {
      const played = weather[index];
      return played?.start === stretch.start && played.weatherType === weatherOf(stretch).weatherType;
    })
  );
}

/** The weather that a run opens with lies under all the rest, so that it shows wherever a spell is moved away. */
function playedSpells(run: SimulationResult): Spell[] {
  return run.weather.map(({ index, start, end, weatherType }) => {
    const { start: _start, day: _day, ...state } = run.scenario?.weather?.[index] ?? { weatherType };
    return { id: index, start, ...(start > 0 && end < run.minutes && { end }), state };
  });
}

/** The draft's spells if they give the run's weather. Otherwise the run's, and those that it does not show. */
function spellsOf(run: SimulationResult, drafted: readonly Spell[]): readonly Spell[] {
  if (isPlayedAs(drafted, run)) return drafted;
  const firstPlayed = run.weather[0]?.start ?? run.minutes;
  const shows = ({ start, end = run.minutes, state }: Spell): boolean =>
    run.weather.some((played) => played.weatherType === state.weatherType && overlaps(played, { start, end }));
  const covered = drafted.filter((spell) => firstPlayed <= spell.start && spell.start < run.minutes && !shows(spell));
  const later = drafted.filter(({ start }) => start >= run.minutes);
  return numbered([...covered, ...playedSpells(run), ...later]);
}

function eventsOf(run: SimulationResult, drafted: readonly EventNote[]): EventEntry[] {
  const listed = run.scenario?.events ?? [];
  const later = drafted.filter((note) => note.later);
  const fits = drafted.length - later.length === listed.length;
  const notes: readonly EventNote[] = fits ? drafted : numbered([...listed.map(() => ({})), ...later]);
  const played = new Map(run.events.map((span) => [span.index, span]));
  let next = 0;
  return notes.map(({ id, later: event }) => {
    if (event) return { id, event };
    const index = next++;
    const { start, end } = played.get(index) ?? {};
    return { id, event: listed[index] as ScenarioEvent, index, start, end };
  });
}

export function spansOf(run: SimulationResult, draft: Draft | undefined): Spans {
  return {
    run,
    spells: spellsOf(run, draft ? draftedSpells(draft, run) : []),
    events: eventsOf(run, draft?.events ?? []),
  };
}

/** A span's whole range, with any part that is covered or after the last day. Undefined if it is not in the run. */
export function rangeOf({ run, spells, events }: Spans, { track, id }: SpanId): MinuteRange | undefined {
  const { start, end = run.minutes } = (track === "weather" ? spells : events).find((span) => span.id === id) ?? {};
  return start === undefined || start >= run.minutes ? undefined : { start, end };
}

function dayField(minute: number): { day?: number } {
  return minute >= DAY ? { day: dayOf(minute) } : {};
}

export function timeFields(
  run: SimulationResult,
  { start, end }: MinuteRange,
): Pick<ScenarioEvent, "start" | "end" | "day" | "endDay"> {
  const startFields = { ...dayField(start), start: clockAt(run, start) };
  if (end - start < DAY) return { ...startFields, end: clockAt(run, end) };
  // An end on a day boundary is written as an hour from 24 on, because the next day may be outside the run.
  const endClock = end % DAY === 0 ? hoursAndMinutes(run.dayStart + DAY) : clockAt(run, end);
  return { ...startFields, end: endClock, ...(dayOf(end - 1) > dayOf(start) && { endDay: dayOf(end - 1) }) };
}

/** The scenario that plays these spans, with `changes` to its other fields, and the draft that holds the rest. */
export function flatten({ run, spells, events }: Spans, changes: Scenario = {}): { scenario: Scenario; draft: Draft } {
  const days = changes.days ?? run.days.length;
  const isLater = ({ day = 1 }: { day?: number }, lastDay = days): boolean => day > lastDay;
  const weather = stretchesOf(spells, days * DAY).map((stretch) => ({
    ...dayField(stretch.start),
    ...(stretch.start % DAY > 0 && { start: clockAt(run, stretch.start) }),
    ...weatherOf(stretch),
  }));
  // Weather that was written after the last day is an error, and never became a spell. More days will mend it.
  const unplayed = run.scenario?.weather?.filter((entry) => isLater(entry, run.days.length)) ?? [];
  const played = events.flatMap(({ event }) => (isLater(event) ? [] : [event]));
  const notes = events.map(({ id, event }) => ({ id, ...(isLater(event) && { later: event }) }));
  const scenario = { ...run.scenario, ...changes, weather: [...weather, ...unplayed], events: played };
  // The round trip drops undefined fields, so that an edit is the same before and after it is stored.
  return JSON.parse(JSON.stringify({ scenario, draft: { dayStart: run.dayStart, spells, events: notes } }));
}
