import { linkSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sketch, tmj } from "../maps/writers.js";
import { example, oneNpcTown, ROOT, scratch, townclock, writeFiles } from "./command.js";

const WEEK = "NPC,Start,End,Activity,Place\nnell,00:00,24:00,Idle,shop\n";
const INPUTS = {
  "town.json": { include: ["parts/starter.json", "parts/week.csv"] },
  "parts/starter.json": example("starter.json"),
  "parts/week.csv": WEEK,
  "mod/schedules/Ada.json": { spring: "900 Town 10 12 2" },
  "yard.json": tmj(sketch(["a.b"])),
};
const OTHERS = {
  "other.json": example("starter.json"),
  "other.json.bak": example("starter.json"),
  "utf16.json": Buffer.from(`\ufeff${JSON.stringify(oneNpcTown())}`, "utf16le"),
  "half-edited.json": '{ "npcs": [',
  "places.json": { locations: [], routes: [] },
  "Bob.json": { spring: "900 Town 1 2 2" },
  "other.csv": WEEK,
};
const read = (cwd, name) => readFileSync(join(cwd, name), "latin1");

describe.each([
  ["report town.json", "town.json", "out.html"],
  ["bundle town.json", "parts/starter.json", "out.json"],
  ["export csv town.json", "parts/week.csv", "out.csv"],
  ["export markdown town.json", "town.json", "out.md"],
  ["import stardew mod", "mod/schedules/Ada.json", "out.json"],
  ["import tiled yard.json --tiles-per-minute 2", "yard.json", "out.json"],
])("%s", (line, input, usual) => {
  const write = (cwd, ...output) => townclock([...line.split(" "), "-o", ...output], { cwd });

  test("never replaces its input, by any name, even with --force", () => {
    const cwd = scratch(INPUTS);
    const before = read(cwd, input);
    mkdirSync(join(cwd, "a/b"), { recursive: true });
    symlinkSync("a/b", join(cwd, "deep"));
    symlinkSync(input, join(cwd, "soft"));
    linkSync(join(cwd, input), join(cwd, "hard"));
    for (const output of [`new/../${input}`, `new/../deep/../../${input}`, "new/../soft", "hard"]) {
      const stderr = expect.stringContaining(`cannot write ${output}: it is `);
      expect(write(cwd, output, "--force")).toMatchObject({ status: 2, stderr });
    }
    expect(read(cwd, input)).toBe(before);
  });

  test("replaces other data only with --force", () => {
    const cwd = scratch({ ...INPUTS, ...OTHERS });
    for (const name of Object.keys(OTHERS)) {
      const before = read(cwd, name);
      const stderr = expect.stringMatching(/cannot write .* add --force/);
      expect(write(cwd, `new/../${name}`), name).toMatchObject({ status: 2, stderr });
      expect(read(cwd, name)).toBe(before);
    }
    expect(write(cwd, "other.json", "--force").status).toBe(0);
    expect(read(cwd, "other.json")).not.toBe(OTHERS["other.json"]);
  });

  test("replaces an empty file, and its earlier output whatever that is named", () => {
    const cwd = scratch({ ...INPUTS, [usual]: "" });
    for (const output of [usual, usual, "odd.jsonc", "odd.jsonc"]) expect(write(cwd, output).status).toBe(0);
    writeFiles(cwd, { [usual]: readFileSync(join(cwd, usual), "utf8").replace(/\r?\n/g, "\r\n") });
    expect(write(cwd, usual).status).toBe(0);
  });
});

test("one town's bundle or table replaces another's, even after a formatter", () => {
  const cwd = scratch();
  const towns = ["examples/saltmarsh", "examples/millbrook.json", "tests/fixtures/format-1/contract.json"];
  for (const town of [...towns, "examples/starter.json"].map((path) => join(ROOT, path))) {
    expect(townclock(["export", "csv", town, "-o", "out.csv"], { cwd }).status, town).toBe(0);
    expect(townclock(["bundle", town, "-o", "out.json"], { cwd }).status, town).toBe(0);
    writeFiles(cwd, { "out.json": JSON.parse(readFileSync(join(cwd, "out.json"), "utf8")) });
  }
});

test("`..` after a link to a folder leads where the system takes it", () => {
  const cwd = scratch({ ...INPUTS, "a/town.json": "", "a/b/keep": "" });
  symlinkSync("a/b", join(cwd, "deep"));
  expect(townclock(["bundle", "town.json", "-o", "deep/../town.json"], { cwd }).status).toBe(0);
  expect(JSON.parse(read(cwd, "town.json"))).toEqual(INPUTS["town.json"]);
  expect(read(cwd, "a/town.json")).toContain('"npcs"');
});

test("a new folder's name is not taken for a file's", () => {
  const stderr = "townclock: cannot write out/: that is a folder's name\n";
  const cwd = scratch(INPUTS);
  expect(townclock(["export", "csv", "parts/starter.json", "-o", "out/"], { cwd })).toMatchObject({
    status: 2,
    stderr,
  });
});

test("init replaces nothing, by any name", () => {
  const cwd = scratch({ "town.json": "mine" });
  expect([townclock(["init", "new/../town.json"], { cwd }).status, read(cwd, "town.json")]).toEqual([2, "mine"]);
});
