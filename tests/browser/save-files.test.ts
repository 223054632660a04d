import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../cli/command.js";
import { eventually, host } from "./support/browser.js";
import { changed, DALE, dropDale } from "./support/dale.js";
import { HAMLET, townclock, useDashboard } from "./support/dashboard.js";
import { isMarkedEdited, openServed, PickerDisk, saveAndHear, waysOffered } from "./support/saving.js";

const open = useDashboard();

const withAda = (name) => HAMLET.replace('"name": "Ada"', `"name": "${name}"`);
const BEN = "npcs/ben.json";
const BERT = changed(BEN, '"Ben"', '"Bert"');

async function renameBen(town) {
  await town.showFile(BEN);
  await town.replace('"name": "Ben"', '"name": "Bert"');
}

async function saveBy(town, way, notice) {
  await town.press("ControlOrMeta+s");
  await town.click(way);
  await eventually(() => town.notices()).toContain(notice);
}

/** Drops Dale, with a handle of its folder. */
async function droppedDale() {
  const town = await open();
  const disk = await PickerDisk.of(town);
  await disk.write(DALE, "dale/");
  await disk.willDrop("dale", "directory");
  await dropDale(town);
  await renameBen(town);
  return { town, disk };
}

test("the first save asks for the original, and later ones do not, even after a reload", async () => {
  const town = await open({ files: { "town.json": HAMLET } });
  const disk = await PickerDisk.of(town, { "town.json": HAMLET, "other.json": "{}" });
  await town.renameAda("Adele");
  await town.press("ControlOrMeta+s");
  expect(await waysOffered(town)).toEqual(["Save over the original…", "Save as a new file…", "Download"]);
  await town.press("Enter");
  expect([await town.notices(), await isMarkedEdited(town)]).toEqual(["", true]);

  await disk.willPick("other.json");
  await saveBy(town, /^Save over/, "Nothing was saved.");
  await disk.willPick("town.json");
  await saveBy(town, /^Save over/, "Saved town.json.");
  expect(await disk.texts()).toEqual({ "town.json": withAda("Adele"), "other.json": "{}" });
  expect(await isMarkedEdited(town)).toBe(false);

  await town.reload();
  await town.replace("Adele", "Agnes");
  await saveAndHear(town, "Saved town.json.");
  expect((await disk.texts())["town.json"]).toBe(withAda("Agnes"));
});

test("a dropped folder is saved with no question, and only its edited file", async () => {
  const { town, disk } = await droppedDale();
  const theirs = changed("places.json", "gate", "door");
  await disk.write(theirs, "dale/");
  await saveAndHear(town, "Saved npcs/ben.json.");
  expect(await disk.texts("dale")).toEqual({ ...DALE, ...BERT, ...theirs });
});

test("if one file is newer or gone, none is written, and all can go to a new folder", async () => {
  const { town, disk } = await droppedDale();
  await town.showFile("npcs/ada.json");
  await town.replace('"name": "Ada"', '"name": "Adele"');
  const theirs = changed(BEN, '"Ben"', '"Bruno"');
  await disk.write(theirs, "dale/");
  await saveAndHear(town, "Nothing was saved. npcs/ben.json has changed on disk since your edits began.");
  expect(await disk.texts("dale")).toEqual({ ...DALE, ...theirs });
  await disk.remove(`dale/${BEN}`);
  await saveAndHear(town, "npcs/ben.json was deleted or moved.");

  await disk.willPick("dale");
  await town.click("Other ways to save…", /^Save in a new folder/);
  await eventually(() => town.notices()).toContain("npcs/ada.json is in that folder already.");
  expect(await disk.texts("dale")).not.toHaveProperty([BEN]);
  await disk.willPick("mine");
  await town.click("Other ways to save…", /^Save in a new folder/);
  await town.shows("mine");
  expect(await disk.texts("mine")).toEqual({ ...DALE, ...BERT, ...changed("npcs/ada.json", '"Ada"', '"Adele"') });
  expect(await isMarkedEdited(town)).toBe(false);
});

test("the same town, dropped from another folder, is saved there", async () => {
  const { town, disk } = await droppedDale();
  await town.press("ControlOrMeta+z");
  await disk.write(DALE, "copy/");
  await disk.willDrop("copy", "directory");
  await town.click(/^millbrook/);
  await dropDale(town);
  await renameBen(town);
  await saveAndHear(town, "Saved");
  expect([await disk.texts("dale"), await disk.texts("copy")]).toEqual([DALE, { ...DALE, ...BERT }]);
});

test("a real drop that the browser may not write to is left as it is", async () => {
  const town = await open();
  const folder = await dropDale(town);
  await renameBen(town);
  // The browser's own question cannot be answered from a test.
  await town.page.evaluate(() => {
    FileSystemHandle.prototype.requestPermission = async () => "denied";
  });
  await saveAndHear(town, "The browser was not allowed to write to dale.");
  expect(readFileSync(join(folder, BEN), "utf8")).toBe(DALE[BEN]);
});

test("a new town goes straight to a file of its own, and takes its name", async () => {
  const town = await open();
  const disk = await PickerDisk.of(town);
  await town.click("New");
  await disk.willPick("vale.json");
  await saveAndHear(town, "Saved vale.json.");
  await town.shows("vale.json");
  expect(await disk.texts()).toEqual({ "vale.json": (await town.download()).text });
  await town.typeOver(HAMLET);
  await town.press("ControlOrMeta+s");
  await eventually(() => disk.texts()).toEqual({ "vale.json": HAMLET });
});

test("a root that the page made is put beside its parts, once it is edited", async () => {
  const { "townclock.json": _root, "npcs/ada.json": _ada, ...parts } = DALE;
  const town = await open();
  const disk = await PickerDisk.of(town);
  await disk.write(parts, "parts/");
  await disk.willDrop("parts", "directory");
  await town.drop(
    join(scratch(Object.fromEntries(Object.entries(parts).map(([path, text]) => [`parts/${path}`, text]))), "parts"),
  );
  await town.shows("parts");
  await renameBen(town);
  await saveAndHear(town, "Saved npcs/ben.json.");
  expect(await disk.texts("parts")).toEqual({ ...parts, ...BERT });
  await town.showFile("townclock.json");
  await town.replace('"include"', '"name": "Dale", "include"');
  await saveAndHear(town, "Saved townclock.json.");
  expect(JSON.parse((await disk.texts("parts"))["townclock.json"]).name).toBe("Dale");
});

test("a mod that was opened with Open is saved in its own folder", async () => {
  const files = {
    "content.json":
      '{ "Changes": [{ "Action": "Load", "Target": "Characters/schedules/Pia", "FromFile": "assets/pia.json" }] }',
    "assets/pia.json": '{ "spring": "900 Town 1 1/1800 Saloon 2 2" }',
  };
  const folder = scratch(Object.fromEntries(Object.entries(files).map(([path, text]) => [`Pia/${path}`, text])));
  const town = await open();
  const disk = await PickerDisk.of(town);
  await disk.write(files, "Pia/");
  await town.click("Open");
  await town.choose(/^A folder…/, join(folder, "Pia"));
  await town.shows("Pia");
  await town.showFile("Pia/assets/pia.json");
  await town.replace("1800", "1900");
  await disk.willPick("elsewhere");
  await saveBy(town, /^Save over the originals/, "The folder elsewhere has no assets/pia.json.");
  await disk.willPick("Pia");
  await saveBy(town, /^Save over the originals/, "Saved Pia/assets/pia.json.");
  expect(await disk.texts("Pia")).toEqual({
    ...files,
    "assets/pia.json": files["assets/pia.json"].replace("1800", "1900"),
  });
  await town.click("See what changed");
  await eventually(() => town.text(".review")).toContain("in behaviour");
});

test("with no file access, Ctrl+S downloads the edited file, and the tab stays marked", async () => {
  const town = await open();
  await town.page.evaluate(() => delete globalThis.showSaveFilePicker);
  await dropDale(town);
  await renameBen(town);
  expect(await town.download("Save")).toMatchObject({ name: "ben.json", text: BERT[BEN] });
  expect([await town.notices(), await isMarkedEdited(town)]).toEqual([expect.stringContaining("downloads"), true]);
});

test("a report's tab that was saved keeps its text over a reload", async () => {
  const folder = scratch({ "town.json": HAMLET });
  townclock("report", join(folder, "town.json"), "-o", join(folder, "index.html"));
  const town = await open({ url: await host(folder, "/report/") });
  const disk = await PickerDisk.of(town, { "town.json": HAMLET });
  await town.renameAda("Adele");
  await disk.willPick("town.json");
  await saveBy(town, /^Save over/, "Saved town.json.");
  await town.reload();
  await town.click(/^town \(2\)/);
  await eventually(() => town.lanes()).toEqual(["Adele", "Ben"]);
});

test("a server that only reads leaves the saving to the browser, and its tab goes on following", async () => {
  const { town, folder } = await openServed(open, scratch({ "town.json": HAMLET }), "town.json", []);
  const disk = await PickerDisk.of(town, { "town.json": HAMLET });
  await town.renameAda("Adele");
  await disk.willPick("town.json");
  await saveBy(town, /^Save over/, "Saved town.json.");
  expect(await disk.texts()).toEqual({ "town.json": withAda("Adele") });
  writeFiles(folder, { "town.json": withAda("Agnes") });
  await eventually(() => town.lanes()).toEqual(["Agnes", "Ben"]);
  expect(await town.files()).toEqual(["town.json"]);
});

test("in a narrow window, Save appears without moving the page", async () => {
  const town = await open({ files: { "town.json": HAMLET }, viewport: { width: 400, height: 800 } });
  const height = async () => (await town.page.locator(".masthead").boundingBox()).height;
  const before = await height();
  await town.renameAda("Adele");
  expect([await town.button("Save").count(), await height()]).toEqual([1, before]);
});
