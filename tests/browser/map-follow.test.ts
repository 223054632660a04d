// A zoomed map keeps the chosen NPC in view, unless the user has moved it.
import { expect, test } from "vitest";
import { eventually } from "./support/browser.js";
import { useDashboard } from "./support/dashboard.js";
import { MapView } from "./support/map.js";

const open = useDashboard();

/** The example town, zoomed in on Mara at her forge. */
async function openZoomed(options = {}) {
  const town = await open(options);
  const map = new MapView(town);
  await town.goTo("09:00");
  await map.still();
  await map.zoomIn(3);
  const isFollowing = () => town.button("Follow the chosen NPC").getAttribute("aria-pressed");
  const choose = (name) => town.page.getByTitle(name, { exact: true }).and(town.page.locator(".row-label")).click();
  return { town, map, isFollowing, choose };
}

test("the map goes to whoever is chosen, and keeps up through the day", async () => {
  const { town, map, choose } = await openZoomed();
  expect([await map.shows("mara"), await map.shows("tobin")]).toEqual([true, false]);
  await choose("Tobin");
  expect(await map.shows("tobin")).toBe(true);
  await choose("Mara");
  for (let change = 0; change < 12; change++) {
    await town.press("]", "ArrowRight", "ArrowRight");
    expect(await map.shows("mara"), await town.clock()).toBe(true);
  }
});

test("the map keeps up during playback", async () => {
  const { town, map } = await openZoomed();
  await town.goTo("18:00");
  await town.click("Play");
  await eventually(async () => (await town.clock()) > "18:20").toBe(true);
  await town.click("Pause");
  expect(await map.shows("mara")).toBe(true);
});

test.each([
  ["a drag", ({ map }) => map.drag(250, -100)],
  ["an arrow key", ({ map }) => map.view.press("ArrowLeft")],
  [
    "the wheel",
    async ({ town, map }) => {
      await map.view.hover({ position: { x: 20, y: 20 } });
      await town.page.keyboard.down("Control");
      await town.page.mouse.wheel(0, -50);
      await town.page.keyboard.up("Control");
    },
  ],
])("after %s the map stays put, until it is asked to follow", async (_, move) => {
  const { town, map, isFollowing } = await openZoomed();
  await move({ town, map });
  await eventually(isFollowing).toBe("false");
  const box = await map.roadsBox();
  await town.goTo("19:00");
  expect([await map.roadsBox(), await map.shows("mara")]).toEqual([box, false]);
  await town.click("Follow the chosen NPC");
  expect(await map.shows("mara")).toBe(true);
});

test("choosing someone else, or showing the whole town, follows again", async () => {
  const { town, map, isFollowing, choose } = await openZoomed();
  await map.drag(250, -100);
  await choose("Tobin");
  expect([await map.shows("tobin"), await isFollowing()]).toEqual([true, "true"]);
  await map.drag(-250, 100);
  await town.click(...Array(3).fill("Zoom the map out"));
  await map.drag(50, 50);
  expect(await isFollowing()).toBe("true");
});

test("the view is kept over a visit to Source", async () => {
  const { town, map } = await openZoomed();
  await map.drag(250, -100);
  const box = await map.roadsBox();
  await town.tab("Source");
  await town.tab("Map");
  expect(await map.roadsBox()).toEqual(box);
});

test.each([
  ["glides", "no-preference", true],
  ["jumps, for a reader who wants less motion", "reduce", false],
])("the map %s", async (_, reducedMotion, hasSteps) => {
  const { map, choose } = await openZoomed({ reducedMotion });
  const changes = await map.view.evaluateHandle((view) => {
    const records = [];
    const observer = new MutationObserver((news) => records.push(...news));
    observer.observe(view, { attributeFilter: ["aria-busy"] });
    return records;
  });
  await choose("Tobin");
  expect(await map.shows("tobin")).toBe(true);
  expect(await changes.evaluate((records) => records.length > 0)).toBe(hasSteps);
});
