// A town in many files keeps its parts wherever it goes: to the disk, a link, a report, storage or another window.
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { scratch, writeFiles } from "../cli/command.js";
import { workbookOf } from "../support/workbook.mjs";
import { eventually } from "./support/browser.js";
import { serve } from "./support/chromium.mjs";
import { changed, DALE, dale, dropDale, textsInZip, WORKBOOK } from "./support/dale.js";
import { townclock, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const WITH_WORKBOOK = {
  "townclock.json": '{ "infer": true, "include": ["week.xlsx", "npcs/ben.json"] }',
  "week.xlsx": WORKBOOK,
  "private.json": '{ "salaries": 1 }',
};
const HARBOUR_FOLK = ["Maren", "Osric", "Tilde", "Ben"];

async function rename(town, path, from, to) {
  await town.showFile(path);
  await town.replace(`"name": "${from}"`, `"name": "${to}"`);
}

test("Download gives the edited files, all of them with the others byte for byte, or the command's bundle", async () => {
  const town = await open();
  const folder = await dropDale(town);
  const bundle = await town.downloadChoice(/^One contract/);
  expect([bundle.name, bundle.text.trim()]).toEqual(["dale.bundle.json", townclock("bundle", folder).trim()]);

  await rename(town, "npcs/ada.json", "Ada", "Adele");
  await rename(town, "npcs/ben.json", "Ben", "Bert");
  await town.reload();
  const edits = { ...changed("npcs/ada.json", '"Ada"', '"Adele"'), ...changed("npcs/ben.json", '"Ben"', '"Bert"') };
  expect(textsInZip(await town.downloadChoice(/^The 2 edited files/))).toEqual(edits);
  const all = await town.downloadChoice(/^All 5 files/);
  expect([all.name, textsInZip(all)]).toEqual(["dale.zip", { ...DALE, ...edits }]);

  await town.showFile("places.json");
  await town.replace('"mill"', '"forge"');
  await town.click("Download", /^One contract/);
  await eventually(() => town.notices()).toContain("A town with errors");
});

test("a link holds the parts, a workbook too, and none of the folder's other files", async () => {
  const town = await open();
  await dropDale(town, WITH_WORKBOOK);
  const other = await open({ url: await town.shareLink() });
  expect([await other.files(), await other.lanes()]).toEqual([["dale"], HARBOUR_FOLK]);
  const files = textsInZip(await other.downloadChoice(/^All 3 files/));
  expect(files).toMatchObject({ "week.xlsx": `${WORKBOOK}`, "npcs/ben.json": DALE["npcs/ben.json"] });
});

test("a report plays a town with a workbook from file:// with no network", async () => {
  const page = join(scratch(), "dale.html");
  townclock("report", dale(WITH_WORKBOOK), "-o", page);
  const town = await open({ url: pathToFileURL(page).href, offline: true });
  expect([await town.files(), await town.lanes()]).toEqual([["dale"], HARBOUR_FOLK]);
  await town.showFile("week.xlsx");
  await eventually(() => town.text("#cell-4-1")).toBe("Maren");
});

test("two windows edit different parts, and a saved scenario goes to the root", async () => {
  const first = await open();
  await dropDale(first);
  const second = await first.anotherWindow();
  await Promise.all([first.showFile("npcs/ada.json"), second.showFile("npcs/ben.json")]);
  await rename(first, "npcs/ada.json", "Ada", "Adele");
  await rename(second, "npcs/ben.json", "Ben", "Bert");
  await second.addWhatIf("Fog");
  await second.click("Save the scenario", "Add to the contract");
  await eventually(() => second.notices()).toContain("to townclock.json");
  for (const town of [first, second]) await eventually(() => town.lanes()).toEqual(["Adele", "Bert", "cleo"]);
  await eventually(() => first.texts("select.scenario option")).toContain("What if");
  await first.reload();
  expect(await first.files()).toEqual(["millbrook.json", "dale"]);
  expect(Object.keys(textsInZip(await first.downloadChoice(/^The 3 edited files/)))).toContain("townclock.json");
});

test("Compare takes the town as it was opened, an earlier folder, or one earlier part", async () => {
  const town = await open();
  await dropDale(town);
  await town.showFile("npcs/ben.json");
  await town.replace('"locationId": "mill"', '"locationId": "gate"');
  await town.showFile("places.json");
  await town.tab("Compare");
  await town.click("Compare with the version before my edits");
  await town.page.locator(".finding > button").first().click();
  await town.click("Go to the text (ben.json:4)");
  await eventually(async () => [await town.shownFile(), await town.activeLine()]).toEqual([
    "npcs/ben.json",
    expect.stringContaining("grind"),
  ]);

  const whoChanged = async () => [
    ...new Set((await town.findings()).map((text) => /ada|ben|cleo/i.exec(text)[0].toLowerCase())),
  ];
  await town.click("Stop comparing");
  await town.choose("Choose the earlier version…", dale(changed("npcs/ada.json", "gate", "mill")));
  await eventually(whoChanged).toEqual(["ada", "ben"]);
  await town.click("Stop comparing");
  await town.choose("Choose one earlier file…", { "week.csv": DALE["design/week.csv"].replace("mill", "gate") });
  await eventually(whoChanged).toEqual(["cleo"]);
});

test("a served town follows each part and new files, and a save never destroys an edit", async () => {
  const folder = dale();
  const server = await serve(folder);
  onTestFinished(() => server.stop());
  const town = await open({ url: server.url });
  const second = await town.anotherWindow();
  await rename(town, "npcs/ada.json", "Ada", "Adele");
  await town.showFile("design/week.csv");
  writeFiles(folder, changed("design/week.csv", "cleo", "cora"));
  await eventually(() => town.text("#cell-3-1")).toBe("cora");
  writeFiles(folder, { "npcs/dora.json": DALE["npcs/ben.json"].replace('"ben"', '"dora"').replace("Ben", "Dora") });
  rmSync(join(folder, "npcs/ben.json"));
  for (const window of [town, second]) await eventually(() => window.lanes()).toEqual(["Adele", "Dora", "cora"]);
  await town.reload();
  expect([await town.files(), await town.lanes()]).toEqual([["dale"], ["Adele", "Dora", "cora"]]);

  writeFiles(folder, changed("npcs/ada.json", '"Ada"', '"Agnes"'));
  await eventually(() => town.lanes()).toEqual(["Agnes", "Dora", "cora"]);
  for (const window of [town, second]) await eventually(() => window.files()).toEqual(["dale (my edits)", "dale"]);
  await town.click(/^dale \(my edits\)/);
  await eventually(() => town.lanes()).toEqual(["Adele", "Dora", "cora"]);
});

test("a served town agrees with the command about links, and about --root", async () => {
  const folder = dale(changed("townclock.json", '"places.json"', '"places.json", "../shared/more.json"'));
  writeFiles(join(folder, ".."), { "shared/more.json": "{}", "shared/other.json": "{}" });
  symlinkSync("../../shared/other.json", join(folder, "npcs/out.json"));
  symlinkSync("ben.json", join(folder, "npcs/twin.json"));
  for (const [args, outside, fileCount] of [
    [[], 2, 5],
    [["--root", join(folder, "..")], 0, 7],
  ]) {
    const server = await serve(folder, ...args);
    onTestFinished(() => server.stop());
    const town = await open({ url: server.url });
    expect(await town.findings()).toEqual(Array(outside).fill(expect.stringContaining("include-outside")));
    const other = await open({ fragment: new URL(await town.shareLink()).hash });
    expect(await other.findings()).toEqual(await town.findings());
    expect(await town.fileList()).toHaveLength(fileCount);
  }
});

test("a served workbook is followed, and keeps the root that a saved scenario gave it", async () => {
  const folder = scratch({ "week.xlsx": WORKBOOK });
  const server = await serve(join(folder, "week.xlsx"));
  onTestFinished(() => server.stop());
  const town = await open({ url: server.url });
  await town.addWhatIf("Fog");
  await town.click("Save the scenario", "Add to the contract");
  await eventually(() => town.scenario()).toBe("What if");
  await town.reload();
  writeFiles(folder, {
    "week.xlsx": Buffer.from(
      workbookOf([
        ["NPC", "Start", "Activity", "Place"],
        ["cleo", "06:00", "Work", "mill"],
      ]),
    ),
  });
  await eventually(() => town.lanes()).toEqual(["cleo"]);
  expect([await town.files(), await town.chips()]).toEqual([["week.xlsx"], ["Fog, 09:00–24:00"]]);
});
