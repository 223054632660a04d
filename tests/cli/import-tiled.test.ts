import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { box, sketch, tmj, tmx, tsx } from "../maps/writers.js";
import { scratch, townclock } from "./command.js";

const run = (line, cwd) => townclock(["import", "tiled", ...line.split(" "), "--tiles-per-minute", "2"], { cwd });
const linkingTo = (source) =>
  tmx(sketch(["a.."], [box("bed", 2, 1, 1, 1, { gid: 1 })], { tilesets: [{ firstgid: 1, source }] }), "zlib");
const TILESET = tsx({ name: "beds", tiles: [{ id: 0, type: "Home" }] });

test("a folder's maps are read with their tilesets, and the part goes to standard output", () => {
  const cwd = scratch({ "maps/inn.tmx": linkingTo("../art/beds.tsx"), "maps/notes.json": {}, "art/beds.tsx": TILESET });
  const { status, stdout } = run("maps --blocked Walls", cwd);
  expect([status, JSON.parse(stdout).locations[1].bindingType]).toEqual([0, "Home"]);
});

test("a map that is named may be a .json file, and --blocked may be repeated", () => {
  const cwd = scratch({ "yard.json": tmj(sketch(["a#", ".b"]), "gzip") });
  const { stderr } = run("yard.json --blocked Walls --blocked Places -o map.json", cwd);
  expect(stderr).toContain("wrote 2 locations");
  expect(JSON.parse(readFileSync(join(cwd, "map.json"), "utf8")).floorPlans[0].rows).toEqual(["##", ".#"]);
});

test("an issue quotes the TMX's own line", () => {
  const cwd = scratch({ "yard.tmx": tmx(sketch(["a.b#c"])) });
  const { status, stdout } = run("yard.tmx --blocked Walls -o map.json", cwd);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^yard.tmx:11:1: error\[object-unreachable\].*\n +11 \| <object name="c".*\n +\| \^{31}\n/);
});

test("a damaged tbin is not quoted", () => {
  const { status, stdout } = run("shed.tbin -o map.json", scratch({ "shed.tbin": "tBIN10\x07" }));
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^shed.tbin:1:1: .*ends too soon.*\n\n/)]);
});

test.each(["inn.tmx", "beds.tsx", "link.json", "other.tmx"])("%s is not overwritten", (output) => {
  const cwd = scratch({ "inn.tmx": linkingTo("beds.tsx"), "beds.tsx": TILESET, "other.tmx": "<map/>" });
  symlinkSync("inn.tmx", join(cwd, "link.json"));
  expect(run(`inn.tmx -o ${output}`, cwd).status).toBe(2);
  expect(readFileSync(join(cwd, output), "utf8")).toMatch(/^</);
});

test("a link to a file elsewhere that is no tileset does not quote it", () => {
  const cwd = scratch({ "maps/inn.tmx": linkingTo("../private.json"), "private.json": '{"word":"hidden"}' });
  const { stdout } = run("maps/inn.tmx -o map.json", cwd);
  expect([stdout.includes("was not found"), stdout.includes("hidden")]).toEqual([true, false]);
});

test.each([[[]], [["--tiles-per-minute", "fast"]], [["--tiles-per-minute", "0"]]])("%j is a usage error", (speed) => {
  const { status, stderr } = townclock(["import", "tiled", "yard.tmx", ...speed]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--tiles-per-minute")]);
});
