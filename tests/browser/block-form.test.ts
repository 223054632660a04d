import { expect, test } from "vitest";
import { FENWICK, useEditedTown } from "./support/blocks.js";
import { eventually } from "./support/browser.js";
import { WEEK, WORKBOOK } from "./support/dale.js";

const open = useEditedTown();

const options = (town, label) => town.field(label).locator("option").allInnerTexts();
const choices = async (town) => {
  await town.page.getByRole("dialog").waitFor();
  return (await town.texts(".reach-dialog .choice")).map((text) => text.split("\n")[0]);
};

test("times are typed in any spelling, and one that cannot be taken says why", async () => {
  const town = await open();
  await town.select("Ada", "Eat");
  await town.enter("Start", "11:15am");
  expect((await town.blocks("Ada")).slice(1, 3)).toEqual([
    "Work at Bakery, 07:00–11:15",
    "Eat at Cottage, 11:15–14:00",
  ]);
  await town.enter("End", "teatime");
  expect(await town.text(".complaint")).toContain("End was not changed. This must be a time");
  await town.enter("End", "10pm");
  expect(await town.text(".complaint")).toContain("Leisure cannot follow it that far");
  await town.field("Move neighbours too").uncheck();
  await town.enter("End", "1:07pm");
  expect((await town.blocks("Ada")).slice(2, 4)).toEqual(["Eat at Cottage, 11:15–13:07", "Gap 13:07–14:00"]);
});

test("only places that would bind are offered, with the walk to each", async () => {
  const town = await open();
  await town.select("Ada", "Eat");
  await eventually(() => options(town, "Place")).toEqual([
    "Inn · 5 min walk",
    "Cottage · 10 min walk",
    "Gate · 10 min walk",
    "Pond · 25 min walk",
  ]);
  await town.field("Activity").selectOption("Work");
  await eventually(() => options(town, "Place")).toContain("Bakery · already there");
  await town.field("Place").selectOption("bakery");
  expect(await town.newLines()).toEqual([expect.stringMatching(/"lunch".*"activity": "Work", "locationId": "bakery"/)]);
});

test("days, switches and priority are written, and a block that no longer plays today keeps its form", async () => {
  const town = await open();
  await town.select("Ada", "Eat");
  await town.field("Arrive by the start").check();
  await town.field("Teleport").check();
  await town.field("Ignore weather").check();
  await town.enter("Priority", "2");
  await town.click("Mon", "Sun");
  const [line, ...others] = await town.newLines();
  expect([JSON.parse(line.replace(/,$/, "")), others]).toMatchObject([
    { arriveBy: true, teleport: true, ignoreWeather: true, priority: 2, days: ["Tue", "Wed", "Thu", "Fri", "Sat"] },
    [],
  ]);
  expect(await town.text(".block-form")).toContain("It does not play on the days shown.");
  await town.click("Mon");
  await town.field("Away").check();
  expect(await town.blocks("Ada")).toContain("Away by Cottage, 12:00–14:00");
});

test("a block that is away with no exit is given a place when it comes back to town", async () => {
  const away = FENWICK.replace('"activity": "Leisure", "locationId": "pond"', '"absent": true');
  const town = await open({ files: { "away.json": away } });
  await town.select("Ada", "Away, 14:00–21:00");
  await town.field("Away").uncheck();
  expect(await town.blocks("Ada")).toContain("Idle at Cottage, 14:00–21:00");
});

test("a routine's block asks once, and a change for everyone is made in the routine", async () => {
  const town = await open();
  await town.drag("Gus", "18:00", "19:00", -3);
  expect(await choices(town)).toEqual(["Everyone who follows “guard” (2 NPCs)", "Only Gus", "Only Gus, on Mon"]);
  await town.press("Escape");
  expect(await town.newLines()).toEqual([]);
  await town.drag("Gus", "18:00", "19:00", -3);
  await town.answer(/^Everyone/);
  await town.settled();
  await town.press("Shift+ArrowRight");
  expect(await town.blocks("Hal")).toContain("Patrol at Gate, 06:00–19:05");
  expect(await town.newLines()).toHaveLength(2);
  expect(await town.text(".block-form")).toContain("from the routine guard");

  await town.select("Gus", "Sleep");
  await eventually(() => town.field("Place").inputValue()).toBe("@home");
  expect((await options(town, "Place")).filter((text) => text.includes("Loft"))).toEqual(["@home (Loft) · 5 min walk"]);
  await town.field("Changes are for").selectOption({ label: "Only Gus" });
  await town.enter("End", "05:00");
  expect(await town.blocks("Gus")).toContain("Patrol at Gate, 05:00–19:05");
  expect(await town.blocks("Hal")).toContain("Patrol at Gate, 06:00–19:05");
});

test("an edge moved for everyone leaves no overlap for the others where this NPC has its own neighbour", async () => {
  const rest = '{ "blockId": "rest", "start": "18:00", "end": "06:00", "activity": "Sleep", "locationId": "inn" }';
  const own = FENWICK.replace('"Gus", "schedule": {', `$& "blocks": [${rest}],`);
  const town = await open({ files: { "fenwick.json": own } });
  await town.drag("Gus", "18:00", "19:00", -3);
  await town.answer(/^Everyone/);
  expect((await town.blocks("Gus")).slice(1)).toEqual(["Patrol at Gate, 06:00–19:00", "Sleep at Inn, 19:00–06:00"]);
  expect((await town.blocks("Hal")).slice(1)).toEqual(["Patrol at Gate, 06:00–19:00", "Sleep at Hut, 19:00–06:00"]);
});

test("a change for one weekday leaves the others as they were", async () => {
  const town = await open({ scenario: "Two days" });
  await town.block("Gus", "Patrol").press("Shift+ArrowRight");
  await town.answer(/^Only Gus, on Tue/);
  const watches = async (name) => (await town.blocks(name)).filter((label) => label.startsWith("Patrol"));
  expect(await watches("Gus")).toEqual(["Patrol at Gate, 06:00–18:00", "Patrol at Gate, 06:00–18:05"]);
  expect(await watches("Hal")).toEqual(Array(2).fill("Patrol at Gate, 06:00–18:00"));
  expect(await town.focused()).toBe("Patrol at Gate, 06:00–18:05");
});

test("a variant's block changes on its days alone, or with the ordinary day's block of that id", async () => {
  const town = await open({ scenario: "Saturday" });
  await town.select("Ada", "Eat");
  expect(await town.text(".block-form")).toContain("from the variant market (on Sat)");
  await town.press("ArrowRight");
  expect(await choices(town)).toEqual(["Only Ada", "Only Ada, on “market” days"]);
  await town.answer(/market/);
  expect(await town.newLines()).toHaveLength(3);
  await town.field("Changes are for").selectOption({ label: "Only Ada" });
  await town.enter("End", "15:35");
  await town.play("Monday");
  await eventually(async () => (await town.blocks("Ada")).slice(2, 4)).toEqual([
    "Eat at Cottage, 12:00–14:30",
    "Leisure at Pond, 14:30–21:00",
  ]);
});

test("a drag changes a CSV's cells", async () => {
  const town = await open({ files: { "week.csv": WEEK } });
  await town.drag("cleo", "20:00", "19:00", -3);
  expect(await town.blocks("cleo")).toContain("Work at mill, 08:00–19:00");
  await town.tab("Source");
  await eventually(() => town.page.getByRole("gridcell", { name: "19:00" }).count()).toBe(2);
});

test("a workbook's blocks say that they cannot be changed before any drag, and link to their cells", async () => {
  const town = await open({ files: { "week.xlsx": WORKBOOK } });
  expect(await town.text(".timeline-panel .banner")).toContain("in a workbook, which cannot be changed here");
  const before = await town.blocks("Maren");
  await town.drag("Maren", "09:00", "10:00");
  expect(await town.blocks("Maren")).toEqual(before);
  expect(await town.text(".block-form")).toContain("This is in the workbook week.xlsx");
  await town.page.locator(".block-form").getByRole("button", { name: "Show its source" }).click();
  await town.page.getByRole("grid").waitFor();
});

test("an imported mod says that it cannot be changed, and links to its files", async () => {
  const town = await open({ files: { "Nell.json": '{ "spring": "800 Town 10 12 2/1200 Beach 30 8 2" }' } });
  expect(await town.text(".timeline-panel .banner")).toContain("made from the mod's files");
  expect(await town.page.locator(".block:not(.locked), [data-grip]").count()).toBe(0);
  await town.click("Show its files");
  expect(await town.text(".cm-content")).toContain("800 Town");
});
