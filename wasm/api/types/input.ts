/** What the API takes: documents and scenarios. Results repeat scenarios in the same form. */
import type { Part } from "./parts.js";

/** A JSON document: its text, its bytes (UTF-8 or UTF-16), or the value itself. A contract may be a list of parts. */
export type Input = string | Uint8Array | ArrayBuffer | ByteSource | readonly Part[] | object;

/** Bytes that are written straight into the engine's memory, which saves one copy of a large file. */
export interface ByteSource {
  readonly byteLength: number;
  /** Fills `target` from the first byte on. It is shorter than `byteLength` only for a document that is too large. */
  copyTo(target: Uint8Array): void;
}

export type BindingType = "Home" | "Workplace" | "TavernSeat" | "Shelter" | "Outdoor" | "Custom";
export type BuiltInWeatherType = "Sunny" | "Clear" | "Cloudy" | "Fog" | "Rain" | "Storm" | "Snow" | "ExtremeCold";
/** A built-in type, or one of the contract's `weatherTypes`. */
export type WeatherType = BuiltInWeatherType | (string & Record<never, never>);
export type WeatherResponse = "SeekShelter" | "StayIndoors" | "GoOutside" | "None";
export type EventType = "Combat" | "PlayerInteraction" | "Weather" | "Custom";
export type EntityType = "NPC" | "Enemy" | "Object" | "SemiNPC";

export interface WeatherState {
  weatherId?: string;
  weatherType: WeatherType;
  /** In °C. */
  temperature?: number;
  /** From 0 to 1. */
  precipitationIntensity?: number;
  unsafeOutdoors?: boolean;
  preferIndoors?: boolean;
  clearForOutdoor?: boolean;
}

export interface Interruption {
  interruptionId: string;
  type: EventType;
  /** Absent: every NPC that can take it. */
  npcId?: string;
  priority?: number;
  targetLocationId?: string;
  activityTag?: string;
  behaviorTag?: string;
  returnToSchedule?: boolean;
  suppressCommand?: boolean;
  dialogue?: boolean;
}

/** Weather that lasts until the next entry in time. */
export interface ScenarioWeather extends WeatherState {
  /** A time such as "14:30". */
  start?: string;
  /** Counted from 1, the run's first day. */
  day?: number;
}

export interface ScenarioEvent extends Interruption {
  start: string;
  end: string;
  day?: number;
  endDay?: number;
  active?: boolean;
  resolved?: boolean;
}

/** Decides one variant's chance, in place of the seed. */
export interface ChancePin {
  npcId: string;
  variantId: string;
  comesUp: boolean;
  /** Counted from 1, the run's first day; 0 is the day before. Absent: every day. */
  day?: number;
}

/** Decides jitter, in place of the seed, from a moment until the next pin. */
export interface JitterPin {
  shift: "Earliest" | "Latest" | "None" | "Seeded" | "Exact";
  /** Only with "Exact": the whole number of minutes by which changes of block move. Below 0 is early. */
  minutes?: number;
  /** Absent: every NPC that has no pin of its own in force. */
  npcId?: string;
  /** With neither `start` nor `day`, the pin holds from before the run. */
  start?: string;
  day?: number;
}

/** Decides the place of a block whose `pick` is Random, in place of the seed. */
export interface PickPin {
  npcId: string;
  blockId: string;
  /** Absent: the block of that id in any of the NPC's lists. */
  variantId?: string;
  locationId: string;
  /** Counted from 0. Absent: every interval. */
  interval?: number;
  /** The day on which the block starts, counted from 1. Absent: every day. */
  day?: number;
}

export type VariableValue = number | string;
/** A value for each variable's id. */
export type VariableValues = Record<string, VariableValue>;

/** The story moves on. Flags and variables that it does not name stay as they are. */
export interface StoryChange {
  /** Absent: the start of the game day. */
  start?: string;
  day?: number;
  setFlags?: string[];
  clearFlags?: string[];
  variables?: VariableValues;
}

export interface Scenario {
  scenarioId?: string;
  name?: string;
  description?: string;
  startDay?: number;
  days?: number;
  seed?: number;
  flags?: string[];
  /** Any other variable has its first value. */
  variables?: VariableValues;
  changes?: StoryChange[];
  /** For an NPC's id, the variants that apply on the run's days, and no others. */
  variants?: Record<string, string[]>;
  weather?: ScenarioWeather[];
  events?: ScenarioEvent[];
  chances?: ChancePin[];
  jitter?: JitterPin[];
  picks?: PickPin[];
}

/** The id of one of the contract's scenarios, a scenario, or the bytes of a scenario file. */
export type ScenarioInput = string | Scenario | Uint8Array | ArrayBuffer;
