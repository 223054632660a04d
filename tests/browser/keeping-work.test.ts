import { expect, test } from "vitest";
import { chromiumTest, eventually } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const files = { "hamlet.json": HAMLET };
const FOG = ["Fog, 09:00–24:00"];

test("a share link for an open contract plays beside the tab's what-if", async () => {
  const town = await open({ files });
  await town.addWhatIf("Snow");
  const link = await town.shareLink();
  await town.click("Discard this what-if");
  await town.addWhatIf("Fog");
  await town.page.goto(link);
  await eventually(() => town.chips()).toEqual(["Snow, 09:00–24:00"]);
  expect(await town.files()).toEqual(["millbrook.json", "hamlet.json"]);
  await town.reload();
  expect(await town.scenario()).toBe("What-if (2)");
  await town.play("What-if");
  expect(await town.chips()).toEqual(FOG);
});

test("a click on a finding, or a choice of scenario, keeps the what-if", async () => {
  const town = await open({ files });
  await town.addWhatIf("Fog");
  await town.tab("Verify");
  await town.page.locator(".finding > button", { hasText: "over-capacity" }).click();
  await eventually(() => town.text(".today")).toContain("Fall 3");
  expect(await town.notices()).toContain("“What-if” is kept");
  await town.play("A plain day");
  await town.reload();
  await town.play("What-if");
  expect(await town.chips()).toEqual(FOG);
});

test("a what-if goes only when it is discarded or added to the contract", async () => {
  const town = await open({ files });
  const listed = () => town.page.locator("select.scenario option").allTextContents();
  await town.addWhatIf("Fog");
  await town.click("Discard this what-if");
  expect([await town.chips(), await listed()]).toEqual([[], ["A plain day"]]);
  await town.click("Bring it back");
  expect(await town.chips()).toEqual(FOG);
  await town.click("Save the scenario");
  await town.field("Name").fill("Foggy");
  await town.click("Add to the contract");
  await eventually(listed).toEqual(["A plain day", "Foggy"]);
  expect([await town.scenario(), await town.chips()]).toEqual(["Foggy", FOG]);
});

test("closed work is kept through a reload and any number of closings, until it is deleted", async () => {
  const town = await open({ files });
  await town.renameAda("Adele");
  await town.addWhatIf("Fog");
  const copies = Array.from({ length: 12 }, (_, index) => `copy-${index + 10}.json`);
  await town.upload(Object.fromEntries(copies.map((name) => [name, HAMLET])));
  await town.click("Close hamlet.json", ...copies.map((name) => `Close ${name}`));
  await town.shows("millbrook.json");
  await town.reload();
  await town.reopen("hamlet.json");
  await town.shows("hamlet.json");
  expect([await town.lanes(), await town.chips()]).toEqual([["Adele", "Ben"], FOG]);

  await town.click("Close hamlet.json", "Recently closed");
  const closed = () => town.page.locator("#closed-menu .item").allTextContents();
  expect(await closed()).toHaveLength(11);
  town.page.once("dialog", (dialog) => dialog.dismiss());
  await town.click("Delete hamlet.json for good");
  expect((await closed())[0]).toMatch(/hamlet\.json\s*Edited · 1 what-if/);
  town.page.once("dialog", (dialog) => dialog.accept());
  await town.click("Delete hamlet.json for good");
  await eventually(closed).toHaveLength(10);
});

chromiumTest("a double click on a close button closes one tab, and renames none", async () => {
  const town = await open({ files: { "a.json": HAMLET, "b.json": HAMLET, "c.json": HAMLET, "d.json": HAMLET } });
  await town.button("Close b.json").dblclick();
  expect(await town.files()).toEqual(["millbrook.json", "a.json", "c.json", "d.json"]);
  await town.button("Close a.json").dblclick();
  expect(await town.files()).toEqual(["millbrook.json", "c.json", "d.json"]);
});

test("a notice that must be read stays however many follow it", async () => {
  const town = await open({ files });
  await town.renameAda("Adele");
  await town.click("Close hamlet.json");
  // Stops the clock that withdraws notices, so that they pile up however slow the machine is.
  await town.page.evaluate(() => {
    const schedule = setTimeout;
    globalThis.setTimeout = (run, delay) => (delay >= 5000 ? 0 : schedule(run, delay));
  });
  for (const name of ["a", "b", "c", "d"]) {
    await town.addWhatIf("Fog");
    await town.click("Save the scenario");
    await town.field("Name").fill(name);
    await town.click("Add to the contract");
    await eventually(() => town.scenario()).toBe(name);
  }
  expect((await town.notices()).match(/Added the scenario/g)).toHaveLength(4);
  await town.click("Reopen");
  await town.shows("hamlet.json");
});

/** Puts records in the page's database, and returns all its keys. */
function store({ page }, records) {
  return page.evaluate(async (records) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const tabs = (await done(indexedDB.open("townclock:/"))).transaction("tabs", "readwrite").objectStore("tabs");
    for (const [key, record] of Object.entries(records)) tabs.put(record, key);
    return done(tabs.getAllKeys());
  }, records);
}

test("work that was stored in version 1 opens whole, and a later version's is left alone", async () => {
  const earlier = await open();
  const content = { kind: "contract", sources: [{ path: "kept.json", text: HAMLET, original: "{}" }] };
  const schedule = '{ "spring": "800 Town 10 12 2" }';
  const mod = { kind: "stardew", sources: [{ path: "Otto.json", text: schedule, original: schedule }] };
  const scenario = { weather: [{ start: "09:00", weatherType: "Fog" }] };
  await store(earlier, {
    "file:a": { version: 1, revision: "a", name: "kept.json", isFollowed: true, content },
    "view:a": { version: 1, seenAt: 2 ** 52, scenario, npcId: "ben", minute: 600 },
    "file:b": { version: 1, revision: "b", name: "Otto.json", isFollowed: false, content: mod },
    "tab:c": { version: 3 },
  });
  const town = await earlier.anotherWindow();
  await town.shows("kept.json");
  expect([await town.clock(), await town.chips(), await town.inspector()]).toEqual([
    "10:00",
    FOG,
    expect.stringContaining("Ben"),
  ]);
  await town.reload();
  expect(await town.files()).toEqual(["kept.json", "Otto.json", "millbrook.json"]);
  expect((await town.download()).text).toBe(HAMLET);
  await town.click("Otto.json");
  await eventually(() => town.lanes()).toEqual(["Otto"]);
  expect(await store(town, {})).toContain("tab:c");
});

test("work that was stored in version 2 opens whole", async () => {
  const earlier = await open();
  const whatIf = { id: "w", name: "Mist", scenario: { weather: [{ start: "09:00", weatherType: "Fog" }] } };
  const tab = { version: 2, revision: "r", kind: "contract", origin: null, whatIfs: [], closedAt: null };
  await store(earlier, {
    "tab:a": { ...tab, name: "kept.json", sourceKeys: ["source:a"], whatIfs: [whatIf] },
    "source:a": { path: "kept.json", text: HAMLET, original: "{}" },
    "view:a": { version: 2, seenAt: 2 ** 52, scenario: null, whatIfId: "w", npcId: "ben", minute: 600 },
    "tab:b": { ...tab, name: "closed.json", sourceKeys: ["source:b"], closedAt: 1 },
    "source:b": { path: "closed.json", text: HAMLET.replace("Ada", "Adele"), original: HAMLET },
  });
  const town = await earlier.anotherWindow();
  await town.shows("kept.json");
  expect([await town.clock(), await town.scenario(), await town.chips()]).toEqual(["10:00", "Mist", FOG]);
  await town.reopen("closed.json");
  await eventually(() => town.lanes()).toEqual(["Adele", "Ben"]);
});

test("a browser that cannot store work says so once there is some, and stops saying so when it can", async () => {
  const town = await open({ files });
  await town.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
  });
  await town.renameAda("Adele");
  expect(await town.notices()).toContain("cannot keep your work (The disk is full.)");
  await town.page.evaluate(() => void globalThis.makeRoom());
  await town.replace('"name": "Ben"', '"name": "Bert"');
  await eventually(() => town.notices()).toBe("");
  await town.reload();
  expect(await town.lanes()).toEqual(["Adele", "Bert"]);
});

chromiumTest("work on screen is stored again after the browser has cleared its storage", async () => {
  const town = await open({ files: { "closed.json": HAMLET } });
  await town.renameAda("Agnes");
  await town.click("Close closed.json");
  await town.upload(files);
  await town.renameAda("Adele");
  await town.addWhatIf("Fog");
  const browser = await town.page.context().newCDPSession(town.page);
  await browser.send("Storage.clearDataForOrigin", {
    origin: new URL(town.page.url()).origin,
    storageTypes: "indexeddb",
  });
  await town.wake();
  await eventually(async () => (await store(town, {})).filter((key) => key.startsWith("tab:"))).toHaveLength(3);
  await town.reload();
  expect([await town.lanes(), await town.chips()]).toEqual([["Adele", "Ben"], FOG]);
  await town.reopen("closed.json");
  await eventually(() => town.lanes()).toEqual(["Agnes", "Ben"]);
});

test("closed edits stay under Recently closed when a file with the same text is opened", async () => {
  const town = await open({ files });
  await town.renameAda("Adele");
  const { text } = await town.download();
  await town.click("Close hamlet.json");
  await town.upload({ "hamlet.json": text });
  expect(await town.page.locator("#closed-menu .item").allTextContents()).toEqual([expect.stringContaining("Edited")]);
});

test("a scenario from a file keeps its id, name and description in the contract", async () => {
  const town = await open({ files });
  const words = { scenarioId: "bug-41", name: "Ada in the fog", description: "She never came back." };
  await town.upload({ "bug.json": JSON.stringify({ ...words, startDay: 2 }) }, "hamlet.json");
  await town.addWhatIf("Fog");
  await town.click("Save the scenario", "Add to the contract");
  await eventually(() => town.scenario()).toBe(words.name);
  const { text } = await town.download();
  for (const [key, value] of Object.entries(words)) expect(text).toContain(`"${key}": "${value}"`);
});
