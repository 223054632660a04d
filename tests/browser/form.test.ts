// The form for weather and events, whose times are read by the core in the worker.
import { expect, test } from "vitest";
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

test("the form reads a time as a contract does, and points out one that it cannot", async () => {
  const town = await openForm("Fight");
  const complaint = () => town.field("Until").evaluate((input) => input.validationMessage);
  await town.enter("Until", "dusk");
  expect([await town.chips(), await complaint()]).toEqual([["Fight: Ada, 09:00–09:30"], "Write a time such as 14:30."]);
  await town.enter("Until", "7:30 p.m.");
  expect([await town.chips(), await complaint()]).toEqual([["Fight: Ada, 09:00–19:30"], ""]);
  expect(await town.field("Until").inputValue()).toBe("19:30");
});

test("edits made while the worker is busy apply in order, to the span that they were made on", async () => {
  const town = await openForm("Rain");
  await town.goTo("11:00");
  await town.click("What if…", "Fog", /^Fog,/);
  expect(await town.chips()).toEqual(["Rain, 09:00–11:00", "Fog, 11:00–24:00"]);

  const resume = await town.stallWorker();
  // This covers the rain, so the fog's index changes.
  await town.type("From", "8 a.m.");
  await town.field("Kind").selectOption("Snow");
  await town.type("Until", "7:30 p.m.");
  await town.click("Done");
  await resume();
  expect(await town.chips()).toEqual(["Snow, 08:00–19:30", "Cloudy, 19:30–24:00"]);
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
  expect(await town.text(".notices")).toContain("not changed to “11:00”");
  await town.enter("Until", "noon");
  await town.enter("Until", "12 pm");
  expect(await town.chips()).toEqual(["Fight: Ada, 09:00–12:00"]);
});
