import { chmodSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../cli/command.js";
import { EditedTown, FENWICK } from "./support/blocks.js";
import { eventually, seriousViolations } from "./support/browser.js";
import { changed, DALE, dale, WEEK } from "./support/dale.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";
import { holdAnswer, isMarkedEdited, openServed, saveAndHear, waysOffered } from "./support/saving.js";

const open = useDashboard();

const hamlet = (content = HAMLET, flags = undefined) =>
  openServed(open, scratch({ "town.json": content }), "town.json", flags);
const withAda = (name, text = HAMLET) => text.replace('"name": "Ada"', `"name": "${name}"`);
const BEN = "npcs/ben.json";

async function edit(town, path, text, replacement) {
  await town.showFile(path);
  await town.replace(text, replacement);
}

/** Has another program save a part, and waits for the page to follow, so that every earlier save has been read too. */
async function followsOn(town, folder) {
  writeFiles(folder, changed("npcs/ada.json", '"Ada"', '"Adele"'));
  await eventually(() => town.lanes()).toContain("Adele");
}

test("Ctrl+S in Source writes the edit and nothing else, and undo still works", async () => {
  const { town, read } = await hamlet();
  expect(await town.button("Save").count()).toBe(0);
  await saveAndHear(town, "town.json has no changes to save.");
  await town.renameAda("Adele");
  expect([await town.button("Save").count(), await seriousViolations(town.page)]).toEqual([1, []]);
  await saveAndHear(town, "Saved town.json.");
  expect([read(), await isMarkedEdited(town), await town.button("Save").count()]).toEqual([withAda("Adele"), false, 0]);

  await town.press("ControlOrMeta+z");
  await eventually(() => town.lanes()).toEqual(["Ada", "Ben"]);
  await town.click("Save");
  await eventually(() => read()).toBe(HAMLET);
  await eventually(() => town.page.locator(".masthead li.active button:focus").count()).toBe(1);
  expect(await town.files()).toEqual(["town.json"]);
});

test("Cmd+S saves from a field, and the focus stays", async () => {
  const { town, read } = await hamlet();
  await town.renameAda("Adele");
  await town.page.locator("#search").fill("ad");
  await town.press("Meta+s");
  await eventually(() => read()).toBe(withAda("Adele"));
  expect(await town.page.locator("#search:focus").inputValue()).toBe("ad");
});

test("Ctrl+S in the inspector saves the time that is still being typed", async () => {
  const { town: served, read } = await hamlet(FENWICK);
  const town = new EditedTown(served.page);
  await town.startEditing();
  await town.select("Ada", "Eat");
  await town.field("Start").fill("11:15");
  await saveAndHear(town, "Saved town.json.");
  expect([read(), await isMarkedEdited(town)]).toEqual([expect.stringMatching(/"lunch".*11:15/), false]);
  await town.field("Start").and(town.page.locator(":focus")).waitFor();
});

test("a town's edited parts are saved, a CSV with its mark and line ends", async () => {
  const { town, read } = await openServed(open, dale(), ".");
  await edit(town, BEN, '"name": "Ben"', '"name": "Bert"');
  await town.showFile("design/week.csv");
  await town.click("Text");
  await town.replace("Work,mill", "Work,gate");
  await saveAndHear(town, "Saved");
  expect(Object.fromEntries(Object.keys(DALE).map((path) => [path, read(path)]))).toEqual({
    ...DALE,
    ...changed(BEN, '"Ben"', '"Bert"'),
    "design/week.csv": WEEK.replace("Work,mill", "Work,gate"),
  });
});

const utf16le = (text) => Buffer.from(text, "utf16le");
const JSON_ONLY = HAMLET.slice(HAMLET.indexOf("{")).replaceAll("\n", "\r\n");

test.each([
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE with a mark", (text) => utf16le(`\ufeff${text}`)],
  ["UTF-16 BE with a mark", (text) => utf16le(`\ufeff${text}`).swap16()],
  ["UTF-16 LE", utf16le],
  ["UTF-16 BE", (text) => utf16le(text).swap16()],
])("%s stays so, in a download and over two saves", async (_, encode) => {
  const { town, folder } = await hamlet(encode(JSON_ONLY));
  const onDisk = () => readFileSync(join(folder, "town.json"));
  await town.renameAda("Åda 🥖");
  expect((await town.download()).bytes).toEqual(encode(withAda("Åda 🥖", JSON_ONLY)));
  await town.press("ControlOrMeta+s");
  await eventually(onDisk).toEqual(encode(withAda("Åda 🥖", JSON_ONLY)));
  await town.replace("Hamlet", "Dale");
  await town.press("ControlOrMeta+s");
  await eventually(onDisk).toEqual(encode(withAda("Åda 🥖", JSON_ONLY).replace("Hamlet", "Dale")));
});

test("a file whose encoding alone changes on disk is saved in the new one", async () => {
  const { town, folder, read } = await openServed(open, dale(), ".");
  await edit(town, BEN, '"name": "Ben"', '"name": "Bert"');
  writeFiles(folder, { [BEN]: `\ufeff${DALE[BEN]}` });
  await followsOn(town, folder);
  await saveAndHear(town, "Saved npcs/ben.json.");
  expect(read(BEN)).toBe(`\ufeff${DALE[BEN].replace('"Ben"', '"Bert"')}`);
});

test("a converted file is saved as UTF-8, and the page says so", async () => {
  const { town, read } = await hamlet(Buffer.from(withAda("Åda"), "latin1"));
  await town.tab("Source");
  await town.click("Convert to UTF-8");
  await saveAndHear(town, "The encoding of town.json is now UTF-8.");
  expect([read(), await isMarkedEdited(town)]).toEqual([withAda("Åda"), false]);
});

test.each(["stays open", "is reloaded", "has a second window"])(
  "typing during a save stays an edit of the same tab, if the page %s",
  async (what) => {
    const { town, folder, read } = await openServed(open, dale(), ".");
    const second = what === "has a second window" ? await town.anotherWindow() : undefined;
    await edit(town, BEN, '"name": "Ben"', '"name": "Bert"');
    const resume = await second?.stallWorker();
    const release = await holdAnswer(town);
    await town.press("ControlOrMeta+s");
    await eventually(() => read(BEN)).toContain("Bert");
    await town.replace("Bert", "Bruno");
    await resume?.();
    if (second) await followsOn(second, folder);
    if (what === "is reloaded") await town.reload();
    release();
    await followsOn(town, folder);
    for (const window of [town, second ?? town]) {
      await eventually(() => window.lanes()).toContain("Bruno");
      expect([await window.files(), await isMarkedEdited(window)]).toEqual([["dale"], true]);
    }
    await (second ?? town).press("ControlOrMeta+s");
    await eventually(() => read(BEN)).toContain("Bruno");
    for (const window of [town, second ?? town]) await eventually(() => isMarkedEdited(window)).toBe(false);
  },
);

test("an undo during a save is not taken back by it", async () => {
  const { town, folder, read } = await openServed(open, dale(), ".");
  await edit(town, BEN, '"name": "Ben"', '"name": "Bert"');
  const release = await holdAnswer(town);
  await town.press("ControlOrMeta+s");
  await eventually(() => read(BEN)).toContain("Bert");
  await town.press("ControlOrMeta+z");
  await eventually(() => town.lanes()).toContain("Ben");
  release();
  await followsOn(town, folder);
  expect([await town.lanes(), await isMarkedEdited(town)]).toEqual([expect.arrayContaining(["Ben"]), true]);
});

test("a newer version that the page has not seen yet is not overwritten, and the edits are kept", async () => {
  const { town, folder, read } = await hamlet();
  await town.renameAda("Adele");
  const resume = await town.stallWorker();
  writeFiles(folder, { "town.json": withAda("Agnes") });
  await saveAndHear(town, "Nothing was saved. town.json has changed on disk since your edits began.");
  await resume();
  await eventually(() => town.files()).toEqual(["town (my edits).json", "town.json"]);
  expect([read(), (await town.download()).text]).toEqual([withAda("Agnes"), withAda("Adele")]);
});

test("a read-only or deleted file is named, and other ways are offered", async () => {
  const { town, folder } = await hamlet();
  await town.renameAda("Adele");
  chmodSync(join(folder, "town.json"), 0o444);
  await saveAndHear(town, "Nothing was saved. town.json is read-only. Your edits are kept here.");
  rmSync(join(folder, "town.json"));
  await saveAndHear(town, "town.json was deleted or moved.");
  await town.click("Other ways to save…");
  expect((await town.download(/^Download A copy/)).text).toBe(withAda("Adele"));
});

test("without --write it says how to turn that on, and saves once the server is started again", async () => {
  const { town, read, stop, restart } = await hamlet(HAMLET, []);
  await town.renameAda("Adele");
  await town.press("ControlOrMeta+s");
  expect(await waysOffered(town)).toEqual(["Save over the original…", "Download"]);
  expect(await town.text("#save-reason")).toMatch(/only reads.*townclock serve --write/);
  expect([read(), await seriousViolations(town.page)]).toEqual([HAMLET, []]);
  await town.press("Escape");
  await town.page.locator(".cm-content:focus").waitFor();

  await stop();
  await town.press("ControlOrMeta+s");
  await eventually(() => town.texts("#save-reason")).toEqual([expect.stringContaining("The server has stopped")]);
  await town.press("Escape");
  for (const [from, to] of [
    ["Adele", "Agnes"],
    ["Agnes", "Alma"],
  ]) {
    await restart("--write");
    await town.replace(from, to);
    await town.press("ControlOrMeta+s");
    await eventually(() => read()).toBe(withAda(to));
    await eventually(() => isMarkedEdited(town)).toBe(false);
  }
});

test("a root that the page made is not written, and is offered as a download", async () => {
  const folder = scratch({ "week.csv": WEEK });
  const { town, read } = await openServed(open, folder, "week.csv");
  await town.addWhatIf("Fog");
  await town.click("Save the scenario", "Add to the contract");
  await eventually(() => isMarkedEdited(town)).toBe(true);
  await saveAndHear(town, "townclock.json was not saved: it was made here");
  expect((await town.download("Download it")).text).toContain('"scenarios"');
  expect(() => read("townclock.json")).toThrow("ENOENT");
});

test("Compare shows what the edits did, from the notice, and after more saves and a reload", async () => {
  const { town } = await openServed(open, dale(), ".");
  await edit(town, BEN, '"Work", "locationId": "mill"', '"Work", "locationId": "gate"');
  await saveAndHear(town, "Saved");
  await town.click("See what changed");
  await eventually(() => town.findings()).toEqual([expect.stringContaining("gate")]);

  await edit(town, "npcs/ada.json", '"post": "gate"', '"post": "mill"');
  await saveAndHear(town, "Saved npcs/ada.json.");
  await town.reload();
  await town.tab("Compare");
  await town.click("Compare with the version before my edits");
  await eventually(async () => (await town.findings()).length).toBe(2);

  await town.click("Stop comparing");
  await edit(town, BEN, '"Work"', '"Idle"');
  await town.click("Compare with my last save");
  await eventually(() => town.findings()).toEqual([expect.stringContaining("Idle")]);
  await town.click("Stop comparing", "Count my edits from the last save", "Compare with the version before my edits");
  await eventually(() => town.findings()).toEqual([expect.stringContaining("Idle")]);
});

test("a part that a save takes out of the town is still there to compare with, unless it is deleted", async () => {
  const { town, folder } = await openServed(open, dale(), ".");
  await edit(town, "townclock.json", "npcs/*.json", "npcs/a*.json");
  await saveAndHear(town, "Saved townclock.json.");
  await followsOn(town, folder);
  await town.tab("Compare");
  await town.click("Compare with the version before my edits");
  await eventually(() => town.findings()).toEqual([expect.stringMatching(/ben/i)]);
  await town.click("Stop comparing");

  rmSync(join(folder, BEN));
  await edit(town, "townclock.json", "npcs/a*.json", "npcs/**.json");
  await eventually(() => town.lanes()).toContain("Ben");
  await town.press("ControlOrMeta+s");
  await eventually(() => town.lanes()).not.toContain("Ben");
  expect(await town.files()).toEqual(["dale"]);
});
