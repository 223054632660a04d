import { existsSync, linkSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch, townclock, townclockJson } from "./command.js";
import { harbour, LOST_OSK } from "./harbour.js";

test("writes one plain contract that behaves as the town does", () => {
  const cwd = scratch();
  const town = join(ROOT, "examples/saltmarsh");
  const stderr = "townclock: wrote the bundle to out/town.json\n";
  expect(townclock(["bundle", town, "-o", "out/town.json"], { cwd })).toMatchObject({ status: 0, stderr });
  const text = readFileSync(join(cwd, "out/town.json"), "utf8");
  expect(text).not.toMatch(/"(include|routineId|@\w+)"/);
  expect(townclockJson(["diff", town, "out/town.json"], { cwd }).result).toMatchObject({ valid: true, changed: false });
  expect(townclock(["bundle", town]).stdout).toBe(text);
  expect(townclockJson(["bundle", town]).result.contract).toBe(text);
});

test("writes nothing when the town has errors", () => {
  const cwd = scratch({ ...harbour({ "npcs/osk.json": LOST_OSK }), "out.json": "earlier" });
  const stderr = "townclock: did not write out.json\n";
  expect(townclock(["bundle", ".", "-o", "out.json"], { cwd })).toMatchObject({ status: 1, stderr });
  expect(readFileSync(join(cwd, "out.json"), "utf8")).toBe("earlier");
  expect(townclock(["bundle", "."], { cwd })).toMatchObject({ status: 1, stdout: "" });
});

test.each(["townclock.json", "npcs/../places.json", "soft.json", "hard.json"])("never overwrites %s", (output) => {
  const cwd = scratch(harbour());
  symlinkSync("npcs/osk.json", join(cwd, "soft.json"));
  linkSync(join(cwd, "npcs/osk.json"), join(cwd, "hard.json"));
  const before = readFileSync(join(cwd, output), "utf8");
  const stderr = expect.stringContaining(`cannot write ${output}: it is`);
  expect(townclock(["bundle", ".", "-o", output], { cwd })).toMatchObject({ status: 2, stderr });
  expect(readFileSync(join(cwd, output), "utf8")).toBe(before);
});

test.each(["npcs/all.json", "cast/all.json"])("refuses %s, which the town's glob would match", (output) => {
  const cwd = scratch(harbour());
  symlinkSync("npcs", join(cwd, "cast"));
  const stderr = expect.stringContaining("the town would include it");
  expect(townclock(["bundle", ".", "-o", output], { cwd })).toMatchObject({ status: 2, stderr });
  expect(existsSync(join(cwd, output))).toBe(false);
});
