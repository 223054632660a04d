// What editing must remember and a scenario cannot say. A draft is stored in browsers and in share links, so its field
// names and meanings are fixed, and it holds as little as it can. Times are minutes of the run.
import type { ScenarioEvent, StoryChange, WeatherState } from "../../../wasm/api/index.js";
import { DAY } from "../../views/time.js";

/** Weather from one time to another, whether or not other weather lies over it. */
export interface Spell {
  id: number;
  start: number;
  /** Absent: it lasts however long the run is. */
  end?: number;
  state: WeatherState;
}

/** Stands for an event or a story change. */
export interface Note<Item> {
  id: number;
  /** The item, if it starts after the last day, which a scenario does not allow. */
  later?: Item;
}

export interface Draft {
  /** The clock at minute 0, which an edit of the contract can change. */
  dayStart: number;
  /** Each lies over those before it. */
  spells: Spell[];
  /** Those without `later` are the scenario's events, in order. */
  events: Note<ScenarioEvent>[];
  /** The same for its `changes`. Absent: it has none. */
  story?: Note<StoryChange>[];
}

type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Weather and events hold only plain values. The core checks those when it plays them. */
function isFlat(value: unknown): value is Fields {
  return isObject(value) && Object.values(value).every((field) => typeof field !== "object");
}

function isSpell({ start, end, state }: Fields): boolean {
  const isWeather = isFlat(state) && typeof state.weatherType === "string";
  return isWeather && isCount(start) && (end === undefined || (isCount(end) && end > start));
}

function isEventNote({ later }: Fields): boolean {
  return later === undefined || (isFlat(later) && isCount(later.day));
}

function isChangeNote({ later }: Fields): boolean {
  if (!isObject(later)) return later === undefined;
  const { day, setFlags = [], clearFlags = [], variables = {} } = later;
  return isCount(day) && Array.isArray(setFlags) && Array.isArray(clearFlags) && isFlat(variables);
}

function isListOf(list: unknown, isItem: (item: Fields) => boolean): boolean {
  return (
    Array.isArray(list) &&
    list.every((item) => isObject(item) && isCount(item.id) && isItem(item)) &&
    new Set(list.map(({ id }) => id)).size === list.length
  );
}

/** A draft from storage or a share link, or undefined if it is malformed. */
export function readDraft(value: unknown): Draft | undefined {
  if (!isObject(value)) return undefined;
  const { dayStart, spells, events, story } = value;
  const isDraft = isCount(dayStart) && dayStart < DAY && isListOf(spells, isSpell) && isListOf(events, isEventNote);
  if (!isDraft || (story !== undefined && !isListOf(story, isChangeNote))) return undefined;
  return { dayStart, spells, events, ...(story !== undefined && { story }) } as Draft;
}
