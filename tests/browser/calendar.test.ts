// The calendar: choosing the first day, the run's length, and a date to go to.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();

async function setDays(town, days) {
  await town.click(/^Calendar/);
  await town.enter("Days to play", `${days}`);
  await town.press("Escape");
}

test("Next season turns the page after a date is picked", async () => {
  const town = await open();
  await town.click(/^Calendar/, "Next season", "Wed, Summer 3");
  await town.settled();
  await town.click("Next season");
  expect(await town.text("#calendar h3")).toBe("Fall");
  await town.click("Next year", "Previous season");
  expect(await town.text("#calendar h3")).toBe("Summer, year 2");
});

test("a picked date that is played late does not turn the page back", async () => {
  const town = await open();
  const resume = await town.stallWorker();
  await town.click(/^Calendar/, "Next season", "Wed, Summer 3", "Next season");
  await resume();
  await town.button(/^Calendar.*Summer 3/).waitFor();
  expect(await town.text("#calendar h3")).toBe("Fall");
});

test("lowering and raising the days to play keeps later weather and events, through other edits", async () => {
  const town = await open({ files: { "hamlet.json": HAMLET } });
  const weather = [
    { weatherType: "Sunny" },
    { day: 2, start: "10:00", weatherType: "Snow" },
    { day: 3, start: "08:00", weatherType: "Clear" },
  ];
  const events = [
    { interruptionId: "late", type: "Custom", npcId: "ben", day: 3, start: "10:00", end: "11:00" },
    { interruptionId: "siege", type: "Combat", npcId: "ben", start: "20:00", endDay: 3, end: "06:00" },
  ];
  await town.upload({ "week.json": JSON.stringify({ days: 3, weather, events }) }, "hamlet.json");
  await town.button(/^Snow/).waitFor();
  const before = await town.chips();

  await setDays(town, 1);
  expect(await town.chips()).toEqual(["Sunny, 00:00–24:00", "Fight: Ben, 20:00–06:00 (+1d)"]);
  expect(await town.text(".review")).toContain("No issues");
  await town.click("What if…", "Player interaction", /^Calendar/);
  expect(await town.text("#calendar")).toContain("2 spells of weather and 1 interruption");
  await town.click("Tue, Spring 2");
  await town.press("Escape");
  await town.click("Save the scenario");
  expect(await town.text("#save-menu")).toContain("after the last day: 2 spells of weather and 1 interruption");
  await town.press("Escape");
  await setDays(town, 3);
  expect(await town.chips()).toEqual([...before, "Player interaction: Ada, 09:00–09:30"]);
});

test("the calendar's fields say why a number is refused", async () => {
  const town = await open();
  await town.click(/^Calendar/);
  await town.enter("Days to play", "4000");
  await town.enter("Seed", "");
  await eventually(() => town.texts("#calendar .complaint")).toEqual([
    expect.stringContaining("past the limit of 3,660 days"),
    "Seed was not changed. This must be a number.",
  ]);
  expect(await town.button("Undo").count()).toBe(0);

  await town.press("Escape");
  await eventually(() => town.text(".notices")).toContain("Days to play was not changed to “4000”");
  await town.click(/^Calendar/);
  expect(await town.field("Days to play").inputValue()).toBe("1");
});

test("in a long run, Go to moves the playhead to a date or to a day's number", async () => {
  const town = await open({ files: { "hamlet.json": HAMLET } });
  expect(await town.button("Go to a date").count()).toBe(0);
  await town.click(/^Calendar/, "Wed, Spring 3");
  await town.press("Escape");
  await setDays(town, 200);

  await town.click("Go to a date");
  expect(await town.button("Tue, Spring 2").isDisabled()).toBe(true);
  expect(await seriousViolations(town.page)).toEqual([]);
  await town.click("Next year", "Next season", "Fri, Summer 12");
  expect([await town.text(".today"), await town.clock()]).toEqual(["Fri, Summer 12", "09:00"]);

  await town.click("Go to a date");
  expect(await town.text("#go-to-date h3")).toBe("Summer, year 2");
  expect(await town.field("Day of the run").inputValue()).toBe("150");
  await town.type("Day of the run", "201");
  expect(await town.text("#go-to-date .complaint")).toContain("a day from 1 to 200");
  await town.type("Day of the run", "2");
  expect(await town.text(".today")).toBe("Thu, Spring 4");
});
