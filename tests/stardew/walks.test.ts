import { describe, expect, test } from "vitest";
import { editMap, importMaps, loft, tmx, walkOf } from "./map-support.js";
import { day, edit, importLoose, importPack, simulate, townclock } from "./support.js";

/** 106 tiles from end to end is 105 steps, which take 80 minutes. */
const ROAD = { Road: tmx([".".repeat(106), ".".repeat(106)]) };
const room = (Warp) => loft([".....", ".....", "....."], Warp);

describe("a walk", () => {
  test("goes round walls, at 13.125 tiles in ten minutes", () => {
    const maze = tmx([".#...", ".#.#.", "...#."]);
    expect(walkOf(importMaps("0 Maze 0 1 2/900 Maze 4 2 2", { Maze: maze }))).toEqual({
      minutes: 7,
      path: ["Maze 0,1 0,2 2,2 2,0 4,0 4,2"],
    });
    expect(walkOf(importMaps("0 Road 0 1 2/900 Road 105 1 2", ROAD)).minutes).toBe(80);
  });

  test("keeps to a stone road that is a little longer", () => {
    const lane = tmx(["=========", "=.......="]);
    expect(walkOf(importMaps("0 Lane 0 1 2/900 Lane 8 1 2", { Lane: lane })).path).toEqual(["Lane 0,1 0,0 8,0 8,1"]);
  });

  test("takes the first chain of maps, and each map's first exit, not the nearest", () => {
    const maps = { A: room("4 3 B 4 0 0 3 B 0 0 -1 1 C 4 1"), B: room("5 0 C 0 2"), C: room("5 1 A 0 1") };
    const script = "0 A 0 2 2/900 C 4 2 2";
    const { path } = walkOf(importMaps(script, maps));
    expect(path).toEqual(["A 0,2 4,2 4,3", "B 4,0 5,0", "C 0,2 4,2"]);
    const shortCut = editMap("A", { AddWarps: ["-1 2 C 4 1"] });
    expect(walkOf(importMaps(script, maps, [shortCut])).path).toEqual(["A 0,2 -1,2", "C 4,1 4,2"]);
  });

  test("keeps out of the other gender's locker room", () => {
    const maps = {
      Entry: room("0 3 BathHouse_MensLocker 0 0 4 3 BathHouse_WomensLocker 0 0"),
      BathHouse_MensLocker: room("0 3 Pool 0 0"),
      BathHouse_WomensLocker: room("0 3 Pool 4 0"),
      Pool: room(""),
    };
    const roomFor = (Gender) => {
      const character = edit({ Mira: { Gender } }, { Target: "Data/Characters" });
      return importMaps("0 Entry 2 1 2/900 Pool 2 2 2", maps, [character]).town.routes[0].path[1].area;
    };
    expect(["Male", "Female"].map(roomFor)).toEqual(["BathHouse_MensLocker", "BathHouse_WomensLocker"]);
  });

  test("that leaves the known maps has their part of its path, and says that its time is a guess", () => {
    const { town } = importMaps("0 Loft 0 2 2/900 Saloon 10 20 0", { Loft: room("0 3 Town 30 60") });
    expect(town.routes).toMatchObject([{ notes: "The time is a guess.", path: [{ area: "Loft" }] }]);
  });

  test("that is guessed never makes the NPC late", () => {
    const imported = importLoose({ spring: "0 Mountain 4 5 2/900 Beach 5 6 2/910 Forest 7 8 2/920 Town 30 60 2" });
    expect(day(imported).map((stop) => stop.split(" ")[0])).toEqual(["600", "900", "910", "920"]);
    expect([imported.issues, townclock.validate(imported.contract).issues]).toEqual([[], []]);
  });
});

test("each map that is walked has a floor plan, with its walls and its warps", () => {
  const map = tmx(["##. ", "b.x#"], { properties: { Warp: "2 0 Town 1 2" } });
  expect(importMaps("0 Loft 1 1 2", { Loft: map, Unused: map }).town.floorPlans).toEqual([
    { area: "Loft", rows: ["##+ ", "..##"] },
  ]);
});

describe("a point whose time comes during a walk", () => {
  const after = (points) => importMaps(`0 Road 0 1 2/900 Road 105 1 2/${points}`, ROAD);

  test("waits for the next tick after it, as do those behind it", () => {
    const imported = after("940 Road 0 1 2/1100 Road 1 1 2");
    expect(day(imported)).toEqual(["600 Road 0,1", "900 Road 105,1", "1030 Road 0,1", "1200 Road 1,1"]);
    expect(townclock.validate(imported.contract).issues).toEqual([]);
  });

  test.each([
    ["940 Road 0 1 2/1100 Road 1 1 2", "takes 80 minutes.* 40 minutes late.* for the rest of the day"],
    ["940 Road 104 1 2/1500 Road 1 1 2", "runs late until 1500"],
  ])("is reported at %s", (points, words) => {
    expect(after(points).issues).toMatchObject([
      { code: "stardew-walk-too-long", message: expect.stringMatching(words) },
    ]);
  });

  test("is not reported for a short delay, unless the walk takes twice its time", () => {
    expect(after("1000 Road 104 1 2").codes).toEqual([]);
    expect(importMaps("0 Road 0 1 2/900 Road 30 1 2/910 Road 31 1 2", ROAD).codes).toEqual(["walk-too-long"]);
  });
});

describe("a time to arrive by", () => {
  test("leaves as early as the walk needs", () => {
    expect(day(importMaps("0 Road 0 1 2/a1200 Road 105 1 2", ROAD))).toEqual(["600 Road 0,1", "1040 Road 105,1"]);
  });

  test("empties the day if the real walk must start with the one before", () => {
    const hairpin = tmx([".".repeat(60), `${"#".repeat(59)}.`, ".".repeat(60)]);
    const imported = importMaps("0 Road 2 0 2/900 Road 1 0 2/a1000 Road 1 2 2", { Road: hairpin });
    expect([imported.findings, day(imported)]).toEqual([[["time-duplicate", "a1000 Road 1 2 2"]], ["600 Road 2,0"]]);
  });
});

test("each day starts at its first tile, even if a route leads there from where the last one ended", () => {
  const imported = importMaps({ spring: "0 Road 0 1 2/610 Road 105 1 2", Sun: "0 Road 105 1 2/900 Road 0 1 2" }, ROAD);
  const { timeline } = simulate(imported, { days: 2 }).npcs[0];
  expect(timeline.find(({ start }) => start === 1440)).toMatchObject({ locationId: "Road 0,1", moving: false });
  expect(townclock.verify(imported.contract).issues).toEqual([]);
});

test("bed is where the day started, if the default day ends on no tile", () => {
  expect(day(importLoose({ spring: "0 Hospital 5 5 2/900 Town 30 60 2/2200 bed" })).at(-1)).toBe("2200 Hospital 5,5");
});

describe("an overlap", () => {
  const odo = (spring) => edit({ spring }, { Target: "Characters/schedules/Odo" });
  const overlaps = ({ contract }) => townclock.verify(contract).issues.map(({ code }) => code);

  test.each([
    ["1010", []],
    ["1030", ["over-capacity"]],
  ])("counts once both have arrived: one leaves at %s", (time, codes) => {
    const leaving = odo(`0 Road 105 1 2/${time} Road 105 0 2`);
    expect(overlaps(importMaps("0 Road 0 1 2/900 Road 105 1 2", ROAD, [leaving]))).toEqual(codes);
  });

  test.each([
    ["Custom_WarpRoom", []],
    ["Mill_hidden_2", []],
    ["NPCWarproom", []],
    ["Custom_Smallholding", ["over-capacity"]],
    ["Custom_Voidwood", ["over-capacity"]],
  ])("on %s gives %j", (map, codes) => {
    const spring = `0 ${map} 5 5 2`;
    expect(overlaps(importPack([edit({ spring }), odo(spring)]))).toEqual(codes);
  });
});
