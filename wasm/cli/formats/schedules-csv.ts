/** A town's blocks as a table that reads back the same. */
import { CommandError } from "../exit.js";
import { notice } from "../terminal/print.js";
import { csvCell } from "./csv-cell.js";
import { type Block, type Condition, type Npc, noteOf, type PlainContract, type Variant } from "./plain-contract.js";

type Value = string | number | boolean | (string | number)[] | undefined;

interface Row {
  npc: Npc;
  variant?: Variant;
  block?: Block;
}

const ALWAYS_WRITTEN = ["npcId", "blockId", "start", "end", "activity", "locationId"];

type Columns = Record<string, (row: Row) => Value>;

const CONDITION_LISTS = ["days", "seasons", "dates", "flags", "notFlags", "weather"] as const;

/** Variables are written as JSON, since a header cannot hold every id, nor a plain cell every value. */
function conditionColumns(prefix: string, conditionIn: (row: Row) => Condition | undefined): Columns {
  const columns: Columns = {};
  for (const key of CONDITION_LISTS) columns[`${prefix}.${key}`] = (row) => conditionIn(row)?.[key];
  for (const key of ["variables", "anyOf"] as const)
    columns[`${prefix}.${key}`] = (row) => JSON.stringify(conditionIn(row)?.[key]);
  return columns;
}

/** A cell is read as JSON if it starts with a bracket, and otherwise as text without the spaces around it. */
function dataText(data: unknown, owner: string): string | undefined {
  if (data === undefined || data === null) return undefined;
  if (typeof data === "object") return JSON.stringify(data);
  if (typeof data === "string" && /^[^\s[{]/.test(data) && data === data.trim()) return data;
  const value = JSON.stringify(data);
  throw new CommandError(`a table cannot hold the data of ${owner}, ${value}; put it in an object or a list`);
}

/** Every row has the fields of its variant, its schedule and its NPC, so that rows can be sorted or deleted. */
const COLUMNS: Columns = {
  npcId: ({ npc }) => npc.npcId,
  variantId: ({ variant }) => variant?.variantId,
  blockId: ({ block }) => block?.blockId,
  start: ({ block }) => block?.start,
  end: ({ block }) => block?.end,
  activity: ({ block }) => block?.activity,
  locationId: ({ block }) => block?.locationId,
  locationIds: ({ block }) => block?.locationIds,
  everyMinutes: ({ block }) => block?.everyMinutes,
  pick: ({ block }) => block?.pick,
  absent: ({ block }) => block?.absent,
  days: ({ block }) => block?.days,
  ...conditionColumns("blockWhen", ({ block }) => block?.when),
  priority: ({ block }) => block?.priority,
  arriveBy: ({ block }) => block?.arriveBy,
  teleport: ({ block }) => block?.teleport,
  ignoreWeather: ({ block }) => block?.ignoreWeather,
  interactionTag: ({ block }) => block?.interactionTag,
  activityTag: ({ block }) => block?.activityTag,
  behaviorTag: ({ block }) => block?.behaviorTag,
  data: ({ npc, block }) => dataText(block?.data, `block "${block?.blockId}" of "${npc.npcId}"`),
  // Written even as the default, because a variant needs one field to be declared.
  mode: ({ variant }) => variant && (variant.mode ?? "Replace"),
  variantPriority: ({ variant }) => variant?.priority,
  chance: ({ variant }) => variant?.chance,
  variantAbsent: ({ variant }) => variant?.absent,
  ...conditionColumns("when", ({ variant }) => variant?.when),
  jitterMinutes: ({ npc }) => npc.schedule?.jitterMinutes,
  speed: ({ npc }) => npc.speed,
  ...conditionColumns("presentWhen", ({ npc }) => npc.presentWhen),
  npcData: ({ npc }) => dataText(npc.data, `"${npc.npcId}"`),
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
      variant.blocks?.length ? variant.blocks.map((block) => ({ npc, variant, block })) : { npc, variant },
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

/** Whether a table has the headers that `schedulesCsv` writes, in its order. */
export function isSchedulesCsv(text: string): boolean {
  const headers = text.split(/\r?\n/, 1).join().split(",");
  const expected = Object.keys(COLUMNS).filter((header) => ALWAYS_WRITTEN.includes(header) || headers.includes(header));
  return headers.join() === expected.join();
}

export function schedulesCsv({ npcs = [] }: PlainContract): string {
  const rows = npcs.flatMap(rowsOf);
  if (rows.some(({ block }) => block?.importedFrom)) {
    notice('the table leaves out "importedFrom", so its issues will not lead to the imported files');
  }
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
