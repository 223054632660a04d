/** What the map checks claim, and leave unsaid, where the files show only part of the game. */
import { describe, expect, test } from "vitest";
import { adding, building, editMap, importMaps, LOFT_ROWS, loft, removing, tmx } from "./map-support.js";
import { edit, loading, townclock } from "./support.js";

const TO_THE_TOP = "0 Loft 0 2 2/900 Loft 6 0 2";
const FROM_TOWN = editMap("Town", { AddWarps: ["30 59 Loft 3 3"] });
const messagesOf = ({ issues }) => issues.map(({ message }) => message);
const character = (more) => ({ Action: "EditData", Target: "Data/Characters", ...more });

const filesOf = (files) =>
  Object.entries(files).map(([path, value]) => ({
    path,
    content: typeof value === "string" ? value : JSON.stringify(value),
  }));
const field = (Warp) => tmx(Array(20).fill(".".repeat(20)), { properties: { Warp } });
const GAME = filesOf({
  "Content/Data/Locations.json": { Town: {}, Trailer: {}, Trailer_Big: {} },
  "Content/Maps/Town.tmx": field("0 0 Trailer 1 1"),
  "Content/Maps/Trailer.tmx": loft(),
  "Content/Maps/Trailer_Big.tmx": field(""),
});

/** The codes for a pack with one location, checked against a small game. */
function codesWithGame(spring, { changes = [], Dependencies, exit = "3 5 Town 5 5", files } = {}) {
  const mod = filesOf({
    "Mill/manifest.json": { UniqueID: "Wren.Mill", Dependencies },
    "Mill/content.json": { Format: "2.0.0", Changes: [...adding(["Loft"]), loading("mira.json"), ...changes] },
    "Mill/mira.json": { spring },
    "Mill/Loft.tmx": loft(LOFT_ROWS, exit),
    ...files,
  });
  return townclock.importStardew(mod, { game: GAME }).issues.map(({ code }) => code.replace("stardew-", ""));
}

describe("a walk from an unknown map", () => {
  test("has its legs checked if there is one way in, and not if there are two", () => {
    const maps = { Loft: loft(LOFT_ROWS, "3 5 Town 30 60 3 -1 Beach 5 6") };
    const script = "0 Saloon 10 20 2/900 Loft 6 0 2";
    expect(messagesOf(importMaps(script, maps, [FROM_TOWN]))).toEqual([expect.stringContaining("from 3,3 to 6,0")]);
    const fromBeach = editMap("Beach", { AddWarps: ["5 5 Loft 3 0"] });
    expect(importMaps(script, maps, [FROM_TOWN, fromBeach]).codes).toEqual([]);
  });

  test("names a warp that lands off the map", () => {
    const astray = editMap("Town", { AddWarps: ["30 59 Loft 25 26"] });
    const messages = messagesOf(importMaps("0 Saloon 10 20 2/900 Loft 6 3 2", undefined, [astray]));
    expect(messages).toEqual([expect.stringContaining("lands on 25,26")]);
  });

  test("may come in by a map of the game's that the mod replaces", () => {
    const town = { Action: "Load", Target: "Maps/Town", FromFile: "town.tmx" };
    const files = { "town.tmx": field("0 0 Loft 3 3") };
    expect(importMaps("0 Saloon 10 20 2/900 Loft 6 3 2", undefined, [town], { files }).codes).toEqual([]);
  });
});

describe("a warp's target", () => {
  test.each(["Custom_OldLoft", "{{ModId}}_Loft"])("%s, which is no location, is named", (name) => {
    const imported = importMaps("0 Loft 0 2 2/900 Town 30 60 2", { Loft: loft(LOFT_ROWS, `3 5 ${name} 1 1`) });
    expect(messagesOf(imported)).toEqual([expect.stringContaining(`One warp leads to "${name}"`)]);
  });

  test("is held against the game's locations once they are given", () => {
    expect(codesWithGame("0 Loft 0 2 2/900 Town 9 9 2")).toEqual([]);
    expect(codesWithGame("0 Loft 0 2 2/900 Town 9 9 2", { exit: "3 5 Twon 5 5" })).toEqual(["no-warp"]);
  });

  test("that varies leaves the map's tiles known", () => {
    const varying = editMap("Loft", { AddWarps: ["0 -1 {{Random: Town, Beach}} 1 1"] });
    expect(importMaps("0 Loft 0 2 2/900 Loft 6 30 2", undefined, [varying]).codes).toEqual(["tile-off-map"]);
  });
});

describe("another mod", () => {
  test.each([
    [[], ["tile-off-map"]],
    [[{ UniqueID: "spacechase0.SpaceCore" }], ["tile-off-map"]],
    [[{ UniqueID: "Wren.BigTown", IsRequired: false }], ["tile-off-map"]],
    [[{ UniqueID: "Wren.BigTown" }], []],
  ])("%j, which was not given, leaves %j on a map of the game's", (Dependencies, codes) => {
    expect(codesWithGame("0 Town 5 5 2/900 Town 50 5 2", { Dependencies })).toEqual(codes);
  });

  test("that is optional does not excuse a fault of players without it", () => {
    const changes = [editMap("Loft", { ...removing(3, 1), When: { HasMod: "Wren.Stairs" } })];
    expect(codesWithGame(TO_THE_TOP, { changes })).toEqual(["tile-unreachable"]);
    expect(codesWithGame(TO_THE_TOP, { changes, Dependencies: [{ UniqueID: "Wren.Stairs" }] })).toEqual([]);
  });

  test("does not define a map that has this one's id", () => {
    const Dependencies = [{ UniqueID: "Wren.Pond", IsRequired: false }];
    expect(codesWithGame("0 Wren.Mill_Library 1 1 2", { Dependencies })).toEqual(["map-unknown"]);
  });

  test("for another framework is not read as Content Patcher's", () => {
    const files = {
      "Forage/manifest.json": { UniqueID: "Wren.Forage", ContentPackFor: { UniqueID: "Esca.FarmTypeManager" } },
      "Forage/content.json": { ForageSpawnEnabled: true },
    };
    expect(codesWithGame("0 Town 5 5 2", { files })).toEqual([]);
  });
});

describe("a home", () => {
  const at = (Location, X, more) => ({ Location, Tile: { X, Y: 2 }, ...more });
  const offTheMap = character({ Entries: { Mira: { Home: [at("Loft", 30)] } } });
  const codesOf = (...changes) => importMaps("900 Loft 1 2 2", undefined, changes).codes;

  test.each([
    { Entries: { Mira: { Home: [at("Loft", 1, { Condition: "SEASON spring" }), at("Loft", 30)] } } },
    { Entries: { Mira: { Home: [at("Loft", 40)] } }, When: { Season: "winter" } },
    { TargetField: ["Mira", "Home", "#0", "Tile"], Entries: { X: 1 } },
    { TargetField: ["Mira"], Entries: { Home: [at("Loft", 1)] } },
    { Fields: { Mira: { Home: [at("Loft", 1)] } } },
  ])("that varies by %j gets no claim", (patch) => {
    expect(codesOf(offTheMap)).toEqual(["tile-off-map"]);
    expect(codesOf(offTheMap, character(patch))).toEqual([]);
  });
});

test.each([
  { Entries: { Loft: { CreateOnLoad: { MapPath: "Maps/Other" } } }, When: { Season: "winter" } },
  { TargetField: ["Loft", "CreateOnLoad"], Entries: { MapPath: "Maps/Other" } },
])("a location whose map varies by %j gets no claim", (patch) => {
  const change = { Action: "EditData", Target: "Data/Locations", ...patch };
  expect(importMaps("0 Loft 0 2 2/900 Loft 6 30 2", undefined, [change]).codes).toEqual([]);
});

test("a tile that is given a new look keeps its own properties", () => {
  const map = tmx(LOFT_ROWS, { own: { "3,1": { Passable: "T" } } });
  expect(importMaps(TO_THE_TOP, { Loft: map }, [editMap("Loft", building(3, 1))]).codes).toEqual([]);
});

test("Pam's trailer is larger once it is upgraded", () => {
  const indoors = "0 Trailer 1 2 2/900 Trailer 15 15 2";
  expect(codesWithGame(indoors)).toEqual(["tile-off-map"]);
  const changes = [edit({ spring: indoors }, { When: { HasFlag: "pamHouseUpgrade" } })];
  expect(codesWithGame("0 Town 5 5 2", { changes })).toEqual([]);
});

test("a way that is shut for a festival is no fault, as nobody follows a schedule then", () => {
  const gate = editMap("Loft", { ...building(3, 1), When: { DayEvent: "egg festival" } });
  expect(importMaps(TO_THE_TOP, undefined, [editMap("Loft", removing(3, 1)), gate]).codes).toEqual([]);
});
