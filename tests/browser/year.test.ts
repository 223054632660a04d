import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { useDashboard } from "./support/dashboard.js";
import { dateButton, goToDate, legend, showYear, VARIED, yearSettled } from "./support/year.js";

const open = useDashboard();

async function openYear(contract = VARIED, options = {}) {
  const town = await open({ files: { "varied.json": JSON.stringify(contract, null, 1) }, ...options });
  await showYear(town);
  return town;
}

const label = (town, date) => dateButton(town, date).getAttribute("aria-label");
const focused = (town) => town.page.evaluate(() => document.activeElement.ariaLabel.split(":")[0]);
const scenarios = (town) => town.texts("select.scenario option");
const tool = (town, name) => town.page.locator(".toolbar").getByRole("button", { name, exact: true });

test("the legend names and counts each kind of day, and follows the NPC, the weather and the flags", async () => {
  const town = await openYear();
  expect(await legend(town)).toEqual([
    "|The usual day|89 days",
    "A|The usual day, with “nap”|16 days",
    "B|The “fair” day|4 days",
    "C|Away for “trip”|3 days",
  ]);
  expect(await town.text(".year-kinds")).toContain("Variant “fair”: on Sat in Summer");
  expect(await label(town, "Summer 6")).toBe("Sat, Summer 6: The “fair” day");
  expect(await town.text(".assumptions")).toBe("With no flags, and no weather.");
  await town.click(/The “fair” day.*4 days/);
  expect(await town.texts(".year .date:not(.is-muted)")).toEqual(["6", "13", "20", "27"]);

  await town.addWhatIf("Rain");
  await town.click(/^Calendar/);
  await town.field("hired").check();
  await town.press("Escape");
  await eventually(() => town.text(".assumptions")).toBe("With the flag “hired”, and every day counted as Rain.");
  expect(await label(town, "Fall 3")).toContain("The usual day, with “harvest” and “wet”");
  await town.page.locator(".row-label", { hasText: "Ada" }).click();
  await eventually(() => legend(town)).toEqual(["|The usual day|112 days"]);
});

test("a click or Enter goes to the day, at the same time, and makes no what-if", async () => {
  const town = await openYear();
  await town.goTo("14:00");
  await goToDate(town, "Spring 7");
  expect([await town.text(".today"), await town.clock()]).toEqual(["Sun, Spring 7", "14:00"]);
  expect(await town.inspector()).toContain("nap");

  await town.press("PageDown", "ArrowDown", "ArrowLeft");
  expect([await focused(town), await town.text(".today"), await town.clock()]).toEqual([
    "Sat, Summer 13",
    "Sun, Spring 7",
    "14:00",
  ]);
  await town.press("Enter");
  await eventually(() => town.inspector()).toContain("laze");
  await yearSettled(town);
  expect([await focused(town), await town.texts(".date[aria-current]")]).toEqual(["Sat, Summer 13", ["13"]]);
  expect(await town.page.locator(".year .date[tabindex='0']").count()).toBe(1);

  await town.click("The year after");
  await eventually(() => town.text(".year h2")).toBe("Ben, year 2");
  await town.reload();
  expect([await scenarios(town), await town.text(".today")]).toEqual([
    ["A plain day", "A plain day, on another date"],
    "Sat, Summer 13",
  ]);
  await showYear(town);
  await town.click("The year before");
  await eventually(() => town.text(".year h2")).toBe("Ben, year 1");
  await goToDate(town, "Spring 1");
  expect([await scenarios(town), await tool(town, "Undo").count()]).toEqual([["A plain day"], 0]);
});

test("a what-if moves to the day with its weather, and one undo brings it back from all such moves", async () => {
  const town = await openYear();
  await town.addWhatIf("Rain");
  for (const date of ["Spring 9", "Fall 2", "Winter 20"]) await goToDate(town, date);
  expect([await scenarios(town), await town.chips()]).toEqual([["A plain day", "What-if"], ["Rain, 09:00–24:00"]]);
  await tool(town, "Undo").click();
  expect([await town.chips(), await town.text(".today")]).toEqual([["Rain, 09:00–24:00"], "Mon, Spring 1"]);
});

test("a date of a long scenario only moves the playhead, and another plays a copy without its pins", async () => {
  const scenario = { scenarioId: "week", name: "Fair week", days: 7, variants: { ben: ["fair"] } };
  const town = await openYear({ ...VARIED, scenarios: [scenario] });
  await town.play("Fair week");
  await goToDate(town, "Spring 4");
  expect([await town.scenario(), await town.text(".today")]).toEqual(["Fair week", "Thu, Spring 4"]);
  expect(await town.text(".assumptions")).toContain("The 7 underlined days are as the scenario plays them.");
  expect([await label(town, "Spring 4"), await label(town, "Spring 8")]).toEqual([
    "Thu, Spring 4: The “fair” day",
    "Mon, Spring 8: The usual day",
  ]);
  await goToDate(town, "Spring 8");
  expect(await town.scenario()).toBe("Fair week, on another date");
  expect(await town.inspector()).toContain("fish");
});

test("a finding is marked on its date, says what it needs, leads to Verify, and goes once it is mended", async () => {
  const town = await openYear();
  await eventually(() => label(town, "Fall 3")).toBe(
    "Wed, Fall 3: The usual day. 1 finding, in other weather, story or chance",
  );
  const finding = town.page.locator(".year-findings li button", { hasText: "Fall 3" });
  expect(await finding.innerText()).toMatch(/Wed, Fall 3\..*yard.*Needs the flag “hired”\./is);
  await finding.click();
  await eventually(() => label(town, "Fall 3")).toBe("Wed, Fall 3: The usual day, with “harvest”. 1 finding");
  expect([await town.text(".today"), await town.text(".year h2")]).toEqual(["Wed, Fall 3", "Ben, year 1"]);
  expect(await town.text(".review .finding.current")).toContain("over-capacity");

  await town.replace('"capacity": 1', '"capacity": 2');
  await showYear(town);
  await eventually(() => label(town, "Fall 3")).not.toContain("finding");
  expect(await town.texts(".year-findings li b")).toEqual(["Sun, Summer 7."]);
  await town.page.locator(".row-label", { hasText: "Ada" }).click();
  await eventually(() => town.text(".year-findings")).toBe("Verify found nothing on any day.");
});

test("a town that is verified only on request says so, and its marks go out of date with Verify", async () => {
  const extras = Array.from({ length: 50 }, (_, index) => ({ npcId: `extra${index}` }));
  const town = await openYear({ ...VARIED, npcs: [...VARIED.npcs, ...extras] });
  const findings = town.page.getByRole("group", { name: "Findings" });
  await findings.getByRole("button", { name: "Verify all days" }).click();
  await eventually(() => label(town, "Fall 3")).toContain("1 finding");
  await town.replace('"Hamlet"', '"Vale"');
  await showYear(town);
  expect(await label(town, "Fall 3")).toMatch(/out of date$/);
  expect(await findings.innerText()).toContain("Out of date.");
  await town.press("ControlOrMeta+z");
  await eventually(() => findings.innerText()).not.toContain("Out of date.");
});

test("a very long year is shown a part at a time, in the calendar's own week", async () => {
  const calendar = { weekdays: ["Ebb", "Flow", "Slack"], seasons: ["Always"], daysPerSeason: 100_000 };
  const [, ada] = VARIED.npcs;
  const whim = { variantId: "whim", chance: 0.25, blocks: ada.schedule.blocks };
  const town = await openYear({
    ...VARIED,
    calendar,
    npcs: [{ ...ada, schedule: { ...ada.schedule, variants: [whim] } }],
  });
  expect(await town.page.locator(".year .date").count()).toBe(1000);
  expect(await town.text(".assumptions")).toMatch(/seed 0.*over 1,000 days/);
  expect(await town.text(".year-kinds")).toContain("Variant “whim”: 25% chance");
  await town.click("Later dates");
  await eventually(() => town.text(".year h2")).toBe("Ada, year 1: Always 1001 to Always 2000");
  expect(await town.text(".today")).toBe("Flow, Always 1001");
});

test.each([
  ["light", 1440],
  ["dark", 400],
])("the year passes axe and fits its panel, in %s at %i px", async (colorScheme, width) => {
  const town = await openYear(VARIED, { colorScheme, viewport: { width, height: 900 } });
  await town.page.locator(".year .date .found").first().waitFor();
  expect(await seriousViolations(town.page)).toEqual([]);
  const overflows = (all) => all.filter((element) => element.scrollWidth > element.clientWidth).length;
  expect(await town.page.locator(".year, .year .dates").evaluateAll(overflows)).toBe(0);
});
