/** Changing a town's files: the edits that `edit` takes, what it gives, and finding where an id is written. */
import type { BindingType } from "./input.js";
import type { Result, SourcePosition, SourceSpan } from "./issue.js";

/** One of an NPC's lists of blocks. */
export interface BlockListRef {
  npcId: string;
  /** Absent or null: its base blocks. */
  variantId?: string | null;
}

/** A block as `describe` gives it before the first of the call's edits. */
export interface BlockRef extends BlockListRef {
  blockId: string;
}

/** Whom a change to a block is for. */
export interface EditScope {
  /** For what comes from a routine: `routine` changes it for all who follow it. Absent: `npc`, which overrides it. */
  scope?: "routine" | "npc";
  /** Changes the block on this weekday alone, and leaves it as it was on its other days. */
  onlyOn?: string;
}

/** What is absent stays as it is. */
export interface BlockFields {
  /** As in `describe`: minutes after the start of the block's game day, for this NPC. Whole days wrap. */
  start?: number;
  end?: number;
  activity?: string;
  /** It takes the place of any `locationIds`. It may be a name such as `@home`. */
  locationId?: string;
  /** Null: every day. */
  days?: string[] | null;
  priority?: number;
  arriveBy?: boolean;
  teleport?: boolean;
  ignoreWeather?: boolean;
  absent?: boolean;
}

export interface SetBlock extends BlockRef, EditScope, BlockFields {
  kind: "setBlock";
}

/** Adds a copy beside the block, with a new id and these fields changed. */
export interface CopyBlock extends BlockRef, EditScope, BlockFields {
  kind: "copyBlock";
}

export interface SplitBlock extends BlockRef, EditScope {
  kind: "splitBlock";
  /** Where the second part starts, counted as `start` is. */
  at: number;
}

export interface RemoveBlock extends BlockRef, EditScope {
  kind: "removeBlock";
}

/** Its id is made from its activity. */
export interface AddBlock extends BlockListRef, EditScope, BlockFields {
  kind: "addBlock";
  start: number;
  end: number;
  activity: string;
  locationId: string;
}

/** With neither `routineId` nor `copyOf`, it has no blocks yet. */
export interface AddNpc {
  kind: "addNpc";
  npcId: string;
  name?: string;
  routineId?: string;
  /** What it means by a routine's names, such as `post` for `@post`. */
  places?: Record<string, string>;
  /** The id of the NPC to copy. */
  copyOf?: string;
}

export interface AddPlace {
  kind: "addPlace";
  locationId: string;
  bindingType: BindingType;
  name?: string;
  ownerNpcId?: string;
  indoor?: boolean;
  area?: string;
  position?: [x: number, y: number];
}

export interface AddRoute {
  kind: "addRoute";
  from: string;
  to: string;
  minutes?: number;
  oneWay?: boolean;
}

/** For a location or a waypoint. */
export interface MovePlace {
  kind: "movePlace";
  locationId: string;
  position: [x: number, y: number];
}

/** `ownPlace` is a name such as `@post`, without its `@`. */
export type IdKind =
  "npc" | "place" | "routine" | "block" | "variant" | "flag" | "variable" | "activity" | "weatherType" | "ownPlace";

export interface IdRef {
  of: IdKind;
  id: string;
  /** A block's or a variant's id is its owner's, which is one of these two. */
  npcId?: string | null;
  routineId?: string | null;
}

export interface Rename extends IdRef {
  kind: "rename";
  to: string;
}

export type Edit =
  SetBlock | CopyBlock | SplitBlock | RemoveBlock | AddBlock | AddNpc | AddPlace | AddRoute | MovePlace | Rename;

/** Rows and columns count from 1. Each applies to the table as those before it have left it. */
export type CellEdit =
  | { kind: "setCell"; row: number; column: number; text: string }
  | { kind: "insertRow"; row: number; cells: string[] }
  | { kind: "removeRow"; row: number };

export interface EditedFile {
  /** Null if the town was given as one document. */
  path: string | null;
  /** A JSON file's whole new text. Null for a table. */
  text: string | null;
  /** What to change in a CSV or TSV file. */
  cellEdits: CellEdit[];
}

/** Its issues say why the edits were refused, and then no file has changed. The town's own are not among them. */
export interface EditResult extends Result {
  /** For each edit, the id that the block which it changed or made now has; otherwise null. */
  blockIds: (string | null)[];
  files: EditedFile[];
}

export interface FoundId extends Required<IdRef> {
  /** Null for one that nothing declares. */
  definition: SourceSpan | null;
  /** Wherever it is written, with its definition, in file order. */
  mentions: SourceSpan[];
}

/** A position, or an id that is known already. */
export type IdQuery = SourcePosition | IdRef;

export interface FindIdResult extends Result {
  /** Null if no id is written there. */
  found: FoundId | null;
}
