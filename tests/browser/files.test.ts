import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { scratch, writeFiles } from "../cli/command.js";
import { eventually, host } from "./support/browser.js";
import { ROOT, serve } from "./support/chromium.mjs";
import { BROKEN, Dashboard, HAMLET, townclock, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const files = { "hamlet.json": HAMLET };

/** Drops files or folders from the disk, as the desktop would. */
async function drop({ page }, ...paths) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  const send = (type) => session.send("Input.dispatchDragEvent", { type, x: 700, y: 200, data });
  // The browser drops input that comes before the page's first paint, so hover until the page answers.
  await eventually(async () => {
    await send("dragEnter");
    await send("dragOver");
    return page.locator("body.dropping").count();
  }).toBe(1);
  await send("drop");
}

async function reload(town) {
  await town.page.reload();
  await town.settled();
}

test("contracts come by upload, drop and paste, in any encoding, each in a tab of its own", async () => {
  const utf16 = Buffer.from(`\ufeff${HAMLET.replace('"Ada"', '"Åda"')}`, "utf16le");
  const town = await open({ files: { "a.json": utf16, "b.json": BROKEN, "package.json": "{}" } });
  expect(await town.lanes()).toEqual(["Åda", "Ben"]);
  expect(await town.text(".notices")).toContain("package.json");

  await town.tab("Source");
  await drop(town, join(ROOT, "examples/broken.json"));
  await town.shows("broken.json");
  await town.page.evaluate((text) => navigator.clipboard.writeText(text), HAMLET);
  await town.page.getByRole("slider").press("ControlOrMeta+v");
  await town.shows("pasted.json");
  expect(await town.files()).toEqual(["millbrook.json", "a.json", "b.json", "broken.json", "pasted.json"]);
});

test("a file that is not UTF-8 opens, with a notice of how to save it", async () => {
  const town = await open({ files: { "ansi.json": Buffer.from(HAMLET.replace('"Ada"', '"Åda"'), "latin1") } });
  expect(await town.lanes()).toEqual(["\ufffdda", "Ben"]);
  expect(await town.text(".notices")).toMatch(/ansi\.json, line 18: .*UTF-8/);
});

test("a file in UTF-32 is refused as the command refuses it, with a notice of how to save it", async () => {
  const utf32 = Buffer.from(Uint32Array.from(HAMLET, (character) => character.codePointAt(0)).buffer);
  const town = await open({ files: { "wide.json": utf32 } });
  expect(await town.lanes()).toEqual([]);
  expect(await town.text(".notices")).toMatch(/wide\.json, line 1: .*UTF-32.*Save it as UTF-8/);
});

test("edits survive a reload, an upload of the same name and a closed tab, and download with their comments", async () => {
  const windows = HAMLET.replaceAll("\n", "\r\n");
  const town = await open({ files: { "hamlet.json": windows } });
  await town.renameAda("Adele");
  await town.click("What if…", "Fog", "Forward a minute");
  await town.settled();
  await reload(town);
  expect([await town.lanes(), await town.chips(), await town.clock()]).toEqual([
    ["Adele", "Ben"],
    ["Fog, 09:00–24:00"],
    "09:01",
  ]);

  await town.upload({ "hamlet.json": windows }, "hamlet (2).json");
  await town.click("Close hamlet.json", "Reopen");
  expect(await town.download()).toMatchObject({ name: "hamlet.json", text: windows.replace('"Ada"', '"Adele"') });
});

test("two windows that edit one file both keep their edits", async () => {
  const first = await open({ files });
  const second = new Dashboard(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.shows("hamlet.json");
  await first.renameAda("First");
  await second.renameAda("Second");
  expect(await second.text(".notices")).toContain("another window");
  await reload(second);
  const names = [];
  for (const tab of await second.page.getByTitle(/^hamlet/).all()) {
    await tab.click();
    await second.settled();
    names.push((await second.lanes())[0]);
  }
  expect(names).toEqual(["First", "Second"]);
});

test("a share link carries the contract, scenario, NPC and time, and no request does", async () => {
  const town = await open({ files });
  const requests = [];
  town.page.on("request", (request) => requests.push(request.url()));
  await town.lane("Ben").getByRole("button").click();
  await town.goTo("14:10");
  await town.click("What if…", "Fight");
  await town.settled();
  await town.click("Share");
  const link = await town.clipboard();
  expect(requests).toEqual([]);

  const other = await open({ url: link });
  expect([await other.files(), await other.clock(), await other.chips()]).toEqual([
    ["hamlet.json"],
    "14:10",
    ["Fight: Ben, 14:10–14:40"],
  ]);
  expect(await other.inspector()).toContain("Ben");
  expect((await other.download()).text).toBe(HAMLET);

  await other.page.goto(link.slice(0, -200));
  await eventually(() => other.text(".notices")).toContain("damaged");
  await other.page.goto(link.replace("#v1=", "#v2="));
  await eventually(() => other.text(".notices")).toContain("newer");
});

test("a link of version 1 opens", async () => {
  const town = await open({ fragment: readFileSync(join(ROOT, "tests/fixtures/browser/link-v1.txt"), "utf8").trim() });
  expect([await town.files(), await town.clock(), await town.chips()]).toEqual([
    ["hamlet.json"],
    "14:10",
    ["Rain, 14:00–24:00"],
  ]);
  expect(await town.inspector()).toMatch(/Ben\s+Walking to Barn/);
});

test("work that was saved in version 1 opens, and a later version's is left alone", async () => {
  const town = await open();
  const content = { kind: "contract", sources: [{ path: "kept.json", text: HAMLET, original: "{}" }] };
  const records = {
    "file:a": { version: 1, revision: "a", name: "kept.json", isFollowed: false, content },
    "view:a": { version: 1, seenAt: 2 ** 52, scenario: null, npcId: "ben", minute: 600 },
    "file:b": { version: 2 },
  };
  const store = (toPut) =>
    town.page.evaluate(async (toPut) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const tabs = (await done(indexedDB.open("townclock:/"))).transaction("tabs", "readwrite").objectStore("tabs");
      for (const [key, record] of Object.entries(toPut)) tabs.put(record, key);
      return done(tabs.getAllKeys());
    }, toPut);
  await store(records);
  await reload(town);
  await town.shows("kept.json");
  expect([await town.clock(), await town.inspector()]).toEqual(["10:00", expect.stringContaining("Ben")]);
  expect(await store({})).toContain("file:b");
});

test("serve follows saves, and a save never destroys edits made in the page", async () => {
  const folder = scratch();
  const save = (name) => writeFiles(folder, { "town.json": HAMLET.replace("Ben", name) });
  save("Ben");
  const server = await serve(join(folder, "town.json"));
  onTestFinished(() => server.stop());
  const town = await open({ url: server.url });
  expect(await town.files()).toEqual(["town.json"]);
  save("Bert");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bert"]);

  await town.renameAda("Adele");
  await reload(town);
  expect(await town.lanes()).toEqual(["Adele", "Bert"]);
  save("Bruno");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bruno"]);
  await town.click("Show my edits");
  await town.shows("town (my edits).json");
  expect(await town.lanes()).toEqual(["Adele", "Bert"]);
});

test("a report works from file:// with no network", async () => {
  const folder = scratch({ "town.json": HAMLET.replace("survive", "</script><!-- $& survive") });
  townclock("report", join(folder, "town.json"), "-o", join(folder, "town.html"));
  const town = await open({ url: pathToFileURL(join(folder, "town.html")).href, offline: true });
  expect([await town.files(), await town.lanes()]).toEqual([["town.json"], ["Ada", "Ben"]]);
  await town.click("What if…", "Rain");
  expect(await town.inspector()).toContain("Walking to Barn");
  await town.renameAda("Adele");
  expect(await town.lanes()).toEqual(["Adele", "Ben"]);
});

test("the built dashboard works on a static host under any base path, beside its licences", async () => {
  const url = await host(join(ROOT, "dist/dashboard"), "/tools/npc%20review/");
  expect(await (await open({ url })).lanes()).toContain("Mara");
  for (const file of ["dashboard/THIRD-PARTY-LICENSES.md", "report.html"]) {
    const text = readFileSync(join(ROOT, "dist", file), "utf8");
    for (const library of ["cJSON", "@dagrejs/dagre", "@codemirror/view", "lit-html"])
      expect(text).toContain(`## ${library}`);
  }
});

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
  await drop(town, join(folder, "Fisher Mod"));
  await town.shows("Fisher Mod");
  expect(await town.lanes()).toEqual(["Nell"]);
  await town.showPlaces();
  expect(await town.texts(".row.heading b")).toEqual(expect.arrayContaining(["Town", "Beach"]));

  await town.page.locator(".finding > button", { hasText: "nell.json:4" }).click();
  expect(await town.activeLine()).toContain('"Sun"');
  await town.replace("12 7", "12 2");
  expect(await town.text(".review")).toContain("No issues");
  expect((await town.download("Download this file")).text).toBe(SCHEDULE.replace("12 7", "12 2"));
  expect(JSON.parse((await town.download()).text).npcs).toHaveLength(1);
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
