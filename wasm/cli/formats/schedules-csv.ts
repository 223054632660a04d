/** A town's blocks as a table that reads back the same. */
import { csvCell } from "./csv-cell.js";
import { type Block, type Npc, noteOf, type PlainContract, type Variant } from "./plain-contract.js";

type Value = string | number | boolean | (string | number)[] | undefined;

interface Row {
  npc: Npc;
  variant?: Variant;
  block?: Block;
}

const ALWAYS_WRITTEN = ["npcId", "blockId", "start", "end", "activity", "locationId"];

/** Every row has its variant's and its schedule's fields, so that rows can be sorted or deleted. */
const COLUMNS: Record<string, (row: Row) => Value> = {
  npcId: ({ npc }) => npc.npcId,
  variantId: ({ variant }) => variant?.variantId,
  blockId: ({ block }) => block?.blockId,
  start: ({ block }) => block?.start,
  end: ({ block }) => block?.end,
  activity: ({ block }) => block?.activity,
  locationId: ({ block }) => block?.locationId,
  days: ({ block }) => block?.days,
  priority: ({ block }) => block?.priority,
  arriveBy: ({ block }) => block?.arriveBy,
  ignoreWeather: ({ block }) => block?.ignoreWeather,
  interactionTag: ({ block }) => block?.interactionTag,
  activityTag: ({ block }) => block?.activityTag,
  behaviorTag: ({ block }) => block?.behaviorTag,
  // Written even as the default, because a variant needs one field to be declared.
  mode: ({ variant }) => variant && (variant.mode ?? "Replace"),
  variantPriority: ({ variant }) => variant?.priority,
  chance: ({ variant }) => variant?.chance,
  "when.days": ({ variant }) => variant?.when?.days,
  "when.seasons": ({ variant }) => variant?.when?.seasons,
  "when.dates": ({ variant }) => variant?.when?.dates,
  "when.flags": ({ variant }) => variant?.when?.flags,
  "when.notFlags": ({ variant }) => variant?.when?.notFlags,
  "when.weather": ({ variant }) => variant?.when?.weather,
  jitterMinutes: ({ npc }) => npc.schedule?.jitterMinutes,
  name: ({ block }) => noteOf(block, "name"),
  description: ({ block }) => noteOf(block, "description"),
  notes: ({ block }) => noteOf(block, "notes"),
};

/** A variant with no blocks still gets a row, so that it is not lost. */
function rowsOf(npc: Npc): Row[] {
  if (!npc.schedule) return [];
  const { blocks, variants = [] } = npc.schedule;
  return [
    ...blocks.map((block): Row => ({ npc, block })),
    ...variants.flatMap((variant): Row | Row[] =>
      variant.blocks.length > 0 ? variant.blocks.map((block) => ({ npc, variant, block })) : { npc, variant },
    ),
  ];
}

/** With semicolons, since "1,15" is a number in many countries. What those cannot hold is written as Unreal does. */
function listText(items: string[]): string {
  const isPlain = items.length > 0 && items.every((item) => !/[,;|"()]/.test(item));
  return isPlain ? items.join("; ") : `(${items.map((item) => `"${item.replace(/["\\]/g, "\\$&")}"`).join()})`;
}

function cell(value: Value): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (value === undefined || typeof value === "number") return String(value ?? "");
  const text = Array.isArray(value) ? listText(value.map(String)) : value;
  // The reader drops the apostrophe that guards a formula, so one that belongs to the text is doubled.
  return csvCell(text.replace(/^'/, "''"));
}

export function schedulesCsv({ npcs = [] }: PlainContract): string {
  const rows = npcs.flatMap(rowsOf);
  const columns = Object.entries(COLUMNS).filter(
    ([header, valueIn]) => ALWAYS_WRITTEN.includes(header) || rows.some((row) => valueIn(row) !== undefined),
  );
  const lines = [
    columns.map(([header]) => header),
    ...rows.map((row) => columns.map(([, valueIn]) => cell(valueIn(row)))),
  ];
  // Without the byte order mark, Excel takes the text for Windows-1252.
  return `\ufeff${lines.map((cells) => `${cells.join()}\r\n`).join("")}`;
}
