/** The places that a block could have. */
import type { BlockListRef } from "./edit.js";
import type { Result } from "./issue.js";

export interface PlaceQuery extends BlockListRef {
  /** Absent: a new block. */
  blockId?: string;
  /** In place of the block's own. */
  activity?: string;
  /** Where the walk starts. */
  from?: string | null;
}

export interface PlaceChoice {
  locationId: string;
  /** The NPC's walk from `from`, with every route open. Null if there is no way, or no `from`. */
  minutes: number | null;
}

export interface PlaceChoices extends Result {
  places: PlaceChoice[];
}
