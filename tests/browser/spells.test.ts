// Spells of weather that lie over one another, and bars that are moved by the keyboard.
import { expect, test } from "vitest";
import { eventually } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const AMBUSH = ["Sunny, 00:00–12:00", "Rain, 12:00–14:00", "Cloudy, 14:00–24:00"];

const track = (town) => town.page.getByRole("group", { name: "Weather", exact: true });
const focused = (town) => town.page.evaluate(() => document.activeElement.ariaLabel);

async function weather(town) {
  await town.settled();
  return track(town)
    .locator(".chip")
    .evaluateAll((chips) => chips.map((chip) => chip.ariaLabel));
}

/** Drags along the first row of the track. */
async function drag(town, from, to, nudge = 0) {
  await town.settled();
  await town.dragAlong(track(town).locator(".chip").first(), from, to, nudge);
}

/** "Ambush in the rain", with a storm from 09:00 to 10:00. */
async function openWithStorm() {
  const town = await open();
  await town.goTo("09:00");
  await town.click("What if…", "Storm");
  await drag(town, "12:00", "10:00", -3);
  await town.settled();
  return town;
}

test("a storm that is added, shortened and moved leaves the noon rain where it was", async () => {
  const town = await openWithStorm();
  const rest = AMBUSH.slice(1);
  expect(await weather(town)).toEqual(["Sunny, 00:00–09:00", "Storm, 09:00–10:00", "Sunny, 10:00–12:00", ...rest]);
  await drag(town, "09:30", "06:30");
  expect(await weather(town)).toEqual(["Sunny, 00:00–06:00", "Storm, 06:00–07:00", "Sunny, 07:00–12:00", ...rest]);
  await town.button(/^Storm/).press("Delete");
  expect(await weather(town)).toEqual(AMBUSH);
});

test("a scenario's own spell that is moved shows the day's first weather, and moves no other", async () => {
  const town = await open();
  await drag(town, "13:00", "18:00");
  expect(await weather(town)).toEqual([
    "Sunny, 00:00–14:00",
    "Cloudy, 14:00–17:00",
    "Rain, 17:00–19:00",
    "Cloudy, 19:00–24:00",
  ]);
  await drag(town, "18:00", "13:00");
  expect(await weather(town)).toEqual(AMBUSH);
});

test("a spell that is wholly covered can be seen, put on top, and uncovered, also after an undo", async () => {
  const town = await openWithStorm();
  await drag(town, "10:00", "15:00", -3);
  const covered = ["Sunny, 00:00–09:00", "Storm, 09:00–15:00", "Cloudy, 15:00–24:00", "Rain (covered), 12:00–14:00"];
  expect(await weather(town)).toEqual(covered);

  await town.click(/^Rain \(covered/);
  expect(await town.text(".span-form")).toContain("All of it lies under other weather: Storm.");
  await town.click("Put it on top");
  expect((await weather(town)).slice(1, 4)).toEqual(["Storm, 09:00–12:00", "Rain, 12:00–14:00", "Storm, 14:00–15:00"]);

  await town.click("Undo");
  expect(await weather(town)).toEqual(covered);
  await town.click(/^Storm/, "Remove");
  expect(await weather(town)).toEqual(AMBUSH);
  expect(await town.text(".review")).toContain("No issues");
});

test("a share link keeps what a spell covers, as does a reload of the page that it opens", async () => {
  const town = await openWithStorm();
  await drag(town, "10:00", "15:00", -3);
  await town.settled();
  await town.click("Share");
  await eventually(() => town.clipboard()).toContain("#");
  const other = await open({ url: await town.clipboard() });
  await other.button(/^Rain \(covered/).waitFor();
  await other.reload();
  await other.button(/^Storm, /).press("Delete");
  expect(await weather(other)).toEqual(AMBUSH);
});

test("arrow keys keep to their bar as it passes others, however fast they come", async () => {
  const town = await openWithStorm();
  await town.button(/^Storm/).focus();
  await town.press(...Array(42).fill("ArrowRight"));
  await eventually(() => focused(town)).toBe("Storm, 12:30–13:30");

  await town.settled();
  const resume = await town.stallWorker();
  await town.press(...Array(24).fill("ArrowRight"), "Shift+ArrowLeft");
  await resume();
  expect(await weather(town)).toEqual([
    ...AMBUSH.slice(0, 2),
    "Cloudy, 14:00–14:30",
    "Storm, 14:30–15:25",
    "Cloudy, 15:25–24:00",
  ]);
  expect([await focused(town), await town.clock()]).toEqual(["Storm, 14:30–15:25", "09:00"]);
});

test("a bar keeps the focus through an undo, and when it is moved out of view into the next day", async () => {
  const town = await open({ files: { "hamlet.json": HAMLET } });
  const events = [{ interruptionId: "raid", type: "Combat", npcId: "ada", start: "23:50", end: "23:55" }];
  await town.upload({ "raid.json": JSON.stringify({ days: 7, events }) }, "hamlet.json");
  await town.button(/^Fight:/).focus();
  await town.press("ArrowRight", "ArrowRight", "ArrowRight");
  await eventually(() => focused(town)).toBe("Fight: Ada, 00:05–00:10");
  expect(await town.text(".today")).toBe("Tue, Spring 2");
  await town.settled();
  await town.press("ControlOrMeta+z", "ControlOrMeta+z");
  await eventually(() => focused(town)).toBe("Fight: Ada, 23:55–24:00");
});

test("an event in the run's last minute is drawn within its track", async () => {
  const town = await open({ files: { "hamlet.json": HAMLET } });
  const ruler = town.page.getByRole("slider");
  await ruler.press("End");
  await town.click("What if…", "Fight");
  const [bar, lane] = [await town.button(/^Fight:/).boundingBox(), await ruler.boundingBox()];
  expect(bar.x + bar.width).toBeCloseTo(lane.x + lane.width, 0);
});

test("keys that are still waiting do not edit a scenario that is chosen after them", async () => {
  const town = await open();
  const resume = await town.stallWorker();
  await town.button(/^Rain,/).focus();
  await town.press("ArrowRight", "ArrowRight", "ArrowRight");
  await town.page.locator("select.scenario").selectOption({ label: "Storm at the harvest fair" });
  await resume();
  await town.button(/^Storm, /).waitFor();
  expect(await weather(town)).toEqual(["Clear, 00:00–19:30", "Storm, 19:30–20:30", "Cloudy, 20:30–24:00"]);
});

test("spells keep their times, and what they cover, when the contract's day starts at another time", async () => {
  const town = await open({ files: { "hamlet.json": HAMLET } });
  await town.click("What if…", "Fog");
  await town.goTo("08:00");
  await town.click("What if…", "Storm", /^Storm/);
  await town.enter("Until", "24:00");
  await town.replace('"name": "Hamlet",', '"name": "Hamlet", "calendar": { "dayStart": "06:00" },');
  await eventually(() => weather(town)).toEqual(["Storm, 08:00–06:00", "Fog (covered), 09:00–06:00"]);
  await town.button(/^Storm/).press("Delete");
  expect(await weather(town)).toEqual(["Fog, 09:00–06:00"]);
});
