// What the page remembers of a tab, such as its scenario and NPC, when the contract no longer has it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../cli/command.js";
import { eventually } from "./support/browser.js";
import { HAMLET, townclock, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const files = { "hamlet.json": HAMLET };

const banners = async (town) => (await town.texts(".timeline-panel .banner")).join("\n");
const withScenario = (scenario) => HAMLET.replace('"npcs"', `"scenarios": [${JSON.stringify(scenario)}],\n  "npcs"`);
const WET = { scenarioId: "wet", weather: [{ start: "10:00", weatherType: "Rain" }] };

async function expectPlainDay(town, cause) {
  await eventually(() => banners(town)).toContain("This is a plain day");
  expect(await banners(town)).toContain(cause);
  expect([await town.scenario(), await town.chips(), await town.findings()]).toEqual(["A plain day", [], []]);
}

test("a town typed over the example plays a plain day, with one of its own NPCs", async () => {
  const town = await open();
  await town.typeOver(HAMLET);
  await expectPlainDay(town, "no scenario “ambush-in-rain”");
  expect(await banners(town)).toContain("no NPC “mara”, so Ada is chosen");
  expect(await town.lanes()).toEqual(["Ada", "Ben"]);
  await town.reload();
  await expectPlainDay(town, "ambush-in-rain");
  await town.click("Stay on the plain day");
  await eventually(() => banners(town)).toBe("");
});

test("a renamed scenario gives way to a plain day, and plays again when the renaming is undone", async () => {
  const town = await open({ files: { "hamlet.json": withScenario(WET) } });
  await town.play("wet");
  await town.replace('"wet"', '"damp"');
  await expectPlainDay(town, "no scenario “wet”");
  await town.press("ControlOrMeta+z");
  await eventually(() => town.chips()).toEqual(["Rain, 10:00–24:00"]);
  expect(await banners(town)).toBe("");
});

test("a scenario with no id follows the edits of its text", async () => {
  const town = await open({ files: { "hamlet.json": withScenario({ name: "Wet", weather: WET.weather }) } });
  await town.play("Wet");
  await town.replace('"Rain"', '"Snow"');
  await eventually(() => town.chips()).toEqual(["Snow, 10:00–24:00"]);
  expect(await town.scenario()).toBe("Wet");
});

test("a finding's pin of a variant that was mended away is no error", async () => {
  const byChance = HAMLET.replace(/"when": \{ "seasons".*\},/, '"chance": 0.001,');
  const town = await open({ files: { "hamlet.json": byChance } });
  await town.tab("Verify");
  await town.page.locator(".finding > button", { hasText: "over-capacity" }).click();
  await eventually(() => town.scenario()).toBe("The finding's day");
  await town.typeOver(HAMLET.replace(/,\s*"variants": \[.*?\n {8}\]/s, ""));
  await town.tab("Issues");
  await expectPlainDay(town, "harvest");
});

test("a what-if that names an NPC who is gone is kept, and the rest of it can be played", async () => {
  const town = await open({ files });
  await town.addWhatIf("Fog");
  await town.addWhatIf("Fight");
  const whole = await town.chips();
  await town.typeOver(HAMLET.replaceAll('"ada"', '"eve"'));
  await expectPlainDay(town, "“What-if” is kept");
  await town.click("Play the rest");
  expect(await town.chips()).toEqual(["Fog, 09:00–24:00"]);
  await town.typeOver(HAMLET);
  await town.play("What-if");
  expect(await town.chips()).toEqual(whole);
});

test("a newer report without the remembered scenario plays a plain day", async () => {
  const folder = scratch();
  const report = (text) => {
    writeFiles(folder, { "town.json": text });
    townclock("report", join(folder, "town.json"), "-o", join(folder, "town.html"));
  };
  report(withScenario(WET));
  const town = await open({ url: pathToFileURL(join(folder, "town.html")).href });
  await town.play("wet");
  report(HAMLET);
  await town.reload();
  await expectPlainDay(town, "no scenario “wet”");
  expect(await town.files()).toEqual(["town.json"]);
});

test.each([
  ["whole", HAMLET],
  ["not yet JSON", HAMLET.replace('"name": "Hamlet",', '"name": "Hamlet"')],
])("completion offers the ids of a town typed over the example, when it is %s", async (_, text) => {
  const town = await open();
  await town.typeOver(text.replace('"to": "barn"', '"to": "here"'));
  await town.find("here");
  await town.press("Delete", "Control+Space");
  await eventually(() => town.texts(".cm-completionLabel")).toEqual(["barn", "cottage", "pond", "yard"]);
});
