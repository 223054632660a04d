import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { townclock } from "../../support/engine.js";
import { randomTown } from "../../support/random-town.js";
import { smithy } from "../../support/smithy.js";
import { minutesOf, WEEKDAYS } from "../../support/time.js";

const example = (name) => JSON.parse(readFileSync(`examples/${name}`, "utf8"));
const EVALUATORS = {
  binding: "evaluateLocationBinding",
  schedule: "evaluateSchedule",
  path: "evaluatePath",
  weather: "evaluateWeatherResponse",
  interruption: "evaluateInterruption",
  entity: "evaluateEntity",
};
const random = randomTown(5);
const millbrook = example("millbrook.json");
const DOCUMENTS = [
  ...millbrook.scenarios
    .filter(({ days = 1 }) => days <= 2)
    .map(({ scenarioId }) => [millbrook, (input) => townclock.simulate(input, scenarioId)]),
  [millbrook, townclock.describe],
  [
    { ...random.contract, scenarios: [{ scenarioId: "s", ...random.scenario }] },
    (input) => townclock.simulate(input, "s"),
  ],
  ...readdirSync("examples/requests").map((name) => [
    example(`requests/${name}`),
    townclock[EVALUATORS[name.slice(0, -5)]],
  ]),
];

/** A result without what depends on how its file is laid out. */
function meaningOf(result) {
  const layout = ["line", "column", "endLine", "endColumn", "pointer"];
  const issues = result.issues.map(({ code, npcId, message }) => `${code} ${npcId} ${message}`).sort();
  return JSON.stringify({ ...result, issues }, (key, value) => (layout.includes(key) ? undefined : value), 1);
}

/** Under these keys, an object is not a record: its own keys are ids. */
const KEYED_BY_ID = ["variants", "variables"];

/** Rewrites each member of each record. Notes are for people. */
const eachMember = (rewrite) =>
  function walk(value) {
    if (Array.isArray(value)) return value.map(walk);
    if (typeof value !== "object" || !value) return value;
    const isKept = (key, member) =>
      ["name", "description", "notes"].includes(key) ||
      key[0] === "$" ||
      (KEYED_BY_ID.includes(key) && !Array.isArray(member));
    return Object.fromEntries(
      Object.entries(value).map(([key, member]) =>
        isKept(key, member) ? [key, member] : (rewrite(key, walk(member), value) ?? [key, walk(member)]),
      ),
    );
  };
const eachKey = (rewrite) => eachMember((key, value, record) => [rewrite(key, value, record) || key, value]);
const eachValue = (keys, rewrite) =>
  eachMember((key, value) => {
    const one = (item) => (typeof item === "object" ? item : rewrite(item));
    if (!keys.test(key)) return [key, value];
    return [key, Array.isArray(value) ? value.map(one) : one(value)];
  });
const eachTime = (rewrite) =>
  eachMember((key, value) => (/^(start|end|time)$/.test(key) ? rewrite(key, minutesOf(value), value) : [key, value]));
const eachRecord = (rewrite) => (document) =>
  JSON.parse(JSON.stringify(document), (key, value) =>
    value && typeof value === "object" && !Array.isArray(value) && !KEYED_BY_ID.includes(key) ? rewrite(value) : value,
  );

const words = (text, separator) => text.replace(/([a-z])([A-Z])/g, `$1${separator}$2`);
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
const pretty = (document) => JSON.stringify(document, null, 2);
const utf16 = (text) => Buffer.from(text, "utf16le");
const stem = (key) => (key === "time" ? "current" : key);
const twelveHour = (minutes, space) =>
  `${Math.floor(minutes / 60) % 12 || 12}${minutes % 60 ? `:${String(minutes % 60).padStart(2, "0")}` : ""}${space}${minutes < 720 ? "am" : "PM"}`;

const ENUMS = /^(bindingType|supportedActivities|duringActivities|weatherTypes?|weather|response|type|mode|seasons)$/;
const LONG_DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const ALIASES = {
  registry: "locationRegistry",
  start: "startTime",
  end: "endTime",
  activity: "activityType",
  time: "currentTime",
  events: "interruptionEvents",
  response: "responseType",
  weatherRules: "rules",
};
/** A town's own seasons and weather are spelt in results as they are declared. */
const outsideDeclarations = (respell) => (document) => ({
  ...respell(document),
  calendar: document.calendar,
  weatherTypes: document.weatherTypes,
});
const ownId = (key, record) =>
  /^(block|variant|rule|scenario|expectation|waypoint|interruption|weather)Id$/.test(key) ||
  (key === "locationId" && "bindingType" in record) ||
  (key === "npcId" && "schedule" in record);

const REWRITES = {
  "a BOM": (document) => Buffer.from(`\ufeff${pretty(document)}`),
  "a BOM in a string": (document) => `\ufeff${pretty(document)}`,
  "UTF-16 LE": (document) => utf16(`\ufeff${pretty(document)}`),
  "UTF-16 BE": (document) => utf16(`\ufeff${pretty(document)}`).swap16(),
  "UTF-16 LE with no BOM": (document) => utf16(pretty(document)),
  "UTF-16 BE with no BOM": (document) => utf16(`// Note\n${pretty(document)}`).swap16(),
  CRLF: (document) => pretty(document).replaceAll("\n", "\r\n"),
  "CR and line comments": (document) => pretty(document).replaceAll("\n", ' // "it\'s" {\r'),
  "block comments": (document) => pretty(document).replaceAll("\n", "/** ] é *\n*/"),
  "trailing commas": (document) => pretty(document).replace(/\n\s*[\]}]/g, ", /* last */$&"),
  "escapes for letters": (document) =>
    pretty(document).replace(/(?<=")[a-z]/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`),
  "keys in reverse": eachRecord((record) => Object.fromEntries(Object.entries(record).reverse())),
  PascalCase: eachKey(capitalised),
  snake_case: eachKey((key) => words(key, "_").toLowerCase()),
  "KEBAB-CASE": eachKey((key) => words(key, "-").toUpperCase()),
  "spaced keys": eachKey((key) => words(key, " ")),
  "Unreal's booleans": eachKey((key, value) => typeof value === "boolean" && `b${capitalised(key)}`),
  "id for a record's own": eachKey((key, _, record) => ownId(key, record) && "id"),
  aliases: eachKey((key, value, record) => {
    if (key === "type") return "interruptionId" in record ? "interruptionType" : "entityType";
    return key === "weather" && value.weatherType ? "weatherState" : ALIASES[key];
  }),
  "enums in snake_case": outsideDeclarations(eachValue(ENUMS, (value) => words(`${value}`, "_").toLowerCase())),
  "Unreal's enums": outsideDeclarations(eachValue(ENUMS, (value) => `EGameThing::${value}`)),
  "long names of days": eachValue(/^days$/, (value) => LONG_DAYS[WEEKDAYS.indexOf(value)] ?? value),
  "times with no leading zero": eachTime((key, _, text) => [key, text.replace(/^0/, "")]),
  "times with seconds": eachTime((key, _, text) => [key, `${text}:00`]),
  "twelve-hour times": eachTime((key, minutes, text) => [
    key,
    minutes < 1440 ? twelveHour(minutes, minutes % 120 ? " " : "") : text,
  ]),
  "times in minutes": eachTime((key, minutes) => [`${stem(key)}Minute`, minutes]),
  "times in hours, as floats": eachTime((key, minutes) => [`${stem(key)}Hour`, Math.fround(minutes / 60)]),
  "Unreal's tags": eachValue(/Tag$/, (tagName) => ({ TagName: tagName })),
  "positions as vectors": eachMember((key, value) => [
    key,
    key === "position" ? { X: value[0], Y: value[1], Z: 0 } : value,
  ]),
  "quoted scalars": eachValue(/./, String),
  "one value for a list": eachMember((key, value) => [
    key,
    Array.isArray(value) && value.length === 1 ? value[0] : value,
  ]),
  "spaces around ids": eachValue(/Id$|^(from|to|flags|notFlags)$/, (id) => ` ${id}\t`),
  "absent fields written out": eachRecord((record) =>
    "blockId" in record
      ? { days: null, priority: "", interactionTag: "None", activityTag: { tagName: "None" }, ...record }
      : record,
  ),
  "notes on every record": eachRecord((record) => ({
    $comment: 1,
    _start: [{}],
    "x-tool": { end: null },
    notes: false,
    ...record,
  })),
};

describe("the examples give the same results with", () => {
  const clean = DOCUMENTS.map(([document, call]) => meaningOf(call(document)));
  test.each(Object.entries(REWRITES))("%s", (_name, resave) => {
    const resaved = DOCUMENTS.map(([document]) => resave(document));
    expect(JSON.stringify(resaved) === JSON.stringify(DOCUMENTS.map(([document]) => document))).toBe(false);
    for (const [index, [, call]] of DOCUMENTS.entries()) expect(meaningOf(call(resaved[index]))).toBe(clean[index]);
  });
});

test.each([
  [{ days: ["weekend"] }, { days: ["Sat", "Sun"] }],
  [{ days: "Weekdays" }, { days: WEEKDAYS.slice(0, 5) }],
  [{ seasons: ["autumn"] }, { seasons: ["Fall"] }],
])("%j means %j", (...whens) => {
  const [loose, clean] = whens.map((when) => {
    const contract = smithy(({ schedule }) =>
      Object.assign(schedule, { variants: [{ variantId: "v", when, blocks: schedule.blocks }] }),
    );
    return townclock.simulate(contract, { startDay: 53, days: 7 });
  });
  expect(loose).toEqual(clean);
});

test.each([
  ["7", "7"],
  ["12345678901234567890", "12345678901234567890"],
  ["7.0", "7"],
  ['"Zo\\u00eb \\ud83e\\udd8a"', "Zoë 🦊"],
  ['"鍛冶屋"', "鍛冶屋"],
])("the id %s is %s", (written, npcId) => {
  const text = JSON.stringify(smithy()).replaceAll('"ivo"', written);
  for (const input of [text, utf16(text)])
    expect(townclock.simulate(input)).toMatchObject({ issues: [], npcs: [{ npcId }] });
});

test("one NPC's fields may be at the top level, with its id in its schedule", () => {
  const { npcId, schedule, ...town } = smithy();
  expect(townclock.simulate({ ...town, schedule: { ...schedule, npcId } })).toEqual(
    townclock.simulate({ ...town, npcs: [{ npcId, schedule }] }),
  );
});
