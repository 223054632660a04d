// The Places view, whose occupancy is counted by the core in the worker.
import { expect, test } from "vitest";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const files = { "hamlet.json": HAMLET };

test("occupancy is counted once for a run, and only while Places is open", async () => {
  const town = await open({ files });
  const worker = town.page.workers()[0];
  await worker.evaluate(() => {
    globalThis.counts = 0;
    addEventListener("message", ({ data }) => (globalThis.counts += data.task === "occupancy"));
  });
  const counts = () => worker.evaluate(() => globalThis.counts);
  await town.renameAda("Adele");
  expect(await counts()).toBe(0);
  await town.showPlaces();
  await town.click("Forward a minute", "NPCs");
  await town.showPlaces();
  expect(await counts()).toBe(1);
  await town.click("NPCs", "What if…", "Rain");
  await town.settled();
  expect(await counts()).toBe(1);
});

test("an edit changes the tracks and the places together, with nothing in between", async () => {
  const town = await open({ files });
  await town.showPlaces();
  await town.page.locator("town-clock-timeline").evaluate((timeline) => {
    const texts = (selector) => [...timeline.querySelectorAll(selector)].map((node) => node.textContent.trim());
    const state = () => `${texts(".chip.weather")}: ${texts(".row-label b")}`;
    globalThis.states = new Set([state()]);
    new MutationObserver(() => globalThis.states.add(state())).observe(timeline, { childList: true, subtree: true });
  });
  await town.click("What if…", "Rain");
  await town.settled();
  expect(await town.page.evaluate(() => [...globalThis.states])).toEqual([
    ": Cottage,Yard,Pond",
    "Rain: Cottage,Yard,Barn,Pond",
  ]);
});

test("while the text is broken, Places shows the last good day", async () => {
  const town = await open({ files });
  await town.replace('"npcs": [', '"npcs": [[');
  await town.showPlaces();
  expect(await town.lanes()).toEqual(["Cottage", "Yard", "Pond"]);
});

test("counting can be cancelled and tried again, and the NPCs stay on screen meanwhile", async () => {
  const town = await open({ files });
  await town.inspector();
  await town.page.locator('[data-npc="ada"]').waitFor();
  await town.stallWorker();
  await town.click("Places", "Cancel");
  expect(await town.text(".timeline-panel .banner")).toMatch(/not counted.*cancelled/);
  expect(await town.lanes()).toEqual(["Ada", "Ben"]);
  await town.click("Try again");
  await town.settled();
  expect([await town.lanes(), await town.texts(".timeline-panel .banner")]).toEqual([["Cottage", "Yard", "Pond"], []]);
});
