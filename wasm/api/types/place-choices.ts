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
  /** `routine`: it must bind for all who follow the NPC's routine, and names such as `@home` are offered too. */
  scope?: "routine" | "npc";
}

export interface PlaceChoice {
  locationId: string;
  /** The name to write, such as `@home`, which means `locationId` to this NPC. Null: write the id. */
  ownName: string | null;
  /** The NPC's walk from `from`, with every route open. Null if there is no way, or no `from`. */
  minutes: number | null;
}

/** Its issues are only those of reading the town and the query. */
export interface PlaceChoices extends Result {
  /** The name by which a routine gives the block its place now, if one does. */
  ownName: string | null;
  places: PlaceChoice[];
}
