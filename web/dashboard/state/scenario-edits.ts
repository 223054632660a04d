// Pure functions that edit the spans of a scenario: its spells of weather, its events and its story changes.
import type { MinuteRange, Scenario, ScenarioEvent, StoryChange, WeatherState } from "../../../wasm/api/index.js";
import type { Draft } from "./draft.js";
import { nextId, rangeOf, type SpanId, type Spans, startFields, timeFields } from "./spans.js";
import { lifted } from "./spells.js";

export type { Draft } from "./draft.js";

/** A span. Code that has only the run can name an event by its index in the scenario's list. */
export type SpanRef = SpanId | { track: "event"; index: number };

export interface Edit {
  scenario: Scenario;
  draft?: Draft;
  /** The span for the form to show, if it is open. */
  span?: SpanRef;
}

/** Edited spans, and the one that was added. */
export interface Addition extends Spans {
  added: SpanId;
}

export type EventFields = Omit<ScenarioEvent, "start" | "end" | "day" | "endDay" | "interruptionId">;

function withoutTimes({ start: _start, end: _end, day: _day, endDay: _endDay, ...event }: ScenarioEvent) {
  return event;
}

/** The span that `ref` names, if it is in the run. */
export function identify(spans: Spans, ref: SpanRef): SpanId | undefined {
  if ("id" in ref) return rangeOf(spans, ref) && ref;
  const entry = spans.events.find(({ index }) => index === ref.index);
  return entry && identify(spans, { track: "event", id: entry.id });
}

function updated<Item extends { id: number }>(items: readonly Item[], id: number, update: (old: Item) => Item): Item[] {
  return items.map((item) => (item.id === id ? update(item) : item));
}

export function withSpell(spans: Spans, { start, end }: MinuteRange, state: WeatherState): Addition {
  const id = nextId(spans.spells);
  return { ...spans, spells: [...spans.spells, { id, start, end, state }], added: { track: "weather", id } };
}

export function withEvent(spans: Spans, range: MinuteRange, fields: EventFields): Addition {
  const taken = new Set(spans.events.map(({ item }) => item.interruptionId));
  const kind = fields.type.replace(/\B[A-Z]/g, "-$&").toLowerCase();
  let number = 1;
  while (taken.has(`${kind}-${number}`)) number++;
  const id = nextId(spans.events);
  const event = { interruptionId: `${kind}-${number}`, ...fields, ...timeFields(spans.run, range) };
  return { ...spans, events: [...spans.events, { id, item: event, ...range }], added: { track: "event", id } };
}

export function withStoryChange(spans: Spans, start: number): Addition {
  const id = nextId(spans.story);
  const entry = { id, item: startFields(spans.run, start), start, end: start };
  return { ...spans, story: [...spans.story, entry], added: { track: "story", id } };
}

export function withChangeEdited(spans: Spans, id: number, edit: (old: StoryChange) => StoryChange): Spans {
  return { ...spans, story: updated(spans.story, id, (entry) => ({ ...entry, item: edit(entry.item) })) };
}

export function withRange(spans: Spans, span: SpanId, { start, end }: MinuteRange): Spans {
  const old = rangeOf(spans, span);
  if (!old || (old.start === start && old.end === end)) return spans;
  if (span.track === "weather") {
    // A spell with no end of its own gets one only when its end is moved.
    const ends = end === old.end ? {} : { end };
    return {
      ...spans,
      spells: updated(lifted(spans.spells, span.id), span.id, (spell) => ({ ...spell, start, ...ends })),
    };
  }
  if (span.track === "story") {
    const story = updated(spans.story, span.id, (entry) => {
      const item = { ...entry.item, day: undefined, ...startFields(spans.run, start) };
      return { ...entry, item, start, end: start };
    });
    return { ...spans, story };
  }
  const events = updated(spans.events, span.id, (entry) => {
    const item = { ...withoutTimes(entry.item), ...timeFields(spans.run, { start, end }) };
    return { ...entry, item, start, end };
  });
  return { ...spans, events };
}

/** Sets the fields of a spell or an event, other than the times. */
export function withFields(spans: Spans, { track, id }: SpanId, fields: object): Spans {
  return track === "weather"
    ? { ...spans, spells: updated(spans.spells, id, (spell) => ({ ...spell, state: { ...spell.state, ...fields } })) }
    : { ...spans, events: updated(spans.events, id, (entry) => ({ ...entry, item: { ...entry.item, ...fields } })) };
}

export function withSpellOnTop(spans: Spans, id: number): Spans {
  return { ...spans, spells: spans.spells.toSorted((a, b) => Number(a.id === id) - Number(b.id === id)) };
}

export function withoutSpan(spans: Spans, { track, id }: SpanId): Spans {
  const list = ({ weather: "spells", event: "events", story: "story" } as const)[track];
  return { ...spans, [list]: spans[list].filter((span) => span.id !== id) };
}
