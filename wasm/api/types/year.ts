/** Which kind of day an NPC has on each date of a year. */
import type { Result } from "./issue.js";

export interface YearResult extends Result {}
