import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, townclock, townclockJson, writeFiles } from "./command.js";

const SCHEDULE = { spring: "900 Town 10 12 2/1800 Saloon 5 6 0" };
const loading = (npc, file) => ({ Action: "Load", Target: `Characters/schedules/${npc}`, FromFile: file });
const mod = (schedule = SCHEDULE, more = []) =>
  scratch({
    "[CP] Mod/content.json": { Format: "2.0.0", Changes: [loading("Ada", "assets/ada.json"), ...more] },
    "[CP] Mod/assets/ada.json": schedule,
    "outside.json": SCHEDULE,
  });
const run = (args, cwd) => townclock(["import", "stardew", ...args], { cwd });
const npcIds = (contract) => JSON.parse(contract).npcs.map(({ npcId }) => npcId);

test("a mod gives one contract, however its path is written", () => {
  const cwd = mod();
  const paths = ["[CP] Mod", "./[CP] Mod/content.json", join(cwd, "[CP] Mod")];
  const answers = [...paths.map((path) => run([path], cwd)), run([".."], join(cwd, "[CP] Mod/assets"))];
  for (const { status, stdout } of answers) expect([status, npcIds(stdout)]).toEqual([0, ["Ada"]]);
});

test("faults are shown in the mod's own file, and the contract is still written", () => {
  const cwd = mod({ ...SCHEDULE, Mon: "GOTO nowhere", Tue: "900 Town ten 12" });
  const stdout = expect.stringMatching(/^\[CP\] Mod\/assets\/ada.json:4:\d+: error.*\n +4 \| +"Tue"/m);
  expect(run(["[CP] Mod", "-o", "town.json"], cwd)).toMatchObject({ status: 1, stdout });
  expect(npcIds(readFileSync(join(cwd, "town.json"), "utf8"))).toEqual(["Ada"]);
});

test("JSON output is one document, with the contract inside", () => {
  const { result } = townclockJson(["import", "stardew", "[CP] Mod"], { cwd: mod() });
  expect([result.npcCount, npcIds(result.contract)]).toEqual([1, ["Ada"]]);
});

test("nothing outside the folder is read", () => {
  const cwd = mod(SCHEDULE, [
    loading("Bob", "../outside.json"),
    loading("Cy", "link.json"),
    loading("Di", "up/outside.json"),
  ]);
  symlinkSync("../outside.json", join(cwd, "[CP] Mod/link.json"));
  symlinkSync("..", join(cwd, "[CP] Mod/up"));
  const { stdout, stderr } = run(["[CP] Mod"], cwd);
  expect(npcIds(stdout)).toEqual(["Ada"]);
  expect(stderr).toContain("passed over [CP] Mod/link.json");
});

test("it writes over its own earlier contract, and never over the mod", () => {
  const cwd = mod();
  const into = (file) => run(["[CP] Mod", "-o", `[CP] Mod/${file}`], cwd).status;
  expect([into("town.json"), into("town.json"), into("content.json"), into("assets/ada.json")]).toEqual([0, 0, 2, 2]);
});

test.each(["town/parts", "town", "common"])("a bundle's issues still lead to the mod, from a part in %s", (folder) => {
  const cwd = mod();
  writeFiles(cwd, { "town/townclock.json": { include: `../${folder}/mod.json` } });
  run(["[CP] Mod", "-o", `${folder}/mod.json`], cwd);
  const bundle = () => townclock(["bundle", "town", "--root", ".", "-o", "out/game/town.json"], { cwd }).status;
  expect([bundle(), bundle()]).toEqual([0, 0]);
  const { blocks } = JSON.parse(readFileSync(join(cwd, "out/game/town.json"), "utf8")).npcs[0].schedule;
  expect(blocks.at(-1).importedFrom.file).toBe("../../[CP] Mod/assets/ada.json");
});

test("export csv says that a table cannot hold where blocks came from", () => {
  const input = run(["[CP] Mod"], mod()).stdout;
  expect(townclock(["export", "csv", "-"], { input }).stderr).toContain('leaves out "importedFrom"');
});

test("with no schedule to import it fails, and writes nothing", () => {
  const cwd = scratch({ "mod/manifest.json": { Name: "Hats", UniqueID: "a.hats" } });
  expect(run(["mod", "-o", "town.json"], cwd).status).toBe(1);
  expect(existsSync(join(cwd, "town.json"))).toBe(false);
});

test("-o - prints the contract, and the faults move to standard error", () => {
  const cwd = mod();
  const { stdout, stderr } = run(["[CP] Mod", "-o", "-", "--format", "junit"], cwd);
  expect([npcIds(stdout), existsSync(join(cwd, "-"))]).toEqual([["Ada"], false]);
  expect(stderr).toContain("<testsuites");
});
