import type { EventType, Scenario, WeatherType } from "./input.js";
import type { Result } from "./issue.js";

/** One route of a trip. */
export interface Leg {
  from: string;
  to: string;
  minutes: number;
  /** Minutes of it that are already behind the NPC when the segment starts. */
  travelled: number;
}

/** What an NPC is doing, and why. */
export interface NpcActivity {
  state: "Scheduled" | "Idle" | "Interrupted" | "Held" | "Absent";
  /** The active block, interrupted or not. */
  blockId: string | null;
  variantId: string | null;
  /** The active block's activity; "Idle" in a gap. Null, as the tags are, only while the NPC is away. */
  activity: string | null;
  plannedLocationId: string | null;
  /** Null while moving, stopped on the road, or nowhere. */
  locationId: string | null;
  /** The seat that it has there. */
  slotId: string | null;
  targetLocationId: string | null;
  moving: boolean;
  activityTag: string | null;
  behaviorTag: string | null;
  interruptionId: string | null;
  interruptionType: EventType | null;
  interruptedBlockId: string | null;
  /** The weather rule behind the interruption, if one is. */
  ruleId: string | null;
  /** On the road: the leg the NPC is on and, while it moves, those still ahead. */
  legs: Leg[] | null;
  reason: string;
}

/** Minutes since the run began. The start is included, the end is not. */
export interface MinuteRange {
  start: number;
  end: number;
}

export interface Segment extends MinuteRange, NpcActivity {}

export interface NpcTimeline {
  npcId: string | null;
  timeline: Segment[];
}

export interface CalendarDay {
  /** The calendar's day number, as in a scenario's `startDay`. */
  day: number;
  weekday: string;
  season: string;
  date: number;
  /** The type that lasts longest that day. */
  weather: WeatherType | null;
}

export interface WeatherSpan extends MinuteRange {
  /** Its index in `scenario.weather`. */
  index: number;
  weatherId: string;
  weatherType: WeatherType;
}

export interface EventSpan extends MinuteRange {
  /** Its index in `scenario.events`. */
  index: number;
  interruptionId: string | null;
  type: EventType;
  npcId: string | null;
}

export interface ExpectationSpan extends MinuteRange {
  expectationId: string | null;
  locationId: string | null;
  npcId: string | null;
  kept: boolean;
  /** Who breaks it, up to eight. Empty if it is kept, or if nobody in particular does. */
  npcIds: (string | null)[];
  /** How it is broken, in a sentence. Null if it is kept. */
  reason: string | null;
}

/** The minute at which one of the scenario's `changes` is made. */
export interface StoryChangeMark {
  minute: number;
  /** Its index in `scenario.changes`. */
  index: number;
}

/** Minutes in which a route is closed. */
export interface ClosureSpan extends MinuteRange {
  /** Its index in a description's `routes`. */
  index: number;
  from: string;
  to: string;
}

export interface SimulateOptions {
  /**
   * Gives only these NPCs' timelines, in the contract's order, and only the events that can be for them. Issues, seats
   * and expectations are still the whole town's.
   */
  npcIds?: readonly string[];
}

export interface SimulationResult extends Result {
  /** The run's length; 0 when nothing could be played. */
  minutes: number;
  /** The clock at minute 0, in minutes after midnight. */
  dayStart: number;
  /** The scenario that was played, in its canonical spelling. */
  scenario: Scenario | null;
  days: CalendarDay[];
  weather: WeatherSpan[];
  events: EventSpan[];
  /** In order of time. */
  changes: StoryChangeMark[];
  closures: ClosureSpan[];
  expectations: ExpectationSpan[];
  npcs: NpcTimeline[];
}

/** Minutes in which the same NPCs stand at a place. */
export interface OccupancySpan extends MinuteRange {
  count: number;
  overCapacity: boolean;
  /** Those who have been there longest, up to eight. */
  npcIds: (string | null)[];
}

export interface PlaceOccupancy {
  locationId: string;
  capacity: number | null;
  /** In order. Minutes in which nobody is there have no span. */
  spans: OccupancySpan[];
}

export interface OccupancyResult extends Result {
  /** Each place at which someone stands during the run. */
  places: PlaceOccupancy[];
}

export interface TimeResult extends Result {
  /** Minutes since the game day started; null if the text is not a time. */
  minute: number | null;
}
