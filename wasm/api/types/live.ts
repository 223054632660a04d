/** Live runs, which a game advances step by step and tells what happens. */
import type { EventType, Interruption, ScenarioInput, VariableValues, WeatherState, WeatherType } from "./input.js";
import type { Result } from "./issue.js";
import type { NpcActivity, SimulateOptions, SimulationResult } from "./simulation.js";

/** A change in what a game should have an NPC do. */
export interface Command {
  /**
   * Interrupt: an event takes over, or its target changes. Resume: back to the schedule.
   * Hold: stay put. Travel: set off for the next block. Activity: a new block at the same place.
   * Arrive: the trip is over. Despawn: it goes away. Spawn: it is back, at `targetLocationId`.
   */
  kind: "Interrupt" | "Resume" | "Hold" | "Travel" | "Activity" | "Arrive" | "Despawn" | "Spawn";
  minute: number;
  npcId: string;
  /** False for an event with `suppressCommand`. */
  issued: boolean;
  blockId: string | null;
  targetLocationId: string | null;
  /** When the NPC will be at its target; null with no target or no open route. */
  arrivalMinute: number | null;
  /** The seat that it has at its target, once it stands there. */
  slotId: string | null;
  /** These two are null only for Despawn. */
  activityTag: string | null;
  behaviorTag: string | null;
  interruptionId: string | null;
  interruptionType: EventType | null;
  interruptedBlockId: string | null;
}

export interface Update extends Result {
  /** Minutes since the run began. */
  minute: number;
  commands: Command[];
  /** How many commands there were beyond the 1,000,000 that an update lists. */
  omittedCommands: number;
}

export interface NpcState extends NpcActivity {
  npcId: string;
}

export interface AdvanceOptions {
  /** False skips ahead without listing commands, which is much quicker. */
  commands?: boolean;
}

/** A running simulation of a town. A refused call changes nothing. After `release`, every call throws. */
export interface Run {
  /** Minutes since the run began. */
  readonly minute: number;
  advance(minutes: number, options?: AdvanceOptions): Update;
  /** Advances to the next minute that has a command, or by `limit` minutes (a day) if none comes first. */
  advanceToNextChange(limit?: number): Update;
  /** Sets the weather from now on, in place of any that the scenario still holds. Null: no weather. */
  setWeather(weather: WeatherState | null): Update;
  /** Says which type today counts as, for variants. Otherwise it is the type with which the day began. */
  setDayWeather(weatherType: WeatherType | null): Update;
  /** Replaces the set of flags. */
  setFlags(flags: readonly string[]): Update;
  /** Gives these variables new values. The others keep theirs. */
  setVariables(variables: Readonly<VariableValues>): Update;
  /** Starts an interruption that lasts until it is resolved. */
  raise(interruption: Interruption): Update;
  /** Ends the raised interruptions with this id: one NPC's, or everyone's. */
  resolve(interruptionId: string, npcId?: string): Update;
  /** Says that the game has moved an NPC to a location or a waypoint. The NPC goes on from there. */
  place(npcId: string, locationId: string): Update;
  /** Null when there is no such NPC. */
  state(npcId: string): NpcState | null;
  states(): NpcState[];
  /** A snapshot, as JSON text. */
  save(): string;
  restore(snapshot: string | Uint8Array | object): Result;
  release(): void;
}

export interface StartResult extends Result {
  /** Null when the scenario has errors. */
  run: Run | null;
}

/** A contract that has been read once. Releasing it releases its runs; after that, every call throws. */
export interface Town {
  simulate(scenario?: ScenarioInput | null, options?: SimulateOptions): SimulationResult;
  /** A quickest path between two places, or null when there is none. */
  path(fromId: string, toId: string): { path: string[]; minutes: number } | null;
  /** Starts at minute 0 of the scenario, whose weather and events play as written. A run has no last day. */
  start(scenario?: ScenarioInput): StartResult;
  release(): void;
}

/** Its issues are those of `validate`. */
export interface OpenResult extends Result {
  /** Null only when the input is not a contract at all. */
  town: Town | null;
}
