import { describe, expect, test } from "vitest";
import { at, DAY, edit, importFiles, loading, noon, townclock, townTile } from "./support.js";

const importText = (text) => importFiles({ "Mira.json": text });

describe("the game's JSON", () => {
  const entry = `"spring": "${at(30)}"`;

  test.each([
    ["comments", `// a\n{ /* b */ ${entry} // c\n}`],
    ["trailing commas", `{ ${entry}, }`],
    ["single quotes", `{ 'spring': '${at(30)} "Strings\\\\Mira:it\\'s"' }`],
    ["bare keys", `{ spring: "${at(30)}", 15: "GOTO spring", $schema: "x" }`],
    ["raw line breaks and tabs", `{ "spring": "\r\n\t${at(30)}/\n" }`],
    ["Unicode spaces", `{\u00a0${entry}\u3000\u2028\u1680}`],
    ["curly quotes", `{ “spring”: “${at(30)}” }`],
    ["one curly quote of a pair", `{ "spring": "${at(30)}”,\n "Tue": "GOTO spring”\n}`],
    ["curly quotes inside text", `{ "spring": "${at(30)} \\"“a”, \\"" }`],
    ["a byte-order mark", `\ufeff{ ${entry} }`],
    ["UTF-16", new Uint8Array(Buffer.from(`\ufeff{ ${entry} }`, "utf16le"))],
    ["a Windows-1252 comment", new Uint8Array(Buffer.from(`{ ${entry} } // café`, "latin1"))],
    [
      "values that are no numbers",
      `{ a: [NaN, Infinity, -Infinity, undefined, .5, 1., 0x1F, 007], Changes: [${JSON.stringify(edit({ spring: at(30) }))}] }`,
    ],
  ])("has %s", (_, text) => {
    const imported = importText(text);
    expect([imported.findings, noon(imported)]).toEqual([[], townTile(30)]);
  });

  test("keeps the last of two keys", () => {
    const imported = importText(`{ ${entry}, "spring": "${at(31)}" }`);
    expect([imported.findings, noon(imported)]).toEqual([[["key-duplicate", '"spring"']], townTile(31)]);
  });

  test.each([
    [`{ ${entry} "Mon": "GOTO spring" }`, '"'],
    [`{ "spring": "${at(30)} \\"Strings\\schedules\\"" }`, "\\s"],
  ])("does not have %s", (text, fault) => {
    expect(importText(text)).toMatchObject({ findings: [["json-syntax", fault]], contract: null, npcCount: 0 });
  });

  test("has its faults placed past escapes, line breaks and wide characters", () => {
    const text = `{ “spring”: '${at(30)} "é😀\\u00e9\\ud83d\\ude00\\\\"/\n\t1000 \\u0054own 31 60 \\u0037/1100 Town 32 60 8' }`;
    expect(importText(text).findings).toEqual([
      ["facing-invalid", "\\u0037"],
      ["facing-invalid", "8"],
    ]);
  });
});

describe("loose files", () => {
  const schedule = { spring: DAY };

  test.each([
    "Mira.json",
    "../assets/schedules/Mira.json",
    "C:\\mods\\MiraSchedule.json",
    "schedule_Mira.json",
    "Mira/Schedule.json",
    "Schedules/Mira/Winter.json",
    "Schedules/Guards/Mira/schedules.json",
    "Schedules/ShyNPCs/Mira.json",
  ])("%s is Mira's", (path) => {
    expect(importFiles({ [path]: schedule }).town.npcs[0].npcId).toBe("Mira");
  });

  const owners = (files) => importFiles(files).town.npcs.map(({ npcId }) => npcId);
  const sitting = (name) => ({ spring: `${at(30)} ${name}_sit` });

  test.each([
    [["Ada", "Bo"], { "Schedules/Guards/Ada.json": schedule, "Schedules/Guards/Bo.json": schedule }],
    [["Ada", "Bo"], { "Ada/Shop.json": sitting("Ada"), "Ada/Ruins.json": schedule, "Bo/Shop.json": sitting("bo") }],
    [["Mira"], { "Mira/Winter.json": { spring: `${at(30)} "Strings\\schedules\\Mira:a"` } }],
    [["Mira"], { "Schedules/Miranda/MiraSchedule.json": sitting("Mira") }],
    [["Mira"], { "Millpond/Mira.json": { spring: "900 Millpond_Mill 3 4 1" } }],
    [["Mira"], { "Mira/Saloon.json": schedule, "Mira/Ruins.json": schedule }],
    [["Sandy"], { "Sandy/ShopSchedule.json": schedule }],
    [["Mira"], { "Mir/Schedule.json": schedule, "Mir/Later.json": { Changes: [edit({ Mon: DAY })] } }],
  ])("are told to be those of %j by their scripts and neighbours", (names, files) => {
    expect(owners(files)).toEqual(names);
  });

  test.each([{ spring: "noon Town 3 4" }, { Mon: "900 Town" }, { Mon: "" }, { fall_2: "900 Town x y" }])(
    "in which every script is broken are not lost among the others: %j",
    (broken) => {
      const imported = importFiles({ "a/Ada.json": broken, "a/Bo.json": schedule });
      expect([imported.codes, imported.npcCount]).toEqual([["script-invalid"], 2]);
    },
  );

  test("that hold no schedule are skipped, well formed or not", () => {
    const imported = importFiles({
      "Mira.json": schedule,
      "Dialogue/Bo.json": { Mon: "Good morning!", spring_5: "10 more days, 3 of them wet.", rain: "2 cats and 3 dogs" },
      "Bo/ScheduleDialogue.json": { spring: "Filler" },
      "words.json": { Mon: "Only 3 more days.", Tue: "{{i18n:day2}}" },
      "animations.json": { bo_sit: "16 17 18/19/16" },
      "events.json": { "12/f Bo 500": "none/-1000 -1000/farmer 6 7 0" },
      "list.json": [1, 2],
      "broken.json": "{ a",
    });
    expect([imported.findings, imported.npcCount]).toEqual([[], 1]);
  });

  test("that are malformed schedules are reported, and the others still play", () => {
    const imported = importFiles({ "Mira.json": schedule, "Bo.json": `{ "spring": "900 Town 3 4 1" "Mon": "" }` });
    expect([imported.codes, imported.issues[0].file, imported.npcCount]).toEqual([["json-syntax"], "Bo.json", 1]);
  });

  test("for one NPC each play under a flag", () => {
    const imported = importFiles({
      "Mira/Schedule.json": { spring: at(30) },
      "Mira/FakeSchedule.json": { spring: at(31) },
    });
    expect([imported.codes, imported.valid]).toEqual([["load-conflict"], true]);
    expect([noon(imported), noon(imported, { flags: ["File:Mira=2"] })]).toEqual([townTile(30), townTile(31)]);
  });

  test("that a loose patch loads are not read again by their names", () => {
    const imported = importFiles({
      "m/code/npc.json": { Changes: [loading("assets/a.json")] },
      "m/assets/a.json": schedule,
    });
    expect([imported.findings, imported.town.npcs.map(({ npcId }) => npcId)]).toEqual([[], ["Mira"]]);
  });
});

describe("the result", () => {
  const files = {
    "a/Ada.json": { spring: DAY, Mon: "900 Town 3 4 9" },
    "a/Bo.json": { rain: at(30), Tue: "GOTO rain" },
  };

  test("does not depend on the order of the files, or on an earlier call", () => {
    expect(importFiles(Object.fromEntries(Object.entries(files).reverse()))).toEqual(importFiles(files));
  });

  test("has no contract when there is no schedule", () => {
    expect(townclock.importStardew([])).toMatchObject({
      valid: false,
      contract: null,
      issues: [{ code: "stardew-no-schedule" }],
    });
  });

  test("keeps the map and the tile, and says what is not modelled", () => {
    const { town, notModelled } = importFiles(files);
    expect(town.locations).toContainEqual({
      locationId: "Town 30,60",
      bindingType: "Outdoor",
      area: "Town",
      position: [30, 60],
      capacity: 1,
    });
    expect(notModelled[0]).toMatch(/^No tile or warp is checked.*: Town and Saloon\./);
  });
});

test("a tile where three NPCs each spend a whole day holds them all", () => {
  const capacity = (...npcs) =>
    importFiles(Object.fromEntries(npcs.map((npc) => [`${npc}.json`, { spring: "0 Attic 1 1 2" }]))).town.locations[0]
      .capacity;
  expect([capacity("Ada", "Bo"), capacity("Ada", "Bo", "Cy")]).toEqual([1, undefined]);
});

test.each(["", "noon Town 3 4", "900 Town"])("a lone file whose one script is %j is still a schedule", (spring) => {
  expect(importFiles({ "Mira.json": { spring } }).codes).toEqual(["script-invalid"]);
});
