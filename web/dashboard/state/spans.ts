// Converts between a scenario with its draft, and the spans that are edited on the timeline. Spans have ids that last,
// and are in minutes of the run. A scenario has clock times and days, and its weather is a list of changes.
import type { MinuteRange, Scenario, ScenarioEvent, SimulationResult, StoryChange } from "../../../wasm/api/index.js";
import { clockAt, DAY, dayOf, hoursAndMinutes, overlaps } from "../../views/time.js";
import type { Draft, Note, Spell } from "./draft.js";
import { stretchesOf, weatherOf } from "./spells.js";

export type Track = "weather" | "event" | "story";

export interface SpanId {
  track: Track;
  id: number;
}

/** An event, or a story change, which ends where it starts. */
export interface Entry<Item> extends Partial<MinuteRange> {
  id: number;
  item: Item;
  /** Its index in the scenario's list. Absent if it starts after the last day. */
  index?: number;
}

export interface Spans {
  run: SimulationResult;
  spells: readonly Spell[];
  events: readonly Entry<ScenarioEvent>[];
  story: readonly Entry<StoryChange>[];
}

export function nextId(items: readonly { id: number }[]): number {
  return items.reduce((next, { id }) => Math.max(next, id + 1), 0);
}

export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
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

/** The scenario's `listed` items under the draft's ids, with those that the draft keeps for later days. */
function entriesOf<Item>(
  listed: readonly Item[],
  played: readonly (MinuteRange & { index: number })[],
  drafted: readonly Note<Item>[],
): Entry<Item>[] {
  const later = drafted.filter((note) => note.later);
  const fits = drafted.length - later.length === listed.length;
  const notes: readonly Note<Item>[] = fits ? drafted : numbered([...listed.map(() => ({})), ...later]);
  const ranges = new Map(played.map((span) => [span.index, span]));
  let next = 0;
  return notes.map(({ id, later: item }) => {
    if (item) return { id, item };
    const index = next++;
    const { start, end } = ranges.get(index) ?? {};
    return { id, item: listed[index] as Item, index, start, end };
  });
}

export function spansOf(run: SimulationResult, draft: Draft | undefined): Spans {
  const moments = run.changes.map(({ index, minute }) => ({ index, start: minute, end: minute }));
  return {
    run,
    spells: spellsOf(run, draft ? draftedSpells(draft, run) : []),
    events: entriesOf(run.scenario?.events ?? [], run.events, draft?.events ?? []),
    story: entriesOf(run.scenario?.changes ?? [], moments, draft?.story ?? []),
  };
}

/** A span's whole range, with any part that is covered or after the last day. Undefined if it is not in the run. */
export function rangeOf({ run, spells, events, story }: Spans, { track, id }: SpanId): MinuteRange | undefined {
  const onTrack = { weather: spells, event: events, story }[track];
  const { start, end = run.minutes } = onTrack.find((span) => span.id === id) ?? {};
  return start === undefined || start >= run.minutes ? undefined : { start, end };
}

function dayField(minute: number): { day?: number } {
  return minute >= DAY ? { day: dayOf(minute) } : {};
}

export function startFields(run: SimulationResult, start: number): { day?: number; start: string } {
  return { ...dayField(start), start: clockAt(run, start) };
}

export function timeFields(
  run: SimulationResult,
  { start, end }: MinuteRange,
): Pick<ScenarioEvent, "start" | "end" | "day" | "endDay"> {
  if (end - start < DAY) return { ...startFields(run, start), end: clockAt(run, end) };
  // An end on a day boundary is written as an hour from 24 on, because the next day may be outside the run.
  const endClock = end % DAY === 0 ? hoursAndMinutes(run.dayStart + DAY) : clockAt(run, end);
  return {
    ...startFields(run, start),
    end: endClock,
    ...(dayOf(end - 1) > dayOf(start) && { endDay: dayOf(end - 1) }),
  };
}

function isAfter(lastDay: number, { day = 1 }: { day?: number }): boolean {
  return day > lastDay;
}

/** The items that a run of so many days plays, and a draft's notes on all of them. */
function split<Item extends { day?: number }>(entries: readonly Entry<Item>[], days: number): [Item[], Note<Item>[]] {
  return [
    entries.flatMap(({ item }) => (isAfter(days, item) ? [] : [item])),
    entries.map(({ id, item }) => ({ id, ...(isAfter(days, item) && { later: item }) })),
  ];
}

/** The scenario that plays these spans, with `settings` for its other fields, and the draft that holds the rest. */
export function flatten(spans: Spans, settings: Scenario = {}): { scenario: Scenario; draft: Draft } {
  const { run, spells } = spans;
  const days = settings.days ?? run.days.length;
  const weather = stretchesOf(spells, days * DAY).map((stretch) => ({
    ...dayField(stretch.start),
    ...(stretch.start % DAY > 0 && { start: clockAt(run, stretch.start) }),
    ...weatherOf(stretch),
  }));
  // Weather that was written after the last day is an error, and never became a spell. More days will mend it.
  const unplayed = run.scenario?.weather?.filter((entry) => isAfter(run.days.length, entry)) ?? [];
  const [events, eventNotes] = split(spans.events, days);
  const [changes, storyNotes] = split(spans.story, days);
  const scenario = {
    ...run.scenario,
    ...settings,
    weather: [...weather, ...unplayed],
    events,
    changes: unlessEmpty(changes),
  };
  const draft = { dayStart: run.dayStart, spells, events: eventNotes, story: unlessEmpty(storyNotes) };
  // The round trip drops undefined fields, so that an edit is the same before and after it is stored.
  return JSON.parse(JSON.stringify({ scenario, draft }));
}
