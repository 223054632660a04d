import { expect, test } from "vitest";
import { FENWICK, useEditedTown } from "./support/blocks.js";
import { chromiumTest, eventually, seriousViolations } from "./support/browser.js";

const open = useEditedTown();

const ADA = [
  "Sleep at Cottage, 21:00–07:00",
  "Work at Bakery, 07:00–12:00",
  "Eat at Cottage, 12:00–14:00",
  "Leisure at Pond, 14:00–21:00",
  "Sleep at Cottage, 21:00–07:00",
];

test("until editing is turned on, a drag on a lane scrubs and changes nothing", async () => {
  const town = await open({ isEditing: false });
  await town.dragAlong(town.lane("Ada").locator(".lane"), "13:00", "15:00");
  // Firefox puts the pointer on a whole pixel, which is over a minute wide.
  expect([await town.clock(), await town.blocks("Ada"), await town.newLines()]).toEqual([
    expect.stringMatching(/^(14:59|15:0[01])$/),
    [],
    [],
  ]);
  await town.press("e");
  expect(await town.blocks("Ada")).toEqual(ADA);
  expect(await town.stays("Ada")).toEqual(["00:00–07:00", "07:10–12:00", "12:10–14:00", "14:35–21:00", "21:35–24:00"]);
  await town.press("e");
  expect(await town.blocks("Ada")).toEqual([]);
});

test("a block takes its neighbours' edges with it, snaps to five minutes, and is undone in one step", async () => {
  const town = await open();
  await town.drag("Ada", "13:00", "13:31");
  expect(await town.newLines()).toEqual([
    expect.stringContaining('"bake", "start": "07:00", "end": "12:30"'),
    expect.stringContaining('"lunch", "start": "12:30", "end": "14:30"'),
    expect.stringContaining('"fish", "start": "14:30", "end": "21:00"'),
  ]);
  expect(await town.notices()).toContain("Ada’s Eat block is now 12:30–14:30, and Work and Leisure changed with it.");
  await town.page.locator(".notices").getByRole("button", { name: "Undo" }).click();
  await eventually(() => town.blocks("Ada")).toEqual(ADA);
  expect(await town.newLines()).toEqual([]);
});

test("a shared edge moves both neighbours, across midnight too, and with Alt only one", async () => {
  const town = await open();
  await town.drag("Ada", "07:00", "06:00", 3);
  expect((await town.blocks("Ada")).slice(0, 2)).toEqual([
    "Sleep at Cottage, 21:00–06:00",
    "Work at Bakery, 06:00–12:00",
  ]);
  await town.page.keyboard.down("Alt");
  await town.drag("Ada", "12:00", "11:00", -3);
  await town.page.keyboard.up("Alt");
  expect((await town.blocks("Ada")).slice(1, 4)).toEqual(["Work at Bakery, 06:00–11:00", "Gap 11:00–12:00", ADA[2]]);
});

test("an edge stops short of swallowing its neighbour", async () => {
  const town = await open();
  await town.drag("Ada", "12:00", "18:00", -3);
  expect((await town.blocks("Ada")).slice(1, 3)).toEqual([
    "Work at Bakery, 07:00–13:55",
    "Eat at Cottage, 13:55–14:00",
  ]);
});

test("the day and its issues follow a drag, with the lanes still, and Escape leaves nothing behind", async () => {
  const town = await open();
  const [stays, issues, box] = [await town.stays("Ada"), await town.findings(), await town.lane("Ada").boundingBox()];
  await town.hold("Ada", "14:00", "20:50", 3);
  await eventually(() => town.stays("Ada")).toContain("12:10–20:50");
  expect((await town.findings()).filter((issue) => !issues.includes(issue)).join()).toContain("fish");
  expect(await town.text(".readout")).toBe("20:50–21:00");
  expect(await town.lane("Ada").boundingBox()).toEqual(box);
  const other = await town.anotherWindow();
  expect((await other.download()).text).toBe(FENWICK);
  await town.press("Escape");
  await town.page.mouse.up();
  expect([await town.blocks("Ada"), await town.stays("Ada"), await town.findings()]).toEqual([ADA, stays, issues]);
  await town.press("ControlOrMeta+z");
  expect(await town.newLines()).toEqual([]);
});

test("an NPC with no blocks is given a day by drawing, each block with a place that binds", async () => {
  const town = await open();
  expect(await town.blocks("Ivy")).toEqual(["Gap 00:00–24:00"]);
  await town.drag("Ivy", "01:00", "07:00");
  await town.settled();
  await town.drag("Ivy", "12:02", "03:00");
  expect(await town.blocks("Ivy")).toEqual([
    "Gap 00:00–01:00",
    "Sleep at Inn, 01:00–07:00",
    "Leisure at Inn, 07:00–12:00",
    "Gap 12:00–24:00",
  ]);
  expect(await town.text(".block-form h2")).toBe("Ivy: Leisure");
});

chromiumTest(
  "quick keys are all applied, in the file's own spelling, and the focus follows a block whose id changes",
  async () => {
    const town = await open();
    await town.block("Ben", "Leisure").focus();
    const resume = await town.stallWorker();
    await town.press(...Array(13).fill("Control+ArrowRight"), "Control+ArrowLeft");
    expect((await town.drawn("Ben"))[2]).toBe("Leisure at Pond, 17:00–22:00");
    await resume();
    expect(await town.focused()).toBe("Leisure at Pond, 17:00–22:00");
    expect(await town.newLines()).toEqual([expect.stringMatching(/^{ "start": "5(:00)?pm", "activity": "Leisure"/)]);
  },
);

test("the keyboard moves, resizes, splits, deletes, copies and adds", async () => {
  const town = await open();
  await town.goTo("16:00");
  await town.lane("Ada").locator(".row-label").focus();
  await town.press("Tab", "Tab", "Tab", "Tab", "ArrowRight", "Shift+ArrowLeft", "Shift+ArrowLeft");
  expect(await town.focused()).toBe("Leisure at Pond, 14:05–20:55");
  await town.press("x");
  expect(await town.focused()).toBe("Leisure at Pond, 16:00–20:55");
  await town.press("Delete");
  expect(await town.focused()).toContain("Gap 16:00–20:55");
  await town.press("Shift+Tab", "Shift+Tab", "c");
  expect(await town.focused()).toBe("Eat at Cottage, 16:00–18:05");
  await town.press("Tab", "Enter");
  expect(await town.focused()).toBe("Leisure at Cottage, 18:05–20:55");
  await town.press("Enter");
  await town.page.locator(".block-form input:focus").waitFor();
  await town.press("Escape");
  expect(await town.focused()).toBe("Leisure at Cottage, 18:05–20:55");
  await town.press("Escape");
  expect([await town.focused(), await town.clock()]).toEqual(["Ada", "16:00"]);
});

test("when a deleted block leaves no gap, the keys go on with the block that took its time", async () => {
  const town = await open();
  await town.block("Ben", "Leisure").press("Delete");
  expect(await town.focused()).toBe("Work at Gate, 08:00–22:00");
  await town.press("Shift+ArrowLeft");
  expect(await town.focused()).toBe("Work at Gate, 08:00–21:55");
});

test("a block that the keys take out of a zoomed view is followed", async () => {
  const town = await open();
  await town.goTo("11:00");
  await town.press(..."wwww");
  await town.block("Ada", "Work").press("Shift+ArrowLeft");
  await town.press(...Array(24).fill("Shift+ArrowLeft"));
  expect(await town.focused()).toBe("Work at Bakery, 07:00–09:55");
});

test("the up and down arrows go between lanes", async () => {
  const town = await open();
  await town.block("Ada", "Eat").press("ArrowDown");
  expect([await town.focused(), await town.text(".block-form h2")]).toEqual(["Work at Gate, 08:00–16:00", "Ben: Work"]);
});

test("an undo that is pressed straight after a key undoes that key", async () => {
  const town = await open();
  await town.block("Ada", "Eat").focus();
  await town.press("ArrowRight", "ArrowRight", "ControlOrMeta+z");
  await eventually(() => town.focused()).toBe("Eat at Cottage, 12:05–14:05");
});

test("an undo keeps the focus on its block, though another had taken the id that it gets back", async () => {
  const blocks = [
    ["08:00", "16:00", "Work"],
    ["16:00", "18:00", "Eat"],
    ["18:00", "08:00", "Sleep"],
  ].map(([start, end, activity]) => ({ start, end, activity, locationId: "inn" }));
  const town = await open({ files: { "jo.json": JSON.stringify({ infer: true, npcs: [{ npcId: "jo", blocks }] }) } });
  await town.drag("jo", "17:00", "19:00");
  expect(await town.focused()).toBe("Eat at inn, 18:00–20:00");
  await town.press("ControlOrMeta+z");
  await eventually(() => town.focused()).toBe("Eat at inn, 16:00–18:00");
});

test("a click puts the playhead where Split cuts, and a copy in a full day lies over the rest", async () => {
  const town = await open();
  const { x, y } = await town.pointOn("Ada", "09:31");
  await town.page.mouse.click(x, y);
  await town.click("Split at 09:30");
  expect((await town.blocks("Ada")).slice(1, 3)).toEqual([
    "Work at Bakery, 07:00–09:30",
    "Work at Bakery, 09:30–12:00",
  ]);
  await town.select("Ada", "Eat");
  await town.click("Copy");
  await town.settled();
  await town.drag("Ada", "15:00", "18:00");
  expect((await town.blocks("Ada")).slice(3, 6)).toEqual([ADA[2], ADA[3], "Eat at Cottage, 17:00–19:00"]);
  expect(await town.stays("Ada")).toContain("17:35–19:00");
});

test("an overlay lies over base blocks, which are still shown whole and can be reached", async () => {
  const town = await open({ scenario: "Sunday" });
  expect((await town.blocks("Ada")).slice(1, 5)).toEqual([ADA[1], "Socialize at Inn, 11:00–15:00", ADA[2], ADA[3]]);
  await town.drag("Ada", "13:00", "14:00");
  expect((await town.blocks("Ada")).slice(1, 5)).toEqual([ADA[1], ADA[2], "Socialize at Inn, 12:00–16:00", ADA[3]]);
  const covered = await town.block("Ada", "Eat").boundingBox();
  await town.page.mouse.click(covered.x + covered.width / 2, covered.y + covered.height - 3);
  expect(await town.text(".block-form h2")).toBe("Ada: Eat");
});

test("in a run of several days, a block changes on each", async () => {
  const town = await open({ scenario: "Two days" });
  await town.block("Ada", "Eat").press("ArrowLeft");
  const lunches = (await town.blocks("Ada")).filter((label) => label.startsWith("Eat"));
  expect(lunches).toEqual(Array(2).fill("Eat at Cottage, 11:55–13:55"));
});

test("an edge at the start of the game day takes the night before with it", async () => {
  const files = { "dawn.json": FENWICK.replace('"locations"', '"calendar": { "dayStart": "07:00" }, "locations"') };
  const town = await open({ files });
  await town.block("Ada", "Work").press("Control+ArrowLeft");
  expect(await town.focused()).toBe("Work at Bakery, 06:55–12:00");
  expect(await town.blocks("Ada")).toContain("Sleep at Cottage, 21:00–06:55");
});

chromiumTest("a finger drags a block", async () => {
  const town = await open({ hasTouch: true });
  const device = await town.page.context().newCDPSession(town.page);
  const touch = async (type, time) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: time ? [await town.pointOn("Ada", time)] : [] });
  await touch("touchStart", "13:00");
  for (const time of ["13:30", "14:00", "15:00"]) await touch("touchMove", time);
  await touch("touchEnd");
  await eventually(() => town.blocks("Ada")).toContain("Eat at Cottage, 14:00–16:00");
});

test.each([
  ["light", 1440],
  ["dark", 400],
])("axe-core finds nothing serious while editing, in the %s theme at %i px", async (colorScheme, width) => {
  const town = await open({ colorScheme, viewport: { width, height: 900 }, scenario: "Sunday" });
  await town.select("Gus", "Patrol");
  expect(await seriousViolations(town.page)).toEqual([]);
  expect(await town.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  await town.press("ArrowRight");
  await town.page.getByRole("dialog").waitFor();
  expect(await seriousViolations(town.page)).toEqual([]);
});
