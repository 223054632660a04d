import { describe, expect, test } from "vitest";
import {
  at,
  contentOf,
  DAY,
  edit,
  importFiles,
  importLoose,
  importPack,
  including,
  loading,
  noon,
  townTile,
} from "./support.js";

const BASE = edit({ spring: at(30) });
const FOR_ODO = { Target: "Characters/schedules/Odo" };

describe("loads", () => {
  const files = { "a.json": { spring: at(30) }, "b.json": { spring: at(31) } };
  const withLoads = (a, b) => importPack([loading("a.json", a), loading("b.json", b)], {}, files);

  test.each([
    ["High", "High", 31],
    ["1001", "High", 30],
    ["Exclusive - 1", "High + 5", 30],
    ["Medium", -1, 30],
  ])("of priorities %s and %s", (a, b, x) => {
    const imported = withLoads({ Priority: a }, { Priority: b });
    expect([imported.findings, noon(imported)]).toEqual([[], townTile(x)]);
  });

  test("that conflict leave no schedule, even in one patch", () => {
    const imported = importPack([loading("a.json, b.json"), edit({ Tue: at(32) })], {}, files);
    expect([imported.codes, noon(imported)]).toEqual([["load-conflict"], "Mira's home"]);
  });

  test.each([{ TargetLocale: "de-DE" }, { Target: "Characters/schedules/Mira.de-DE" }])("for %j", (more) => {
    const imported = withLoads(more, {});
    expect([imported.findings, noon(imported), noon(imported, { flags: ["Locale=de-DE"] })]).toEqual([
      [],
      townTile(31),
      townTile(30),
    ]);
  });

  test("are needed for an NPC that the mod adds", () => {
    const imported = importPack([edit({ Odo: {} }, { Target: "Data/Characters" }), edit({ spring: at(30) }, FOR_ODO)]);
    expect(imported.issues).toMatchObject([{ message: expect.stringContaining("No patch loads Odo's schedule") }]);
  });
});

describe("a key in two spellings", () => {
  test.each([
    [{ Mon: at(31) }, { MON: at(32) }],
    [{ mon: at(32) }, { Mon: at(31) }],
    [{ Mon: at(31) }, { mon: null }],
  ])("plays in the game's: %j, %j", (first, second) => {
    const imported = importPack([BASE, edit(first), edit(second)]);
    expect([imported.codes, noon(imported)]).toEqual([["key-duplicate"], townTile(31)]);
  });

  test("is no fault where the two never meet", () => {
    const changes = [
      edit({ Mon: at(31) }, { When: { Season: "fall" } }),
      edit({ mon: at(32) }, { When: { Day: 1, Season: "spring" } }),
    ];
    expect(importPack([BASE, ...changes]).findings).toEqual([]);
  });
});

describe("an entry", () => {
  const monday = (x, When) => edit({ Mon: at(x) }, { When });

  test.each([
    [[monday(31, { Season: "fall" }), monday(32)]],
    [[monday(31, { HasFlag: "a", Year: 2 }), monday(32, { HasFlag: "a" })]],
    [[monday(31), monday(32, { HasFlag: "a" }), monday(33, { "HasFlag |contains=a": false })]],
  ])("is always overwritten: %j", (changes) => {
    const { issues } = importPack([BASE, ...changes]);
    expect(issues).toMatchObject([{ code: "stardew-entry-overwritten", pointer: "/Changes/2/Entries/Mon" }]);
  });

  test.each([
    [[monday(31), monday(32, { Season: "fall" })]],
    [[monday(31, { HasFlag: "a, b" }), monday(32, { HasFlag: "a" })]],
    [[monday(31), monday(31)]],
    [[edit({ Mon: at(31) }, { Target: "Characters/schedules/Mira, Characters/schedules/Sam" }), monday(32)]],
  ])("is not lost: %j", (changes) => {
    expect(importPack([BASE, ...changes]).findings).toEqual([]);
  });

  test("under a key that nothing leads to has no errors", () => {
    expect(importLoose({ spring: at(30), "-----": "" }).issues).toEqual([]);
    const { issues, valid } = importLoose({ spring: at(30), old: "9:00 Town 3 4" });
    expect([issues.map(({ code }) => code), valid]).toEqual([["stardew-key-unused", "stardew-script-invalid"], true]);
    expect(importLoose({ spring: "GOTO old", old: "" }).valid).toBe(false);
  });
});

describe("a mistake on many lines", () => {
  test("is one finding for each file, which leads to every line", () => {
    const [spring, Mon, Tue] = ["900 Town 30 60 7", "900 Town 31 60 7/1000 Town 32 60 7", "900 Town 30 60 8"];
    const { issues } = importFiles({ "Mira.json": { spring, Mon, Tue }, "Odo.json": { spring: "900 Beach 5 6 7" } });
    expect(issues.map(({ file, line, related }) => [file, line, related.map((place) => place.line)])).toEqual([
      ["Mira.json", 2, [3, 3]],
      ["Mira.json", 4, []],
      ["Odo.json", 2, []],
    ]);
  });

  test("is one finding even past the 100 issues that get a suggestion", () => {
    const keys = ["spring", "summer", "fall", "winter"].flatMap((season) =>
      Array.from({ length: 28 }, (_, index) => `${season}_${index + 1}`),
    );
    const { issues } = importLoose({ spring: DAY, ...Object.fromEntries(keys.map((key) => [key, "GOTO sprng"])) });
    const missing = issues.filter(({ code }) => code === "stardew-goto-missing");
    expect(missing.map(({ suggestion, related }) => [suggestion, related.length])).toEqual([["spring", 111]]);
  });
});

describe("a token", () => {
  const groups = ({ town }) =>
    town.npcs.map(({ schedule }) => schedule.variants.flatMap(({ when }) => when.flags ?? []));
  const both = { Target: "Characters/schedules/Mira, Characters/schedules/Odo" };

  test("Random picks anew in each patch and for each target, unless it has a key or is a dynamic token's", () => {
    const picks = (text, content) => groups(importPack([edit({ spring: `900 Town ${text} 60` }, both)], content));
    expect(picks("{{Random: 30, 31}}")).toEqual([["Random:30, 31=2"], ["Random#2:30, 31=2"]]);
    expect(picks("{{Random: 30, 31 |key=x}}")).toEqual([["Random:x=2"], ["Random:x=2"]]);
    const DynamicTokens = [{ Name: "X", Value: "{{Random: 30, 31}}" }];
    expect(picks("{{X}}", { DynamicTokens })).toEqual([["Random:30, 31=2"], ["Random:30, 31=2"]]);
  });

  test("Random takes another separator", () => {
    const imported = importPack([edit({ spring: `{{Random: ${at(30)} @@ ${at(31)} |inputSeparator=@@ |key=x}}` })]);
    expect([imported.findings, noon(imported, { flags: ["Random:x=2"] })]).toEqual([[], townTile(31)]);
  });

  test("that is dynamic sees only the definitions before it", () => {
    const DynamicTokens = [
      { Name: "X", Value: 3 },
      { Name: "Early", Value: "{{X}}" },
      { Name: "X", Value: "{{X}}1" },
    ];
    const imported = importPack([edit({ spring: "900 Town {{X}} {{Early}} 2" })], { DynamicTokens });
    expect([imported.findings, noon(imported)]).toEqual([[], "Town 31,3"]);
  });
});

describe("dialogue", () => {
  const LINES = { Target: "Strings/schedules/Mira" };
  const saying = (key) => edit({ spring: `${at(30)} "Strings\\schedules\\Mira:${key}"` });
  const findings = (key, ...changes) =>
    importPack([saying(key), ...changes], {}, { "lines.json": { a: "Hi" } }).findings;
  const LOAD = loading("lines.json", LINES);

  test("is missing from an asset that the mod loads", () => {
    expect(findings("A", LOAD)).toEqual([["dialogue-missing", "Strings\\\\schedules\\\\Mira:A"]]);
  });

  test("is found in the file, or in any edit", () => {
    const seasonal = edit({ "{{Season}}.1": "Hi" }, { ...LINES, When: { HasFlag: "late" } });
    expect([findings("a", LOAD), findings("fall.1", seasonal, LOAD)]).toEqual([[], []]);
  });

  test("is not judged where keys may be hidden", () => {
    expect(findings("b", edit({ a: "Hi" }, LINES))).toEqual([]);
    expect(findings("b", LOAD, edit({ "{{PlayerName}}": "Hi" }, LINES))).toEqual([]);
    expect(findings("b", LOAD, including("lost.json"))).toEqual([["file-missing", '"lost.json"']]);
  });

  test.each(["30 60 2", "30 60 2 wave", "30 60"])("needs a space after %s", (before) => {
    const { issues } = importLoose({ spring: `900 Town ${before}"Strings\\Mira:a"` });
    expect(issues).toMatchObject([{ message: expect.stringContaining("a space") }]);
  });
});

describe("a name from a pack that was not given", () => {
  const codes = (Dependencies) =>
    importFiles({
      "manifest.json": { UniqueID: "Wren.Addon", Dependencies },
      "content.json": contentOf([
        loading("mira.json"),
        edit({ mira_row: "1/2/1" }, { Target: "Data/animationDescriptions" }),
      ]),
      "mira.json": { spring: `${at(30)} mira_read`, Regatta_2: at(31) },
    }).codes;

  test("is no finding", () => {
    expect([codes([{ UniqueID: "Wren.Millpond" }]), codes([]).sort()]).toEqual([
      [],
      ["animation-unknown", "key-unused"],
    ]);
  });
});
