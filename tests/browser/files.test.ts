import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratch } from "../cli/command.js";
import { eventually, host } from "./support/browser.js";
import { ROOT } from "./support/chromium.mjs";
import { BROKEN, HAMLET, townclock, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const files = { "hamlet.json": HAMLET };

test("contracts come by upload, drop and paste, in any encoding, each in a tab of its own", async () => {
  const utf16 = Buffer.from(`\ufeff${HAMLET.replace('"Ada"', '"Åda"')}`, "utf16le");
  const town = await open({ files: { "a.json": utf16, "b.json": BROKEN, "package.json": "{}" } });
  expect(await town.lanes()).toEqual(["Åda", "Ben"]);
  expect(await town.text(".notices")).toContain("package.json");

  await town.tab("Source");
  await town.drop(join(ROOT, "examples/broken.json"));
  await town.shows("broken.json");
  await town.paste(HAMLET);
  await town.shows("pasted.json");
  expect(await town.files()).toEqual(["millbrook.json", "a.json", "b.json", "broken.json", "pasted.json"]);
});

test.each([
  ["has places", '{ "name": "Dale", "flags": ["a"], "locations": [] }'],
  ["has a key of its own", '{ "flags": ["a"], "people": [] }'],
  ["has only begun", '{ "name": "Dale", "flags": ["a"] }'],
])("a half-written contract with flags that %s gets its own tab", async (_, text) => {
  const town = await open({ files: { "dale.json": text } });
  expect(await town.findings()).toEqual([expect.stringContaining("not-a-contract")]);
  await town.click("millbrook.json");
  expect(await town.scenario()).toBe("Ambush in the rain");
});

test("a file that may be a scenario is played when one says so, and several scenarios are all kept", async () => {
  const town = await open({ files });
  await town.upload({ "hired.json": '{ "flags": ["hired"] }' });
  await town.click("Play it on hamlet.json");
  await town.shows("hamlet.json");
  expect([await town.scenario(), await town.files()]).toEqual(["hired", ["millbrook.json", "hamlet.json"]]);

  const weather = (weatherType) => JSON.stringify({ weather: [{ start: "10:00", weatherType }] });
  await town.upload({ "a.json": weather("Rain"), "b.json": weather("Snow") }, "hamlet.json");
  await eventually(() => town.chips()).toEqual(["Rain, 10:00–24:00"]);
  await town.play("b");
  expect(await town.chips()).toEqual(["Snow, 10:00–24:00"]);
});

test("a file that was passed over can be opened, and the notice goes at the next opening", async () => {
  const town = await open({ files: { ...files, "notes.json": '{ "todo": 1 }' } });
  await town.click("Open anyway");
  await town.shows("notes.json");
  await town.upload({ "a.json": HAMLET, "more.json": "{}" });
  await town.upload({ "b.json": HAMLET });
  expect(await town.notices()).toBe("");
});

test("a file that is not UTF-8 opens, with a notice of how to save it", async () => {
  const town = await open({ files: { "ansi.json": Buffer.from(HAMLET.replace('"Ada"', '"Åda"'), "latin1") } });
  expect(await town.lanes()).toEqual(["\ufffdda", "Ben"]);
  expect(await town.text(".notices")).toMatch(/ansi\.json, line 18: .*UTF-8/);
});

test("a Windows-1252 file downloads as it came, and is edited only once its encoding is chosen", async () => {
  const text = HAMLET.replace('"Ada"', '"Åsa Müller"');
  const bytes = Buffer.from(text, "latin1");
  const town = await open({ files: { "ansi.json": bytes } });
  expect(await town.findings()).toEqual([expect.stringContaining("not UTF-8")]);
  await town.replace("Ben", "Bert");
  await town.click("Share");
  expect(await town.notices()).toContain("Choose this file's encoding");
  await town.reload();
  expect((await town.download()).bytes).toEqual(bytes);

  await town.tab("Source");
  await town.field("Read it as").selectOption("windows-1251");
  expect(await town.text(".encoding code")).toContain("Еsa Mьller");
  await town.field("Read it as").selectOption("windows-1252");
  await town.click("Convert to UTF-8");
  await town.replace('"name": "Ben"', '"name": "Björn"');
  expect([await town.lanes(), await town.findings()]).toEqual([["Åsa Müller", "Björn"], []]);
  expect((await town.download()).text).toBe(text.replace('"Ben"', '"Björn"'));
});

test("files that differ only in letters that are not UTF-8 each get a tab, and their notice goes with them", async () => {
  const ansi = (name) => ({ "ansi.json": Buffer.from(HAMLET.replace("Ada", name), "latin1") });
  const town = await open({ files: ansi("Åda") });
  await town.upload(ansi("Öda"), "ansi (2).json");
  expect(await town.notices()).toContain("could not be read exactly");
  await town.click("Close ansi (2).json");
  expect(await town.notices()).toBe("");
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
  await town.reload();
  expect([await town.lanes(), await town.chips(), await town.clock()]).toEqual([
    ["Adele", "Ben"],
    ["Fog, 09:00–24:00"],
    "09:01",
  ]);

  await town.upload({ "hamlet.json": windows }, "hamlet (2).json");
  await town.click("Close hamlet.json", "Reopen");
  expect(await town.download()).toMatchObject({ name: "hamlet.json", text: windows.replace('"Ada"', '"Adele"') });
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
  // Verify may start its worker meanwhile.
  expect(requests.filter((url) => !/\/assets\/worker-[\w-]+\.js$/.test(url))).toEqual([]);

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

test.each([
  ["as it is", (link) => link],
  ["as a mail wraps it", (link) => ` <${link.replace(/.{72}/g, "$&\r\n")}>\n`],
])("a share link opens when it is pasted %s", async (_, mangle) => {
  const sender = await open({ files });
  await sender.addWhatIf("Fog");
  const link = await sender.shareLink();
  const town = await open();
  await town.paste(mangle(link));
  await town.shows("hamlet.json");
  expect(await town.chips()).toEqual(["Fog, 09:00–24:00"]);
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
