import { describe, expect, test } from "vitest";
import { adding, building, editMap, importMaps, LOFT_ROWS, loft, removing, tmx } from "./map-support.js";
import { edit, importFiles, importLoose, importPack, loading } from "./support.js";

const START = "0 Loft 0 2 2";
const TO_THE_TOP = `${START}/900 Loft 6 0 2`;

describe("a tile", () => {
  test.each([
    ["900 Loft 6 3 2", []],
    ["900 Loft 6 9 2", ["tile-off-map"]],
    ["900 Loft 8 3 2", ["tile-off-map"]],
    ["900 Loft -2 3 2", ["tile-off-map"]],
    ["900 Loft 7 3 2", []],
    ["900 Loft 3 5 2", []],
    ["900 Loft 1 5 2", ["tile-off-map"]],
    ["900 Loft 6 0 2", ["tile-unreachable"]],
    ["900 Loft 6 1 2", ["tile-blocked"]],
    ["900 Loft 6 1 2 square_2_2", ["tile-blocked"]],
    ["900 Loft 6 1 2 mira_sit", []],
  ])("at %s gives %j, and the walk back gives nothing more", (point, codes) => {
    const { findings } = importMaps(`${START}/${point}/1200 Loft 1 2 2`);
    expect(findings).toEqual(codes.map((code) => [code, point]));
  });

  test("is named in the issue, with the size of its map", () => {
    const [issue] = importMaps(`${START}/900 Loft 6 9 2`).issues;
    expect(issue).toMatchObject({ tile: { area: "Loft", x: 6, y: 9 }, severity: "warning" });
    expect(issue.message).toContain('6,9 is off "Loft", which is 7 tiles wide and 5 high');
  });

  test("that one point sits on is a seat for the others", () => {
    expect(importMaps({ spring: `${START}/900 Loft 6 1 2`, Tue: `${START}/900 Loft 6 1 2 sit` }).codes).toEqual([]);
  });

  test("that many lines repeat is one finding, at the first", () => {
    const { issues } = importMaps({ spring: TO_THE_TOP, Tue: `${START}/1000 Loft 6 0 1`, Wed: TO_THE_TOP });
    expect(issues.map(({ line, related }) => related.map((place) => place.line - line).toSorted())).toEqual([[1, 2]]);
  });

  test("names the flags that every day with its point needs", () => {
    const rainy = edit({ rain: "GOTO spring" }, { When: { HasFlag: "wet" } });
    const later = edit({ spring: TO_THE_TOP }, { When: { HasSeenEvent: 7 } });
    const messageOf = (script, changes) => importMaps(script, undefined, changes).issues[0].message;
    expect(messageOf(START, [later, rainy])).toMatch(/ The point is played when HasSeenEvent:7 is true\.$/);
    expect(messageOf(TO_THE_TOP, [rainy])).not.toContain("played when");
  });

  test("may hide an NPC all day, but not start its walks", () => {
    expect(importMaps("0 Loft 6 0 2").codes).toEqual([]);
    expect(importMaps("0 Loft -1000 -1000 2").codes).toEqual([]);
    expect(importMaps("0 Loft 40 40 2").codes).toEqual(["tile-off-map"]);
    expect(importMaps("0 Loft 6 0 2/900 Loft 1 2 2").findings).toEqual([["tile-unreachable", "0 Loft 6 0 2"]]);
  });

  test("of a home that is off its map is reported at the first walk", () => {
    const Home = [{ Location: "Loft", Tile: { X: 30, Y: 2 } }];
    const { issues } = importMaps("900 Loft 1 2 2", undefined, [
      edit({ Mira: { Home } }, { Target: "Data/Characters" }),
    ]);
    expect(issues.map(({ message }) => message)).toEqual([expect.stringMatching(/^The home tile 30,2 is off "Loft"/)]);
  });

  test("is not judged by the mod's other tiles where its map is known", () => {
    const hall = loft([".".repeat(300), ".".repeat(300)]);
    expect(importMaps("0 Loft 1 1 2/900 Loft 290 1 2", { Loft: hall }).codes).toEqual([]);
  });

  test("on an unknown map gets no claim, and the map is named once", () => {
    const { codes, notModelled } = importMaps("0 Town 30 60 2/900 Town 31 60 2/1200 Beach 5 6 2");
    expect(codes).toEqual([]);
    expect(notModelled.filter((sentence) => /Town|Beach/.test(sentence))).toEqual([expect.stringContaining("--game")]);
  });
});

describe("what blocks a tile", () => {
  const through = (sign, own) => {
    const rows = LOFT_ROWS.with(1, `###${sign}###`);
    const map = tmx(rows, { properties: { Warp: "3 5 Town 30 60" }, own: own && { "3,1": own } });
    return importMaps(TO_THE_TOP, { Loft: map }).codes.length === 0;
  };

  test.each([
    [".", undefined, true],
    [" ", undefined, true],
    ["b", undefined, true],
    ["x", undefined, false],
    ["#", { Passable: "F" }, true],
    ["#", { NPCPassable: "T" }, true],
    ["#", { Action: "Door Mira" }, true],
    ["#", { Action: "Message hello" }, false],
    ["b", { Action: "Message hello" }, false],
  ])("%j with %j lets an NPC through: %s", (sign, own, passes) => {
    expect(through(sign, own)).toBe(passes);
  });

  test.each([
    [{ properties: { Warp: "3 5 Town 30 60 3 1 Beach 5 6" } }, "###.###"],
    [{ own: { "3,1": { Action: "LockedDoorWarp 5 6 Beach 900 1700" } } }, "#######"],
  ])("an exit is not walked across: %j", (options, row) => {
    const { issues } = importMaps(TO_THE_TOP, { Loft: tmx(LOFT_ROWS.with(1, row), options) });
    expect(issues.map(({ message }) => message)).toEqual([expect.stringContaining('crosses "Loft" from 0,2 to 6,0')]);
  });
});

describe("a warp", () => {
  const VISIT = "0 Town 30 61 2/900 Loft 6 3 2";
  const door = { SetProperties: { Action: "Warp 3 3 Loft" } };

  test.each([
    { AddWarps: ["30 59 Loft 3 3"] },
    { AddNpcWarps: ["30 59 Loft 3 3"] },
    { MapProperties: { NPCWarp: "30 59 Loft 3 3" } },
    {
      TextOperations: [
        { Operation: "Append", Target: ["MapProperties", "Warp"], Value: "30 59 Loft 3 3", Delimiter: " " },
      ],
    },
    building(30, 59, door),
    { FromFile: "door.tmx", ToArea: { X: 30, Y: 59, Width: 1, Height: 1 } },
  ])("from a map of the game's may be added by %j", (patch) => {
    const files = { "door.tmx": tmx(["#"], { own: { "0,0": door.SetProperties } }) };
    const imported = importMaps(VISIT, undefined, [editMap("Town", patch)], { files, content: { Format: "2.6.0" } });
    expect([imported.codes, imported.town.routes[0].path.at(-1).points[0]]).toEqual([[], [3, 3]]);
  });

  test("that is missing, or only for the player, is reported", () => {
    expect(importMaps(VISIT).findings).toEqual([["no-warp", "900 Loft 6 3 2"]]);
    const touch = { Position: { X: 30, Y: 59 }, Layer: "Back", SetProperties: { TouchAction: "Warp Loft 3 3" } };
    expect(importMaps(VISIT, undefined, [editMap("Town", { MapTiles: [touch] })]).codes).toEqual(["no-warp"]);
  });

  test("may be in a file that was not given", () => {
    expect(importMaps(VISIT, undefined, [editMap("Town", { FromFile: "door.xnb" })]).codes).not.toContain("no-warp");
  });

  test("into a wall is reported at the point that needs it", () => {
    const { issues } = importMaps("0 Shed 1 2 2/900 Loft 6 3 2", {
      Loft: loft(),
      Shed: loft(LOFT_ROWS, "3 5 Loft 3 0"),
    });
    expect(issues).toMatchObject([{ message: expect.stringContaining('crosses "Loft" from 3,0 to 6,3') }]);
  });

  test("through a location that is excluded from pathfinding is not taken", () => {
    const maps = { Loft: loft(), Hall: loft(LOFT_ROWS, "3 5 Loft 3 3"), Shed: loft(LOFT_ROWS, "3 5 Hall 3 3") };
    const excluding = edit({ Hall: { ExcludeFromNpcPathfinding: true } }, { Target: "Data/Locations" });
    expect(importMaps("0 Shed 1 2 2/900 Loft 6 3 2", maps).codes).toEqual([]);
    expect(importMaps("0 Shed 1 2 2/900 Loft 6 3 2", maps, [excluding]).codes).toEqual(["no-warp"]);
  });
});

test.each([
  [
    "900 Town 30 60 2/1200 Farm 64 18 2/1500 Backwoods 20 20 2/2000 Saloon 10 20 0",
    ["1200 Farm 64 18 2", "1500 Backwoods 20 20 2"],
  ],
  ["0 Cellar 5 5 2/900 Town 30 60 2", ["0 Cellar 5 5 2"]],
  ["0 Farm 60 18 2/900 Farm 64 18 2", []],
])("the game plans no walk to or from the farm: %s", (spring, points) => {
  expect(importLoose({ spring }).findings).toEqual(points.map((point) => ["no-warp", point]));
});

test("the bus stop's old exit is one finding, whether or not the map is known", () => {
  const entries = { spring: "900 Town 30 60 2", marriage_Mon: "900 BusStop 12 23 2/1800 BusStop -1 23 3" };
  const busStop = tmx(Array(30).fill(`#####${".".repeat(30)}`));
  for (const maps of [undefined, { BusStop: busStop }])
    expect(importMaps(entries, maps).findings).toEqual([["old-exit", "1800 BusStop -1 23 3"]]);
});

describe("an EditMap", () => {
  const files = {
    "manifest.json": { Dependencies: [{ UniqueID: "Other.Mod" }] },
    "gap.tmx": tmx(["#.", ".#"]),
    "paint.tmx": tmx(["."], { layers: ["Back"] }),
  };
  const at = (X, Y, size = 1) => ({ X, Y, Width: size, Height: size });
  const after = (...patches) =>
    importMaps(
      TO_THE_TOP,
      undefined,
      patches.map((patch) => editMap("Loft", patch)),
      { files },
    );

  test.each([
    [removing(3, 1), true],
    [building(3, 1, { SetProperties: { Passable: "T" } }), true],
    [building(3, 1, { SetIndex: 4 }), true],
    [{ FromFile: "gap.tmx", FromArea: at(1, 0), ToArea: at(3, 1) }, true],
    [{ FromFile: "gap.tmx", FromArea: at(0, 0), ToArea: at(3, 1) }, false],
    [{ FromFile: "gap.tmx", FromArea: at(1, 0), ToArea: at(3, 1), PatchMode: "Overlay" }, false],
    [{ FromFile: "paint.tmx", ToArea: at(3, 1) }, false],
    [{ FromFile: "paint.tmx", ToArea: at(3, 1), PatchMode: "Replace" }, true],
    [{ FromFile: "gap.tmx", FromArea: at(1, 0), ToArea: at(3, 1, 2) }, false],
    [{ FromFile: "paint.tmx", ToArea: at(8, 1) }, true],
  ])("%j opens the way: %s", (patch, opens) => {
    expect(after(patch).codes).toEqual(opens ? [] : ["tile-unreachable"]);
  });

  test("applies by its priority, and then as listed", () => {
    expect(after(removing(3, 1), building(3, 1)).codes).toEqual(["tile-unreachable"]);
    expect(after({ ...removing(3, 1), Priority: "Late" }, building(3, 1)).codes).toEqual([]);
  });

  test("that opens the way only in summer is named, unless the day is a summer one", () => {
    const bridge = editMap("Loft", { ...removing(3, 1), When: { Season: "summer" } });
    const [issue, ...others] = importMaps(TO_THE_TOP, undefined, [bridge]).issues;
    expect([issue.message, others]).toEqual([expect.stringContaining("unless Season is summer."), []]);
    expect(issue.related).toMatchObject([{ file: "content.json", message: "This patch fixes it." }]);
    expect(importMaps({ spring: START, summer: TO_THE_TOP }, undefined, [bridge]).codes).toEqual([]);
  });

  test.each([
    [{ Season: "winter", Day: "1, 2, 3, 9" }, "Season is winter and Day is 1 to 3 or 9"],
    [{ HasSeenEvent: 7 }, "HasSeenEvent:7 is true"],
    [{ Tidy: false }, "Config:Tidy is false"],
  ])("that shuts the way under %j is found", (When, words) => {
    const changes = [editMap("Loft", removing(3, 1)), editMap("Loft", { ...building(3, 1), When })];
    const content = { ConfigSchema: { Tidy: { AllowValues: "true, false", Default: true } } };
    const { issues } = importMaps(TO_THE_TOP, undefined, changes, { content });
    expect(issues.map(({ message }) => message)).toEqual([expect.stringContaining(`This happens when ${words}.`)]);
  });

  test("that shuts the way on days that have another script is no fault", () => {
    const changes = [
      editMap("Loft", removing(3, 1)),
      editMap("Loft", { ...building(3, 1), When: { Season: "winter" } }),
    ];
    expect(importMaps({ spring: TO_THE_TOP, winter: START }, undefined, changes).codes).toEqual([]);
  });

  test("that waits for an event leaves a new game's day stuck, but perhaps not a later one's", () => {
    const bridge = editMap("Loft", { ...removing(3, 1), When: { HasSeenEvent: 7 } });
    expect(importMaps(TO_THE_TOP, undefined, [bridge]).issues[0].message).toContain("unless HasSeenEvent:7 is true");
    for (const HasSeenEvent of [7, 8]) {
      const later = edit({ spring: TO_THE_TOP }, { When: { HasSeenEvent } });
      expect(importMaps(START, undefined, [bridge, later]).codes).toEqual([]);
    }
  });

  test("under another mod's token may always apply", () => {
    expect(after({ ...removing(3, 1), When: { HasMod: "Other.Mod", "Other.Mod/Open": true } }).codes).toEqual([]);
  });

  test("whose tile varies leaves the map unknown", () => {
    expect(after(removing("{{Random: 2, 3}}", 1)).codes).toEqual([]);
  });
});

describe("a location", () => {
  const script = (name) => edit({ spring: `0 ${name} 0 2 2/900 ${name} 6 9 2` });
  const files = { "room.tmx": loft() };

  test("may have a map of another name, or come from CustomLocations", () => {
    const entry = edit({ "{{ModId}}_Loft": { CreateOnLoad: { MapPath: "Maps/Room" } } }, { Target: "Data/Locations" });
    const load = { Action: "Load", Target: "maps/room", FromFile: "room.tmx" };
    expect(importPack([entry, load, script("{{ModId}}_Loft")], {}, files).codes).toEqual(["tile-off-map"]);
    const CustomLocations = [{ Name: "Custom_Loft", FromMapFile: "room.tmx" }];
    expect(importPack([script("Custom_Loft")], { CustomLocations }, files).codes).toEqual(["tile-off-map"]);
  });

  test("has its festival's map on the festival's days", () => {
    const fair = { Season: "Fall", StartDay: 3, EndDay: 3, MapReplacements: { Loft: "Fair" } };
    const changes = [edit({ Regatta: fair }, { Target: "Data/PassiveFestivals" })];
    const maps = { Loft: loft(), Fair: loft(LOFT_ROWS.with(1, ".......")) };
    expect(importMaps({ spring: START, Regatta: TO_THE_TOP }, maps, changes).codes).toEqual([]);
  });

  test.each([
    ["Mill_Cellar", [], ["map-unknown"]],
    ["Custom_Barn", [], ["map-unknown"]],
    ["Pond_Hut", [{ UniqueID: "Wren.Pond" }], []],
    ["Mill_Cellar", [{ UniqueID: "Wren.Pond" }], ["map-unknown"]],
    ["School", [], []],
  ])("%s, in a mod that needs %j, gives %j", (name, Dependencies, codes) => {
    const names = ["Mill_Loft", "Mill_Yard", "Mill_Kitchen"];
    const imported = importFiles({
      "manifest.json": { UniqueID: "Wren.Mill", Dependencies },
      "content.json": { Format: "2.0.0", Changes: [...adding(names), loading("mira.json")] },
      "mira.json": { spring: `0 ${name} 1 2 2` },
      ...Object.fromEntries(names.map((each) => [`${each}.tmx`, loft()])),
    });
    expect(imported.codes).toEqual(codes);
  });

  test("whose map's file is missing has that reported, unless no map was given at all", () => {
    const changes = [{ Action: "Load", Target: "Maps/Loft", FromFile: "rom.tmx" }, script("Loft")];
    expect(importPack(changes, {}, files).issues).toMatchObject([
      { code: "stardew-file-missing", suggestion: "room.tmx" },
    ]);
    expect(importPack(changes).codes).toEqual([]);
  });

  test("whose map is broken has that reported once, and nothing claimed of it", () => {
    const { issues } = importMaps(
      { spring: TO_THE_TOP, Tue: TO_THE_TOP },
      { Loft: loft().slice(0, -20), Unused: "<map" },
    );
    expect(issues).toMatchObject([{ code: "map-unreadable", file: "Loft.tmx" }]);
  });
});
