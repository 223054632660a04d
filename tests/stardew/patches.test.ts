import { describe, expect, test } from "vitest";
import {
  at,
  contentOf,
  DAY,
  day,
  edit,
  importFiles,
  importPack,
  including,
  loading,
  noon,
  townTile,
} from "./support.js";

const BASE = edit({ spring: at(30) });
const NEEDS_OTHER_MOD = { "manifest.json": { UniqueID: "Wren.Millpond", Dependencies: [{ UniqueID: "Other.Mod" }] } };
const npcIds = ({ town }) => town.npcs.map(({ npcId }) => npcId);
const conditions = ({ town }) => town.npcs[0].schedule.variants.map(({ when }) => when);

describe("a content pack", () => {
  test("follows nested includes from its own folder, in any case and with either slash", () => {
    const imported = importFiles({
      "mod/content.json": { format: "2.0", changes: [including("Data\\NPCS.json, ./data/empty.json")] },
      "mod/data/npcs.json": { Changes: [including("data//mira.json")] },
      "mod/data/empty.json": { Changes: [] },
      "mod/data/mira.json": { Changes: [loading("assets/Schedule.json", { Target: "characters\\Schedules\\Mira" })] },
      "mod/assets/schedule.json": { spring: at(30) },
      "mod/assets/Unused.json": { spring: "not read" },
    });
    expect([imported.findings, npcIds(imported), noon(imported)]).toEqual([[], ["Mira"], townTile(30)]);
  });

  test("names NPCs by their targets, and skips other assets", () => {
    const Target = "Characters/schedules/{{ModId}}_Ada, Characters/Dialogue/Bo, Characters/schedules/Cy";
    const files = { "s/Wren.Millpond_Ada.json": { spring: DAY }, "s/Cy.json": { spring: DAY } };
    const dialogue = edit({ Mon: "Hello!" }, { Target: "Strings/schedules/Cy" });
    const imported = importPack([loading("s/{{TargetWithoutPath}}.json", { Target }), dialogue], {}, files);
    expect([imported.findings, npcIds(imported), imported.town.name]).toEqual([
      [],
      ["Cy", "Wren.Millpond_Ada"],
      "Millpond",
    ]);
  });

  test("reads nothing outside its folder, and reports a cycle", () => {
    const imported = importFiles({
      "mod/content.json": contentOf([BASE, including("../other/more.json"), including("a.json")]),
      "mod/a.json": { Changes: [including("b.json")] },
      "mod/b.json": { Changes: [including("A.json")] },
      "other/more.json": { Changes: [] },
    });
    expect(imported.findings).toEqual([
      ["file-missing", '"../other/more.json"'],
      ["include-cycle", '"A.json"'],
    ]);
  });

  test("applies edits by priority, then after those of its dependencies, then as listed", () => {
    const pack = (name, manifest, ...Changes) => ({
      [`${name}/manifest.json`]: { UniqueID: name, ...manifest },
      [`${name}/content.json`]: contentOf(Changes),
    });
    const imported = importFiles({
      ...pack(
        "addon",
        { Dependencies: [{ UniqueID: "base" }] },
        edit({ Mon: at(31), Tue: at(31) }, { When: { HasMod: "base" } }),
      ),
      ...pack(
        "base",
        {},
        edit({ Tue: at(32), Wed: at(32) }, { Priority: "Late - 2" }),
        edit({ Mon: at(33), Wed: at(33) }),
        edit({ Thu: at(34) }),
        edit({ Thu: at(35) }),
      ),
    });
    expect([1, 2, 3, 4].map((startDay) => noon(imported, { startDay }))).toEqual([31, 32, 32, 35].map(townTile));
    expect(imported.findings).toEqual([["entry-overwritten", '"Wed"']]);
  });

  test("takes one load whole, and reports two that can meet", () => {
    const files = { "a.json": { spring: at(30), Mon: at(31) }, "b.json": { spring: at(32) } };
    const withLoads = (a, b) => importPack([loading("a.json", { When: a }), loading("b.json", { When: b })], {}, files);
    const apart = withLoads({ "HasFlag |contains=moved": false }, { HasFlag: "moved" });
    expect([apart.findings, noon(apart), noon(apart, { flags: ["HasFlag:moved"] })]).toEqual([
      [],
      townTile(31),
      townTile(32),
    ]);
    expect(withLoads({}, { Season: "fall" }).issues).toMatchObject([
      { code: "stardew-load-conflict", severity: "error" },
    ]);
    expect(withLoads({ HasFlag: "a" }, { HasFlag: "b" }).issues).toMatchObject([{ severity: "warning" }]);
  });

  test("skips an optional file", () => {
    const imported = importPack([BASE, loading("none.json", { When: { "HasFile:{{FromFile}}": true } })]);
    expect([imported.findings, noon(imported)]).toEqual([[], townTile(30)]);
  });

  test("of an old format takes an edit from a file, and skips a patch that is not enabled", () => {
    const changes = [edit(undefined, { FromFile: "old.json" }), edit({ spring: at(32) }, { Enabled: false })];
    const imported = importFiles({
      "content.json": contentOf(changes, { Format: "1.17.0" }),
      "old.json": { Entries: { spring: at(31) } },
    });
    expect([imported.findings, noon(imported)]).toEqual([[], townTile(31)]);
  });

  test("gives its NPC's home and its festival's dates", () => {
    const Home = [
      { Condition: "SEASON winter", Location: "Beach" },
      { Location: "Tent", Tile: { X: 2, Y: 4 } },
    ];
    const imported = importPack([
      edit({ spring: "900 5 6 2", Regatta_2: at(31) }),
      edit({ Mira: { Home } }, { Target: "Data/Characters" }),
      edit({ Regatta: { Season: "Fall", StartDay: 3, EndDay: 5 } }, { Target: "Data/PassiveFestivals" }),
    ]);
    expect([imported.findings, day(imported)]).toEqual([[], ["600 Tent 2,4", "900 Tent 5,6"]]);
    expect(conditions(imported)).toEqual([{ seasons: ["Fall"], dates: [4] }]);
  });
});

describe("an edit of a script", () => {
  const [A, B, C] = ["900 Town 30 60", "1000 Town 31 60", "1100 Town 32 60"];
  const operation = (Operation, more) => ({ TextOperations: [{ Operation, Target: ["Entries", "spring"], ...more }] });

  test.each([
    [operation("Append", { Value: C, Delimiter: "/" }), [30, 31, 32]],
    [operation("Prepend", { Value: "800 Town 29 60/" }), [29, 30, 31]],
    [operation("RemoveDelimited", { Search: A, Delimiter: "/" }), [31]],
    [operation("ReplaceDelimited", { Search: "31", Value: "35", Delimiter: " " }), [30, 35]],
    [
      operation("ReplaceDelimited", { Target: ["Fields", "spring", 0], Search: "30", Value: "36", Delimiter: " " }),
      [36, 31],
    ],
    [{ Fields: { spring: { 1: C } } }, [30, 32]],
  ])("%j", (change, xs) => {
    const imported = importPack([edit({ spring: `${A}/${B}` }), edit(undefined, { ...change, When: { Day: 2 } })]);
    const xsOn = (startDay) =>
      day(imported, { startDay })
        .slice(1)
        .map((stop) => Number(stop.match(/(\d+),/)[1]));
    expect([imported.findings, xsOn(1), xsOn(2)]).toEqual([[], [30, 31], xs]);
  });

  test("has its faults shown in its own text", () => {
    const imported = importPack([
      edit({ spring: A }),
      edit(undefined, operation("Append", { Value: "/0900 Beach 5 6" })),
    ]);
    expect(imported.findings).toEqual([["time-duplicate", "0900"]]);
    expect(imported.issues[0].pointer).toBe("/Changes/2/TextOperations/0/Value");
  });
});

describe("a When", () => {
  const content = {
    ConfigSchema: {
      Job: { AllowValues: "smith, baker, miller", Default: "baker" },
      Busy: { AllowValues: "true, false", Default: true },
      Pets: { AllowValues: "cat, dog", AllowMultiple: true, Default: "cat" },
    },
    DynamicTokens: [
      { Name: "Cold", Value: false },
      { Name: "Cold", Value: true, When: { Season: "fall, winter" } },
      { Name: "OnlyLate", Value: "yes", When: { Day: 28 } },
    ],
  };

  test.each([
    [{ season: "Summer, FALL" }, [{ seasons: ["Summer", "Fall"] }]],
    [{ "DayOfWeek |contains=Saturday, Sunday": false }, [{ days: ["Mon", "Tue", "Wed", "Thu", "Fri"] }]],
    [{ Day: "{{Range: 3, 5}}" }, [{ dates: [3, 4, 5] }]],
    [{ Weather: "Rain, Storm" }, [{ weather: ["Rain", "Storm"] }]],
    [{ DayEvent: "luau" }, [{ seasons: ["Summer"], dates: [11] }]],
    [
      { "Query: {{Day}} % 14 = 0 AND NOT ('{{Season}}' IN ('spring', 'fall', 'winter'))": true },
      [{ seasons: ["Summer"], dates: [14, 28] }],
    ],
    [{ "Query: {{Year}} >= 2": true }, [{ flags: ["Year=2+"] }]],
    [{ "Hearts:Sam": "{{Range: 4, 7}}" }, [{ flags: ["Hearts:Sam=4-7"] }]],
    [
      { "HasSeenEvent: hostPlayer": 12, "HasFlag |contains=a": false },
      [{ flags: ["HasSeenEvent:12"], notFlags: ["HasFlag:a"] }],
    ],
    [{ HasFlag: "a, b" }, [{ flags: ["HasFlag:b"] }, { flags: ["HasFlag:a"] }]],
    [{ "Relationship:Sam": "Married" }, [{ flags: ["Married:Sam"] }]],
    [{ Spouse: "Sam", "Relationship:Gus": "Married" }, []],
    [{ Job: "smith" }, [{ flags: ["Config:Job=smith"] }]],
    [{ Busy: true }, [{ notFlags: ["Config:Busy=false"] }]],
    [{ Pets: "cat", "Pets |contains=dog": true }, [{ flags: ["Config:Pets:dog"], notFlags: ["Config:Pets:not cat"] }]],
    [{ Cold: true }, [{ seasons: ["Fall", "Winter"] }]],
    [{ "OnlyLate |contains=no": false }, [{ dates: [28] }]],
  ])("%j", (When, expected) => {
    const imported = importPack([BASE, edit({ spring: at(31) }, { When })], content);
    expect([imported.findings, conditions(imported)]).toEqual([[], expected]);
  });

  test("makes the values of one token exclude each other", () => {
    const patches = ["smith", "miller"].map((Job, i) => edit({ spring: at(31 + i) }, { When: { Job } }));
    const spouses = ["Sam", "Gus"].map((Spouse) => edit({ Mon: at(40) }, { When: { Spouse } }));
    const groups = importPack([BASE, ...patches, ...spouses], content).town.exclusiveFlags.map((group) => group.sort());
    expect(groups).toEqual([
      ["Config:Job=miller", "Config:Job=smith"],
      ["Married:Gus", "Married:Sam"],
    ]);
  });

  test("that cannot be worked out is one flag, which its opposite shares", () => {
    const query = "Query: {{Other.Mod/Tide}} > 3";
    const imported = importPack(
      [true, false].map((is, i) => edit({ spring: at(31 + i) }, { When: { [query]: is } })),
      {},
      NEEDS_OTHER_MOD,
    );
    expect(imported.findings).toEqual([["not-checked", `"${query}"`]]);
    expect([noon(imported, { flags: [`When:${query}`] }), noon(imported)]).toEqual([townTile(31), townTile(32)]);
  });

  test.each([
    ["DayEvent", "wedding"],
    ["DayEvent", "Frog Parade"],
    ["Year", "20"],
  ])("on %s %s, which the calendar does not have, is a flag and not lost", (key, value) => {
    const imported = importPack([edit({ spring: at(30) }), edit({ spring: at(31) }, { When: { [key]: value } })]);
    expect(imported.findings).toEqual([["not-checked", `"${key}"`]]);
    expect([noon(imported), noon(imported, { flags: [`When:${key}=${value}`] })]).toEqual([townTile(30), townTile(31)]);
  });

  test("that cannot be worked out is not reported unless a schedule depends on it", () => {
    const When = { "Other.Mod/Tide": "high" };
    const files = {
      ...NEEDS_OTHER_MOD,
      "talk.json": { Changes: [edit({ Mon: "Hi" }, { Target: "Characters/Dialogue/Mira" })] },
      "more.json": { Changes: [BASE] },
    };
    expect(importPack([BASE, including("talk.json", { When })], {}, files).codes).toEqual([]);
    expect(importPack([including("more.json", { When })], {}, files).codes).toEqual(["not-checked"]);
  });
});

describe("a token", () => {
  test("may stand for several points, and change with the day", () => {
    const DynamicTokens = [{ Name: "Errand", Value: "900 Town {{Query: 30 + {{Day}} % 2}} 60/1000 Beach 5 6" }];
    const imported = importPack([edit({ spring: "{{errand}}/1100 Beach 7 8" })], { DynamicTokens });
    expect(day(imported).slice(1)).toEqual(["900 Town 31,60", "1000 Beach 5,6", "1100 Beach 7,8"]);
    expect([imported.findings, day(imported, { startDay: 2 })[1], conditions(imported).length]).toEqual([
      [],
      "900 Town 30,60",
      1,
    ]);
  });

  test("may be local to an include", () => {
    const template = { Changes: [edit({ spring: "900 Town {{X}} 60" }, { Target: "Characters/schedules/{{Who}}" })] };
    const changes = ["Ada", "Bo"].map((Who, i) => including("t.json", { LocalTokens: { Who, X: 30 + i } }));
    const imported = importPack(changes, {}, { "t.json": template });
    expect([imported.findings, npcIds(imported), noon(imported)]).toEqual([[], ["Ada", "Bo"], townTile(30)]);
  });

  test("may choose the file, the key or a tile", () => {
    const files = Object.fromEntries(
      ["spring", "summer", "fall", "winter"].map((s, i) => [`${s}.json`, { spring: at(30 + i) }]),
    );
    const today = edit(
      { "{{Season}}_{{Day}}": "900 Town {{Random: 40, 41 |key=x}} 60 2" },
      { When: { HasFlag: "busy" } },
    );
    const imported = importPack([loading("{{Season}}.json"), today], {}, files);
    const scenarios = [{}, { startDay: 60 }, { flags: ["HasFlag:busy"] }, { flags: ["HasFlag:busy", "Random:x=2"] }];
    expect([imported.findings, scenarios.map((each) => noon(imported, each))]).toEqual([
      [],
      [30, 32, 40, 41].map(townTile),
    ]);
  });

  test("with no value hides its own point and no other", () => {
    const imported = importPack(
      [edit({ spring: `{{Other.Mod/Start: a b}}/900 Town 30 60 7 "{{i18n:hi}}"` })],
      {},
      NEEDS_OTHER_MOD,
    );
    expect(imported.findings).toEqual([
      ["not-checked", "{{Other.Mod/Start: a b}}"],
      ["facing-invalid", "7"],
    ]);
    expect([imported.valid, noon(imported)]).toEqual([true, townTile(30)]);
  });

  test("is not replaced in a loaded file", () => {
    const imported = importPack([loading("m.json")], {}, { "m.json": { spring: "900 {{ModId}}_Hut 3 4 2" } });
    expect(imported.issues).toMatchObject([
      { code: "stardew-token-ignored", message: expect.stringContaining("loaded file") },
    ]);
  });

  test("that refers to itself, or multiplies without end, still gives an answer", () => {
    const withTokens = (DynamicTokens) => importPack([BASE, edit({ Mon: "{{A}}" })], { DynamicTokens });
    expect(withTokens([{ Name: "A", Value: "{{A}}" }]).codes).toEqual(["patch-invalid"]);
    const tripling = Array.from({ length: 20 }, () => ({ Name: "A", Value: "{{A}}{{A}}{{A}}" }));
    expect(withTokens([{ Name: "A", Value: "x" }, ...tripling]).codes).toEqual(["not-checked"]);
  });
});

describe("too much complexity", () => {
  const count = (length, make) => Array.from({ length }, (_, i) => make(i));

  test("in one When becomes one flag", () => {
    const When = Object.fromEntries(count(40, (i) => [`HasMod |contains=mod${i}`, false]));
    const imported = importPack([BASE, edit({ spring: at(31) }, { When })]);
    expect([imported.codes, conditions(imported).length, noon(imported)]).toEqual([["not-checked"], 1, townTile(30)]);
  });

  test("of an NPC's patches leaves its plain days", () => {
    const append = (i) => ({ Operation: "Append", Target: ["Entries", "spring"], Value: `/${13 + i}00 Beach 5 6 2` });
    const changes = count(12, (i) => edit(undefined, { TextOperations: [append(i)], When: { HasFlag: `f${i}` } }));
    const imported = importPack([edit({ spring: at(30), Tue: at(31) }), ...changes]);
    expect([imported.codes, noon(imported), noon(imported, { startDay: 2 })]).toEqual([
      ["not-checked"],
      townTile(30),
      townTile(31),
    ]);
  });

  test("of includes is cut short, and reported", () => {
    const files = Object.fromEntries(
      count(40, (i) => [`${i}.json`, { Changes: count(2, () => including(`${i + 1}.json`)) }]),
    );
    const imported = importPack([BASE, including("0.json")], {}, { ...files, "40.json": {} });
    expect([imported.codes, noon(imported)]).toEqual([["limit-exceeded"], townTile(30)]);
  });
});

describe("a patch that would be lost", () => {
  const Mon = at(31);

  test.each([
    [edit({ Mon }, { When: { Season: "spring, autumn" } }), '"spring, autumn"'],
    [edit({ Mon }, { When: { DayOfWeek: "Mon" } }), '"Mon"'],
    [edit({ Mon }, { When: { Day: 29 } }), "29"],
    [edit({ Mon }, { When: { Season: ["spring"] } }), "["],
    [edit({ Mon }, { Target: "Characters/schedule/Mira" }), '"Characters/schedule/Mira"'],
    [edit(undefined, { Entry: { Mon } }), "{"],
  ])("is reported: %j", (patch, text) => {
    const imported = importPack([edit({ spring: at(30) }), patch]);
    expect([imported.findings, noon(imported)]).toEqual([[["patch-invalid", text]], townTile(30)]);
  });

  test("is kept under a flag if its weather may be another mod's", () => {
    const imported = importPack([edit({ spring: at(30) }), edit({ Mon }, { When: { Weather: "Hail" } })]);
    expect([imported.codes, noon(imported, { flags: ["When:Weather=Hail"] })]).toEqual([["not-checked"], townTile(31)]);
  });

  test("applies if its target ends in .xnb, as in old packs", () => {
    expect(noon(importPack([edit({ Mon }, { Target: "Characters/schedules/Mira.xnb" })]))).toBe(townTile(31));
  });
});
