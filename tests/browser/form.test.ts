// The form for weather and events, whose times are read by the core in the worker.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();

/** Adds weather or an event at 09:00, and opens its form. */
async function openForm(kind) {
  const town = await open({ files: { "hamlet.json": HAMLET } });
  await town.click("What if…", kind);
  await town.inspector();
  await town.click(new RegExp(`^${kind}[:,]`));
  return town;
}

const complaints = (town) => town.texts(".span-form .complaint");
const values = (town, ...labels) => Promise.all(labels.map((label) => town.field(label).inputValue()));

async function targets(town) {
  await town.settled();
  await town.page.locator(".target[aria-busy=false]").waitFor();
  return town.field("Goes to").locator("option").allInnerTexts();
}

test("the form reads a time as a contract does, and says at the field why it refuses one", async () => {
  const town = await openForm("Fight");
  await town.enter("Until", "1430");
  await eventually(() => complaints(town)).toEqual([
    'Until was not changed. This must be a time such as "07:30" or "7:30 pm".',
  ]);
  expect(await town.field("Until").getAttribute("aria-invalid")).toBe("true");
  expect(await town.chips()).toEqual(["Fight: Ada, 09:00–09:30"]);
  expect(await seriousViolations(town.page)).toEqual([]);
  await town.enter("Until", "7:30 p.m.");
  await eventually(() => values(town, "Until")).toEqual(["19:30"]);
  expect([await town.chips(), await complaints(town)]).toEqual([["Fight: Ada, 09:00–19:30"], []]);
});

test("Done does not close the form on a refused time, and leaving it says what was not applied", async () => {
  const town = await openForm("Fight");
  await town.field("Until").fill("1430");
  await town.click("Done");
  await eventually(() => town.page.locator("input:focus").getAttribute("aria-invalid")).toBe("true");
  await town.press("Escape");
  await eventually(() => town.text(".notices")).toContain("Until was not changed to “1430”");
  expect(await town.page.getByRole("form").count()).toBe(0);
});

test("a time shown in the form is the one that was applied", async () => {
  const town = await openForm("Rain");
  await town.enter("Until", "08:00");
  await eventually(() => complaints(town)).toEqual([expect.stringContaining("it would end on day 2")]);
  await town.enter("From", "25:00");
  await eventually(() => complaints(town)).toHaveLength(2);
  expect(await town.chips()).toEqual(["Rain, 09:00–24:00"]);

  // Each is another spelling of the time in force.
  await town.enter("From", "9 am");
  await town.enter("Until", "0:00");
  await eventually(() => values(town, "From", "Until")).toEqual(["09:00", "24:00"]);
  expect(await complaints(town)).toEqual([]);
});

test("a refused text goes when the bar is moved, and is not carried to another bar's form", async () => {
  const town = await openForm("Fight");
  await town.click("What if…", "Rain");
  await town.enter("From", "dawn");
  await eventually(() => complaints(town)).toHaveLength(1);
  await town.button(/^Fight:/).press("ArrowRight");
  await eventually(() => values(town, "From")).toEqual(["09:05"]);
  await town.enter("From", "dusk");
  await town.click(/^Rain,/);
  expect([await values(town, "From"), await complaints(town)]).toEqual([["09:00"], []]);
});

test.each([
  ["Rain", "Precipitation, 0 to 1", "7", "a number from 0 to 1"],
  ["Rain", "Temperature, °C", "1e", "a number"],
  ["Fight", "Priority", "1.5", "a whole number"],
])("%s: %s refuses %s", async (kind, label, text, wanted) => {
  const town = await openForm(kind);
  await town.field(label).pressSequentially(text);
  await town.press("Enter");
  await eventually(() => complaints(town)).toEqual([expect.stringContaining(`This must be ${wanted}`)]);
  await town.enter(label, "1");
  await town.click("Done");
  await town.page.getByRole("form").waitFor({ state: "detached" });
  await town.press("Enter");
  expect(await values(town, label)).toEqual(["1"]);
});

test("a span's days are set in the form, and stay within the run", async () => {
  const town = await openForm("Fight");
  await town.click(/^Calendar/);
  await town.enter("Days to play", "3");
  await town.press("Escape");
  await town.enter("Until day", "3");
  await town.enter("From day", "2");
  await town.enter("Until", "12:00");
  expect(await town.chips()).toEqual(["Fight: Ada, 09:00–12:00 (+1d)"]);
  await town.enter("From day", "4");
  await town.enter("Until day", "1");
  await eventually(() => complaints(town)).toEqual([
    expect.stringContaining("a day from 1 to 3"),
    expect.stringContaining("no later than it starts"),
  ]);
});

test("an event that outlasts the run shows its real end, and keeps it through an edit", async () => {
  const town = await open({ files: { "hamlet.json": HAMLET } });
  const events = [{ interruptionId: "raid", type: "Combat", npcId: "ada", start: "23:00", end: "02:00" }];
  await town.upload({ "raid.json": JSON.stringify({ events }) }, "hamlet.json");
  await town.click(/^Fight:/);
  expect(await values(town, "Until", "Until day")).toEqual(["02:00", "2"]);
  await town.enter("From", "22:00");
  expect(await town.chips()).toEqual(["Fight: Ada, 22:00–02:00"]);
});

test("Goes to offers only the places that the NPC can use", async () => {
  const town = await open();
  await town.click(/^Fight: Mara/);
  const maras = await targets(town);
  expect(maras).toContain("Mara's house");
  expect(maras).not.toContain("Inn, behind the bar");
  expect(maras).not.toContain("Vicarage");

  await town.field("Goes to").selectOption({ label: "Mara's house" });
  await town.field("Who").selectOption("odo");
  await eventually(() => town.text(".notices")).toMatch(/Odo.* cannot use Mara's house, so “Goes to” was cleared/);
  expect(await targets(town)).toContain("Inn, behind the bar");
  expect([await values(town, "Goes to"), await town.chips()]).toEqual([
    [""],
    expect.arrayContaining(["Fight: Odo, 12:05–12:25"]),
  ]);

  await town.field("Who").selectOption({ label: "Everyone" });
  const everyones = await targets(town);
  expect(maras.filter((name) => !everyones.includes(name))).toEqual(["Mara's house", "Forge"]);
});

test("a target that a scenario gives and the NPC cannot use is shown as such", async () => {
  const town = await open();
  const event = { interruptionId: "call", type: "Custom", npcId: "mara", start: "09:00", end: "10:00" };
  const events = [{ ...event, targetLocationId: "inn_bar" }];
  await town.upload({ "call.json": JSON.stringify({ events }) }, "millbrook.json");
  await town.click(/^Custom event: Mara/);
  expect(await targets(town)).toContain("Inn, behind the bar (not usable)");
  expect(await complaints(town)).toEqual(["Mara cannot use Inn, behind the bar. Choose another place."]);
});

test("edits made while the worker is busy apply in order, to the span that they were made on", async () => {
  const town = await openForm("Rain");
  await town.goTo("11:00");
  await town.click("What if…", "Fog", /^Fog,/);
  expect(await town.chips()).toEqual(["Rain, 09:00–11:00", "Fog, 11:00–24:00"]);

  const resume = await town.stallWorker();
  // The fog now comes before the rain, so its index in the scenario changes.
  await town.type("From", "8 a.m.");
  await town.field("Kind").selectOption("Snow");
  await town.type("Until", "7:30 p.m.");
  await town.click("Done");
  await resume();
  expect(await town.chips()).toEqual(["Snow, 08:00–19:30", "Rain, 19:30–24:00"]);
  expect(await town.page.getByRole("form").count()).toBe(0);
});

test("a time that is still being read does not overwrite an undo", async () => {
  const town = await openForm("Fight");
  const resume = await town.stallWorker();
  await town.type("Until", "11:00");
  await town.click("Undo");
  await resume();
  expect(await town.chips()).toEqual([]);
  await town.click("Redo");
  expect(await town.chips()).toEqual(["Fight: Ada, 09:00–09:30"]);
});

test("a cancelled read says so, and the next one works", async () => {
  const town = await openForm("Fight");
  await town.stallWorker();
  await town.type("Until", "11:00");
  await town.click("Cancel");
  expect(await town.chips()).toEqual(["Fight: Ada, 09:00–09:30"]);
  await eventually(() => complaints(town)).toEqual(["Until was not changed. It was cancelled."]);
  await town.enter("Until", "noon");
  await town.enter("Until", "12 pm");
  expect(await town.chips()).toEqual(["Fight: Ada, 09:00–12:00"]);
});
