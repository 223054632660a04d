// Variables, story changes and a town's own weather, as what-ifs.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { useDashboard } from "./support/dashboard.js";
import { barsOf, files, WEND } from "./support/wend.js";

const open = useDashboard();

const awayTimes = (town) => barsOf(town, "Dot", ".away");
const storyTrack = (town) => town.page.getByRole("group", { name: "Story", exact: true });
const banner = (town) => eventually(async () => (await town.texts(".timeline-panel .banner")).join());

async function pick(town, where, name, label) {
  await town.page.locator(where).getByLabel(name, { exact: true }).selectOption({ label });
  await town.settled();
}

async function inCalendar(town, step) {
  await town.click(/^Calendar/);
  await step();
  await town.press("Escape");
}

const setVariable = (town, name, value) => inCalendar(town, () => pick(town, "#calendar", name, value));
const setDays = (town, days) => inCalendar(town, () => town.enter("Days to play", `${days}`));

async function playFile(town, scenario) {
  await town.upload({ "mine.json": JSON.stringify(scenario) }, "wend.json");
  await eventually(() => town.scenario()).toBe("mine");
}

async function saved(town) {
  await town.click("Save the scenario");
  return JSON.parse((await town.download("Download as a file")).text);
}

test("a variable is chosen beside the known flags, and lasts through undo, a reload and a link", async () => {
  const town = await open({ files });
  expect(await awayTimes(town)).toEqual(["00:00–24:00 · Away"]);
  await inCalendar(town, async () => {
    expect(await town.texts("#calendar .check")).toEqual(["feast", "raid"]);
    expect(await town.field("quest").locator("option").allInnerTexts()).toEqual(["0", "10", "20"]);
    await pick(town, "#calendar", "quest", "20");
    expect(await seriousViolations(town.page)).toEqual([]);
  });
  expect([await awayTimes(town), (await saved(town)).variables]).toEqual([[], { quest: 20 }]);
  await town.click("Undo");
  expect(await awayTimes(town)).toHaveLength(1);
  await town.click("Redo");
  await town.settled();

  const linked = await open({ url: await town.shareLink() });
  await town.reload();
  for (const window of [town, linked]) {
    await window.click(/^Calendar.*1 variable/);
    expect([await window.field("quest").locator(":checked").innerText(), await awayTimes(window)]).toEqual(["20", []]);
  }
});

test("a value that the contract drops is named and kept, and the rest can be played", async () => {
  const town = await open({ files });
  await setVariable(town, "quest", "20");
  await setVariable(town, "mood", "tense");
  await town.replace("[0, 10, 20]", "[0, 10]");
  await banner(town).toMatch(/“What-if” is kept, but.*20/);
  await town.reload();
  await town.replace("[0, 10]", "[0, 10, 20]");
  await banner(town).toBe("");
  expect((await saved(town)).variables).toEqual({ quest: 20, mood: "tense" });
  await town.replace("[0, 10, 20]", "[0, 10]");
  await town.click("Play the rest");
  await town.settled();
  expect((await saved(town)).variables).toEqual({ mood: "tense" });
});

test("a story change is added, edited, moved by mouse, keys and form, and removed", async () => {
  const town = await open({ files });
  await town.addWhatIf("Change flags or variables…");
  await pick(town, ".span-form", "quest", "10");
  await pick(town, ".span-form", "feast", "Set");
  await pick(town, ".span-form", "raid", "Cleared");
  expect(await town.chips()).toEqual(["quest = 10, set feast, clear raid, 09:00"]);
  expect(await awayTimes(town)).toEqual(["00:00–09:00 · Away"]);
  expect(await seriousViolations(town.page)).toEqual([]);
  await pick(town, ".span-form", "feast", "Unchanged");
  await town.enter("At", "2 pm");
  await town.click("Done");
  expect(await town.chips()).toEqual(["quest = 10, clear raid, 14:00"]);

  const chip = town.button(/^quest = 10/);
  await town.dragAlong(chip, "14:00", "11:00", 2);
  await town.settled();
  await chip.focus();
  await town.press("ArrowRight", "Shift+ArrowRight", "ArrowRight", "ArrowLeft");
  await eventually(() => awayTimes(town)).toEqual(["00:00–11:10 · Away"]);
  expect((await saved(town)).changes).toEqual([{ start: "11:10", clearFlags: ["raid"], variables: { quest: 10 } }]);
  await chip.press("Delete");
  await eventually(() => town.chips()).toEqual([]);
  await town.click("Undo");
  expect(await town.chips()).toEqual(["quest = 10, clear raid, 11:10"]);
});

test("a change is dragged onto the track, and can be seen at either end of the run", async () => {
  const town = await open({ files });
  await town.dragAlong(storyTrack(town), "05:00", "06:00");
  await town.page.getByRole("form", { name: "Story change" }).waitFor();
  expect(await town.chips()).toEqual(["Nothing changes, 06:00"]);
  await town.enter("At", "00:00");
  await town.button("Nothing changes, 00:00").press("ArrowLeft");
  expect(await town.chips()).toEqual(["Nothing changes, 00:00"]);
  await town.enter("At", "23:57");
  await town.button("Nothing changes, 23:57").press("ArrowRight");
  await eventually(() => town.chips()).toEqual(["Nothing changes, 23:59"]);
});

test("later changes outlast fewer days, and picks outlast edits, a reload and a link", async () => {
  const town = await open({ files });
  const changes = [
    { day: 3, start: "10:00", variables: { quest: 10 } },
    { start: "08:00", setFlags: ["feast"] },
  ];
  const picks = [{ npcId: "ben", blockId: "watch", locationId: "wall", day: 2 }];
  await playFile(town, { days: 3, variables: { mood: "calm" }, changes, picks });
  await setDays(town, 1);
  expect([await town.chips(), await town.findings()]).toEqual([["set feast, 08:00"], []]);
  await town.addWhatIf("Fog");
  await inCalendar(town, async () => expect(await town.text("#calendar")).toContain("more days: 1 story change"));

  const linked = await open({ url: await town.shareLink() });
  await town.reload();
  for (const window of [town, linked]) {
    await setDays(window, 3);
    expect(await saved(window)).toMatchObject({ changes, picks, variables: { mood: "calm" } });
  }
  await inCalendar(town, () => town.click("Leave them to the seed"));
  await town.settled();
  expect(await saved(town)).not.toHaveProperty("picks");
});

test("a file with only changes or values is a scenario, and one that declares variables is not", async () => {
  const town = await open({ files });
  await playFile(town, { changes: [{ start: "10:00", setFlags: ["raid"] }] });
  await town.upload({ "values.json": '{ "variables": { "quest": 10 } }' }, "wend.json");
  await eventually(() => town.scenario()).toBe("values");
  await town.upload({ "story.json": '{ "variables": [{ "variableId": "act", "values": [1, 2] }] }' });
  await town.upload({ "patch.json": '{ "Changes": [{ "Action": "EditImage", "Target": "Maps/Town" }] }' });
  expect(await town.files()).toEqual(["millbrook.json", "wend.json", "story.json", "patch.json"]);
});

test("the town's own weather is offered, drawn as its like, and kept when the contract drops it", async () => {
  const town = await open({ files });
  await town.addWhatIf("AshFall");
  await town.page.locator(".chip.snow", { hasText: "AshFall" }).click();
  await town.enter("Temperature, °C", "4");
  await pick(town, ".span-form", "Kind", "Fog");
  await pick(town, ".span-form", "Kind", "AshFall");
  await town.enter("Until", "12:00");
  await town.reload();
  expect(await town.chips()).toEqual(["AshFall, 09:00–12:00", "Cloudy, 12:00–24:00"]);
  expect(await town.texts(".chip.gap")).toEqual(["Cloudy"]);

  await town.typeOver(WEND.replaceAll("AshFall", "Soot"));
  await banner(town).toMatch(/“What-if” is kept, but.*AshFall/);
  await town.typeOver(WEND);
  await eventually(() => town.chips()).toContain("AshFall, 09:00–12:00");
});

test.each([
  ['"quest": { "min"', '"', ["mood", "quest"]],
  ['"tense" } } }', '"', ["calm", "tense"]],
  ['"min": 10', '"m', ["max", "min"]],
  ['"AshFall" }],\n', '"Ash', ["AshFall"]],
  ['"wall"], "everyMinutes"', '"mi', ["mill"]],
  ['"folk", "locationId"', '"', ["folk", "guard"]],
  ['"TavernVisit"], "maxCount"', '"Pat', ["Patrol"]],
  ['"presentWhen"', '"presentW', ["presentWhen"]],
  ['"Random"', '"Nea', ["Nearest"]],
])("in place of the start of %j, typing %j offers %j", async (place, typed, offered) => {
  const first = /^"[^"]*"/.exec(place)[0];
  const town = await open({ files: { "wend.json": WEND.replace(place, place.replace(first, "HERE")) } });
  await town.find("HERE");
  await town.press("Delete");
  await town.page.keyboard.type(typed);
  await eventually(() => town.texts(".cm-completionLabel")).toEqual(offered);
});

test("the editor explains the keys of the story", async () => {
  const town = await open({ files });
  await town.tab("Source");
  for (const [key, help] of [
    ["knownFlags", /flag/i],
    ["like", /conditions that name/],
  ]) {
    await town.page.locator(".json-key", { hasText: key }).first().hover();
    await eventually(async () => (await town.texts(".key-help")).join()).toMatch(help);
  }
});
