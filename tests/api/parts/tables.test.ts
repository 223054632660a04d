import { describe, expect, test } from "vitest";
import { townclock } from "../../support/engine.js";
import { blocksOf, DAY, faults, MAP, partsOf, plain } from "./support.js";

const lines = (...rows) => rows.join("\n");
const HEADER = "NPC,Start,End,Activity,Place";
const NELL = ["nell,08:00,16:00,Work,quay", "nell,16:00,08:00,Sleep,loft"];
const town = (files, root = {}) => partsOf({ "t.json": { ...MAP, include: "*", ...root }, ...files });
const table = (...rows) => town({ "w.csv": lines(...rows) });
const workbook = (include, sheets) => [
  { path: "t.json", content: { ...MAP, include } },
  {
    path: "w.xlsx",
    cells: {
      sheets: sheets.map(([sheet, rows, hidden]) => ({ sheet, rows: rows.map((row) => row.split(",")), hidden })),
    },
  },
];
const NELLS_DAY = ["08:00 08:00-16:00 Work quay", "16:00 16:00-08:00 Sleep loft"];

describe("rows of blocks", () => {
  test.each([
    ["titles and empty rows", ["NPC,,,,", "Harbour week,v2", "", HEADER, "", ...NELL, ",,,,"]],
    ["other headers", ["npc id,From,TO,activity_type,Location", ...NELL]],
    ["a Time column", ["NPC,Time,Activity,Place", "nell,8am,Work,quay", ",4pm,Sleep,loft"]],
    [
      "a Name column beside the NPC's",
      ["NPC,Name,Start,End,Activity,Place", ...NELL.map((row) => row.replace(",", ",Nell Reed,"))],
    ],
    [
      "durations typed as times",
      ["NPC,Start,Duration minutes,Activity,Place", "nell,8am,08:00,Work,quay", ",4pm,16:00:00,Sleep,loft"],
    ],
    ["capitals in a place's name", [`${HEADER},Places.Home`, "nell,08:00,16:00,Work,@HOME,quay", NELL[1]]],
    ["a Name column for the NPC", ["Name,Start,End,Activity,Place", ...NELL]],
    ["an empty NPC cell", [HEADER, NELL[0], ",16:00,08:00,Sleep,loft"]],
    ["a heading row for the NPC", [HEADER, "nell", ",08:00,16:00,Work,quay", ",16:00,08:00,Sleep,loft"]],
    ["the header again", [HEADER, NELL[0], HEADER, NELL[1]]],
    ["a margin and spaces", [`,${HEADER}`, ", nell ,8:00:00 AM,4 pm, work ,quay\u00a0", `,${NELL[1]}`]],
    ["starts only", ["NPC,Start,Activity,Place", "nell,08:00,Work,quay", "nell,16:00,Sleep,loft"]],
    [
      "hours and minutes",
      ["NPC,Start hour,Start minute,Duration hours,Activity,Place", "nell,8,0,8,Work,quay", "nell,16,,16,Sleep,loft"],
    ],
  ])("%s change nothing", (_, rows) => {
    expect(plain(table(...rows)).npcs.map(({ npcId, schedule }) => [npcId, blocksOf(schedule)])).toEqual([
      ["nell", NELLS_DAY],
    ]);
  });

  test("a cell is read as its column's kind", () => {
    const header = `${HEADER},Days,Arrive by,Ignore weather,Variant,when.flags,when.dates,Chance,Variant priority,places.pub,Notes`;
    const rows = [...NELL, `nell,00:00,24:00,Idle,'@pub,Sat|Mon-Tue,x,FALSE,off,"(""a,b"",c)",1; 2,25%,3,dunes,'=1`];
    expect(plain(table(header, ...rows), ["schedule-gap"]).npcs[0].schedule.variants).toEqual([
      {
        variantId: "off",
        when: { dates: [1, 2], flags: ["a,b", "c"] },
        chance: 0.25,
        priority: 3,
        blocks: [
          {
            blockId: "00:00",
            start: "00:00",
            end: "24:00",
            activity: "Idle",
            locationId: "dunes",
            days: ["Mon", "Tue", "Sat"],
            arriveBy: true,
            notes: "'=1",
          },
        ],
      },
    ]);
  });

  test("rows join the NPC, routine and variant that another part declares, whichever comes first", () => {
    const rows = lines(
      "NPC,Routine,Variant,Start,Activity,Place",
      ",hand,,08:00,Work,quay",
      ",,,16:00,Sleep,@home",
      "osk,,wet,00:00,Idle,hut",
    );
    const cast = lines("NPC,Name,Routine,Shift minutes", "nell,Nell,hand,", "osk,Osk,hand,60");
    const variants = lines("NPC,Variant,when.weather", "osk,wet,Rain");
    for (const include of [
      ["a.csv", "b.csv", "c.csv"],
      ["b.csv", "c.csv", "a.csv"],
    ]) {
      const { npcs } = plain(town({ "a.csv": rows, "b.csv": cast, "c.csv": variants }, { include }));
      const osk = npcs.find(({ name }) => name === "Osk").schedule;
      expect(blocksOf(osk)).toEqual(["08:00 09:00-17:00 Work quay", "16:00 17:00-09:00 Sleep hut"]);
      expect(osk.variants).toMatchObject([{ when: { weather: ["Rain"] }, blocks: [{ activity: "Idle" }] }]);
    }
  });

  test("two tables add to one NPC, but a table and a JSON file do not", () => {
    const [first, second] = NELL.map((row) => lines(HEADER, row));
    expect(blocksOf(plain(town({ "a.csv": first, "b.csv": second })).npcs[0].schedule)).toEqual(NELLS_DAY);
    expect(faults(town({ "a.csv": first, "b.json": { npcId: "nell", blocks: DAY } }))).toEqual([
      "duplicate-id a.csv:2:1",
    ]);
  });
});

describe("a fault names its cell, once", () => {
  test.each([
    ["location-unknown w.csv:4:5", ["Title", HEADER, NELL[0], "nell,16:00,08:00,Sleep,lofty"]],
    ["invalid-value w.csv:2:2", [HEADER, "nell,8.30,16:00,Work,quay", NELL[1]]],
    ["missing-field w.csv:3:1", [HEADER, NELL[0], "nell,16:00,08:00,,loft"]],
    ["missing-field w.csv:2:1", [HEADER, ",07:00,08:00,Eat,loft", ...NELL]],
    ["unknown-key w.csv:1:6", [`${HEADER},Mood`, ...NELL.map((row) => `${row},glum`)]],
    ["unknown-key w.csv:2:6", [HEADER, ...NELL.map((row) => `${row},glum`)]],
    ["duplicate-key w.csv:1:6", [`${HEADER},Location`, ...NELL.map((row) => `${row},hut`)]],
    ["missing-field w.csv:1:1", ["NPC,Start,End,Activity", "nell,08:00,16:00,Work", "nell,16:00,08:00,Sleep"]],
    ["unknown-reference w.csv:4:6", [`${HEADER},Variant`, ...NELL, "nell,00:00,24:00,Idle,loft,rainy"]],
    ["name-suspect w.csv:4:1", [HEADER, ...NELL, "Times are provisional"]],
    ["missing-field w.csv:1:1,unknown-key w.csv:1:2", ["NPC,Begin,Activity,Place", "nell,08:00,Work,quay"]],
    ["missing-field w.csv:1:1", [`${HEADER},mode`, ...NELL.map((row) => `${row},Overlay`)]],
    ["table-unreadable w.csv:2:1", ["Prices", "Item,Gold", "Axe,3"]],
    ["table-unreadable w.csv:1:1", [""]],
  ])("%s", (fault, rows) => {
    expect(faults(table(...rows))).toEqual(fault.split(","));
  });

  test("in a workbook, with its sheet", () => {
    const parts = workbook("w.xlsx", [["Week", [HEADER, "nell,00:00,24:00,Wrok,quay"]]]);
    const place = { file: "w.xlsx", sheet: "Week", line: 2, pointer: null };
    expect(townclock.validate(parts).issues).toMatchObject([{ ...place, column: 4, endColumn: 5, suggestion: "Work" }]);
    expect(townclock.describe(parts).npcs[0].blocks[0].source).toEqual({
      file: "w.xlsx",
      sheet: "Week",
      line: 2,
      column: 1,
    });
  });

  test("past 250,000 rows in a town", () => {
    const half = HEADER + "\nnell".repeat(125_001);
    expect(faults(town({ "a.csv": half, "b.csv": half }))).toEqual(["limit-exceeded b.csv:1:1"]);
  });
});

describe("sheets", () => {
  const SHEETS = [
    ["Read me", ["How to use this", "Activity", "Work"]],
    ["Lists", ["NPC,Activity,Place", "nell,Work,quay", "osk,Sleep"]],
    ["Week", [HEADER, ...NELL]],
    ["Draft", [HEADER, "osk,00:00,24:00,Idle,hut"], true],
  ];
  const castOf = (include) => plain(workbook(include, SHEETS)).npcs.map(({ npcId }) => npcId);

  test("each that is a table and is not hidden is read, unless one is named", () => {
    expect(castOf("w.xlsx")).toEqual(["nell"]);
    expect(castOf({ path: "w.xlsx", sheet: "draft" })).toEqual(["osk"]);
    expect(castOf([{ path: "w.xlsx", sheet: "Week" }, "w.xlsx", { path: "w.xlsx", sheet: "Draft" }])).toEqual([
      "nell",
      "osk",
    ]);
  });

  test("one that may have its times under other headers is not passed over in silence", () => {
    const parts = workbook("w.xlsx", [...SHEETS, ["Night", ["NPC,Begin,Activity,Place", "osk,01:00,Idle,hut"]]]);
    expect(townclock.validate(parts).issues).toMatchObject([{ code: "unknown-key", sheet: "Night" }]);
  });

  test.each(["Task,Start,End,Owner", "Place,Type,Capacity", "Who,Begins,Activity,Place"])(
    "one headed %s gets a warning",
    (header) => {
      const parts = workbook("w.xlsx", [...SHEETS, ["More", [header, "a,b,c"]]]);
      expect(townclock.validate(parts).issues).toMatchObject([{ code: "unknown-key", sheet: "More" }]);
    },
  );

  test("a missing one gets a suggestion", () => {
    const { issues } = townclock.validate(workbook({ path: "w.xlsx", sheet: "Weke" }, SHEETS));
    expect(issues).toMatchObject([{ code: "include-missing", pointer: "/include/sheet", suggestion: "Week" }]);
  });
});

test.each([
  [
    "locations",
    "Name,Binding type,Position,Supported activities\npier,Outdoor,3; 4,Idle|Eat",
    { locationId: "pier", position: [3, 4], supportedActivities: ["Idle", "Eat"] },
  ],
  ["waypoints", "Waypoint id,position.x,position.y\nfork,1,2", { waypointId: "fork", position: [1, 2] }],
  ["routes", "From,To,Minutes,One way\nhut,quay,4,yes", { from: "hut", to: "quay", minutes: 4, oneWay: true }],
  [
    "weatherRules",
    "Id,Response,Weather types,Start,End\nwet,None,Rain;Fog,1am,2am",
    { ruleId: "wet", weatherTypes: ["Fog", "Rain"] },
  ],
  ["activities", "Activity,Behavior tag\nFish,Do.Fish", { activity: "Fish", behaviorTag: "Do.Fish" }],
  [
    "expectations",
    "Expectation id,Place,Start,End,NPC\nopen,quay,9am,10am,nell",
    { expectationId: "open", npcId: "nell" },
  ],
  ["scenarios", "Scenario id,Days,weather.weatherType\nwet,2,Rain", { days: 2, weather: [{ weatherType: "Rain" }] }],
])("the columns tell a table of %s", (key, csv, record) => {
  expect(plain(town({ "a.csv": csv }, { npcs: [{ npcId: "nell" }] }))[key].at(-1)).toMatchObject(record);
});

describe("a table by itself", () => {
  const alone = (...rows) => partsOf({ "w.csv": lines("NPC,Start,Activity,Place", ...rows) });

  test("makes up its places and activities, and bundles to a town that plays the same", () => {
    const parts = alone(
      "a,07:00,Work,inn",
      "a,12:00,Bake bread,mill",
      "a,14:00,Work,shop",
      "a,15:00,TavernVisit,shop",
      "a,22:00,Sleep,inn",
    );
    const bundle = plain(parts);
    expect(bundle.locations.map(({ locationId, bindingType }) => `${locationId} ${bindingType}`)).toEqual([
      "inn Home",
      "mill Custom",
      "shop Workplace",
    ]);
    expect(bundle.activities).toEqual([{ activity: "Bake bread" }]);
    expect(townclock.simulate(bundle)).toEqual(townclock.simulate(parts));
  });

  test("suspects a slip, but not the next house along", () => {
    const rows = [
      "a,01:00,Work,house1",
      "a,02:00,Work,house1",
      "a,03:00,Wrok,house2",
      "a,04:00,Work,House1",
      "a,05:00,Work,tower_gate_east",
      "a,06:00,Work,tower_gate_east",
      "a,07:00,Work,tower_gate_west",
    ];
    expect(townclock.validate(alone(...rows)).issues.map(({ code, suggestion }) => `${code} ${suggestion}`)).toEqual([
      "name-suspect Work",
      "name-suspect house1",
    ]);
  });
});

test("a timeline that `simulate` wrote is not a town", () => {
  const content = lines("npcId,start,end,state,activity,locationId,interruptedBlockId", "a,0,480,Scheduled,Sleep,hut,");
  expect(townclock.roleOf({ path: "out.csv", content }).role).toBe("other");
});

describe("Unreal's DataTables", () => {
  const row = (Name, fields) => ({
    Name,
    Days: [],
    InteractionTag: { TagName: "None" },
    VariantId: "None",
    Chance: 1,
    ...fields,
  });

  test("ids that differ in case are one, spelt as declared", () => {
    const rows = [
      row("work", { NpcId: "NELL", Start: "+08:00:00.000", ActivityType: "EActivity::Work", LocationId: "Quay" }),
      row("sleep", { NpcId: "Nell", Start: "+00000000.16:00:00.000000000", ActivityType: "Sleep", LocationId: "PIER" }),
    ];
    const places = lines("---,BindingType,Position,SupportedActivities", 'Pier,Home,"(X=1.5,Y=2.0,Z=0.0)",()');
    const routes = [{ from: "pier", to: "quay", minutes: 1 }];
    const bundle = plain(
      town({ "DT.json": rows, "DT.csv": places, "z.json": { npcId: "nell", tags: [] } }, { routes }),
    );
    expect(bundle.locations.at(-1)).toEqual({
      locationId: "Pier",
      bindingType: "Home",
      indoor: true,
      position: [1.5, 2],
    });
    expect(bundle.npcs.map(({ npcId, schedule }) => [npcId, blocksOf(schedule)])).toEqual([
      ["nell", ["work 08:00-16:00 Work quay", "sleep 16:00-08:00 Sleep Pier"]],
    ]);
  });

  test("a cell can hold structs and arrays", () => {
    const blocks =
      '((BlockId=""a"",StartHour=8.000000,Activity=Work,LocationId=""quay"",Days=,InteractionTag=(TagName="""")),(BlockId=""b"",StartHour=16,Activity=Sleep,LocationId=""loft""))';
    const { npcs } = plain(table("---,Blocks,Tags", `nell,"${blocks}","(GameplayTags=((TagName=""Npc.Fisher"")))"`));
    expect([npcs[0].tags, blocksOf(npcs[0].schedule)]).toEqual([
      ["Npc.Fisher"],
      ["a 08:00-16:00 Work quay", "b 16:00-08:00 Sleep loft"],
    ]);
  });

  test("another JSON list keeps its empty lists and its letter case", () => {
    expect(plain(town({ "a.json": [{ npcId: "a", weatherRules: [] }, { npcId: "A" }] })).npcs).toEqual([
      { npcId: "a", weatherRules: [] },
      { npcId: "A" },
    ]);
  });
});

describe("reading options", () => {
  test("apply to the file that has them and to all that it includes, the innermost first", () => {
    const root = {
      fieldNames: { who: "npcId", job: "activity", at: "startHour" },
      valueNames: { activity: { 1: "Work", 2: "Sleep" }, weatherType: { Drizzle: "Rain" } },
      defaults: { locationId: "quay" },
      include: [{ path: "a.json", fieldNames: { at: "start", when: null } }, "b.csv"],
      scenarios: [{ scenarioId: "s", weather: [{ weatherType: "drizzle" }] }],
    };
    const a = {
      who: "a",
      blocks: [
        { at: "8am", job: 1, when: 0 },
        { at: "4pm", job: 2, locationId: "loft" },
      ],
    };
    const bundle = plain(town({ "a.json": a, "b.csv": lines("Who,At,Job,Place", "b,8,1,", "b,16,2,loft") }, root));
    expect(bundle.npcs.map(({ schedule }) => blocksOf(schedule))).toEqual([NELLS_DAY, NELLS_DAY]);
    expect(bundle.scenarios[0].weather).toEqual([{ weatherType: "Rain" }]);
  });

  test("work in a single document, and a key may lead into a record", () => {
    const variants = [{ variantId: "v", season: "Fall", blocks: DAY }];
    const bundle = plain({
      ...MAP,
      fieldNames: { cast: "npcs", season: "when.seasons" },
      cast: { a: { schedule: { blocks: DAY, variants } } },
    });
    expect(bundle.npcs[0].schedule.variants[0].when).toEqual({ seasons: ["Fall"] });
  });

  test("a faulty default is reported once, where it is written", () => {
    const parts = town(
      { "a.csv": lines(HEADER, ...NELL, "osk,00:00,24:00,Idle,hut") },
      { defaults: { arriveBy: "maybe" } },
    );
    expect(townclock.validate(parts).issues).toMatchObject([{ code: "invalid-value", pointer: "/defaults/arriveBy" }]);
  });

  const withDefaults = (defaults, ...rows) =>
    plain(town({ "a.csv": lines(...rows) }, { include: { path: "a.csv", defaults }, routines: { r: DAY } }), [
      "schedule-gap",
    ]).npcs;

  test("defaults reach the variant, the schedule and the NPC that rows make", () => {
    const rows = [`${HEADER},Variant,when.weather`, ...NELL, "nell,10:00,12:00,Idle,hut,wet,Rain"];
    expect(withDefaults({ mode: "Overlay", jitterMinutes: 9, tags: "a" }, ...rows)).toMatchObject([
      { tags: ["a"], schedule: { jitterMinutes: 9, variants: [{ mode: "Overlay" }] } },
    ]);
    expect(withDefaults({ variantId: "cold", when: { seasons: "Winter" } }, HEADER, ...NELL)[0].schedule).toMatchObject(
      { blocks: [], variants: [{ variantId: "cold", when: { seasons: ["Winter"] } }] },
    );
    expect(withDefaults({ routineId: "r" }, "NPC,Tags", "nell,a")[0].schedule.blocks).toEqual(DAY);
    expect(
      withDefaults({ routineId: "r" }, `${HEADER},Priority`, "nell,1am,2am,Idle,hut,1", ",3am,4am,Idle,hut,1")[0]
        .schedule.blocks,
    ).toHaveLength(4);
  });

  test("a default stays out of a record where its key means something else, or is answered already", () => {
    const blocks = [{ start: "1am", durationHours: 2, activity: "Idle", locationId: "hut" }];
    const bundle = plain(
      { ...MAP, defaults: { days: "Mon-Fri", end: "9am", npcId: "x" }, npcs: { a: blocks }, scenarios: [{ id: "s" }] },
      ["schedule-gap"],
    );
    expect([bundle.npcs[0].schedule.blocks[0].end, bundle.scenarios]).toEqual(["03:00", [{ scenarioId: "s" }]]);
  });

  test.each([
    [{ path: "a.csv", defaults: { jiterMinutes: 1 } }],
    [{ path: "a.csv", valueNames: { place: {} } }],
    [{ path: "a.csv", pointer: "/a" }],
    [["*.csv", { path: "a.csv", into: "blocks" }]],
    [["b.json", { path: "b.json", pointer: "/npcs" }]],
    [{ path: "b.json", sheet: "a" }],
  ])("%j has no effect, and says so", (include) => {
    expect(
      faults(town({ "a.csv": lines(HEADER, ...NELL), "b.json": { npcs: [{ npcId: "b" }] } }, { include })),
    ).toEqual(["unknown-key t.json:1"]);
  });

  test("a typo inside a dotted header gets a suggestion", () => {
    expect(townclock.validate(table(`${HEADER},when.sesons`, ...NELL)).issues).toMatchObject([
      { suggestion: "when.seasons" },
    ]);
  });

  test("defaults can say whose a table is", () => {
    const include = { path: "a.csv", defaults: { npcId: "nell" } };
    const csv = lines("Start,Activity,Place", "08:00,Work,quay", "16:00,Sleep,loft");
    expect(plain(town({ "a.csv": csv }, { include })).npcs[0].npcId).toBe("nell");
  });
});

test("under their ids, NPCs may be just their blocks", () => {
  const cast = {
    nell: [
      { at: 8, activity: "Work", locationId: "quay" },
      { at: 16, activity: "Sleep", locationId: "loft" },
    ],
  };
  const fieldNames = { at: "startHour" };
  for (const parts of [
    town({ "a.json": cast }, { include: { path: "a.json", into: "npcs", fieldNames } }),
    { ...MAP, fieldNames, npcs: cast },
  ]) {
    expect(blocksOf(plain(parts).npcs[0].schedule)).toEqual(NELLS_DAY);
  }
});

test("each row may repeat an NPC's places, however many", () => {
  const names = Array.from({ length: 100 }, (_, index) => `places.p${index}`);
  const { npcs } = plain(table(`${HEADER},${names}`, ...NELL.map((row) => row + ",hut".repeat(100))));
  expect(Object.keys(npcs[0].places)).toHaveLength(100);
});

test("a key of a hundred thousand dots nests no deeper than a record can", () => {
  const { npcs } = plain({ fieldNames: { a: "_x.".repeat(100_000) }, npcs: [{ npcId: "a", a: 1 }] });
  expect(JSON.stringify(npcs[0]).match(/\{/g)).toHaveLength(9);
});
