/** Which kind of day an NPC has on each date of a year. */
import type { Result } from "./issue.js";
import type { CalendarDay } from "./simulation.js";

/** Something that only some of an NPC's days have. */
export interface PlanPart {
  /** A variant, by its mode or as `absent`; a block with `days` or a `when`; or a `presentWhen` that fails. */
  role: "Replace" | "Overlay" | "Absent" | "Block" | "PresentWhen";
  /** For a block, the variant that it is in. */
  variantId: string | null;
  blockId: string | null;
  /** What it asks of a day, in words, as in "on Sat in Winter". Null if it asks nothing. */
  condition: string | null;
  /** A variant's chance; otherwise 1. */
  chance: number;
}

/** The plan that is in play as a day begins. With no Replace variant among its parts, it has the base blocks. */
export interface DayKind {
  /** Away for the whole day. Its one part then says why. */
  away: boolean;
  dayCount: number;
  /** Indexes in the result's `parts`. */
  parts: number[];
}

export interface YearDay extends Omit<CalendarDay, "weather"> {
  /** Its index in the result's `kinds`. */
  kind: number;
}

/**
 * A date of the scenario's run is as the run plays it. Any other is as the run's first day would be on that date, with
 * its weather, story and seed, but without its pins.
 */
export interface YearResult extends Result {
  /**
   * The year in which the scenario starts. Of one with over 1,000 days, as many whole seasons as fit in those, or else
   * 1,000 days of the season. Empty if the contract, the scenario or the NPC could not be read.
   */
  days: YearDay[];
  /** In the order of their first days. */
  kinds: DayKind[];
  parts: PlanPart[];
  /** Whether any of the NPC's variants is left to chance, so that another seed may give another year. */
  hasChances: boolean;
}
