import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { HAMLET } from "./support/dashboard.js";
import { CSV, dropFiles, JSON_LINES, showsSummary, strip, useLoggedHamlet } from "./support/logs.js";

const { open, openLogged } = useLoggedHamlet();
const marks = (town) => town.page.locator(".rows").getByRole("button", { name: /^Mismatch at line/ });

test("a dropped log is played with its weather, and drawn under each lane with its mismatches marked", async () => {
  const town = await openLogged();
  expect(await town.files()).toEqual(["millbrook.json", "hamlet.json"]);
  expect(await town.scenario()).toBe("Log: game.csv");
  expect(await town.text(".today")).toContain("Spring 3");
  expect((await town.chips()).join()).toContain("Rain, 09:00–10:00");
  expect(await strip(town, "Ada")).toEqual([
    "Cottage · 07:00, line 3 of the log",
    "On the road · 08:10, line 4 of the log",
    "Yard · 09:00–16:00, 2 sightings from line 5 of the log",
    "Barn · 11:00–15:00, 2 sightings from line 10 of the log",
    "Cottage · 19:00, line 12 of the log",
  ]);
  expect(await town.texts(".sighting.wrong")).toEqual(["Barn", ""]);
  expect(await marks(town).locator("svg").count()).toBe(2);

  // The mark lies at its minutes, on the second of two days, beneath what the contract has.
  const [ruler, mark] = [await town.page.getByRole("slider").boundingBox(), await marks(town).first().boundingBox()];
  const bar = await town.lane("Ada").locator(".bar").first().boundingBox();
  expect(Math.abs(mark.x - ruler.x - (ruler.width * 35) / 48)).toBeLessThan(1.5);
  expect(mark.y).toBeGreaterThan(bar.y + bar.height);
  expect(mark.y + mark.height).toBeLessThan((await town.lane("Ben").boundingBox()).y);
});

test("a mismatch leads to its NPC, minute and line, from the list and from the lane, also by keys", async () => {
  const town = await openLogged();
  await town.play("A plain day");
  expect(await town.page.locator(".log-strip").count()).toBe(0);
  await town.page.locator(".finding > button", { hasText: "line 2 of the log" }).click();
  await eventually(() => town.clock()).toBe("06:10");
  expect(await town.scenario()).toBe("Log: game.csv");
  expect(await town.inspector()).toMatch(/Ben.*Cottage\s+a mismatch\s+06:10, line 2 of the log/s);

  await town.tab("Issues");
  await marks(town).first().click();
  await eventually(() => town.clock()).toBe("11:00");
  expect(await town.text(".today")).toContain("Spring 4");
  expect(await town.text(".finding.current small")).toBe("Ada · line 10 of the log · log-mismatch");

  await town.press("Tab", "Enter");
  await eventually(() => town.text(".finding.current small")).toBe("Ben · line 2 of the log · log-mismatch");
  await eventually(() => town.clock()).toBe("06:10");
});

test("the log is checked again with another tolerance, and after an edit of the town", async () => {
  const town = await openLogged();
  await town.type("Tolerance (minutes)", "-1");
  await eventually(() => town.text(".complaint")).toContain("was not changed");
  await town.type("Tolerance (minutes)", "15");
  await showsSummary(town, "1 mismatch in 9 sightings.");
  expect(await marks(town).count()).toBe(1);

  await town.replace(
    '"end": "17:00", "activity": "Work", "locationId": "yard"',
    '"end": "17:00", "activity": "Work", "locationId": "yard"}}',
  );
  await showsSummary(town, "Waiting until the town can be read. See Issues.");
  expect(await town.page.locator(".finding.out-of-date").count()).toBe(1);
  const inBarn =
    '{ "blockId": "hay", "days": ["Thu"], "priority": 1, "start": "10:00", "end": "16:00", "activity": "Work", "locationId": "barn" },';
  await town.typeOver(HAMLET.replace('{ "blockId": "chop"', `${inBarn} $&`));
  await showsSummary(town, "0 mismatches in 9 sightings.");
  expect(await town.text("#review-body")).toContain("The game kept to the contract");
  expect([await marks(town).count(), (await strip(town, "Ada")).length]).toEqual([0, 5]);
});

test("a log that is dropped with its town goes to that town, and is kept through a reload until it is removed", async () => {
  const town = await open();
  await dropFiles(town, { "game.jsonl": JSON_LINES, "hamlet.json": HAMLET });
  await town.shows("hamlet.json");
  await showsSummary(town);
  await town.type("Tolerance (minutes)", "15");
  const summary = "1 mismatch in 9 sightings.";
  await showsSummary(town, summary);
  await marks(town).click();
  await eventually(() => town.clock()).toBe("11:00");
  await town.reload();
  await showsSummary(town, summary);
  expect([await town.clock(), await town.text(".today")]).toEqual(["11:00", expect.stringContaining("Spring 4")]);

  await town.click("Remove the log");
  await eventually(() => town.scenario()).toBe("A plain day");
  expect(await town.page.locator(".log-strip, #review-log").count()).toBe(0);
  await town.click("Bring it back");
  await showsSummary(town, summary);
  await dropFiles(town, { "later.csv": CSV });
  await eventually(() => town.notices()).toContain("later.csv took the place of the earlier log, game.jsonl.");
  await showsSummary(town, summary);
});

test.each([
  ["light", 1440],
  ["dark", 400],
])("axe-core finds nothing serious with a log, in the %s theme at %i px", async (colorScheme, width) => {
  const town = await openLogged({ colorScheme, viewport: { width, height: 900 } });
  await town.page.locator(".finding > button").first().click();
  await town.settled();
  expect(await seriousViolations(town.page)).toEqual([]);
  expect(await town.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});
