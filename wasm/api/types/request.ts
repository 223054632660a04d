/** The request that `requestAt` builds. As in any document, a key that has its default is left out. */
import type {
  ChancePin,
  Interruption,
  JitterPin,
  PickPin,
  VariableValues,
  WeatherState,
  WeatherType,
} from "./input.js";
import type { Result } from "./issue.js";

/** What a request says of the run that it is a moment of. */
export interface RequestRun {
  /** The NPC's state in the minute before. Absent: Scheduled. */
  previousState?: "Idle" | "Interrupted" | "Held" | "Absent";
  /** Its last interruption did not return to the schedule, and the block or gap has not changed since. */
  holds?: boolean;
  /** It is on the road, this far short of `currentLocationId`. */
  legMinutesLeft?: number;
  /** Which of the run's days this is, from 1. */
  day?: number;
  days?: number;
  /** Days count as each type from its `day` until the next entry's. */
  otherDays?: { day: number; weatherType: WeatherType | "None" }[];
  variants?: Record<string, string[]>;
  chances?: ChancePin[];
  jitter?: JitterPin[];
  picks?: PickPin[];
}

export interface RequestEvent extends Omit<Interruption, "interruptionId" | "npcId"> {
  interruptionId?: string;
  active?: boolean;
  resolved?: boolean;
}

/** The keys that a request has beside its contract's. */
export interface RequestMoment {
  npcId?: string;
  time: string;
  /** The calendar's day. */
  day?: number;
  seed?: number;
  flags?: string[];
  variableValues?: VariableValues;
  /** Where the NPC is as the minute begins or, on the road, the end of its leg. Absent: nowhere. */
  currentLocationId?: string;
  /** Absent: it stays where it is. */
  targetLocationId?: string;
  weather?: WeatherState & { weatherId: string };
  dayWeather: WeatherType | "None";
  /** Those that are going on; and, as the schedule resumes or during a hold, the one that paused it. */
  events?: RequestEvent[];
  lastInterruptedBlockId?: string;
  /** Asks the entity evaluator for an ordinary frame's update. */
  frame: Record<never, never>;
  run: RequestRun;
}

export interface RequestResult extends Result {
  moment: RequestMoment | null;
  /** The contract with that moment in place of any that it had, as JSON text for any of the evaluators. */
  request: string | null;
}
