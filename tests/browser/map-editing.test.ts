// Moving and adding places on the map.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";
import { addedLines, EditedMap, TownForm } from "./support/town-forms.js";

const open = useDashboard();

/** Hamlet, with more fields for some of its places. */
function hamletWith(fields) {
  return Object.entries(fields).reduce(
    (text, [name, more]) => text.replace(`"name": "${name}"`, `$&, ${more}`),
    HAMLET,
  );
}

const at = (x, y, area) => `"position": [${x}, ${y}]${area ? `, "area": "${area}"` : ""}`;
const PLACED = hamletWith({ Cottage: at(0, 0), Yard: at(100, 0), Barn: at(100, 50), Pond: at(0, 50) });

async function edited(text, options = {}) {
  const town = await open({ files: { "hamlet.json": text }, ...options });
  await town.click("Edit");
  return { town, map: new EditedMap(town), form: new TownForm(town) };
}

/** Only the places in `moves` have moved, and by so many pixels. A position is rounded, by up to 3 of them. */
function expectMoves(before, after, moves) {
  for (const [id, [x, y]] of Object.entries(before)) {
    const [dx, dy] = moves[id] ?? [0, 0];
    const error = Math.max(Math.abs(after[id][0] - x - dx), Math.abs(after[id][1] - y - dy));
    expect(error, id).toBeLessThanOrEqual(moves[id] ? 3.5 : 1.1);
  }
}

test.each([
  ["all have positions", PLACED, 1],
  ["none has one", HAMLET, 4],
  ["only others have one", hamletWith({ Yard: at(3, 1), Barn: at(5, 4) }), 2],
  ["only it has one", hamletWith({ Cottage: at(3, 1) }), 1],
  ["all are in a line", hamletWith({ Cottage: at(0, 0), Yard: at(1, 0), Barn: at(2, 0), Pond: at(3, 0) }), 1],
  [
    "areas are districts",
    hamletWith({ Cottage: at(0, 0, "W"), Pond: at(30, 50, "W"), Yard: at(70, 0, "E"), Barn: at(100, 50, "E") }),
    1,
  ],
  ["areas are tiles", hamletWith({ Cottage: '"area": "W"', Pond: '"area": "W"', Yard: '"area": "E"' }), 2],
])("where %s, a place lands where it is dropped and the others stay", async (_, text, changedLines) => {
  const { town, map } = await edited(text);
  const before = await map.points();
  await map.move("cottage", 45, 30);
  expectMoves(before, await map.points(), { cottage: [45, 30] });
  expect(await addedLines(town, text)).toHaveLength(changedLines);
  expect((await town.notices()).includes("a position too")).toBe(changedLines > 1);

  await town.press("ControlOrMeta+z");
  expectMoves(before, await map.points(), {});
  expect((await town.download()).text).toBe(text);
});

test("a place can go beyond the others, and the map is fitted again only on request", async () => {
  const { town, map } = await edited(PLACED);
  const before = await map.points();
  await map.move("cottage", -35, 0);
  await map.move("barn", -60, -60);
  expectMoves(before, await map.points(), { cottage: [-35, 0], barn: [-60, -60] });
  await town.click("Fit the map to its places");
  expect((await map.points()).cottage[0]).toBeCloseTo(before.cottage[0], 0);
});

test("a drag changes nothing unless editing is on, or once Escape is pressed", async () => {
  const { town, map } = await edited(PLACED);
  await map.carry("yard", -50, 40);
  await map.view.locator(".ghost").waitFor();
  await town.press("Escape");
  await town.page.mouse.up();
  await map.landed();
  await town.click("Edit");
  await map.move("yard", -50, 40);
  expect(await town.page.locator(".map-bar").count()).toBe(0);
  expect((await town.download()).text).toBe(PLACED);
});

test("a place is moved by the keyboard, and a click still lists it", async () => {
  const { town, map } = await edited(PLACED);
  await town.page.mouse.click(...(await map.points()).barn);
  await town.button("Move").press("Enter");
  const before = await map.points();
  const clock = await town.clock();
  await town.press("ArrowUp", "Escape");
  await map.landed();
  await town.press("Enter");
  await map.view.locator(".ghost").waitFor({ state: "attached" });
  await town.press("Shift+ArrowLeft", "ArrowUp");
  expect(await town.text(".map-bar")).toMatch(/^Arrows move.* Barn at [\d.]+, [\d.]+$/);
  expect(await seriousViolations(town.page)).toEqual([]);
  await town.press("Enter");
  await map.landed();
  expectMoves(before, await map.points(), { barn: [-50, -10] });
  expect([await town.clock(), await town.page.evaluate(() => document.activeElement.textContent)]).toEqual([
    clock,
    "Move",
  ]);
});

test("in a town with a scale, a move says how a walk has changed, and a route may go by distance", async () => {
  const scaled = PLACED.replace('"routes"', '"unitsPerMinute": 5, "routes"').replace(', "minutes": 10', "");
  const { town, map, form } = await edited(scaled);
  const { yard, barn } = await map.points();
  await map.move("barn", 0, (yard[1] - barn[1]) * 0.55);
  await eventually(() => town.notices()).toContain("Moved Barn. The walk to Yard now takes 5 minutes, not 10.");
  await form.add("A route…", { From: "Barn", To: "Pond" });
  expect(await addedLines(town, scaled)).toContain('{ "from": "barn", "to": "pond" }');
});

test("a double click adds a place there, and a drag with Shift a route", async () => {
  const { town, map, form } = await edited(HAMLET);
  const before = await map.points();
  const spot = [before.barn[0] - 70, (3 * before.barn[1] + before.pond[1]) / 4];
  await town.page.mouse.dblclick(...spot);
  expect(await form.field("Route to").inputValue()).toBe("barn");
  await form.finish({ Name: "Well", Kind: "Outdoors" });
  const after = await map.points();
  expectMoves({ ...before, well: spot }, after, { well: [0, 0] });

  await town.page.keyboard.down("Shift");
  await map.move("well", after.pond[0] - after.well[0], after.pond[1] - after.well[1]);
  await town.page.keyboard.up("Shift");
  await form.finish({ "Minutes to walk": "9" });
  expect(await addedLines(town, HAMLET)).toContain('{ "from": "well", "to": "pond", "minutes": 9 }');
});

test("a zoomed map moves a place by what the pointer did", async () => {
  const { town, map } = await edited(PLACED);
  await town.click("Who is where");
  await map.zoomIn(1);
  await town.field("Place").selectOption({ label: "Pond" });
  const before = await map.points();
  await map.move("pond", 60, -40);
  expectMoves(before, await map.points(), { pond: [60, -40] });
});
