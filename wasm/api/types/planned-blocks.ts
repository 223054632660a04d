/** The result of `plannedBlocks`. */
import type { Result } from "./issue.js";
import type { MinuteRange } from "./simulation.js";

/** A block on one day. */
export interface PlannedBlock {
  /** Its index in the NPC's `blocks`, as `describe` gives them. */
  index: number;
  /** The day from whose start its times count. The run's first is 0. */
  day: number;
}

/** Minutes in which an NPC follows one list of blocks, beneath any overlays. */
export interface FollowedList extends MinuteRange {
  /** A Replace variant, or null for its base blocks. */
  variantId: string | null;
}

export interface NpcPlan {
  npcId: string | null;
  /** In order. A day on which the NPC is away has none. */
  lists: FollowedList[];
  /** Each whose conditions hold, even if another covers it, from the day before the run to the day after it. */
  blocks: PlannedBlock[];
}

/** Its issues are only those of reading the town and the scenario. */
export interface PlannedBlocks extends Result {
  npcs: NpcPlan[];
}
