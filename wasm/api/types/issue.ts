import type { Scenario } from "./input.js";

/** Lines and columns count from 1. In text a column is in UTF-16 units. In a table they are a cell's row and column. */
export interface SourcePosition {
  /** Only where the input is several files: a list of parts, or an import. */
  file?: string;
  /** Only in a table. Null in a CSV or TSV file. */
  sheet?: string | null;
  line: number;
  column: number;
}

/** The end is exclusive. */
export interface SourceSpan extends SourcePosition {
  endLine: number;
  endColumn: number;
  /** RFC 6901, in the file's own keys. Null in a table, and where the text is not JSON. */
  pointer: string | null;
}

/** Another place that takes part in an issue, such as the first of two duplicates. */
export interface RelatedSpan extends SourceSpan {
  message: string;
  /**
   * Only for a line that a block was imported from. Its `file` is none of the call's inputs, and is a path from the
   * contract's folder unless the issue has a `file`. The first that is "own" is the line to change.
   */
  imported?: "own" | "external";
  /** Only where a mismatch in a log points into another of the call's inputs. */
  document?: "contract" | "scenario";
}

/** What a suggestion takes the place of. The span may hold more, such as quotes or the rest of a list. */
export interface Typo extends SourceSpan {
  /** As it was read. */
  text: string;
}

/** A tile of an area's floor plan, counted from 0 at the top left. It may be off the plan's edge. */
export interface Tile {
  area: string;
  x: number;
  y: number;
}

export interface Issue extends SourceSpan {
  code: string;
  severity: "error" | "warning";
  message: string;
  /** Which of the call's inputs the span is in. */
  document: "contract" | "scenario" | "snapshot" | "argument" | "old" | "new" | "import" | "log";
  npcId: string | null;
  /** Everyone involved, such as a whole crowd. It includes `npcId`. */
  npcIds: string[];
  /** The place that is crowded, left empty or not reached. */
  locationId: string | null;
  /** Only for a fault of a map, or of a point on one. */
  tile?: Tile;
  /** The nearest known key, id or value, where the fault looks like a typo. */
  suggestion: string | null;
  /** Only with a suggestion for something that is written in the input. It may be elsewhere than the fault. */
  typo?: Typo;
  related: RelatedSpan[];
  /** When the fault shows, in minutes since the start of `scenario`, or else of the run that found it. */
  minute: number | null;
  /** When it stops showing, where that is known. Exclusive. */
  endMinute: number | null;
  /** A scenario that shows the fault under `simulate`. */
  scenario: Scenario | null;
}

export interface Result {
  /** False when any issue is an error. */
  valid: boolean;
  issues: Issue[];
  /** How many issues there were beyond the 10,000 that a result lists. */
  omittedIssues: number;
}
