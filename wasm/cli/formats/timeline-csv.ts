import type { Segment, SimulationResult } from "../../api/index.js";
import type { Chunks } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import { clockText, dayIndex } from "./clock.js";
import { csvCell } from "./csv-cell.js";

const SEGMENT_COLUMNS = [
  "state",
  "blockId",
  "variantId",
  "activity",
  "locationId",
  "targetLocationId",
  "moving",
  "activityTag",
  "behaviorTag",
  "interruptionId",
  "interruptedBlockId",
  "reason",
  "slotId",
] as const satisfies (keyof Segment)[];

/** Text that needs no escaping. Testing for it first saves 10% on the CSV of 1,000 NPCs. */
const PLAIN = /^\w[\w.:]*$/;

type Cell = string | number | boolean | null | undefined;

function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  return PLAIN.test(value) ? value : csvCell(printable(value));
}

function row(cells: readonly Cell[]): string {
  return `${cells.map(cell).join(",")}\n`;
}

export function* timelineCsv({ npcs, days, dayStart }: SimulationResult): Chunks {
  yield row(["npcId", "start", "end", "day", "startTime", "endTime", ...SEGMENT_COLUMNS]);
  for (const { npcId, timeline } of npcs) {
    for (const segment of timeline) {
      const { start, end } = segment;
      const when = [start, end, days[dayIndex(start)]?.day, clockText(start, dayStart), clockText(end, dayStart)];
      yield row([npcId, ...when, ...SEGMENT_COLUMNS.map((column) => segment[column])]);
    }
  }
}
