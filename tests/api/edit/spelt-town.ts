/** A small random town, written in random spellings, shapes and files. */
export const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
export const ACTIVITIES = ["Sleep", "Eat", "Work", "TavernVisit", "Leisure", "Fishing"];
export const PLACES = ["hut", "old mill", "quay", "inn", "café"];
export const DAY = 1440;

const two = (number) => String(number).padStart(2, "0");
const hourOf = (clock) => Math.floor(clock / 60);
const halfDay = (clock, rest, am, pm) => `${((hourOf(clock) + 11) % 12) + 1}${rest}${clock % DAY < 720 ? am : pm}`;

/** Each way to write a time: its members, and what each of their values looks like. */
const TIMES = [
  { write: (key, clock) => ({ [key]: `${two(hourOf(clock))}:${two(clock % 60)}` }), shape: /^\d\d:\d\d$/ },
  { write: (key, clock) => ({ [`${key}Time`]: `${hourOf(clock)}:${two(clock % 60)}` }), shape: /^\d\d?:\d\d$/ },
  {
    write: (key, clock) => ({ [key]: halfDay(clock, clock % 60 ? `:${two(clock % 60)}` : "", "am", "pm") }),
    shape: /^[1-9]\d?(:\d\d)?[ap]m$/,
  },
  {
    write: (key, clock) => ({ [key]: halfDay(clock, `:${two(clock % 60)}:00`, " AM", " PM") }),
    shape: /^[1-9]\d?:\d\d:00 [AP]M$/,
  },
  {
    write: (key, clock) => ({ [key]: `+${two(hourOf(clock))}:${two(clock % 60)}:00.000` }),
    shape: /^\+(\d\.)?\d\d:\d\d:00\.000$/,
  },
  { write: (key, clock) => ({ [`${key}Minute`]: clock }), shape: /^\d+$/ },
  { write: (key, clock) => ({ [`${key}Hour`]: Number((clock / 60).toFixed(4)) }), shape: /^[\d.]+$/ },
  { write: (key, clock) => ({ [`${key}Hour`]: hourOf(clock), [`${key}Minute`]: clock % 60 }), shape: /^\d+$/ },
];

const KEY_CASES = [
  (key) => key,
  (key) => key[0].toUpperCase() + key.slice(1),
  (key) => key.replace(/\B[A-Z]/g, "_$&").toLowerCase(),
];
const CHOICE_CASES = [(name) => name, (name) => name.toLowerCase(), (name) => `EActivity::${name}`];

function randomStyle({ pick, chance }) {
  return {
    time: pick(TIMES),
    ends: pick(["end", "end", "end", "durationMinutes", "durationHours", "none"]),
    hasIds: chance(0.7),
    key: pick(KEY_CASES),
    choice: pick(CHOICE_CASES),
    days: pick([(days) => days, (days) => days.join(",")]),
    hasOwnNames: chance(0.25),
    lineEnd: pick(["\n", "\r\n"]),
    indent: pick(["  ", "    ", "\t"]),
    layout: pick(["lines", "lines", "expanded", "minified"]),
    trailingComma: chance(0.3),
    separator: pick([",", ";", "\t"]),
    quotesAll: chance(0.2),
    repeatsOwner: chance(0.6),
  };
}

function randomBlocks(random, { ends, hasIds }, places, most = 5) {
  const { int, pick, chance, maybe, some } = random;
  const starts = [...new Set(random.list(2, most, () => int(0, 47) * 30))].sort((a, b) => a - b);
  return starts.map((start, index) => {
    const length = (starts[index + 1] ?? starts[0] + DAY) - start;
    const staysPut = ends === "none" && index > 0 && chance(0.3);
    return {
      ...(hasIds && { blockId: `b${index}` }),
      start,
      length: Math.min(length, 1410) - (chance(0.3) ? 15 : 0),
      activity: pick(ACTIVITIES),
      ...(!staysPut && { locationId: pick(places) }),
      ...(ends !== "none" && maybe(0.2, { days: some(WEEKDAYS) })),
      ...maybe(0.2, { arriveBy: true }),
      ...maybe(0.1, { priority: 2 }),
    };
  });
}

const OWN_NAMES = { fieldNames: { Job: "activity", Spot: "locationId" }, valueNames: { activity: { Toil: "Work" } } };

function spellBlock(style, { blockId, start, length, activity, locationId, days, ...rest }) {
  const lengths = { durationMinutes: length, durationHours: length / 60 };
  const job = style.hasOwnNames && activity === "Work" ? "Toil" : style.choice(activity);
  return {
    ...(blockId && { blockId }),
    ...style.time.write("start", start),
    ...(style.ends === "end" && style.time.write("end", (start + length) % DAY)),
    ...(style.ends in lengths && { [style.ends]: lengths[style.ends] }),
    [style.hasOwnNames ? "Job" : "activity"]: job,
    ...(locationId && { [style.hasOwnNames ? "Spot" : "locationId"]: locationId }),
    ...(days && { days: style.days(days) }),
    ...rest,
  };
}

const isContainer = (value) => typeof value === "object";
const holdsRecords = (value) =>
  isContainer(value) &&
  Object.values(value).some((inner) => (Array.isArray(value) && isContainer(inner)) || holdsRecords(inner));
/** Their keys are ids, or another team's. */
const VERBATIM = ["places", "fieldNames", "valueNames"];

function printJson(random, style, value, indent = "", isVerbatim = false) {
  if (!isContainer(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const [open, close] = isList ? "[]" : "{}";
  const isMinified = style.layout === "minified";
  const items = Object.entries(value).map(([key, inner]) => {
    const text = printJson(random, style, inner, indent + style.indent, isVerbatim || VERBATIM.includes(key));
    return isList ? text : `"${isVerbatim ? key : style.key(key)}":${isMinified ? "" : " "}${text}`;
  });
  if (isMinified || items.length === 0) return open + items.join(",") + close;
  if (!holdsRecords(value) && (isList || style.layout === "lines"))
    return isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
  const lines = items.map((item, index) => {
    const comma = index < items.length - 1 || style.trailingComma ? "," : "";
    const note = `note ${random.bits()}`;
    const comment = random.pick(["", "", "", "", ` // ${note}, }`, ` /* ${note} */`]);
    return indent + style.indent + item + comma + comment;
  });
  return [open, ...lines, indent + close].join(style.lineEnd);
}

function printTable(style, rows) {
  const headers = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value = "") => {
    const text = [value].flat().join("|");
    return style.quotesAll || text.includes(",") ? `"${text}"` : text;
  };
  const lines = rows.map((row, index) => {
    const isRepeat = !style.repeatsOwner && row.npc === rows[index - 1]?.npc;
    return headers.map((header) => cell(header === "npc" && isRepeat ? "" : row[header]));
  });
  return [headers.map((header) => cell(style.key(header))), ...lines, []]
    .map((line) => line.join(style.separator))
    .join(style.lineEnd);
}

/** Its files by path, the root first, and the style in which all are written. */
export function speltTown(random) {
  const { pick, chance, maybe, int } = random;
  const style = randomStyle(random);
  const blocks = (places, most) => randomBlocks(random, style, places, most).map((block) => spellBlock(style, block));
  const variants = (places) =>
    maybe(0.5, { variants: [{ variantId: "wet", when: { weather: ["Rain"] }, blocks: blocks(places, 3) }] });
  const shared = [...PLACES, "@post"];
  const root = {
    ...(style.hasOwnNames && OWN_NAMES),
    ...maybe(0.3, { calendar: { dayStart: "06:00" } }),
    activities: [{ activity: "Fishing" }],
    locations: PLACES.map((locationId) => ({ locationId, bindingType: "Home" })),
    routines: [{ routineId: "guard", blocks: blocks(shared), ...variants(shared) }],
  };
  const npcs = ["ada", "bo", "cy", "di"].map((npcId) => ({
    npcId,
    places: { post: pick(PLACES) },
    schedule: chance(0.4)
      ? { routineId: "guard", ...maybe(0.5, { shiftMinutes: int(-8, 8) * 60 }) }
      : { blocks: blocks(PLACES), ...variants(PLACES) },
  }));
  const shape = pick(["one file", "one file", "files", "sheet", "rows"]);
  const parts = {};
  if (shape === "one file") root.npcs = npcs;
  else if (shape === "files") for (const npc of npcs) parts[`${npc.npcId}.json`] = printJson(random, style, npc);
  else {
    const rows = npcs.flatMap(({ npcId, schedule: { blocks = [], variants = [] } }) => [
      ...blocks.map((block) => ({ npc: npcId, ...block })),
      ...variants.flatMap(({ variantId, blocks }) =>
        blocks.map((block, index) => ({
          npc: npcId,
          variant: variantId,
          ...(!index && shape === "sheet" && { "when.weather": "Rain" }),
          ...(shape === "rows" && { "when.weather": "Rain" }),
          ...block,
        })),
      ),
    ]);
    const cast = npcs.map(({ npcId, places, schedule: { routineId, shiftMinutes } }) => ({
      npc: npcId,
      "places.post": places.post,
      ...(routineId && { routineId, shiftMinutes: shiftMinutes ?? 0 }),
    }));
    const print = (table) => (shape === "sheet" ? printTable(style, table) : printJson(random, style, table));
    const extension = shape === "sheet" ? "csv" : "json";
    parts[`cast.${extension}`] = print(cast);
    if (rows.length > 0) parts[`week.${extension}`] = print(rows);
  }
  if (shape !== "one file") root.include = Object.keys(parts);
  return { style, files: { "town.json": printJson(random, style, root), ...parts } };
}
