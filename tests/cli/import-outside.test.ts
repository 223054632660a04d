import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, townclock, townclockJson } from "./command.js";

const loading = (npc) => ({
  Format: "2.0.0",
  Changes: [{ Action: "Load", Target: `Characters/schedules/${npc}`, FromFile: "days.json" }],
});
const SAM = "Game/Content (unpacked)/Characters/schedules/Sam.json";
const ADA = "Game/Mods/Millpond/days.json";
const folder = () =>
  scratch({
    "Game/Content/Characters/schedules/Sam.xnb": "XNB",
    [SAM]: '{\n"Fri": "900 Town 10 12 2"\n}',
    "Game/Mods/Millpond/content.json": loading("Ada"),
    [ADA]: '{\n\n"spring": "800 Town 10 12 0/1800 Saloon 5 6 0"\n}',
    "Game/Mods/Harbour/content.json": loading("Odo"),
    "Game/Mods/Harbour/days.json": '{ "Tue": "1900 Saloon 5 6 7" }',
    "Quay/content.json": loading("Pim"),
    "Quay/days.json": '{ "Wed": "1900 Saloon 5 6 0" }',
    "out/.keep": "",
  });
const importing = (cwd, ...args) => townclock(["import", "stardew", "Game/Mods/Millpond", ...args], { cwd });

function imported() {
  const cwd = folder();
  expect(importing(cwd, "--game", "Game", "-o", "out/town.json").status).toBe(0);
  return cwd;
}

test("--game and each --with add NPCs to check against, and no faults", () => {
  const args = ["--game", "Game/Content (unpacked)", "--with", "Game/Mods", "--with", "Quay", "--format", "json"];
  const { issues, contract } = JSON.parse(importing(folder(), ...args).stdout);
  expect([issues, JSON.parse(contract).npcs.map(({ npcId }) => npcId)]).toEqual([[], ["Ada", "Odo", "Pim", "Sam"]]);
});

test.each([
  [["--game", "Game/Content"], /no unpacked schedule.*StardewXnbHack/],
  [["--game", "nowhere"], /--game takes a folder, and nowhere does not exist/],
  [["--with", "Quay/days.json"], /--with takes a folder, and Quay\/days.json is a file/],
  [["--with", "Game/Content (unpacked)"], /no mod is in/],
  [["--with", "Quay", "-o", "Quay/days.json"], /cannot write Quay\/days.json/],
])("%j is refused", (args, message) => {
  expect(importing(folder(), ...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("verify shows the mod's line, and then the other NPC's", () => {
  const { stdout } = townclock(["verify", "out/town.json"], { cwd: imported() });
  const [heading, line, underline, note, otherLine] = stdout.split("\n");
  expect(heading).toMatch(`${ADA}:3:12: warning[over-capacity]: Both Ada`);
  expect([line, underline]).toEqual([
    '    3 | "spring": "800 Town 10 12 0/1800 Saloon 5 6 0"',
    "      |            ^^^^^^^^^^^^^^^^",
  ]);
  expect([note, otherLine]).toEqual([expect.stringContaining(`${SAM}:2:9: note: Sam`), expect.stringContaining("Fri")]);
});

test("annotations and SARIF are at the mod's line, and JSON keeps the contract's too", () => {
  const cwd = imported();
  const verify = (format) => townclock(["verify", "out/town.json", "--format", format], { cwd }).stdout;
  expect(verify("github")).toMatch(`::warning file=${ADA},line=3,endLine=3,col=12,endColumn=28,`);
  expect(JSON.parse(verify("sarif")).runs[0].results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: ADA },
    region: { startLine: 3, startColumn: 12 },
  });
  expect(JSON.parse(verify("json")).issues).toMatchObject([
    {
      file: "out/town.json",
      related: [
        { imported: "own", file: ADA, line: 3 },
        { imported: "external", file: SAM, line: 2 },
      ],
    },
  ]);
});

test("the mod is found from the contract, wherever both are moved and whatever includes it", () => {
  const cwd = imported();
  mkdirSync(join(cwd, "moved"));
  for (const name of ["Game", "out"]) renameSync(join(cwd, name), join(cwd, "moved", name));
  writeFileSync(join(cwd, "moved/townclock.json"), JSON.stringify({ include: ["out/town.json"] }));
  for (const town of ["moved/out/town.json", "moved"])
    expect(townclockJson(["verify", town], { cwd }).result.issues.at(-1).related[0].file).toBe(`moved/${ADA}`);
});

test("a contract that was redirected finds the mod from the working folder", () => {
  const cwd = folder();
  writeFileSync(join(cwd, "out/town.json"), importing(cwd, "--game", "Game").stdout);
  expect(townclock(["verify", "out/town.json"], { cwd }).stdout).toMatch(`${ADA}:3:12: warning`);
});

test("without the mod, its line is still named", () => {
  const cwd = imported();
  rmSync(join(cwd, "Game"), { recursive: true });
  expect(townclock(["verify", "out/town.json"], { cwd }).stdout).toMatch(/^Game.*days.json:3:12: warning.*\n {2}Game/);
});
