/** Each NPC's kinds of day, for writers and wikis. */
import type { Townclock } from "../../api/index.js";
import { escapeMarkdown } from "./markdown-text.js";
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

/** As in "Mon, Tue or Wed". */
function inWords(items: (string | number)[], conjunction: string): string {
  const words = items.map((item) => escapeMarkdown(String(item)));
  const last = words.pop();
  return words.length > 0 ? `${words.join(", ")} ${conjunction} ${last}` : `${last}`;
}

function conditionPhrases({ days, seasons, dates, weather, flags = [], notFlags = [] }: Condition): string[] {
  const flagPhrase = (names: string[], state: string): string | false =>
    names.length > 0 &&
    (names.length > 1
      ? `the flags ${inWords(names, "and")} are ${state}`
      : `the flag ${inWords(names, "")} is ${state}`);
  const weatherNames = weather?.map((type) => (type === "None" ? "not set" : type));
  const provisos = [
    weatherNames && `the weather is ${inWords(weatherNames, "or")}`,
    flagPhrase(flags, "set"),
    flagPhrase(notFlags, "not set"),
  ].filter(Boolean);
  return [
    days && `on ${inWords(days, "or")}`,
    dates && `on day ${inWords(dates, "or")} of ${seasons ? inWords(seasons, "or") : "any season"}`,
    !dates && seasons && `in ${inWords(seasons, "or")}`,
    provisos.length > 0 && `when ${provisos.join(" and ")}`,
  ].filter((phrase) => typeof phrase === "string");
}

function whenSentence({ when = {}, chance = 1 }: Variant): string {
  if ([when.days, when.seasons, when.dates, when.weather].some((list) => list?.length === 0)) return "Never.";
  const condition = conditionPhrases(when).join(", ") || "every day";
  const odds = chance < 1 ? `, with a ${Number((chance * 100).toPrecision(12))}% chance` : "";
  return `${condition.charAt(0).toUpperCase()}${condition.slice(1)}${odds}.`;
}

function notesOf(record: object): string[] {
  return [noteOf(record, "description"), noteOf(record, "notes")].flatMap((note) => note ?? []).map(escapeMarkdown);
}

function blockNotes(block: Block): string {
  return [
    ...(block.arriveBy ? ["Arrives by the start."] : []),
    ...(block.ignoreWeather ? ["In any weather."] : []),
    ...(block.priority ? [`Priority ${block.priority}.`] : []),
    ...notesOf(block),
  ].join(" ");
}

function daysText({ days }: Block): string {
  return days ? days.map(escapeMarkdown).join(", ") || "Never" : "";
}

function blockTable(blocks: Block[], { placeNames, minuteOf }: Town): string {
  if (blocks.length === 0) return "Nothing is planned.";
  const columns = Object.entries<(block: Block) => string>({
    Time: ({ start, end }) => `${start}–${end}`,
    Activity: ({ activity }) => escapeMarkdown(activity),
    Place: ({ locationId }) => escapeMarkdown(placeNames.get(locationId) ?? locationId),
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

function variantSection(variant: Variant, town: Town): string[] {
  const effect = variant.mode === "Overlay" ? "The rest of the day is unchanged." : "It replaces the ordinary day.";
  const priority = variant.priority ? ` Priority ${variant.priority}.` : "";
  return [
    `### ${escapeMarkdown(noteOf(variant, "name") ?? variant.variantId)}`,
    `${whenSentence(variant)} ${effect}${priority}`,
    ...notesOf(variant),
    blockTable(variant.blocks, town),
  ];
}

function npcSection(npc: Npc, town: Town): string[] {
  const heading = [`## ${escapeMarkdown(noteOf(npc, "name") ?? npc.npcId)}`, ...notesOf(npc)];
  if (!npc.schedule) return [...heading, "Has no schedule."];
  const { blocks, variants = [], jitterMinutes } = npc.schedule;
  const jitter = `Times vary by up to ${jitterMinutes} ${jitterMinutes === 1 ? "minute" : "minutes"} either way.`;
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
