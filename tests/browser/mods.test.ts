import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../cli/command.js";
import { sketch, tmx } from "../maps/writers.js";
import { eventually } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();

const SCHEDULE = `{
  // The game allows comments.
  "spring": "800 Town 10 12 2/1200 Beach 30 8 2/1800 Town 14 20 0",
  "Sun": "900 Town 10 12 7/1800 Town 14 20 0"
}`;
const MOD = {
  "Fisher Mod/content.json": JSON.stringify({
    Format: "2.0.0",
    Changes: [{ Action: "Load", Target: "Characters/schedules/Nell", FromFile: "assets/nell.json" }],
  }),
  "Fisher Mod/assets/nell.json": SCHEDULE,
  "Fisher Mod/assets/portrait.png": "not JSON",
};

test("a dropped Stardew mod is imported and played, with its faults at its own file and line", async () => {
  const folder = scratch(MOD);
  const town = await open();
  await town.drop(join(folder, "Fisher Mod"));
  await town.shows("Fisher Mod");
  expect(await town.lanes()).toEqual(["Nell"]);
  await town.showPlaces();
  expect(await town.texts(".row.heading b")).toEqual(expect.arrayContaining(["Town", "Beach"]));

  await town.page.locator(".finding > button", { hasText: "nell.json:4" }).click();
  expect(await town.activeLine()).toContain('"Sun"');
  await town.replace("12 7", "12 2");
  expect(await town.text(".review")).toContain("No issues");
  expect((await town.download("Download this file")).text).toBe(SCHEDULE.replace("12 7", "12 2"));
  await town.field("File").selectOption("");
  expect(JSON.parse((await town.download("Download this file")).text).npcs).toHaveLength(1);
});

test("a mod's folder can be chosen, and so can a bare schedule file", async () => {
  const folder = scratch(MOD);
  const town = await open({ files: { "Otto.json": SCHEDULE } });
  expect(await town.lanes()).toEqual(["Otto"]);
  await town.click("Open");
  await town.choose(/^A folder…/, join(folder, "Fisher Mod"));
  await town.shows("Fisher Mod");
  expect(await town.lanes()).toEqual(["Nell"]);
});

const [CONTENT, NELL] = Object.keys(MOD);

async function openMod(files = MOD) {
  const town = await open();
  await town.drop(join(scratch(files), "Fisher Mod"));
  await town.shows("Fisher Mod");
  return town;
}

async function edit(town, path, text, replacement) {
  await town.tab("Source");
  await town.field("File").selectOption(path);
  await town.replace(text, replacement);
}

function unzip({ bytes }) {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, file]) => [path, strFromU8(file)]));
}

test("Download gives the files that were edited, and those are marked", async () => {
  const manifest = { "Fisher Mod/manifest.json": '{ "Name": "Fisher" }' };
  const town = await openMod({ ...MOD, ...manifest });
  expect(unzip(await town.download())).toEqual({ [CONTENT]: MOD[CONTENT], [NELL]: SCHEDULE, ...manifest });

  await edit(town, NELL, "12 7", "12 2");
  const mended = SCHEDULE.replace("12 7", "12 2");
  expect(await town.download()).toMatchObject({ name: "nell.json", text: mended });
  const options = await town.field("File").locator("option").allTextContents();
  expect(options.filter((label) => label.includes("edited"))).toEqual([`${NELL} (edited)`]);

  await edit(town, CONTENT, "2.0.0", "2.1.0");
  const both = await town.download();
  expect([both.name, unzip(both)]).toEqual([
    "Fisher Mod.zip",
    { [CONTENT]: MOD[CONTENT].replace("2.0.0", "2.1.0"), [NELL]: mended },
  ]);
});

test("a mod that no longer imports downloads its edited file, and is not shared as an empty contract", async () => {
  const town = await open({ files: { "Otto.json": SCHEDULE } });
  await edit(town, "Otto.json", "spring", 'spring"');
  expect(await town.download()).toMatchObject({ name: "Otto.json", text: SCHEDULE.replace("spring", 'spring"') });
  await town.click("Share");
  expect(await town.notices()).toContain("no contract to share");
  await town.replace('spring"', "spring");
  expect(await town.notices()).toBe("");
});

test("a mod whose content.json is broken opens as that mod, at the fault", async () => {
  const town = await openMod({ ...MOD, [CONTENT]: MOD[CONTENT].slice(0, -2) });
  expect(await town.files()).toEqual(["millbrook.json", "Fisher Mod"]);
  await town.page.locator(".finding > button", { hasText: "content.json:1" }).first().click();
  await town.typeOver(MOD[CONTENT]);
  expect(await town.lanes()).toEqual(["Nell"]);
});

test("a broken schedule that was opened alone is imported once it is mended, and a contract typed over it is read as one", async () => {
  const town = await open({ files: { "Otto.json": SCHEDULE.replace('0",', '0"') } });
  expect(await town.findings()).toEqual([expect.stringContaining("json-syntax")]);
  await town.typeOver(SCHEDULE);
  await eventually(() => town.lanes()).toEqual(["Otto"]);
  expect(await town.text(".review")).not.toContain("not-a-contract");
  await town.typeOver(HAMLET);
  await eventually(() => town.lanes()).toEqual(["Ada", "Ben"]);
  expect(await town.findings()).toEqual([]);
});

test("a broken contract that is opened beside a schedule gets its own tab", async () => {
  const town = await open({
    files: { "town.json": HAMLET.replace('"routes": [', '"routes": [['), "Otto.json": SCHEDULE },
  });
  expect(await town.files()).toEqual(["millbrook.json", "town.json", "Otto.json"]);
  expect(await town.findings()).toEqual([expect.stringContaining("json-syntax")]);
});

test("two NPCs that Verify finds on one tile lead to their lines in the mod", async () => {
  const loading = (npc) => ({ Action: "Load", Target: `Characters/schedules/${npc}`, FromFile: `assets/${npc}.json` });
  const town = await openMod({
    [CONTENT]: JSON.stringify({ Format: "2.0.0", Changes: [loading("Nell"), loading("Otto")] }),
    "Fisher Mod/assets/Nell.json": '{\n"spring": "800 Beach 30 8 2"\n}',
    "Fisher Mod/assets/Otto.json": '{\n"spring": "800 Town 3 4 2",\n"fall_9": "900 Beach 30 8 0"\n}',
  });
  await town.tab(/^Verify/);
  await town.page.locator(".finding > button", { hasText: "Nell.json:2" }).click();
  await town.click(/^Otto's part.*Otto\.json:3/);
  await eventually(() => town.activeLine()).toContain('"fall_9"');
});

test("a dropped mod's maps are read, and a fault in one leads to its line", async () => {
  const loading = (Target, FromFile) => ({ Action: "Load", Target, FromFile });
  const location = (name) => ({ CreateOnLoad: { MapPath: `Maps/${name}` } });
  const hut = sketch(["...", "..."]);
  hut.layers[0].name = "Back";
  const folder = scratch({
    "Hut Mod/content.json": {
      Format: "2.0.0",
      Changes: [
        loading("Characters/schedules/Nell", "nell.json"),
        loading("Maps/Hut", "hut.tmx"),
        loading("Maps/Shed", "shed.tbin"),
        { Action: "EditData", Target: "Data/Locations", Entries: { Hut: location("Hut"), Shed: location("Shed") } },
      ],
    },
    "Hut Mod/nell.json": { spring: "0 Hut 1 1 2/900 Hut 2 1 2", Sun: "0 Shed 1 1 2/900 Shed 40 1 2" },
    "Hut Mod/hut.tmx": tmx(hut).replace("0,0,0,0,0,0", "0,0"),
    "Hut Mod/shed.tbin": readFileSync(join(import.meta.dirname, "../fixtures/maps/shed.tbin")),
  });
  const town = await open();
  await town.drop(join(folder, "Hut Mod"));
  await town.shows("Hut Mod");
  expect(await town.text(".review")).toContain("stardew-tile-off-map");
  await town.page.locator(".finding > button", { hasText: "hut.tmx:3" }).click();
  expect(await town.activeLine()).toContain('<layer name="Back"');
  await town.replace("0,0", "0,0,0,0,0,0");
  expect(await town.text(".review")).not.toContain("hut.tmx");
  expect(await town.text(".review")).toContain("stardew-tile-off-map");
});
