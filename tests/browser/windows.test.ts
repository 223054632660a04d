import { expect, test } from "vitest";
import { eventually } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const files = { "hamlet.json": HAMLET };

async function twoWindows() {
  const first = await open({ files });
  const second = await first.anotherWindow();
  await second.shows("hamlet.json");
  return [first, second];
}

/** Keeps a window's changes from reaching the others, as if they were asleep. */
function stopAnnouncing({ page }) {
  return page.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
}

test("windows see each other's edits, tabs, names and what-ifs, and each keeps its own place", async () => {
  const [first, second] = await twoWindows();
  await first.renameAda("Adele");
  await eventually(() => second.lanes()).toEqual(["Adele", "Ben"]);
  await second.replace('"name": "Ben"', '"name": "Bert"');
  await eventually(() => first.lanes()).toEqual(["Adele", "Bert"]);

  await first.addWhatIf("Fog");
  await first.click("New");
  await eventually(() => second.files()).toEqual(["millbrook.json", "hamlet.json", "my-town.json"]);
  await second.shows("hamlet.json");
  expect(await second.chips()).toEqual([]);
  await second.play("What-if");
  expect(await second.chips()).toEqual(["Fog, 09:00–24:00"]);
});

test("edits made in one window survive the tab's closing in another, and a reload", async () => {
  const [first, second] = await twoWindows();
  await first.renameAda("Adele");
  await eventually(() => second.lanes()).toEqual(["Adele", "Ben"]);
  await second.click("Close hamlet.json");
  await eventually(() => first.notices()).toContain("hamlet.json was closed in another window");
  await first.reload();
  await first.reopen("hamlet.json");
  await first.shows("hamlet.json");
  expect(await first.lanes()).toEqual(["Adele", "Ben"]);
  await eventually(() => second.files()).toContain("hamlet.json");
  expect(await second.notices()).toBe("");
});

test("a window that has missed an edit does not lose it by closing the tab, nor by deleting it", async () => {
  const [first, second] = await twoWindows();
  await stopAnnouncing(first);
  await first.renameAda("Adele");
  await second.click("Close hamlet.json", "Recently closed");
  await eventually(() => second.text("#closed-menu")).toContain("Edited");
  await second.page.locator("#closed-menu .item").click();
  await eventually(() => second.lanes()).toEqual(["Adele", "Ben"]);

  await second.upload({ "copy.json": HAMLET });
  await first.click("copy.json");
  await first.renameAda("Agnes");
  await stopAnnouncing(second);
  await second.click("Close copy.json");
  await first.replace('"name": "Ben"', '"name": "Bert"');
  await first.reload();
  await first.shows("copy.json");
  expect(await first.lanes()).toEqual(["Agnes", "Bert"]);
});

test("two windows that edit one file at the same time both keep their edits", async () => {
  const [first, second] = await twoWindows();
  await stopAnnouncing(first);
  await first.renameAda("First");
  await first.addWhatIf("Fog");
  await second.renameAda("Second");
  expect(await second.lanes()).toEqual(["Second", "Ben"]);
  await second.play("What-if");
  expect(await second.chips()).toEqual(["Fog, 09:00–24:00"]);
  await second.click("Show it");
  await second.shows("hamlet (other window).json");
  expect(await second.lanes()).toEqual(["First", "Ben"]);
  await eventually(() => first.files()).toEqual(await second.files());
});

test("Ctrl+Z takes back this window's typing, and leaves the other's", async () => {
  const [first, second] = await twoWindows();
  await first.renameAda("Adele");
  await eventually(() => second.lanes()).toEqual(["Adele", "Ben"]);
  await second.replace('"name": "Ben"', '"name": "Bert"');
  await eventually(() => first.lanes()).toEqual(["Adele", "Bert"]);
  await first.press("ControlOrMeta+z", "ControlOrMeta+z");
  await eventually(() => second.lanes()).toEqual(["Ada", "Bert"]);
});

test("closing the last tab in one window leaves one example town in both", async () => {
  const [first, second] = await twoWindows();
  await first.click("Close millbrook.json", "Close hamlet.json");
  for (const town of [first, second]) {
    await town.shows("millbrook.json");
    await eventually(() => town.files()).toEqual(["millbrook.json"]);
  }
});

test("Ctrl+Z leaves a what-if alone once the other window has changed it, and undoes what comes after", async () => {
  const [first, second] = await twoWindows();
  await first.addWhatIf("Fog");
  await second.play("What-if");
  await second.addWhatIf("Fight");
  const both = await second.chips();
  await eventually(() => first.chips()).toEqual(both);
  await first.addWhatIf("Storm");
  await first.page.getByRole("slider").focus();
  await first.press("ControlOrMeta+z", "ControlOrMeta+z");
  expect(await first.chips()).toEqual(both);
  await eventually(() => second.chips()).toEqual(both);
});

test("a tab that is deleted for good stays deleted in a window that slept through it", async () => {
  const [first, second] = await twoWindows();
  await first.renameAda("Adele");
  await eventually(() => second.lanes()).toEqual(["Adele", "Ben"]);
  await stopAnnouncing(first);
  first.page.once("dialog", (dialog) => dialog.accept());
  await first.click("Close hamlet.json", "Recently closed", "Delete hamlet.json for good");
  await eventually(async () => {
    await second.wake();
    return second.files();
  }).toEqual(["millbrook.json"]);
});

test("a reload comes back to the window's own tab and time, whichever window was used last", async () => {
  const [first, second] = await twoWindows();
  await first.goTo("03:00");
  await first.page.goto("about:blank");
  await second.goTo("05:00");
  await second.click("millbrook.json");
  await first.page.goBack();
  await first.reload();
  await first.shows("hamlet.json");
  expect(await first.clock()).toBe("03:00");
});
