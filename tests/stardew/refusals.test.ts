import { describe, expect, test } from "vitest";
import { at, contentOf, edit, importFiles, importPack, including, loading, noon, townTile } from "./support.js";

const BASE = edit({ spring: at(30) });
const MONDAY = { Mon: at(31) };
const monday = (more) => edit(MONDAY, more);
const when = (When) => monday({ When });
const operation = (more) =>
  monday({ TextOperations: [{ Operation: "Append", Target: ["Entries", "spring"], Value: " wave", ...more }] });

const CONTENT = {
  ConfigSchema: { Job: { AllowValues: "smith, baker", Default: "smith" }, Note: { AllowBlank: true } },
  DynamicTokens: [{ Name: "Mood", Value: "glad" }],
  AliasTokenNames: { Trade: "Job" },
};
const FILES = { "monday.json": MONDAY, "more.json": { Changes: [monday()] } };

describe("a patch", () => {
  test.each([
    [monday({ Action: "EditDta" }), '"EditDta"'],
    [monday({ Action: undefined }), "{"],
    [monday({ Target: ["Characters/schedules/Mira"] }), "{"],
    [monday({ Priority: "Medium" }), '"Medium"'],
    [monday({ Priority: "Late + x" }), '"Late + x"'],
    [loading("monday.json", { Priority: "Early" }), '"Early"'],
    [loading(undefined), "{"],
    [monday({ Update: "OnDayStart, Hourly" }), '"OnDayStart, Hourly"'],
    [monday({ Enabled: false }), '"Enabled"'],
    [monday({ FromFile: "more.json" }), '"more.json"'],
    [edit({}), "{"],
    [monday({ TargetField: ["spring"] }), "["],
    [monday({ Fields: { spring: { 0: `${at(32)}/2200 bed` } } }), `"${at(32)}/2200 bed"`],
    [including("more.json", { Target: "Characters/schedules/Mira" }), "{"],
    [including("monday.json"), "{"],
    [operation({ Operation: "Add" }), '"Add"'],
    [operation({ Target: ["spring"] }), "{"],
    [operation({ ReplaceMode: "Some" }), '"Some"'],
    [operation({ Operation: "RemoveDelimited", Search: "2" }), "{"],
    [operation({ Operation: "ReplaceDelimited", Delimiter: " " }), "{"],
    [when({ Seeson: "spring" }), '"Seeson"'],
    [when({ Season: "" }), '""'],
    [when({ Job: "smith, miner" }), '"smith, miner"'],
    [when({ Trade: "miner" }), '"miner"'],
    [when({ Mood: "glad, sad" }), '"glad, sad"'],
    [when({ "Random: a, b": "a, c" }), '"a, c"'],
    [when({ "Season |contains=spring": "yes" }), '"yes"'],
    [when({ "Season |contain=spring": true }), '"Season |contain=spring"'],
    [when({ "HasMod:Other.Mod": false }), '"HasMod:Other.Mod"'],
    [when({ "Mood:glad": true }), '"Mood:glad"'],
    [when({ "HasFlag:letter": false }), '"HasFlag:letter"'],
    [when({ "Query: {{Dya}} = 1": true }), '"Query: {{Dya}} = 1"'],
    [when({ "Other.Mod/Tide": "high" }), '"Other.Mod/Tide"'],
    [edit({ ...MONDAY, Tue: "900 {{Inn}} 4 5" }), '"900 {{Inn}} 4 5"'],
    [edit({ ...MONDAY, Tue: "900 {{ModId 4 5" }), '"900 {{ModId 4 5"'],
    [edit({ ...MONDAY, "{{FromFile}}": at(32) }), '"{{FromFile}}"'],
    [loading("{{Name}}.json", { LocalTokens: { Name: "monday" } }), '"{{Name}}.json"'],
  ])("is refused, with one warning: %j", (patch, text) => {
    const imported = importPack([BASE, patch], CONTENT, FILES);
    expect([imported.findings, imported.valid, noon(imported)]).toEqual([
      [["patch-invalid", text]],
      true,
      townTile(30),
    ]);
    expect(imported.issues[0].message).toContain("logs a warning");
  });

  test.each([
    monday({ Priority: -5 }),
    monday({ Priority: " late+3 " }),
    monday({ Update: "OnTimeChange, onLocationChange", Enabled: true, LogName: "{{no token}}" }),
    when({ Day: "0, 1" }),
    when({ Trade: "Smith" }),
    when({ "{{Mood}}": "glad" }),
    when({ "Note |contains=anything": false }),
    when({ "HasFlag: anyPlayer |contains=letter": false }),
    when({ "Merge: a, b |valueAt=-1": "b" }),
    edit({ Mon: "900 Town {{X}} 60 2" }, { LocalTokens: { X: 31 } }),
  ])("is taken: %j", (patch) => {
    const imported = importPack([BASE, patch], CONTENT);
    expect([imported.findings, noon(imported)]).toEqual([[], townTile(31)]);
  });

  test.each([
    [{ Fields: { spring: { 1: at(32) } } }, '"1"'],
    [{ Fields: { spring: { first: at(32) } } }, `"${at(32)}"`],
    [{ Fields: { Tue: { 0: at(32) } } }, `"${at(32)}"`],
    [{ MoveEntries: [{ ID: "spring", ToPosition: "Top" }] }, '"MoveEntries"'],
    [{ TextOperations: [{ Operation: "Append", Target: ["Entry", "spring"], Value: " wave" }] }, "["],
  ])("loses one edit and keeps the rest: %j", (more, text) => {
    const imported = importPack([BASE, monday(more)]);
    expect(imported.findings).toEqual([["patch-invalid", text]]);
    expect([noon(imported), noon(imported, { startDay: 2 })]).toEqual([townTile(31), townTile(30)]);
  });

  test("may use the token of a mod that it tests for, but not of one that is only optional", () => {
    const manifest = { "manifest.json": { Dependencies: [{ UniqueID: "Other.Mod", IsRequired: false }] } };
    const codes = (more) => importPack([BASE, when({ "Other.Mod/Tide": "high", ...more })], {}, manifest).codes;
    expect([codes({ HasMod: "Other.Mod" }), codes({})]).toEqual([["not-checked"], ["patch-invalid"]]);
  });

  test("is checked if it is for a map, and not if it is for a picture", () => {
    const codes = (patch) => importPack([BASE, { ...patch, Priority: "Soon" }]).codes;
    expect(codes({ Action: "EditMap", Target: "Maps/Town", AddWarps: ["1 1 Beach 2 2"] })).toEqual(["patch-invalid"]);
    expect(codes({ Action: "EditImage", Target: "Portraits/Mira", FromFile: "mira.png" })).toEqual([]);
  });

  test("has a typo in a token's name corrected", () => {
    expect(importPack([BASE, when({ Moood: "glad" })], CONTENT).issues).toMatchObject([{ suggestion: "Mood" }]);
  });
});

describe("a Format", () => {
  const withFormat = (Format, changes = [], more = {}, files = {}) =>
    importFiles({ "content.json": contentOf([BASE, ...changes], { Format, ...more }), ...files });

  test.each([undefined, 2, "2", "latest", "1.2.0", "1.31.0", "1.19.4"])("of %j refuses the pack", (Format) => {
    expect(withFormat(Format).issues).toMatchObject([{ code: "stardew-pack-invalid", severity: "error" }]);
  });

  test.each(["1.0", "1.30.0", "2.0", "2.4.3", "2.9.0"])("of %s is taken", (Format) => {
    expect(withFormat(Format).issues).toEqual([]);
  });

  test("that may be still to come is a warning", () => {
    expect(withFormat("3.1.0").issues).toMatchObject([{ code: "stardew-pack-invalid", severity: "warning" }]);
  });

  test("too old for a field of content.json refuses the pack", () => {
    const CustomLocations = [{ Name: "Custom_Mill", FromMapFile: "mill.tmx" }];
    expect(withFormat("1.20.0", [], { CustomLocations }).findings[0]).toEqual(["pack-invalid", '"CustomLocations"']);
  });

  test.each([
    ["1.30.0", { Priority: "Late" }, '"Priority"'],
    ["2.0.0", { TargetLocale: "" }, '"TargetLocale"'],
    ["2.4.0", { LocalTokens: { X: 1 } }, '"LocalTokens"'],
    ["2.3.0", { TextOperations: [{ Operation: "ReplaceDelimited" }] }, '"ReplaceDelimited"'],
  ])("of %s loses a whole file to %j", (Format, more, text) => {
    const files = { "more.json": { Changes: [monday(), edit({ Tue: at(32) }, more)] } };
    const imported = withFormat(Format, [including("more.json")], {}, files);
    expect([imported.findings, noon(imported)]).toEqual([[["patch-invalid", text]], townTile(30)]);
  });

  test("loses one patch to a newer token", () => {
    const imported = withFormat("1.30.0", [edit({ Mon: "900 {{ModId}}_Mill 3 4" })]);
    expect([imported.issues[0].message, noon(imported)]).toEqual([
      expect.stringContaining("2.0.0 or later"),
      townTile(30),
    ]);
  });

  test.each([
    [{ Format: "2.0.0" }, ["patch-invalid"], 30],
    [{ DynamicTokens: CONTENT.DynamicTokens }, ["patch-invalid"], 30],
    [{ $schema: "schema.json", DynamicTokens: [] }, [], 31],
  ])("belongs in content.json alone, as tokens do: %j", (more, codes, x) => {
    const imported = importPack([BASE, including("more.json")], {}, { "more.json": { ...more, Changes: [monday()] } });
    expect([imported.codes, noon(imported)]).toEqual([codes, townTile(x)]);
  });
});

describe("a definition that is refused is one finding, and takes its patches with it", () => {
  test.each([
    [{ ConfigSchema: { Job: { AllowValues: "smith" } } }, '"Job"'],
    [{ ConfigSchema: { Job: { AllowValues: "smith", Default: "miner" } } }, '"miner"'],
    [{ ConfigSchema: { Job: { Default: "smith, baker" } } }, '"smith, baker"'],
    [{ DynamicTokens: [{ Name: "Job", Value: "smith", When: { Season: "wintr" } }] }, '"wintr"'],
    [
      {
        DynamicTokens: [
          { Name: "Job", Value: "{{Later}}" },
          { Name: "Later", Value: "smith" },
        ],
      },
      '"{{Later}}"',
    ],
  ])("%j", (content, text) => {
    const imported = importPack([BASE, when({ Job: "smith" })], content);
    expect([imported.findings, noon(imported)]).toEqual([[["patch-invalid", text]], townTile(30)]);
  });

  test("unless its name is a token's already", () => {
    const imported = importPack([BASE, when({ Season: "spring" })], { ConfigSchema: { Season: { Default: "fall" } } });
    expect([imported.findings, noon(imported)]).toEqual([[["patch-invalid", '"Season"']], townTile(31)]);
  });
});
