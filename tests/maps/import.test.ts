import { describe, expect, test } from "vitest";
import { codes, townclock } from "../support/engine.js";
import { importEachWay, importMaps, marked, minutesIn, positions, townWith } from "./support.js";
import { box, having, point, sketch, TILE, tmx } from "./writers.js";

const OPEN = [".....", ".....", ".....", ".....", "....."];
const inPixels = (...points) => points.map(([x, y]) => ({ x: x * TILE, y: y * TILE }));

test("named objects become locations, joined by a walk round the walls", () => {
  const result = importEachWay(sketch(["a#b", ".#.", "..."], [point("", 0, 1)]), { tilesPerMinute: 2.5 });
  const points = [
    [0, 0],
    [0, 2],
    [2, 2],
    [2, 0],
  ];
  expect(result).toMatchObject({ issues: [], locationCount: 2, routeCount: 1 });
  expect(JSON.parse(result.part)).toEqual({
    locations: [
      { locationId: "a", bindingType: "Custom", area: "town", position: [0, 0] },
      { locationId: "b", bindingType: "Custom", area: "town", position: [2, 0] },
    ],
    routes: [{ from: "a", to: "b", minutes: 3, path: [{ area: "town", points }] }],
    floorPlans: [{ area: "town", rows: [".#.", ".#.", "..."] }],
  });
  const { issues, npcs } = townclock.simulate(townWith(result.part, "a", "b"));
  expect(issues).toEqual([]);
  expect(npcs[0].timeline.map(({ start }) => start)).toContain(363);
});

test("a pair has no route of its own only if the way through a third is as quick", () => {
  const routesAt = (tilesPerMinute) =>
    importMaps({ town: sketch(["a..b..c"]) }, { tilesPerMinute }).routes.map(({ from, to }) => from + to);
  expect(routesAt(3)).toEqual(["ab", "bc"]);
  expect(routesAt(2)).toEqual(["ab", "ac", "bc"]);
});

test("400 places need a few routes each", () => {
  const objects = Array.from({ length: 400 }, (_, index) =>
    point(`p${index}`, (index % 20) * 5, ((index / 20) | 0) * 5),
  );
  const result = importMaps({ town: sketch(Array(100).fill(".".repeat(100)), objects) }, { tilesPerMinute: 5 });
  expect([result.routeCount, minutesIn(result)("p0", "p399")]).toEqual([2 * 20 * 19, 38]);
});

describe("where an object stands", () => {
  test.each([
    ["a rectangle, at its middle", box("x", 1, 0, 3, 5), [2, 2]],
    ["a point on a corner, in the tile after it", { name: "x", x: 2 * TILE, y: TILE }, [2, 1]],
    ["a tile object, above its x and y", box("x", 1, 3, 1, 1, { gid: 1 }), [1, 2]],
    ["a flipped one, the same", box("x", 1, 3, 1, 1, { gid: 2 ** 31 + 1 }), [1, 2]],
    ["a rotated one, where it is drawn", box("x", 4, 0, 3, 1, { rotation: 90 }), [3, 1]],
    [
      "a polygon, in its middle",
      box("x", 4, 4, 0, 0, { polygon: inPixels([0, 0], [-3, 0], [-3, -3], [0, -3]) }),
      [2, 2],
    ],
  ])("%s", (_, object, position) => {
    expect(positions(importEachWay(sketch(OPEN, [object])))).toEqual({ x: position });
  });

  test("a tileset's alignment moves a tile object", () => {
    const tilesets = [{ firstgid: 1, name: "props", objectalignment: "top" }];
    const map = sketch(OPEN, [box("x", 2.5, 1, 1, 1, { gid: 1 })], { tilesets });
    expect(positions(importEachWay(map))).toEqual({ x: [2, 1] });
  });

  test("the offsets of its layer and group count", () => {
    const map = sketch(OPEN, [point("x", 0, 0)]);
    map.layers[1] = { type: "group", name: "all", offsetx: TILE, layers: [{ ...map.layers[1], offsety: 2 * TILE }] };
    expect(positions(importEachWay(map))).toEqual({ x: [1, 2] });
  });

  test("on an isometric map, both axes go by a tile's height", () => {
    const map = sketch(OPEN, [point("x", 3, 1), box("y", 2, 4, 2, 3, { gid: 1 })], {
      orientation: "isometric",
      tilewidth: 32,
    });
    expect(positions(importEachWay(map))).toEqual({ x: [3, 1], y: [1, 3] });
  });

  test("one whose middle is blocked stands on its floor", () => {
    const map = sketch(["###.", "###.", "#.#.", "a..."], [box("house", 0, 0, 3, 3)]);
    expect(positions(importEachWay(map)).house).toEqual([1, 2]);
  });

  test("a bed is entered from its nearest side, and is no way through a wall", () => {
    const result = importEachWay(sketch(["a.B...c", "..#....", "..#....", "......."]));
    const minutes = minutesIn(result);
    expect([result.issues, minutes("a", "B"), minutes("a", "c")]).toEqual([[], 2, 12]);
  });

  test("a thing in an outer wall is entered from the room, though the outside is larger", () => {
    const result = importEachWay(sketch(["......###", "......B.a", "......###"]));
    expect([result.issues, minutesIn(result)("a", "B")]).toEqual([[], 2]);
  });
});

describe("what blocks", () => {
  function wallsOf(object) {
    const map = sketch(OPEN);
    map.layers.push({ type: "objectgroup", name: "Solid", objects: [object] });
    return importEachWay(map, { blocked: ["Solid"] }).floorPlans[0].rows.join("|");
  }

  test.each([
    ["a rectangle drawn a little wide", box("", 0.9, 1, 2.3, 1), ".....|.##..|.....|.....|....."],
    ["a thin wall", box("", 2.7, 0, 0.1, 3), "..#..|..#..|..#..|.....|....."],
    ["an ellipse", box("", 0, 0, 5, 5, { ellipse: true }), ".###.|#####|#####|#####|.###."],
    [
      "a triangle",
      box("", 0, 0, 0, 0, { polygon: inPixels([0, 0], [3.2, 0], [0, 3.2]) }),
      "###..|##...|#....|.....|.....",
    ],
    [
      "a line between tiles",
      box("", 0, 2, 0, 0, { polyline: inPixels([0.5, 0], [2.5, 0]) }),
      ".....|.....|###..|.....|.....",
    ],
    ["a turned wall", box("", 2, 1, 3, 1, { rotation: 90 }), ".....|.#...|.#...|.#...|....."],
  ])("%s", (_, object, rows) => expect(wallsOf(object)).toBe(rows));

  test("a group stands for its layers, and other layers do not block", () => {
    const map = sketch(["a#b"]);
    expect(importEachWay(map, { blocked: [] }).routeCount).toBe(1);
    map.layers[0] = { type: "group", name: "Solid", layers: [map.layers[0]] };
    expect(importEachWay(map, { blocked: ["Solid"] }).routeCount).toBe(0);
  });

  test("a misspelt layer is an error, and nothing is written", () => {
    const { issues, part } = importEachWay(sketch(["a#b"]), { blocked: ["Wals"] });
    expect([part, issues]).toMatchObject([null, [{ code: "unknown-reference", suggestion: "Walls" }]]);
  });

  test("so is a map whose own layer is misspelt warned of", () => {
    const inn = sketch(["#"]);
    inn.layers[0].name = "walls";
    expect(importMaps({ town: sketch(["a"]), inn }).issues).toMatchObject([
      { file: "inn.tmx", severity: "warning", suggestion: "walls" },
    ]);
  });
});

describe("an object that cannot be reached", () => {
  test.each([
    ["walled in", sketch(["x#a.b"]), 'no way leads to it from "a"', [0, 0]],
    ["the one in the smaller room, of two", sketch(["x#..a"]), 'no way leads to it from "a"', [0, 0]],
    ["behind a diagonal gap", sketch(["a.#", ".#x"]), "no way leads", [2, 1]],
    ["deep in a wall", sketch(["a.##"], [point("x", 3, 0)]), "no floor beside", [3, 0]],
    ["off the map", sketch(["a."], [point("x", -3, 0)]), "off the map, which is 2 by 1", [-3, 0]],
  ])("%s", (_, map, cause, [x, y]) => {
    const { issues, locations } = importEachWay(map);
    const message = expect.stringContaining(cause);
    expect(issues).toMatchObject([
      { code: "object-unreachable", severity: "error", message, locationId: "x", tile: { area: "town", x, y } },
    ]);
    expect(marked(tmx(map), issues[0])).toMatch(/^<object name="x".*\/>$/);
    expect(locations.map(({ locationId }) => locationId)).toContain("x");
  });
});

describe("a location's fields", () => {
  const locationOf = (fields, map) => importEachWay(sketch(OPEN, [point("x", 0, 0, fields)], map));

  test.each([
    [{ type: "home" }, { bindingType: "Home" }],
    [{ class: "tavern_seat" }, { bindingType: "TavernSeat" }],
    [{ type: "Chest" }, { bindingType: "Custom" }],
    [{ type: "Home", ...having({ BindingType: "shelter" }) }, { bindingType: "Shelter" }],
    [having({ capacity: 3, indoor: true, colour: "red" }), { capacity: 3, indoor: true }],
    [
      having({ slots: "left, right", supportedActivities: "Eat; Fish" }),
      { slots: ["left", "right"], supportedActivities: ["Eat", "Fish"] },
    ],
  ])("%j", (fields, location) => {
    expect(locationOf(fields)).toMatchObject({ issues: [], locations: [location] });
  });

  test("a tile gives its class and properties, and the map its area and indoor", () => {
    const tiles = [{ id: 2, type: "Home", ...having({ capacity: 2, priority: 5 }) }];
    const map = { tilesets: [{ firstgid: 10, name: "beds", tiles }], ...having({ area: "Inn", indoor: true }) };
    const { locations } = locationOf({ gid: 12, y: TILE, ...having({ capacity: 1 }) }, map);
    expect(locations).toMatchObject([{ bindingType: "Home", capacity: 1, priority: 5, area: "Inn", indoor: true }]);
  });

  test("a faulty one is reported at its property, and left out", () => {
    const map = sketch(OPEN, [point("x", 0, 0, having({ capacity: "lots", bindingType: "Hone" }))]);
    const result = importEachWay(map);
    expect(result.issues.map((issue) => [marked(tmx(map), issue), issue.suggestion])).toEqual([
      ['<property name="capacity" value="lots"/>', null],
      ['<property name="bindingType" value="Hone"/>', "Home"],
    ]);
    expect(townclock.validate(townWith(result.part, "x")).issues).toEqual([]);
  });
});

describe("names", () => {
  test("a name that is used twice in a map is numbered, with a warning", () => {
    const result = importEachWay(sketch(["a.a."], [point("a_2", 3, 0)]));
    expect(positions(result)).toEqual({ a: [0, 0], a_3: [2, 0], a_2: [3, 0] });
    expect(result.issues).toMatchObject([{ code: "duplicate-id", severity: "warning", related: [{}] }]);
  });

  test("one that several maps use gets each map's name", () => {
    const maps = { town: sketch(["ab"]), inn: sketch(["a."], [point("", 1, 0, having({ target: "b" }))]) };
    expect(Object.keys(positions(importMaps(maps)))).toEqual(["town/a", "b", "inn/a"]);
  });

  test("any text stays as it is", () => {
    const names = ['Zoë\'s "hut" <&> 😀', "__proto__", "12"];
    const result = importEachWay(
      sketch(
        OPEN,
        names.map((name, x) => point(` ${name} `, x, 0)),
      ),
    );
    expect(result.locations.map(({ locationId }) => locationId)).toEqual(names);
    expect(minutesIn(result)(names[0], names[2])).toBe(2);
  });

  test("two maps cannot be one area", () => {
    expect(codes(importMaps({ "a/inn": sketch(["a"]), "b/inn": sketch(["b"]) }))).toEqual(["duplicate-id"]);
  });

  test("a map with no named object is warned of", () => {
    expect(importEachWay(sketch(OPEN)).issues).toMatchObject([{ code: "missing-field", severity: "warning" }]);
  });
});

describe("doors", () => {
  const joined = (outer, inner = {}) =>
    importMaps({
      town: sketch(["a..#"], [point("", 3, 0, having(outer))]),
      "maps/inn": sketch(["...b"], [point("mat", 0, 0, having(inner))]),
    });

  test.each([
    [{ target: "mat" }],
    [{ to: "inn/mat" }],
    [{ target_map: "maps/inn.tmx", target: "mat" }],
    [{ target: "inn" }, { map: "../town.tmx" }],
  ])("%j leads both ways, in a step", (outer, inner) => {
    const result = joined(outer, inner);
    const minutes = minutesIn(result);
    expect([result.issues, minutes("a", "b"), minutes("b", "a")]).toEqual([[], 7, 7]);
    expect(result.floorPlans.map(({ rows }) => rows[0])).toEqual(["...+", "+..."]);
    expect(result.routes[0].path.map(({ area, points }) => `${area} ${points.join(" ")}`)).toEqual([
      "town 0,0 3,0",
      "inn 0,0",
    ]);
  });

  test.each([
    [{ target: "matt" }, "mat"],
    [{ targetMap: "Inn", target: "mat" }, "inn"],
    [{ target: "inn" }, null],
  ])("%j leads nowhere", (outer, suggestion) => {
    expect(joined(outer).issues).toMatchObject([
      { code: "object-unreachable", severity: "warning", file: "town.tmx" },
      { code: "unknown-reference", severity: "warning", suggestion, tile: { area: "town", x: 3, y: 0 } },
    ]);
  });

  test("within a map, stairs join and a lever does not", () => {
    const map = (type) =>
      sketch(["a.#."], [point("up", 1, 0, { type, ...having({ target: 7 }) }), point("loft", 3, 0, { id: 7 })]);
    expect(minutesIn(importEachWay(map("Stairs")))("a", "loft")).toBe(2);
    expect(codes(importEachWay(map("Lever")))).toEqual(["object-unreachable"]);
  });
});

test.each([0, -1, Number.NaN, undefined, 1e7])("a speed of %s is refused", (tilesPerMinute) => {
  expect(codes(importMaps({ town: sketch(["a"]) }, { tilesPerMinute }))).toEqual(["invalid-value"]);
});
