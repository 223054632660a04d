// Opening a town in many files, and finding one's way in it.
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../cli/command.js";
import { eventually, seriousViolations } from "./support/browser.js";
import { changed, DALE, dale, dropDale } from "./support/dale.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const EVERYONE = ["Ada", "Ben", "cleo"];
const LISTED = ["townclock.json", "design/week.csv", "npcs/ada.json", "npcs/ben.json", "places.json"];
const DORA = DALE["npcs/ben.json"].replace('"ben"', '"dora"').replace("Ben", "Dora");

test("a folder opens as one town, beside the contracts that it does not include, and keeps its other files", async () => {
  const town = await open();
  await dropDale(town, {
    "drafts/dora.json": DORA,
    "old/hamlet.json": HAMLET,
    "tsconfig.json": '{ "include": ["**/*"], "compilerOptions": {} }',
  });
  expect([await town.files(), await town.lanes()]).toEqual([["millbrook.json", "dale", "hamlet.json"], EVERYONE]);
  expect([await town.findings(), await town.notices()]).toEqual([[], ""]);
  expect(await town.fileList()).toEqual(LISTED);
  expect(await town.fileList("Not included")).toEqual(["drafts/dora.json", "old/hamlet.json", "tsconfig.json"]);
  await town.click(/dora\.json/);
  expect(await town.text(".stage .banner")).toContain("not checked or played");
  expect(await seriousViolations(town.page)).toEqual([]);

  await town.showFile("townclock.json");
  await town.replace('"places.json"', '"places.json", "drafts/*.json"');
  expect(await town.lanes()).toEqual(["Dora", ...EVERYONE]);
  expect(await town.fileList()).toContain("drafts/dora.json");
});

test("the example town in many files plays with no issue, and a town of JSON files loads no table library", async () => {
  const town = await open();
  const requests = [];
  town.page.context().on("request", (request) => requests.push(request.url()));
  await town.reload();
  await dropDale(town, changed("townclock.json", ', "design/week.csv"', ""));
  expect([await town.lanes(), requests.filter((url) => url.includes("tables"))]).toEqual([["Ada", "Ben"], []]);
  await town.click("Open", /^Saltmarsh/);
  await town.shows("saltmarsh");
  expect([await town.lanes(), await town.findings()]).toEqual([expect.arrayContaining(["Hild", "merrin"]), []]);
  expect(requests.filter((url) => url.includes("tables"))).toHaveLength(1);
});

test("files that are picked without their folders go where the root looks for them", async () => {
  const town = await open();
  const flat = Object.entries(DALE).map(([path, text]) => [path.split("/").at(-1).replace("townclock", "main"), text]);
  await town.upload(Object.fromEntries(flat), "main.json");
  expect([await town.lanes(), await town.findings()]).toEqual([EVERYONE, []]);
  expect(await town.fileList()).toEqual(["main.json", ...LISTED.slice(1)]);
});

test("an include may leave the root's folder for another that was opened with it", async () => {
  const { "places.json": places, ...own } = {
    ...DALE,
    ...changed("townclock.json", "places.json", "../shared/places.json"),
  };
  const inFolder = Object.entries(own).map(([path, text]) => [`dale/${path}`, text]);
  const folder = scratch({ ...Object.fromEntries(inFolder), "shared/places.json": places });
  const town = await open();
  await town.drop(folder);
  await town.shows("dale");
  expect([await town.findings(), await town.fileList()]).toEqual([[], expect.arrayContaining(["shared/places.json"])]);
});

test("parts with no root open as one town under a root that is made for them, or separately", async () => {
  const files = {
    "places.json": DALE["places.json"],
    "ben.json": DALE["npcs/ben.json"],
    "week [2].csv": DALE["design/week.csv"],
  };
  const town = await open();
  await town.upload(files, "town");
  expect([await town.lanes(), await town.findings()]).toEqual([["Ben", "cleo"], []]);
  expect(await town.notices()).toContain("open as one town, under a townclock.json that was made here");
  await town.click("Open them separately");
  await town.shows("ben.json");
  expect(await town.files()).toEqual(["millbrook.json", "ben.json", "places.json", "week [2].csv"]);
});

test("a root by itself says what is missing, and takes those files as they are dropped", async () => {
  const [town, folder] = [await open(), dale()];
  await town.drop(join(folder, "townclock.json"));
  await town.shows("townclock.json");
  expect(await town.text(".missing-files")).toContain("not here");
  expect((await town.findings()).join()).toMatch(/places\.json.*npcs\/\*\.json.*design\/week\.csv/s);
  for (const [paths, lanes] of [
    [["npcs/ben.json"], ["Ben"]],
    [["npcs"], ["Ada", "Ben"]],
    [["places.json", "design/week.csv"], EVERYONE],
  ]) {
    await town.drop(...paths.map((path) => join(folder, path)));
    await eventually(() => town.lanes()).toEqual(lanes);
  }
  await town.reload();
  expect([await town.files(), await town.findings()]).toEqual([["millbrook.json", "townclock.json"], []]);
  expect(await town.fileList()).toEqual(LISTED);
});

test("a root by itself is made whole by its own folder, and takes no other contract", async () => {
  const [town, folder] = [await open(), dale({ "drafts/dora.json": DORA, "old/places.json": "{}" })];
  await town.drop(join(folder, "townclock.json"));
  await town.shows("townclock.json");
  await town.upload({ "hamlet.json": HAMLET });
  await town.click("townclock.json");
  await town.drop(folder);
  await eventually(() => town.lanes()).toEqual(EVERYONE);
  expect(await town.files()).toEqual(["millbrook.json", "townclock.json", "hamlet.json"]);
  expect(await town.findings()).toEqual([]);
  expect(await town.fileList("Not included")).toEqual(["drafts/dora.json", "old/places.json"]);
});

test("a newer save of a part takes its place, but never that of edits", async () => {
  const town = await open();
  await dropDale(town);
  const newer = (name) => ({ "ben.json": DALE["npcs/ben.json"].replace("Ben", name) });
  await town.upload(newer("Bert"), "dale");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bert", "cleo"]);
  await town.click("Open in a new tab instead");
  await town.shows("ben.json");
  await town.click("Close ben.json", "dale");
  await eventually(() => town.lanes()).toEqual(EVERYONE);

  await town.showFile("npcs/ben.json");
  await town.replace('"name": "Ben"', '"name": "Benno"');
  await town.upload(newer("Bruno"));
  expect(await town.notices()).toContain("dale keeps your edits of ben.json");
  await town.click(/^dale/);
  await eventually(() => town.lanes()).toEqual(["Ada", "Benno", "cleo"]);
});

test("an issue and its related place lead into their own files, where a quick fix is made", async () => {
  const town = await open();
  const twin = { "more.json": '{\n"locations": [{ "locationId": "gate", "bindingType": "Home" }] }' };
  await dropDale(
    town,
    changed("npcs/ben.json", '"mill"', '"milll"'),
    changed("townclock.json", '"npcs', '"more.json", "npcs'),
    twin,
  );
  expect(await town.fileList()).toEqual(expect.arrayContaining(["more.json 1", "npcs/ada.json", "npcs/ben.json 1"]));
  await town.field("With issues").check();
  expect(await town.fileList()).toEqual(["more.json 1", "npcs/ben.json 1"]);

  await town.tab(/^Issues/);
  await town.click(/more\.json:2/, /\(places\.json:2\)/);
  await eventually(() => town.shownFile()).toBe("places.json");
  expect(await town.activeLine()).toContain('"gate"');
  await town.click(/ben\.json:4/);
  await eventually(() => town.texts(".cm-lintRange")).toEqual(['"milll"']);
  await town.click("Change to “mill”");
  await eventually(() => town.findings()).toHaveLength(1);
  expect((await town.downloadChoice(/^The edited file/)).text).toBe(DALE["npcs/ben.json"]);
});

test("the inspector's links lead to the routine, the NPC, the place and the row, and the evaluators agree", async () => {
  const town = await open();
  await dropDale(town);
  expect(await town.inspector()).toMatch(/From the routine guard/);
  const follow = (name) => town.page.locator(".npc-details .link", { hasText: name }).first().click();
  for (const [name, path, text] of [
    ["guard", "townclock.json", '"watch"'],
    ["gate", "places.json", '"gate"'],
    ["Ada", "npcs/ada.json", "{"],
  ]) {
    await follow(name);
    await eventually(async () => [await town.shownFile(), await town.activeLine()]).toEqual([
      path,
      expect.stringContaining(text),
    ]);
  }
  await town.lane("cleo").getByRole("button").click();
  expect(await town.inspector()).not.toContain("routine");
  await follow("08:00");
  await eventually(() => town.chosenCell()).toMatch(/^[A-E]3 /);
  await town.tab("Evaluators");
  await eventually(() => town.text(".evaluators figure:last-child")).toContain('"mill"');
});

test("completion in a part offers its own keys, and the whole town's ids", async () => {
  const town = await open();
  await dropDale(town);
  const offered = async (path, text, typed) => {
    await town.showFile(path);
    await town.replace(text, typed);
    await town.press("Control+Space");
    await town.page.locator(".cm-completionLabel").first().waitFor();
    return town.texts(".cm-completionLabel");
  };
  expect(await offered("npcs/ben.json", 'mill" }', "")).toEqual(["gate", "lodge", "mill"]);
  await town.press("Escape", "ControlOrMeta+z");
  const keys = await offered("npcs/ada.json", '"name": "Ada"', "");
  expect([keys.includes("tags"), keys.includes("routes")]).toEqual([true, false]);
  await town.press("Escape");
  expect(await offered("npcs/ada.json", 'guard"', "")).toEqual(["guard"]);
});

test("a Verify finding leads into its file, also after lines were added above it", async () => {
  const rare =
    '"variants": [{ "variantId": "odd", "when": { "flags": ["fair"] }, "mode": "Overlay", "blocks": [{ "start": "09:00", "end": "10:00", "activity": "Idle", "locationId": "gate" }] }], "blocks"';
  const expectations =
    '{ "expectations": [\n{ "expectationId": "open", "locationId": "mill", "npcId": "ben", "start": "09:00", "end": "10:00" }], "locations"';
  const town = await open();
  await dropDale(
    town,
    changed("npcs/ben.json", '"blocks"', rare),
    changed("places.json", '{ "locations"', expectations),
  );
  await town.tab("Verify");
  await eventually(() => town.findings()).toEqual([expect.stringContaining("places.json:2")]);
  await town.showFile("places.json");
  await town.replace('"expectations"', '\n\n"expectations"');
  await town.showFile("npcs/ada.json");
  await town.click(/expectation-failed/);
  await eventually(async () => [await town.shownFile(), await town.activeLine()]).toEqual([
    "places.json",
    expect.stringContaining('"npcId": "ben"'),
  ]);
});

test("a town that lacks nothing takes another NPC that its glob matches, but no town and no sheet", async () => {
  const town = await open();
  await dropDale(town, changed("townclock.json", "design/week.csv", "design/*.csv"));
  await town.upload({ "dora.json": DORA }, "dale");
  await eventually(() => town.notices()).toContain("Added npcs/dora.json to dale.");
  for (const files of [{ "hamlet.json": HAMLET }, { "mine.csv": DALE["design/week.csv"] }]) {
    await town.click("dale");
    await town.upload(files);
  }
  await town.drop(dale(changed("npcs/ben.json", "Ben", "Bert")));
  await town.shows("dale (2)");
  await town.click("dale");
  await eventually(() => town.lanes()).toEqual(["Ada", "Ben", "Dora", "cleo"]);
});

test("while the root is being mended, the last good day stays and the files stay listed", async () => {
  const town = await open();
  await dropDale(town);
  await town.replace('"include": [', '"include": [[');
  expect([await town.fileList(), await town.lanes()]).toEqual([["townclock.json 1", ...LISTED.slice(1)], EVERYONE]);
  await town.reload();
  await town.replace('"include": [[', '"include": [');
  await eventually(() => town.lanes()).toEqual(EVERYONE);
});

test("a town of 1,000 files is listed, searched and worked by the keyboard", async () => {
  const villager = (number) =>
    DORA.replace('"dora"', `"v${number}"`).replace('"mill"', number === 777 ? '"milll"' : '"mill"');
  const town = await open();
  await dropDale(
    town,
    Object.fromEntries(Array.from({ length: 1000 }, (_, number) => [`npcs/v${number}.json`, villager(number)])),
  );
  expect(await town.fileList()).toHaveLength(1000);
  await town.click("Show more (5 left)");
  await town.field("Find a file").fill("V77");
  expect(await town.fileList()).toHaveLength(11);
  await town.field("With issues").focus();
  await town.press("Tab", "End", "ArrowUp", "ArrowUp", "Enter");
  expect([await town.shownFile(), await town.texts(".cm-lintRange")]).toEqual(["npcs/v777.json", ['"milll"']]);
});
