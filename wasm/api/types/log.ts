/** What `checkLog` takes and gives. */
import type { Scenario, ScenarioInput } from "./input.js";
import type { Result } from "./issue.js";

export interface LogOptions {
  /** What the log does not say, such as the flags that were set when it began. */
  scenario?: ScenarioInput;
  /** By how many minutes a sighting may be early or late. 5 by default. */
  tolerance?: number;
  /** Whether to list each NPC's sightings under `npcs`. */
  sightings?: boolean;
}

/** Consecutive sightings of one NPC that say the same, and are all right or all wrong. */
export interface SightingSpan {
  /** The first one's minute. */
  start: number;
  /** The minute after the last one's. */
  end: number;
  /** Null on the road, or away. */
  locationId: string | null;
  absent: boolean;
  matches: boolean;
  count: number;
  /** The first one's line in the log. */
  line: number;
}

export interface NpcSightings {
  npcId: string;
  sightings: SightingSpan[];
}

/** An issue in the log has the `document` "log". All minutes count from the start of `scenario`. */
export interface LogResult extends Result {
  /** How many rows were read. */
  rows: number;
  /** How many of them are sightings that were judged. */
  checked: number;
  /** How many unbroken runs of wrong sightings there are. */
  mismatches: number;
  /** False if some NPC's day had too many outcomes to try them all. */
  exhaustive: boolean;
  /**
   * What the log was held against: the given scenario, with the log's days, weather, story and events. With
   * `sightings`, it also pins the chances, jitter and picks that fit the log best.
   */
  scenario: Scenario | null;
  /** The NPCs that were seen. Empty without the option `sightings`. */
  npcs: NpcSightings[];
}
