// The calendar: choosing the first day, the run's length, and a date to go to.
import { expect, test } from "vitest";
import { useDashboard } from "./support/dashboard.js";

const open = useDashboard();

test("Next season turns the page after a date is picked", async () => {
  const town = await open();
  await town.click(/^Calendar/, "Next season", "Wed, Summer 3");
  await town.settled();
  await town.click("Next season");
  expect(await town.text("#calendar h3")).toBe("Fall");
  await town.click("Next year", "Previous season");
  expect(await town.text("#calendar h3")).toBe("Summer, year 2");
});
