/** Each NPC's kinds of day, for writers and wikis. */
import type { Townclock } from "../../api/index.js";
import { conditionText, inWords, neverHolds } from "./condition-markdown.js";
import { escapeMarkdown } from "./markdown-text.js";
import { countText } from "./messages.js";
import {
  type Block,
  type Condition,
  type Location,
  type Npc,
  noteOf,
  type PlainContract,
  type Variant,
} from "./plain-contract.js";

/** How a town names its places and orders its times. */
interface Town {
  placeNames: Map<string, string>;
  minuteOf(time: string): number;
}

function capitalized(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

function whenSentence({ when = {}, chance = 1 }: Variant): string {
  const odds = chance < 1 && !neverHolds(when) ? `, with a ${Number((chance * 100).toPrecision(12))}% chance` : "";
  return `${capitalized(conditionText(when))}${odds}.`;
}

function conditionSentence(label: string, condition: Condition | undefined): string[] {
  return condition ? [`${label}: ${conditionText(condition)}.`] : [];
}

function dataSentence({ data }: Npc | Block): string[] {
  return data === undefined || data === null ? [] : [`Data: ${escapeMarkdown(JSON.stringify(data))}`];
}

function notesOf(record: object): string[] {
  return [noteOf(record, "description"), noteOf(record, "notes")].flatMap((note) => note ?? []).map(escapeMarkdown);
}

function blockNotes(block: Block): string {
  return [
    ...conditionSentence("Happens", block.when),
    ...(block.arriveBy ? ["Arrives by the start."] : []),
    ...(block.teleport ? ["Is put there at once."] : []),
    ...(block.ignoreWeather ? ["In any weather."] : []),
    ...(block.priority ? [`Priority ${block.priority}.`] : []),
    ...notesOf(block),
    ...dataSentence(block),
  ].join(" ");
}

function daysText({ days }: Block): string {
  return days ? days.map(escapeMarkdown).join(", ") || "Never" : "";
}

function activityText({ activity, absent }: Block): string {
  const name = escapeMarkdown(activity ?? "");
  return absent ? `Away${name && ` (${name})`}` : name;
}

function placeText({ locationId, locationIds, pick, everyMinutes, absent }: Block, { placeNames }: Town): string {
  const names = (locationIds ?? (locationId === undefined ? [] : [locationId])).map((id) => placeNames.get(id) ?? id);
  if (names.length === 0) return "";
  const interval = everyMinutes ? `, every ${countText(everyMinutes, "minute")}` : "";
  const choices = {
    InOrder: `${inWords(names, "and")} in turn${interval}`,
    Random: `${inWords(names, "or")} at random${interval}`,
    Nearest: `${inWords(names, "or")}, whichever is nearest`,
  };
  const place = names.length > 1 ? choices[pick ?? "InOrder"] : inWords(names, "");
  return absent ? `Leaves by ${place}` : place;
}

function blockTable(blocks: Block[], town: Town): string {
  const { minuteOf } = town;
  if (blocks.length === 0) return "Nothing is planned.";
  const columns = Object.entries<(block: Block) => string>({
    Time: ({ start, end }) => `${start}–${end}`,
    Activity: activityText,
    Place: (block) => placeText(block, town),
    "Only on": daysText,
    Notes: blockNotes,
  }).filter(([, textOf]) => blocks.some(textOf));
  const inOrder = blocks.toSorted((a, b) => minuteOf(a.start) - minuteOf(b.start));
  const rows = [
    columns.map(([header]) => header),
    columns.map(() => "---"),
    ...inOrder.map((block) => columns.map(([, textOf]) => textOf(block))),
  ];
  return rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function effectSentence({ absent, mode }: Variant): string {
  if (absent) return "Away all day.";
  return mode === "Overlay" ? "The rest of the day is unchanged." : "It replaces the ordinary day.";
}

function variantSection(variant: Variant, town: Town): string[] {
  const { absent, blocks = [] } = variant;
  const priority = variant.priority ? ` Priority ${variant.priority}.` : "";
  return [
    `### ${escapeMarkdown(noteOf(variant, "name") ?? variant.variantId)}`,
    `${whenSentence(variant)} ${effectSentence(variant)}${priority}`,
    ...notesOf(variant),
    ...(absent && blocks.length === 0 ? [] : [blockTable(blocks, town)]),
  ];
}

function npcSection(npc: Npc, town: Town): string[] {
  const heading = [
    `## ${escapeMarkdown(noteOf(npc, "name") ?? npc.npcId)}`,
    ...notesOf(npc),
    ...conditionSentence("In town", npc.presentWhen),
    ...(npc.speed === undefined ? [] : [`Walks at ${npc.speed} times the usual speed.`]),
    ...dataSentence(npc),
  ];
  if (!npc.schedule) return [...heading, "Has no schedule."];
  const { blocks, variants = [], jitterMinutes = 0 } = npc.schedule;
  const jitter = `Times vary by up to ${countText(jitterMinutes, "minute")} either way.`;
  return [
    ...heading,
    ...(jitterMinutes ? [jitter] : []),
    "### Ordinary day",
    blockTable(blocks, town),
    ...variants.flatMap((variant) => variantSection(variant, town)),
  ];
}

function placeNamesOf(locations: Location[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const location of locations) {
    const name = noteOf(location, "name");
    if (name && !names.has(location.locationId)) names.set(location.locationId, name);
  }
  return names;
}

export function schedulesMarkdown(contract: PlainContract, parseTime: Townclock["parseTime"]): string {
  const { npcs = [], locations = [], calendar } = contract;
  const dayStart = parseTime(calendar?.dayStart ?? "00:00").minute ?? 0;
  const town: Town = {
    placeNames: placeNamesOf([...locations, ...npcs.flatMap(({ registry }) => registry?.locations ?? [])]),
    minuteOf: (time) => parseTime(time, dayStart).minute ?? 0,
  };
  const title = `# ${escapeMarkdown(noteOf(contract, "name") ?? "Schedules")}`;
  return `${[title, ...notesOf(contract), ...npcs.flatMap((npc) => npcSection(npc, town))].join("\n\n")}\n`;
}
