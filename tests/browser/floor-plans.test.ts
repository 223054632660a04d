// Floor plans on the map: their tiles, the walks over them, the marks of faults, and moving a place on one.
import { join } from "node:path";
import { expect, test } from "vitest";
import { atlasOf } from "../../web/dashboard/map/atlas.js";
import { scratch } from "../cli/command.js";
import { randomFrom, seeds } from "../support/random.js";
import { eventually, seriousViolations } from "./support/browser.js";
import { useDashboard } from "./support/dashboard.js";
import { HUT_MOD, harbour, PlanMap, QUAY } from "./support/floor-plans.js";

const open = useDashboard();

async function openHarbour(contract = harbour(), options = {}) {
  const town = await open({ files: { "harbour.json": JSON.stringify(contract, null, 2) }, ...options });
  const map = new PlanMap(town);
  await map.plan("Quay").waitFor();
  return { town, map };
}

/** Pim stands at the cairn all day, which holds one, so Nell is one too many. */
function crowded() {
  const contract = harbour();
  contract.npcs.pim = [{ start: "00:00", activity: "Idle", locationId: "cairn" }];
  return contract;
}

test("every area gets a cell of the atlas to itself, with room for its plan", () => {
  for (const seed of seeds(50)) {
    const { list, pick } = randomFrom(seed);
    const side = () => pick([1, 3, 12, 13, 30, 80, 200]);
    const plans = new Map(list(1, 60, (index) => [`plan${index}`, [side(), side()]]));
    const { size, cells } = atlasOf(plans, new Map(list(0, 9, (index) => [`bare${index}`, side()])), pick([1, 2]));
    for (const [area, [width, height]] of plans)
      expect(cells.get(area).width > width && cells.get(area).height > height).toBe(true);
    const boxes = [...cells.values()];
    const isBefore = (a, b) => a.x + a.width <= b.x + 1e-9 || a.y + a.height <= b.y + 1e-9;
    const clashes = boxes.filter((a) => boxes.some((b) => a !== b && !isBefore(a, b) && !isBefore(b, a)));
    const outside = boxes.filter(({ x, y, width, height }) => x + width > size[0] || y + height > size[1]);
    expect([clashes, outside]).toEqual([[], []]);
  }
});

test.each(["light", "dark"])(
  "in the %s theme, a plan is painted tile for tile, in three colours",
  async (colorScheme) => {
    const { town, map } = await openHarbour(harbour(), { colorScheme });
    expect(await map.view.locator("*").count()).toBeLessThan(100);
    expect(await map.paintedRows("Moor", 200, 140)).toEqual(harbour().floorPlans[2].rows);
    await map.showArea("Quay");
    expect(await map.paintedRows("Quay", 10, 5)).toEqual(QUAY);
    const fills = await map
      .plan("Quay")
      .locator(".floor, .wall, .warp")
      .evaluateAll((paths) => paths.map((path) => getComputedStyle(path).fill));
    expect(new Set(fills).size).toBe(3);
    await town.page.mouse.move(...(await map.pointOf("Quay", 8, 0)));
    expect(await map.view.getAttribute("title")).toBe("Quay 8, 0 (warp)");
    expect(await seriousViolations(town.page)).toEqual([]);
  },
);

test.each([1440, 400])("at %i px, the menu fills the panel with an area", async (width) => {
  const { town, map } = await openHarbour(harbour(), { viewport: { width, height: 900 } });
  expect(await town.texts(".area-bar option")).toEqual(["All areas", "Loft", "Moor", "Quay", "Market"]);
  await map.view.scrollIntoViewIfNeeded();
  const frame = await map.view.boundingBox();
  const isInView = ([x, y]) => x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height;
  await map.showArea("Quay");
  expect(await map.shownArea()).toBe("Quay");
  expect(await map.tileSize("Quay")).toBeGreaterThan(20);
  expect([await map.pointOf("Quay", 0, 0), await map.pointOf("Quay", 9, 4)].map(isInView)).toEqual([true, true]);
  await map.showArea("All areas");
  expect(await map.view.locator(".floor-plan").count()).toBe(3);
});

test("a click on a small area goes to it", async () => {
  const { town, map } = await openHarbour();
  // While nobody is there, as a marker would cover it.
  await town.goTo("07:00");
  await town.page.mouse.click(...(await map.pointOf("Loft", 0, 3)));
  await eventually(() => map.shownArea()).toBe("Loft");
  expect(await map.tileSize("Loft")).toBeGreaterThan(20);
});

test("an NPC walks its path there and back, and the map follows it from plan to plan", async () => {
  const { town, map } = await openHarbour();
  await map.showArea("Quay");
  await town.click("Follow the chosen NPC");
  for (const [time, area, position] of [
    ["08:01", "Quay", "1,2"],
    ["08:06", "Quay", "5,1"],
    ["08:11", "Loft", "1,2"],
    ["08:20", "Loft", "3,1"],
    ["12:01", "Loft", "2,1"],
    ["12:07", "Quay", "6,1"],
    ["14:20", "Moor", "155,130"],
  ]) {
    await town.goTo(time);
    await eventually(() => map.shownArea()).toBe(area);
    expect([await map.npcAt("nell", area), await map.shows("nell")], time).toEqual([position, true]);
  }
});

test("only a way that is being walked is drawn, with no line from one plan to the next", async () => {
  const { town, map } = await openHarbour();
  await map.showArea("Quay");
  const drawn = () =>
    map.view
      .locator(".roads, .ways, .chosen-route")
      .evaluateAll((paths) => Math.max(...paths.map((path) => path.getTotalLength())));
  await town.goTo("07:00");
  expect(await drawn()).toBe(0);
  await town.goTo("08:01");
  expect((await drawn()) / (await map.tileSize("Quay"))).toBeCloseTo(14, -0.5);
});

test("with no path a walk in one area is straight, and where it cannot be drawn the NPC waits, faded", async () => {
  const { town, map } = await openHarbour();
  await map.showArea("Quay");
  await town.goTo("10:01");
  expect([await map.npcAt("osk", "Quay"), await map.isFaded("osk")]).toEqual(["4,3", false]);
  await town.goTo("14:10");
  expect([await map.npcAt("nell", "Quay"), await map.isFaded("nell")]).toEqual(["6,3", true]);
  await map.showArea("Market");
  await town.goTo("09:05");
  expect([await map.shows("osk"), await map.isFaded("osk")]).toEqual([true, true]);
});

test("an issue at a place is marked on its tile, which choosing the issue shows", async () => {
  const { town, map } = await openHarbour(crowded());
  await town.tab("Source");
  await town.page.locator(".finding > button", { hasText: "over-capacity" }).click();
  await town.settled();
  await eventually(() => map.shownArea()).toBe("Moor");
  expect(await map.tileSize("Moor")).toBeGreaterThan(10);
  expect(await map.positionOf(map.marks().locator("rect"), "Moor")).toBe("160,130");
  expect(await map.marks().getAttribute("aria-label")).toMatch(/^Moor 160, 130 \(floor\)\n\w+: .*"cairn"/);
  expect(await map.marks().getAttribute("aria-current")).toBe("true");
  expect(await seriousViolations(town.page)).toEqual([]);

  await town.click(/^Go to the text/);
  expect(await town.activeLine()).toMatch(/cairn|capacity/);
  await town.click("Show on the map");
  await eventually(() => map.marks().count()).toBe(1);
});

test("in a narrow window, choosing the issue brings its mark on screen", async () => {
  const { town, map } = await openHarbour(crowded(), { viewport: { width: 400, height: 700 } });
  await town.page.locator(".finding > button", { hasText: "over-capacity" }).click();
  await eventually(() => town.clock()).toBe("14:25");
  const { y, height } = await map.marks().boundingBox();
  expect([y > 0, y + height < 700]).toEqual([true, true]);
});

test("a dropped mod's map is drawn, its NPC walks round the walls, and a tile off the map is marked beside it", async () => {
  const town = await open();
  await town.drop(join(scratch(HUT_MOD), "Hut"));
  await town.shows("Hut");
  const map = new PlanMap(town);
  await map.plan("Wren_Hut").waitFor();
  expect(await map.paintedRows("Wren_Hut", 5, 3)).toEqual([".....", ".###.", ".###."]);
  const way = await map.view.locator(".chosen-route").evaluate((path) => path.getTotalLength());
  expect(way / (await map.tileSize("Wren_Hut"))).toBeCloseTo(8, 1);

  await town.page.locator(".finding > button", { hasText: "stardew-tile-off-map" }).click();
  const mark = map.marks().and(town.page.locator("[aria-current=true]"));
  expect(await mark.getAttribute("aria-label")).toContain("Wren_Hut 6, 1 (off the map)");
  expect(await map.positionOf(mark.locator("rect"), "Wren_Hut")).toBe("6,1");
});

test("a click on a mark chooses its issue", async () => {
  const { town, map } = await openHarbour(crowded());
  const { x, y, width, height } = await map.marks().locator(".sign").boundingBox();
  await town.page.mouse.click(x + width / 2, y + height / 2);
  expect(await town.text(".finding.current > button")).toContain("over-capacity");
  await eventually(() => town.clock()).toBe("14:25");
});

test("a place moves from tile to tile, by a drag or the keys, and stays on its plan", async () => {
  const { town, map } = await openHarbour();
  const positionOf = async (id) =>
    JSON.parse((await town.download()).text).locations.find(({ locationId }) => locationId === id).position;
  const drag = async (from, [x, y]) => {
    await town.page.mouse.move(...from);
    await town.page.mouse.down();
    await town.page.mouse.move(x + 4, y - 3, { steps: 3 });
    await town.page.mouse.up();
    await eventually(() => map.view.locator(".ghost").count()).toBe(0);
    await town.settled();
  };
  await town.click("Edit");
  await map.showArea("Quay");
  const corner = await map.pointOf("Quay", 0, 0);
  await drag(await map.pointOf("Quay", 1, 3), await map.pointOf("Quay", 3, 1));
  expect(await town.notices()).toContain("2 routes");
  expect([await positionOf("nets"), await map.pointOf("Quay", 0, 0)]).toEqual([[3, 1], corner]);
  await drag(await map.pointOf("Quay", 3, 1), await map.pointOf("Quay", 13, 1));
  expect(await positionOf("nets")).toEqual([9, 1]);

  await town.click("Who is where");
  await town.field("Place").selectOption(":boats");
  await town.click("Move");
  await town.press("ArrowUp", "ArrowRight");
  expect(await town.text(".map-bar")).toContain("boats at 6, 2 (wall)");
  await town.press("Enter");
  await eventually(() => town.notices()).toContain("Moved boats");
  expect(await positionOf("boats")).toEqual([6, 2]);
});
