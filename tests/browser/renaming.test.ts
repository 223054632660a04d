// Renaming an id in every file, and going from a use to its definition.
import { expect, test } from "vitest";
import { Renaming } from "../../web/dashboard/state/renaming.js";
import { editor } from "../support/editor.js";
import { eventually, seriousViolations } from "./support/browser.js";
import { DALE, dropDale, textsInZip } from "./support/dale.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";
import { TownForm } from "./support/town-forms.js";

const open = useDashboard();

const renamed = (from, to) =>
  Object.fromEntries(Object.entries(DALE).map(([path, text]) => [path, text.replaceAll(from, to)]));
const filesOf = async (town) => textsInZip(await town.downloadChoice(/^All /));

async function inDale(path) {
  const town = await open();
  await dropDale(town);
  await town.showFile(path);
  return { town, form: new TownForm(town) };
}

async function inHamlet() {
  const town = await open({ files: { "hamlet.json": HAMLET } });
  return { town, form: new TownForm(town) };
}

test("F2 in Source renames a place in every file, as one step", async () => {
  const { town, form } = await inDale("npcs/ben.json");
  await town.find("lodge");
  await town.press("F2");
  expect(await form.dialog.innerText()).toMatch(/Rename the place “lodge”.*4 mentions in 4 files/s);
  expect(await seriousViolations(town.page)).toEqual([]);
  await town.page.keyboard.type("mill");
  await town.press("Enter");
  expect(await form.complaintAt("New id")).toContain("already");
  await form.finish({ "New id": "inn" });
  expect(await town.notices()).toContain("Renamed “lodge” to “inn”.");
  await town.press("ControlOrMeta+z");
  await eventually(() => town.activeLine()).toContain('"lodge"');
  expect(await filesOf(town)).toEqual(DALE);
  await town.press("ControlOrMeta+Shift+z");
  expect(await filesOf(town)).toEqual(renamed("lodge", "inn"));
});

test("F2 renames from a table's cell, and from its text", async () => {
  const { town, form } = await inDale("design/week.csv");
  await town.page.locator("#cell-3-5").click();
  await town.press("F2");
  await form.finish({ "New id": "forge" });
  expect(await town.page.evaluate(() => document.activeElement.role)).toBe("grid");
  expect(await filesOf(town)).toEqual(renamed("mill", "forge"));

  await town.click("Text");
  await town.find("forge");
  await town.press("F2");
  await form.finish({ "New id": "works" });
  expect(await filesOf(town)).toEqual(renamed("mill", "works"));
});

test("F12, and a click with Ctrl, go to the definition in another file", async () => {
  const { town } = await inDale("npcs/ada.json");
  const isAt = async (path, text) => {
    await eventually(() => town.shownFile()).toBe(path);
    await eventually(() => town.activeLine()).toContain(text);
  };
  await town.find("guard");
  await town.press("F12");
  await isAt("townclock.json", '"routineId": "guard"');
  await town.page.locator(".json-string", { hasText: "lodge" }).click({ modifiers: ["ControlOrMeta"] });
  await isAt("places.json", '"lodge"');

  await town.showFile("design/week.csv");
  await town.page.locator("#cell-3-5").click({ modifiers: ["ControlOrMeta"] });
  await isAt("places.json", '"mill"');
  await town.showFile("design/week.csv");
  await town.page.getByRole("grid").press("ArrowDown");
  await town.press("F12");
  await isAt("places.json", '"lodge"');
});

test("where there is no id, or no definition, a notice says so", async () => {
  const { town } = await inHamlet();
  await town.find("survive");
  await town.press("F2");
  await eventually(() => town.notices()).toContain("There is no id here.");
  await town.find("hired");
  await town.press("F12");
  await eventually(() => town.notices()).toContain("Nothing declares “hired”.");
});

test("a renamed NPC stays chosen and its what-if goes on playing, through undo too", async () => {
  const { town, form } = await inHamlet();
  await town.lane("Ben").locator(".row-label").click();
  await town.addWhatIf("Fight");
  const chips = await town.chips();
  const isAsBefore = async (text) => {
    expect(await town.inspector()).toMatch(/Ben.*Interrupted/s);
    expect([await town.chips(), await town.texts(".banner")]).toEqual([chips, []]);
    expect((await town.download()).text).toBe(text);
  };
  await town.click("More for this NPC", "Rename its id…");
  await form.finish({ "New id": "benedict" });
  await isAsBefore(HAMLET.replace('"ben"', '"benedict"'));
  await town.press("ControlOrMeta+z");
  await isAsBefore(HAMLET);
});

test("a place is renamed from the map, and stays listed", async () => {
  const { town, form } = await inHamlet();
  await town.click("Edit", "Who is where");
  await town.field("Place").selectOption({ label: "Pond" });
  await town.click("Rename…");
  await form.finish({ "New id": "mere" });
  await eventually(() => town.field("Place").inputValue()).toBe(":mere");
  expect((await town.download()).text).toBe(HAMLET.replaceAll('"pond"', '"mere"'));
});

const roams = {
  blockId: "roam",
  start: "00:00",
  end: "24:00",
  activity: "Idle",
  locationIds: ["a", "b"],
  pick: "Random",
};
const fair = { variantId: "fair", chance: 0.5, when: { flags: ["f"] }, blocks: [roams] };
const pinsOf = (npcId) => ({
  chance: { npcId, variantId: "fair", comesUp: true },
  pick: { npcId, blockId: "roam", variantId: "fair", locationId: "a" },
});
const SCENARIO = {
  scenarioId: "all",
  flags: ["f"],
  variables: { v: 2 },
  changes: [
    { start: "09:00", setFlags: ["f"], variables: { v: 1 } },
    { start: "10:00", clearFlags: ["f"] },
  ],
  variants: { nell: ["fair"], osk: ["fair"] },
  weather: [{ weatherType: "Haar" }],
  events: ["a", "@post"].map((targetLocationId, index) => ({
    interruptionId: `e${index}`,
    type: "Custom",
    start: "09:00",
    end: "10:00",
    npcId: "nell",
    targetLocationId,
  })),
  chances: [pinsOf("nell").chance, pinsOf("osk").chance],
  jitter: [{ shift: "None", npcId: "nell" }],
  picks: [pinsOf("nell").pick, pinsOf("osk").pick],
};
const TOWN = JSON.stringify({
  variables: [{ variableId: "v", values: [1, 2] }],
  weatherTypes: [{ weatherType: "Haar", like: "Fog" }],
  locations: { a: { bindingType: "Home" }, b: { bindingType: "Home" } },
  routines: [{ routineId: "r", blocks: [roams], variants: [fair] }],
  npcs: [
    { npcId: "nell", places: { post: "b" }, schedule: { blocks: [roams], variants: [fair] } },
    { npcId: "osk", schedule: { routineId: "r" } },
  ],
  scenarios: [SCENARIO],
});

test.each([
  { of: "npc", id: "nell" },
  { of: "place", id: "a" },
  { of: "ownPlace", id: "post" },
  { of: "flag", id: "f" },
  { of: "variable", id: "v" },
  { of: "weatherType", id: "Haar" },
  { of: "variant", id: "fair", npcId: "nell" },
  { of: "variant", id: "fair", routineId: "r" },
  { of: "block", id: "roam", npcId: "nell" },
  { of: "block", id: "roam", routineId: "r" },
])("a what-if follows the rename of %j as a scenario in the files does", (subject) => {
  const rename = { kind: "rename", ...subject, to: "other" };
  const [expected] = JSON.parse(editor.edit(TOWN, [rename]).files[0].text).scenarios;
  expect(expected).not.toEqual(SCENARIO);
  expect(new Renaming(rename, editor.describe(TOWN)).scenario(SCENARIO)).toEqual(expected);
});
