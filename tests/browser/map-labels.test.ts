// The map of a dense town: nothing overprints, and every place and NPC can still be named.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { useDashboard } from "./support/dashboard.js";
import { CROWD, CROWDED_PLACE, districtTown, gridTown, tiledTown, VILLAGERS } from "./support/dense-town.js";
import { largeTown } from "./support/large-town.mjs";
import { MapView } from "./support/map.js";

const open = useDashboard();

async function openMap(contract, width = 1440) {
  const town = await open({ files: { "town.json": contract }, viewport: { width, height: 900 } });
  const map = new MapView(town);
  await town.page.locator('.npc-marker[data-npc^="npc-"]').first().waitFor();
  return { town, map, page: town.page };
}

const chosenName = (town) => town.text(".npc-details[aria-busy=false] h2");

async function clickOn(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await locator.page().mouse.click(x + width / 2, y + height / 2);
}

const TOWNS = { "a grid": gridTown, tiles: tiledTown, districts: districtTown };

test.each(Object.keys(TOWNS).flatMap((kind) => [1440, 400].map((width) => [kind, width])))(
  "no text overprints at any zoom, on %s at %i px",
  async (kind, width) => {
    const { town, map } = await openMap(TOWNS[kind](), width);
    for (const time of ["09:00", "12:07"]) {
      await town.goTo(time);
      for (let step = 0; step < 6; step++) {
        expect(await map.texts()).not.toEqual([]);
        expect(await map.overprints()).toEqual([]);
        await town.click(time === "09:00" ? "Zoom the map in" : "Zoom the map out");
      }
    }
  },
);

test.each(Object.keys(TOWNS))("everyone is shown or counted, on %s", async (kind) => {
  const { town, map } = await openMap(TOWNS[kind]());
  for (const time of ["09:00", "12:07"]) {
    await town.goTo(time);
    const counted = (await map.texts(".crowd-marker text")).reduce((sum, { text }) => sum + Number(text), 0);
    expect((await map.texts(".npc-marker")).length + counted).toBe(VILLAGERS.length);
  }
});

test("names keep their positions while the map pans, and an area is named from inside it", async () => {
  const { map } = await openMap(tiledTown());
  await map.zoomIn(4);
  const before = await map.texts(".name:not(.of-area)");
  await map.drag(15, 10);
  const after = await map.texts(".name:not(.of-area)");
  const kept = before.flatMap((old) => {
    const moved = after.find(({ text }) => text === old.text);
    return moved ? [[Math.round(moved.left - old.left), Math.round(moved.top - old.top)]] : [];
  });
  expect(new Set(kept.map(String))).toEqual(new Set(["15,10"]));
  await map.zoomIn(2);
  expect((await map.texts(".of-area")).map(({ text }) => text)).toEqual([CROWDED_PLACE]);
});

test("a crowd's count names everyone in it, and each can be chosen", async () => {
  const { town, map, page } = await openMap(gridTown());
  await clickOn(page.locator(".crowd-marker", { hasText: /\d\d/ }));
  await eventually(() => map.listed()).toEqual(CROWD);
  expect(await town.text("map-roster .hint")).toBe(`24 NPCs at ${CROWDED_PLACE}`);
  await page.locator("map-roster").getByText(CROWD.at(-1)).click();
  await eventually(() => chosenName(town)).toBe(CROWD.at(-1));
  expect(await map.shows("npc-24")).toBe(true);
  expect(await map.overprints()).toEqual([]);
  expect(await seriousViolations(page)).toEqual([]);
});

test("a crowd on neighbouring tiles is listed with where each one stands", async () => {
  const { town, map, page } = await openMap(tiledTown());
  await clickOn(page.locator(".crowd-marker", { hasText: "+2" }).filter({ hasText: /\d\d/ }));
  await eventually(async () => (await map.listed()).toSorted()).toEqual(CROWD.toSorted());
  expect(await town.texts("map-roster li small")).toContain(`At ${CROWDED_PLACE} 22,22`);
});

test.each([1440, 400])("the keyboard reaches everyone in a crowd, at %i px", async (width) => {
  const { town, map, page } = await openMap(gridTown(), width);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await town.button("Who is where").press("Enter");
  await eventually(focused).toContain(CROWD[0]);
  await town.press("End", "ArrowUp");
  await eventually(() => chosenName(town)).toBe(CROWD.at(-2));

  // At noon the crowd leaves, and the focus stays in the list.
  await town.press("]");
  await eventually(() => map.listed()).not.toContain(CROWD.at(-2));
  expect(await page.locator("map-roster:focus-within").count()).toBe(1);
  await town.press("Escape");
  expect(await page.locator("map-roster").count()).toBe(0);
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Who is where");
});

test("a place with no room for its name is found by name, and named by the pointer", async () => {
  const contract = tiledTown();
  const { town, map, page } = await openMap(contract);
  await map.zoomIn(2);
  await town.click("Who is where");
  const names = JSON.parse(contract).locations.map(({ locationId }) => locationId);
  expect((await page.locator("map-roster optgroup option").allTextContents()).toSorted()).toEqual(names.toSorted());

  await town.field("Place").selectOption({ label: names.at(-1) });
  expect(await map.texts(".listed-place")).toHaveLength(1);
  const { x, y, width, height } = await page.locator(".listed-place").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  expect(await map.view.getAttribute("title")).toContain(names.at(-1));
});

test("a click on a place's name lists it, and the list closes when the place is gone", async () => {
  const { town, page } = await openMap(gridTown());
  await clickOn(page.locator("town-map .name", { hasText: "WmShed" }));
  expect(await town.text("map-roster .hint")).toBe("Nobody at WmShed");
  await town.replace('"WmShed"', '"WmBarn"');
  await town.tab("Map");
  await page.locator("town-map .name", { hasText: "WmBarn" }).waitFor();
  expect(await page.locator("map-roster").count()).toBe(0);
});

test("a large town draws only what is in view, and lists a huge crowd a page at a time", async () => {
  const contract = JSON.parse(largeTown(1000));
  for (const { schedule } of contract.npcs.slice(0, 150)) {
    for (const block of schedule.blocks) block.locationId = "place-90";
  }
  const { town, map, page } = await openMap(JSON.stringify(contract));
  for (let step = 0; step < 4; step++) {
    expect(await page.locator("town-map svg *").count()).toBeLessThan(1500);
    expect(await map.overprints()).toEqual([]);
    await map.zoomIn(1);
  }
  await town.click("Who is where");
  expect(await map.listed()).toHaveLength(100);
  await town.click("Show more");
  expect(await map.listed()).toContain("npc-149");
});
