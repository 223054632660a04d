import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { loadEngine } from "../../wasm/api/load-engine.js";
import { codes, townclock } from "../support/engine.js";
import { importEachWay, importFiles, marked, OPTIONS, positions } from "./support.js";
import { box, point, sketch, TILE, tmj, tmx, tsx } from "./writers.js";

const MAP = sketch(["a#b", "..."]);
const TMX = tmx(MAP);
const read = (content, path = "town.tmx") => importFiles([{ path, content }]);
const withData = (data, size = 'width="3" height="2"') =>
  `<map ${size} tilewidth="16" tileheight="16">\n<layer name="Walls" ${size}>${data}</layer></map>`;

test.each([
  ["a byte order mark and CRLF", Buffer.from(`\ufeff${TMX.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\ufeff${TMX.replace("UTF-8", "UTF-16")}`, "utf16le")],
  ["line ends as entities", TMX.replace("0,1,0,", "0,1,0,&#xD;&#xA;")],
  ["CDATA", TMX.replace("0,1,0,0,0,0", "<![CDATA[0,1,0,0,0,0]]>")],
  ["a comment that holds old tiles", TMX.replace("<data", '<!-- <data encoding="csv">1,1</data> --><data')],
  ["a DOCTYPE", TMX.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map')],
  ["flipped tiles", TMX.replace("0,1,0,0,0,0", `0,${2 ** 31 + 2 ** 30 + 1},0,0,0,0`)],
  [
    "elements that it has no use for",
    TMX.replace("<layer", '<imagelayer name="sky"/><constructor><layer/></constructor><layer'),
  ],
])("a TMX with %s reads as the plain one", (_, content) => {
  expect(read(content)).toEqual(read(TMX));
});

test("an infinite map is as large as its chunks, and is moved to start at 0", () => {
  const chunks = [
    { x: -2, y: -1, width: 2, height: 2, data: [0, 1, 0, 0] },
    { x: 0, y: -1, width: 2, height: 2, data: [0, 0, 0, 1] },
  ];
  const map = sketch(["."], [point("x", -2, -1), point("y", 0, 0)], { infinite: true });
  map.layers[0] = { type: "tilelayer", name: "Walls", width: 1, height: 1, chunks };
  const result = importEachWay(map);
  expect([result.floorPlans[0].rows, positions(result)]).toEqual([[".#..", "...#"], { x: [0, 0], y: [2, 1] }]);
});

describe("linked files", () => {
  const tileset = { type: "tileset", name: "beds", tiles: [{ id: 1, type: "Home" }] };
  const template = `<template><tileset firstgid="1" source="beds.tsx"/>
    <object name="bed" gid="2" width="16" height="16"><properties><property name="capacity" value="2"/></properties></object></template>`;
  const mapWith = (source, object = box("bed", 0, 1, 1, 1, { gid: 6 })) => ({
    path: "maps/inn.tmx",
    content: tmx(sketch([".."], [object], { tilesets: [{ firstgid: 5, source }] })),
  });

  test.each([
    ["art/beds.tsx", tsx(tileset)],
    ["art/beds.tsj", JSON.stringify(tileset)],
    ["art/beds.json", JSON.stringify(tileset)],
  ])("%s is found from the map's folder", (path, content) => {
    const result = importFiles([mapWith(`..\\${path}`)], { linked: [{ path, content }] });
    expect(result).toMatchObject({ issues: [], locations: [{ bindingType: "Home" }] });
  });

  test("an object has what its template has", () => {
    const files = [
      mapWith("beds.tsx", { template: "bed.tx", x: TILE, y: TILE }),
      { path: "maps/bed.tx", content: template },
      { path: "maps/beds.tsx", content: tsx(tileset) },
    ];
    const location = { locationId: "bed", bindingType: "Home", capacity: 2, position: [1, 0] };
    expect(importFiles(files)).toMatchObject({ issues: [], locations: [location] });
  });

  test("a missing tileset is a warning, and a missing template an error", () => {
    const { issues, part } = importFiles([mapWith("beds.tsx", { template: "bed.tx" })]);
    expect([part, ...issues.map(({ severity }) => severity)]).toEqual([null, "warning", "error"]);
  });

  test("a fault in a tileset is at its own line", () => {
    const linked = [{ path: "maps/beds.tsx", content: "<tileset>\n<tile id='x'/></tileset>" }];
    expect(importFiles([mapWith("beds.tsx")], { linked }).issues).toMatchObject([{ file: "maps/beds.tsx", line: 2 }]);
  });
});

const LAYER = '<layer name="Walls" width="3" height="2">';
const zlib = (bytes) => `<data encoding="base64" compression="zlib">${deflateSync(bytes).toString("base64")}</data>`;

test.each([
  ["too few tiles", withData('<data encoding="csv">0,0</data>'), "has 2 tiles here, and 3 by 2 needs 6", LAYER],
  ["a word among the tiles", withData('<data encoding="csv">0,0,0,0,x,0</data>'), "at 1, 1 is not a tile", LAYER],
  ["a tile past 32 bits", withData('<data encoding="csv">4294967296</data>'), "at 0, 0 is not a tile", LAYER],
  ["bad base64", withData('<data encoding="base64">*</data>'), "not base64", LAYER],
  [
    "bad zlib",
    withData('<data encoding="base64" compression="zlib">AAAAAAAAAAAA</data>'),
    "not base64 with zlib",
    LAYER,
  ],
  ["an inflate bomb", withData(zlib(Buffer.alloc(50_000_000))), "more tiles here than 3 by 2", LAYER],
  ["zstd", withData('<data encoding="base64" compression="zstd">AAAA</data>'), "Zstandard", LAYER],
  ["a tag that is not closed", "<map>\n<layer></map>", "not well-formed XML", ">"],
  ["an entity", '<!DOCTYPE map [<!ENTITY a "aa">]>\n<map>&a;</map>', "undefined entity", ";"],
  ["Latin-1", Buffer.from("<map>\n<layer name='é'/></map>", "latin1"), "not UTF-8", "\ufffd"],
  [
    "a word for a number, after other scripts",
    TMX.replace('"a"', '"😀é"').replace('x="40"', 'x="far"'),
    '"x" must be a number',
    '<object name="b" x="far" y="8"/>',
  ],
  ["another kind of XML", "<svg/>", 'not a Tiled map, but a "svg"', "<svg/>"],
  [
    "hexagons",
    TMX.replace("<map ", '<map orientation="hexagonal" '),
    "only orthogonal",
    expect.stringMatching(/^<map /),
  ],
])("%s is refused at its place", (_, content, cause, text) => {
  const { issues, part } = read(content);
  const message = expect.stringContaining(cause);
  expect([part, issues]).toMatchObject([null, [{ code: "map-unreadable", file: "town.tmx", message }]]);
  expect(marked(content.toString(), issues[0])).toEqual(text);
});

test("a fault in a packed TMJ has its pointer", () => {
  const { issues } = read(tmj(MAP, "zlib").replace('"zlib"', '"gzip"'), "town.tmj");
  expect(issues).toMatchObject([{ code: "map-unreadable", pointer: "/layers/0" }]);
});

describe("limits", () => {
  const side = (size) => `width="${size}" height="${size}"`;
  const emptyMap = (inside, size = 1) => `<map ${side(size)} tilewidth="1" tileheight="1">${inside}</map>`;
  const objects = (count, write) => `<objectgroup>${Array.from({ length: count }, write).join("")}</objectgroup>`;
  const named = (_, index) => `<object name="p${index}"/>`;

  test.each([
    ["4096 on a side", emptyMap("", 1e9)],
    ["16 million tiles", emptyMap(`<layer ${side(0)}/>`.repeat(2), 3000)],
    ["1000 layers", emptyMap("<group/>".repeat(1001))],
    ["1000 tilesets", emptyMap('<tileset firstgid="1"/>'.repeat(1001))],
    ["30 levels", emptyMap("<group>".repeat(100_000))],
    ["100000 objects", emptyMap(objects(100_001, () => "<object/>"))],
    ["2,000 named objects", emptyMap(objects(2001, named))],
    ["200,000 routes", emptyMap(objects(700, named))],
    ["a billion steps", emptyMap(objects(1100, named), 1000)],
    ["64 MiB", emptyMap(`<layer ${side(3000)}>${zlib(Buffer.alloc(36_000_000))}</layer>`.repeat(2))],
  ])("%s", (limit, content) => {
    const { issues, part } = importFiles([{ path: "town.tmx", content }], { blocked: [] });
    expect([part, issues]).toMatchObject([null, [{ code: "limit-exceeded", message: expect.stringContaining(limit) }]]);
  });
});

test("the core alone says what to do about XML and base64", async () => {
  const core = await loadEngine();
  const messageFor = (path, content) => core.importTiled([{ path, content }], OPTIONS).issues[0].message;
  expect(messageFor("town.tmx", TMX)).toContain("export it as JSON");
  expect(messageFor("town.tmj", tmj(MAP, "base64"))).toContain("Tile Layer Format to CSV");
});

test("a tbin map is read", () => {
  const content = readFileSync(`${import.meta.dirname}/../fixtures/maps/shed.tbin`);
  const { floorPlans } = importFiles([{ path: "shed.tbin", content }], { blocked: ["Buildings"] });
  expect(floorPlans).toEqual([{ area: "shed", rows: ["#.#", "..."] }]);
});

test("a mod's map that nothing loads is not reported, and is not taken for a schedule", () => {
  const schedule = { path: "Schedules/Ada.json", content: '{ "spring": "900 Town 10 12 2" }' };
  const maps = ["schedule.tmx", "old.tbin", "Button.tsx"].map((path) => ({ path, content: "<map" }));
  expect(codes(townclock.importStardew([schedule, ...maps]))).toEqual(codes(townclock.importStardew([schedule])));
});
