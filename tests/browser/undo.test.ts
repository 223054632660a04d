import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratch, writeFiles } from "../cli/command.js";
import { eventually } from "./support/browser.js";
import { serve } from "./support/chromium.mjs";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const files = { "hamlet.json": HAMLET };
const [UNDO, REDO] = ["ControlOrMeta+z", "ControlOrMeta+Shift+z"];

const tool = (town, name) => town.page.locator(".toolbar").getByRole("button", { name, exact: true });
const textOf = async (town) => (await town.download()).text;

async function state(town) {
  await town.settled();
  return [...(await town.lanes()), ...(await town.chips())].join(" | ");
}

test("text and what-ifs are undone in the order in which they were done, wherever the focus is", async () => {
  const town = await open({ files });
  await town.renameAda("Adele");
  await town.addWhatIf("Fog");
  await town.replace('"name": "Ben"', '"name": "Bert"');
  const states = ["Ada | Ben", "Adele | Ben", "Adele | Ben | Fog, 09:00–24:00", "Adele | Bert | Fog, 09:00–24:00"];
  expect(await tool(town, "Undo").getAttribute("title")).toBe("Undo: Type in hamlet.json (Ctrl+Z)");

  await town.page.getByRole("slider").press(UNDO);
  expect([await state(town), await town.notices()]).toEqual([
    states[2],
    expect.stringContaining("Undone: Type in hamlet.json."),
  ]);
  await town.page.locator(".cm-content").press(UNDO);
  expect([await state(town), await town.notices()]).toEqual([states[1], "Undone: Make “What-if”."]);
  expect(await tool(town, "Redo").getAttribute("title")).toBe("Redo: Make “What-if” (Ctrl+Shift+Z)");
  await town.press(UNDO);
  expect([await state(town), await town.notices(), await tool(town, "Undo").isDisabled()]).toEqual([
    states[0],
    "",
    true,
  ]);

  await town.page.locator("select.scenario").press("Control+y");
  expect(await state(town)).toBe(states[1]);
  await town.field("Search the lanes").press(REDO);
  expect(await state(town)).toBe(states[2]);
  await tool(town, "Redo").click();
  expect(await state(town)).toBe(states[3]);
});

test("a burst of typing is one step, a pause or a move starts another, and the cursor comes back", async () => {
  const town = await open({ files });
  await town.find("Hamlet");
  await town.page.clock.setFixedTime(1_000_000);
  await town.page.keyboard.type("Littel");
  await town.press("Backspace", "Backspace");
  await town.page.keyboard.type("le");
  await town.page.clock.setFixedTime(1_001_000);
  await town.page.keyboard.type(" Vale");
  await town.press("End");
  await town.page.keyboard.type(" // ours");
  await town.press("ControlOrMeta+End");
  const lines = [];
  for (const key of [UNDO, UNDO, UNDO, REDO, UNDO]) {
    await town.press(key);
    lines.push((await town.activeLine()).trim());
  }
  expect(lines).toEqual(["Little Vale", "Little", "Hamlet", "Little", "Hamlet"].map((name) => `"name": "${name}",`));
  await town.page.keyboard.type("Dale");
  expect(await textOf(town)).toBe(HAMLET.replace("Hamlet", "Dale"));
});

test("typing keeps every line's own end, and undo gives the file back byte for byte", async () => {
  let count = 0;
  const mixed = HAMLET.replaceAll("\n", () => (count++ % 2 ? "\n" : "\r\n"));
  const town = await open({ files: { "hamlet.json": mixed } });
  await town.replace('"name": "Ben"', '"name": "Bert"');
  for (const word of ["Hamlet", "trip."]) {
    await town.find(word);
    await town.press("End", "Enter");
  }
  expect(await textOf(town)).toBe(
    mixed.replace("Ben", "Bert").replace('Hamlet",\r\n', 'Hamlet",\r\n  \r\n').replace("trip.\n", "trip.\n  \n"),
  );
  await town.typeOver("{}");
  await town.press(UNDO, UNDO, UNDO, UNDO);
  expect((await town.activeLine()).trim()).toBe('"name": "Ben",');
  expect(await textOf(town)).toBe(mixed);
});

test("a field has its own undo until its typing is committed", async () => {
  const town = await open({ files });
  await town.addWhatIf("Fight");
  await town.click(/^Fight:/);
  const until = town.field("Until");
  await until.selectText();
  await town.page.keyboard.type("11:00");
  await town.press(UNDO);
  expect([await until.inputValue(), await town.chips()]).toEqual(["09:30", ["Fight: Ada, 09:00–09:30"]]);
  await until.selectText();
  await town.page.keyboard.type("10:00\n");
  await eventually(() => town.chips()).toEqual(["Fight: Ada, 09:00–10:00"]);
  await town.press(UNDO);
  expect(await town.chips()).toEqual(["Fight: Ada, 09:00–09:30"]);
  expect(await town.notices()).toBe("Undone: Change the interruptions of “What-if”.");
});

test("looking at another scenario is no step, and leaves redo as it was", async () => {
  const town = await open({ files });
  await town.addWhatIf("Fog");
  await town.renameAda("Adele");
  await town.play("A plain day");
  await town.press(UNDO);
  expect(await state(town)).toBe("Ada | Ben");
  await town.play("What-if");
  await town.press(REDO);
  expect(await state(town)).toBe("Adele | Ben | Fog, 09:00–24:00");
});

const TABLE = "npcId,blockId,start,end,activity,locationId\nada,nap,00:00,24:00,Sleep,hut\n";

test.each([
  ["hamlet.json", HAMLET],
  ["day.csv", TABLE],
])("saving a what-if into %s is one step, with no banner on the way", async (name, text) => {
  const town = await open({ files: { [name]: text } });
  await town.addWhatIf("Fog");
  await town.page.evaluate(() => {
    const note = () =>
      document.querySelector(".timeline-panel .banner") && Object.assign(globalThis, { sawBanner: true });
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  const options = () => town.settled().then(() => town.texts("select.scenario option"));
  await town.click("Save the scenario", "Add to the contract");
  await eventually(options).toEqual(["A plain day", "What if"]);
  await tool(town, "Undo").click();
  expect([await options(), await town.scenario()]).toEqual([["A plain day", "What-if"], "What-if"]);
  await tool(town, "Redo").click();
  expect([await town.scenario(), await town.chips()]).toEqual(["What if", ["Fog, 09:00–24:00"]]);
  await tool(town, "Undo").click();
  await town.tab("Source");
  expect([await town.field("File").count(), await town.page.evaluate(() => globalThis.sawBanner)]).toEqual([
    0,
    undefined,
  ]);
  if (name.endsWith(".json")) expect(await textOf(town)).toBe(text);
});

test("the button of a notice undoes only its own step", async () => {
  const town = await open({ files });
  await town.addWhatIf("Fog");
  await town.click("Discard this what-if", "Bring it back");
  expect(await town.chips()).toEqual(["Fog, 09:00–24:00"]);
  await town.click("Discard this what-if");
  await town.renameAda("Adele");
  expect(await town.button("Bring it back").count()).toBe(0);
});

test("an undo in a file that is not on show says so, and leads to it", async () => {
  const town = await open();
  await town.upload({ "townclock.json": '{ "include": ["hamlet.json"] }', ...files }, "townclock.json");
  await town.showFile("hamlet.json");
  await town.renameAda("Adele");
  await town.showFile("townclock.json");
  await town.page.locator(".cm-content").press(UNDO);
  await town.click("Show the file");
  expect([await state(town), (await town.activeLine()).trim()]).toEqual(["Ada | Ben", '"name": "Ada",']);
});

test("the history outlasts a save of the same text, and passes over a later save of other lines", async () => {
  const folder = scratch({ "town.json": HAMLET });
  const server = await serve(join(folder, "town.json"));
  onTestFinished(() => server.stop());
  const town = await open({ url: server.url });
  await town.renameAda("Adele");
  const edited = await textOf(town);
  writeFiles(folder, { "town.json": edited });
  await eventually(() => town.page.locator(".masthead .edited").count()).toBe(0);
  writeFiles(folder, { "town.json": `// A new first line\n${edited.replace("Ben", "Bert")}` });
  await eventually(() => town.lanes()).toEqual(["Adele", "Bert"]);
  await town.press(UNDO, UNDO);
  expect(await textOf(town)).toBe(`// A new first line\n${HAMLET.replace("Ben", "Bert")}`);
});

test("what another window has typed over is not undone", async () => {
  const first = await open({ files });
  const second = await first.anotherWindow();
  await second.shows("hamlet.json");
  await first.replace('"name": "Ben"', '"name": "Bert"');
  await first.renameAda("Adele");
  await eventually(() => second.lanes()).toEqual(["Adele", "Bert"]);
  await second.replace("Adele", "Adela");
  await eventually(() => first.lanes()).toEqual(["Adela", "Bert"]);
  await first.press(UNDO, UNDO);
  await eventually(() => second.lanes()).toEqual(["Adela", "Ben"]);
});
