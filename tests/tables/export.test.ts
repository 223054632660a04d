import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { readTown } from "../../dist/node/index.js";
import { schedulesCsv } from "../../wasm/cli/formats/schedules-csv.js";
import { schedulesMarkdown } from "../../wasm/cli/formats/schedules-markdown.js";
import { townclock as command, oneNpcTown, ROOT, scratch } from "../cli/command.js";
import { townclock } from "../support/engine.js";
import { randomTown } from "../support/random-town.js";

function bundled(town) {
  const { contract, issues } = townclock.bundle(town);
  expect(issues.filter(({ severity }) => severity === "error")).toEqual([]);
  return JSON.parse(contract);
}

/** A table cannot tell an empty list of records, or a condition with no fields, from its absence. */
const blocksOf = ({ blocks = [] }) => blocks.map((block) => ({ when: {}, ...block }));
const variantsOf = ({ variants = [] }) => variants.map((it) => ({ when: {}, ...it, blocks: blocksOf(it) }));
const schedulesOf = ({ npcs }) =>
  npcs.map(({ schedule, speed, presentWhen = {}, data }) => ({
    speed,
    presentWhen,
    data,
    schedule: schedule && { ...schedule, blocks: blocksOf(schedule), variants: variantsOf(schedule) },
  }));

function expectReadsBack(town, csv = schedulesCsv(bundled(town)), budget = 0) {
  const plain = JSON.parse(JSON.stringify(bundled(town)).replaceAll('"Notes":', '"notes":'));
  const withCsv = (strip) => [
    { path: "townclock.json", content: { ...plain, npcs: plain.npcs.map(strip), include: ["blocks.csv"] } },
    { path: "blocks.csv", content: csv },
  ];
  // The NPC's own fields that the table has may be taken out of its JSON, or left there.
  const fromCsv = withCsv(({ schedule, speed, presentWhen, data, ...npc }) =>
    schedule ? npc : { ...npc, speed, presentWhen, data },
  );
  expect(schedulesOf(bundled(fromCsv))).toEqual(schedulesOf(plain));
  expect(schedulesOf(bundled(withCsv(({ schedule, ...npc }) => npc)))).toEqual(schedulesOf(plain));
  expect(townclock.diff(town, fromCsv, { budget })).toMatchObject({ valid: true, changes: [] });
}

/** Has each field for the story, absence and several places, on a block, a variant and an NPC. */
function storyTown() {
  const variables = { quest: { min: 10 }, "a.b": ["x;y", "1..2"] };
  const anyOf = [{ days: ["Sat"] }, { variables: { quest: [0, 20] }, flags: ["war"] }];
  const round = { start: "08:00", end: "12:00", activity: "Patrol", locationIds: ["hut", "gate"] };
  const blocks = [
    { blockId: "sleep", start: "20:00", end: "08:00", activity: "Sleep", locationId: "hut", data: "snore" },
    { blockId: "round", ...round, everyMinutes: 30, data: { pace: [1, null] } },
    { blockId: "roam", ...round, pick: "Random", priority: 1, when: { seasons: ["Fall"], variables, anyOf } },
    { blockId: "leave", start: "12:00", end: "16:00", absent: true, locationId: "gate" },
    { blockId: "out", start: "16:00", end: "20:00", absent: true },
  ];
  const variants = [
    { variantId: "dead", absent: true, when: { variables: { quest: 20 } } },
    {
      variantId: "alert",
      mode: "Overlay",
      when: { anyOf },
      blocks: [{ blockId: "post", ...round, pick: "Nearest", when: { days: ["Mon"] } }],
    },
  ];
  const presentWhen = { notFlags: ["exile"], variables: { quest: { max: 20 } }, anyOf };
  return {
    variables: [
      { variableId: "quest", values: [0, 10, 20] },
      { variableId: "a.b", values: ["x;y", "1..2"] },
    ],
    locations: [
      { locationId: "hut", bindingType: "Home" },
      { locationId: "gate", name: "East gate", bindingType: "Workplace" },
    ],
    npcs: [{ npcId: "ada", speed: 0.5, presentWhen, data: [{ voice: "low" }], schedule: { blocks, variants } }],
  };
}

const AWKWARD = [
  "=1+1",
  "+x",
  "-x",
  "@x",
  "'=x",
  "'x",
  "''",
  "a,b",
  "a;b|c",
  'a "b"',
  '"a"',
  "(a)",
  "a\\,b",
  "a\nb",
  "a\tb",
  "007",
  "Mon-Fri",
  "TRUE",
  "x",
  "é🐟",
];

function townNamed(id) {
  const block = { blockId: id, start: "00:00", end: "24:00", activity: id, locationId: id, activityTag: id };
  const variant = { variantId: id, when: { flags: [id], notFlags: ["war", `${id}2`], seasons: [id] }, blocks: [block] };
  return {
    name: id,
    calendar: { seasons: [id, "dry"] },
    activities: [{ activity: id }],
    locations: [{ locationId: id, bindingType: "Home" }],
    npcs: [{ npcId: id, description: id, schedule: { blocks: [block], variants: [variant] } }],
  };
}

describe("export csv", () => {
  test.each(["examples/millbrook.json", "examples/saltmarsh"])("of %s reads back the same", async (path) => {
    const { status, stdout } = command(["export", "csv", path]);
    expect(status).toBe(0);
    expectReadsBack(await readTown(path), stdout);
  });

  test("of random towns reads back the same", () => {
    // A whole search of such a town takes seconds, and the schedules are compared field by field as well.
    for (let seed = 1; seed <= 100; seed++) expectReadsBack(randomTown(seed).contract, undefined, 500);
  });

  test.each(AWKWARD)("keeps the id %j, and writes no formula", (id) => {
    const csv = schedulesCsv(bundled(townNamed(id)));
    expect(
      parse(csv, { bom: true })
        .flat()
        .filter((cell) => /^\s*[=+\-@]/.test(cell)),
    ).toEqual([]);
    expectReadsBack(townNamed(id), csv);
  });

  test("keeps what is empty: an NPC, a variant and a condition's list", () => {
    const { locations, schedule } = oneNpcTown();
    const variants = [
      { variantId: "away", when: { flags: ["war"] }, blocks: [] },
      { variantId: "never", when: { days: [] }, blocks: [{ ...schedule.blocks[0], activity: "Sleep" }] },
    ];
    const npcs = [{ npcId: "ada", schedule: { ...schedule, variants } }, { npcId: "cy" }];
    expectReadsBack({ locations, npcs });
  });

  test("keeps the story, absence, several places and data", () => {
    expectReadsBack(storyTown());
  });

  test.each([5, true, "", " a", "[a]"])("refuses the data %j, which would read back as something else", (data) => {
    const input = JSON.stringify(oneNpcTown({}, { data }));
    const stderr = expect.stringContaining('cannot hold the data of block "day" of "ada"');
    expect(command(["export", "csv", "-"], { input })).toEqual({ status: 2, stdout: "", stderr });
  });

  test("has only the columns in use, with a BOM and CRLF for Excel", () => {
    const cwd = scratch({ "town.json": oneNpcTown({}, { priority: -1, arriveBy: true }) });
    expect(command(["export", "csv", "town.json", "-o", "out/town.csv"], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, "out/town.csv"), "utf8")).toBe(
      "\ufeffnpcId,blockId,start,end,activity,locationId,priority,arriveBy\r\nada,day,00:00,24:00,Idle,hut,-1,TRUE\r\n",
    );
  });
});

describe("export markdown", () => {
  const markdownOf = (town) => schedulesMarkdown(bundled(town), townclock.parseTime);

  test("gives each NPC's kinds of day, with routines and places worked out", () => {
    const { stdout } = command(["export", "markdown", "examples/saltmarsh"]);
    expect(stdout).toContain(`## Hild

She has the night watch, and lodges with the salters.

### Ordinary day

| Time | Activity | Place | Notes |
| --- | --- | --- | --- |
| 06:00–07:00 | Eat | Salters' row |  |
| 07:00–13:00 | Leisure | Sea wall |  |
| 13:00–22:00 | Sleep | Salters' row |  |
| 22:00–06:00 | Patrol | Causeway gate | Arrives by the start. In any weather. |
`);
    expect(stdout).toContain("### herring_run\n\nWhen the flag herring_run is set. The rest of the day is unchanged.");
    expect(stdout).toContain("| 07:00–18:00 | Work | Smokehouse | Mon, Wed, Fri |");
    expect(stdout).toContain("| Tue, Thu, Sat | Mends nets |");
  });

  test.each([
    [{}, "Every day. It replaces the ordinary day."],
    [{ chance: 0.07, priority: 2 }, "Every day, with a 7% chance. It replaces the ordinary day. Priority 2."],
    [{ when: { days: ["Mon", "Tue", "Fri"], seasons: ["Winter"] } }, "On Mon, Tue or Fri, in Winter."],
    [{ when: { dates: [1, 15] } }, "On day 1 or 15 of any season."],
    [{ when: { dates: [16], seasons: ["Fall"] } }, "On day 16 of Fall."],
    [
      { when: { weather: ["Rain", "None"], notFlags: ["war", "wed"] } },
      "When the weather is Rain or not set and the flags war and wed are not set.",
    ],
    [{ when: { days: [] } }, "Never."],
    [{ when: { anyOf: [{ days: [] }] } }, "Never."],
  ])("puts the variant %j in words", (fields, sentence) => {
    const town = oneNpcTown();
    town.schedule.variants = [{ variantId: "other", ...fields, blocks: town.schedule.blocks }];
    expect(markdownOf(town)).toContain(`### other\n\n${sentence}`);
  });

  test("puts the story, absence and several places in words", () => {
    const choices = "(on Sat) or (when the flag war is set and quest is 0 or 20)";
    expect(markdownOf(storyTown()).replaceAll("\\", "")).toContain(`## ada

In town: when the flag exile is not set and quest is at most 20, either ${choices}.

Walks at 0.5 times the usual speed.

Data: [{"voice":"low"}]

### Ordinary day

| Time | Activity | Place | Notes |
| --- | --- | --- | --- |
| 08:00–12:00 | Patrol | hut and East gate in turn, every 30 minutes | Data: {"pace":[1,null]} |
| 08:00–12:00 | Patrol | hut or East gate at random | Happens: in Fall, when quest is at least 10 and a.b is x;y or 1..2, either ${choices}. Priority 1. |
| 12:00–16:00 | Away | Leaves by East gate |  |
| 16:00–20:00 | Away |  |  |
| 20:00–08:00 | Sleep | hut | Data: "snore" |

### dead

When quest is 20. Away all day.

### alert

Either ${choices}. The rest of the day is unchanged.

| Time | Activity | Place | Notes |
| --- | --- | --- | --- |
| 08:00–12:00 | Patrol | hut or East gate, whichever is nearest | Happens: on Mon. |
`);
  });

  const MARKUP = [
    "<img src=x>",
    "[a](b)",
    "*a* _b_ `c` ~~d~~",
    "# a #",
    "- a",
    "1. a",
    "---",
    "> a",
    "a|b",
    "a\\|b",
    "&amp;",
    "http://a.example www.b.example c@d.example",
  ];

  test.each(MARKUP)("shows the text %j as it is", (text) => {
    const html = (id) => marked.parse(markdownOf(townNamed(id)));
    const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    expect(html(text)).toBe(html("plain").replaceAll("plain", () => escaped));
  });
});

describe.each(["csv", "markdown"])("export %s", (format) => {
  test.each(["townclock.json", "design/townsfolk.csv", "link.csv"])("does not overwrite the town's %s", (file) => {
    const cwd = scratch();
    cpSync(join(ROOT, "examples/saltmarsh"), cwd, { recursive: true });
    symlinkSync("design/townsfolk.csv", join(cwd, "link.csv"));
    const before = readFileSync(join(cwd, file));
    const { status, stderr } = command(["export", format, ".", "-o", file], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(`cannot write ${file}`)]);
    expect(readFileSync(join(cwd, file))).toEqual(before);
  });

  test("writes nothing for a town with errors, and shows them", () => {
    const cwd = scratch({ "town.json": oneNpcTown({}, { locationId: "hat" }) });
    const { status, stdout, stderr } = command(["export", format, "town.json", "-o", "out"], { cwd });
    expect([status, stdout, existsSync(join(cwd, "out"))]).toEqual([1, "", false]);
    expect(stderr).toContain("location-unknown");
  });
});
