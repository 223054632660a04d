import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratch, writeFiles } from "../cli/command.js";
import { eventually } from "./support/browser.js";
import { serve } from "./support/chromium.mjs";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();

/** Serves town.json, and opens it. `save` and `restart` take paths in its folder. */
async function openServed() {
  const folder = scratch({ "town.json": HAMLET });
  let server = await serve(join(folder, "town.json"));
  onTestFinished(() => server.stop());
  const { port } = new URL(server.url);
  return {
    folder,
    town: await open({ url: server.url }),
    save: (name, path = "town.json") => writeFiles(folder, { [path]: HAMLET.replace("Ben", name) }),
    stop: () => server.stop(),
    async restart(...paths) {
      await server.stop();
      server = await serve(...paths.map((path) => join(folder, path)), "--port", port);
    },
  };
}

const problem = async (town) => (await town.texts(".banner.following")).join();

test("the page follows saves, and a save never destroys edits made in it", async () => {
  const { town, save } = await openServed();
  expect(await town.files()).toEqual(["town.json"]);
  save("Bert");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bert"]);

  await town.renameAda("Adele");
  await town.reload();
  expect(await town.lanes()).toEqual(["Adele", "Bert"]);
  save("Bruno");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bruno"]);
  await town.click("Show my edits");
  await town.shows("town (my edits).json");
  expect(await town.lanes()).toEqual(["Adele", "Bert"]);
  await town.reload();
  await town.shows("town (my edits).json");
});

test("Ctrl+Z does not undo a save", async () => {
  const { town, save } = await openServed();
  await town.find("Ben");
  save("Bert");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bert"]);
  await town.press("ControlOrMeta+z");
  expect((await town.download()).text).toBe(HAMLET.replace("Ben", "Bert"));
});

test("typing that a save lands in stays in one file", async () => {
  const { town, save } = await openServed();
  await town.find("Hamlet");
  await town.page.keyboard.type("Little ");
  save("Bert");
  await eventually(() => town.notices()).toContain("changed on disk");
  await town.page.keyboard.type("Dale");
  expect(await town.download()).toMatchObject({
    name: "town (my edits).json",
    text: HAMLET.replace("Hamlet", "Little Dale"),
  });
  await town.click("Show the saved file");
  expect(await town.download()).toMatchObject({ name: "town.json", text: HAMLET.replace("Ben", "Bert") });
});

test("a server that is started again on another file is shown and downloaded under that file's name", async () => {
  const { town, save, restart } = await openServed();
  save("Bert", "dale.json");
  await restart("dale.json");
  await town.shows("dale.json");
  expect([await town.files(), await problem(town)]).toEqual([["dale.json"], ""]);
  expect(await town.download()).toMatchObject({ name: "dale.json", text: HAMLET.replace("Ben", "Bert") });
});

test("a file of the same name in another folder does not take over a tab's edits", async () => {
  const { town, save, restart } = await openServed();
  save("Bert", "old/town.json");
  save("Bruno", "new/town.json");
  await restart("old/town.json");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bert"]);
  await town.renameAda("Adele");
  await town.tab("Map");
  await restart("new/town.json");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bruno"]);
  expect(await town.files()).toEqual(["town (old).json", "town.json"]);
  await town.click(/^town \(old\)/);
  await eventually(() => town.lanes()).toEqual(["Adele", "Bert"]);
});

test("the page says that the file is deleted, also after a reload, until it is back", async () => {
  const { town, folder, save } = await openServed();
  rmSync(join(folder, "town.json"));
  await eventually(() => problem(town)).toContain("town.json was deleted");
  await town.reload();
  expect([await problem(town), await town.lanes()]).toEqual([expect.stringContaining("deleted"), ["Ada", "Ben"]]);
  save("Bert");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bert"]);
  expect([await problem(town), await town.notices(), await town.files()]).toEqual(["", "", ["town.json"]]);
});

test("the page says that the server has gone, and reconnects even after one that followed nothing", async () => {
  const { town, save, stop, restart } = await openServed();
  await stop();
  await eventually(() => problem(town)).toContain("The server has stopped");
  await restart();
  await eventually(() => problem(town)).toContain("no longer follows a file");
  save("Bert");
  await restart("town.json");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bert"]);
  save("Bruno");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bruno"]);
  expect([await problem(town), await town.notices()]).toEqual(["", ""]);
});

test("two windows on a served file keep one tab for it, and one for edits", async () => {
  const { town: first, save } = await openServed();
  const second = await first.anotherWindow();
  save("Bert");
  for (const town of [first, second]) await eventually(() => town.lanes()).toEqual(["Ada", "Bert"]);
  await second.reload();
  expect(await second.files()).toEqual(["town.json"]);

  await first.renameAda("Adele");
  await eventually(() => second.lanes()).toEqual(["Adele", "Bert"]);
  save("Bruno");
  await eventually(() => second.lanes()).toEqual(["Ada", "Bruno"]);
  for (const town of [first, second])
    await eventually(() => town.files()).toEqual(["town (my edits).json", "town.json"]);
  await first.shows("town (my edits).json");
  await first.reload();
  expect([await first.files(), await first.lanes()]).toEqual([
    ["town (my edits).json", "town.json"],
    ["Adele", "Bert"],
  ]);
});

test("the notice of a save goes when the edits that it speaks of are closed", async () => {
  const { town, save } = await openServed();
  await town.renameAda("Adele");
  await town.tab("Map");
  save("Bert");
  await eventually(() => town.notices()).toContain("changed on disk");
  await town.click("Close town (my edits).json");
  expect(await town.notices()).not.toContain("changed on disk");
});

test("a reopened tab follows the file again, or is marked as an earlier copy if another tab does by now", async () => {
  const { town, save } = await openServed();
  await town.addWhatIf("Fog");
  await town.click("Close town.json", "Reopen");
  save("Bert");
  await eventually(() => town.lanes()).toEqual(["Ada", "Bert"]);
  expect(await town.files()).toEqual(["town.json", "millbrook.json"]);

  await town.click("Close town.json");
  save("Bruno");
  await eventually(() => town.files()).toContain("town.json");
  await town.click("Reopen");
  await town.shows("town (earlier).json");
  expect(await town.lanes()).toEqual(["Ada", "Bert"]);
});

test("a reopened tab that has missed a save does not pass for the file", async () => {
  const { town, save } = await openServed();
  await town.addWhatIf("Fog");
  await town.click("Close town.json");
  save("Bert");
  await eventually(() => town.files()).toContain("town.json");
  await town.click("Close town.json", "Recently closed");
  await town.button("Delete town.json for good").first().click();
  await town.page.locator("#closed-menu .item", { hasText: "what-if" }).click();
  await town.shows("town (earlier).json");
  expect(await town.lanes()).toEqual(["Ada", "Ben"]);
});

test("the tab of a file that was served before stays open once it is reopened", async () => {
  const { town, save, restart } = await openServed();
  save("Bert", "dale.json");
  await restart("dale.json");
  await town.shows("dale.json");
  await town.reopen("town.json");
  await town.shows("town.json");
  await town.reload();
  expect(await town.files()).toEqual(["town.json", "dale.json"]);
});

test("a save that changes only a letter that is not UTF-8 is followed, also after a conversion", async () => {
  const { town, folder } = await openServed();
  const save = (name) => writeFiles(folder, { "town.json": Buffer.from(HAMLET.replace("Ben", name), "latin1") });
  const convert = async () => {
    await town.tab("Source");
    await town.click("Convert to UTF-8");
    await town.tab("Map");
  };
  save("Bén");
  await convert();
  await town.reload();
  expect([await town.files(), await town.lanes()]).toEqual([["town.json"], ["Ada", "Bén"]]);
  save("Bèn");
  await eventually(() => town.files()).toEqual(["town (my edits).json", "town.json"]);
  await convert();
  await eventually(() => town.lanes()).toEqual(["Ada", "Bèn"]);
});

test.each(["first", "second"])(
  "a window keeps its scenario and playhead when the %s sees a save sooner",
  async (sooner) => {
    const { town: first, save } = await openServed();
    const second = await first.anotherWindow();
    await second.addWhatIf("Fog");
    await second.goTo("14:00");
    await first.renameAda("Adele");
    await eventually(() => second.lanes()).toEqual(["Adele", "Ben"]);
    const later = sooner === "first" ? second : first;
    const resume = await later.stallWorker();
    save("Bert");
    await eventually(() => later.files()).toEqual(["town (my edits).json", "town.json"]);
    await resume();
    await second.shows("town.json");
    expect([await second.lanes(), await second.clock(), await second.scenario()]).toEqual([
      ["Ada", "Bert"],
      "14:00",
      "What-if",
    ]);
  },
);
