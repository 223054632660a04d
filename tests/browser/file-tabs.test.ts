import { join } from "node:path";
import { expect, test } from "vitest";
import { example, scratch } from "../cli/command.js";
import { eventually, seriousViolations } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";

const open = useDashboard();
const files = { "hamlet.json": HAMLET };

test("New starts a small town with nothing wrong, each time", async () => {
  const town = await open();
  await town.click("New");
  await town.shows("my-town.json");
  expect([await town.lanes(), await town.findings()]).toEqual([["ada"], []]);
  await town.page.locator(".map-view.editing").waitFor();
  expect((await town.download()).text).toBe(example("starter.json"));
  await town.click("New");
  await town.shows("my-town (2).json");
});

test("a tab is renamed by its button, a double click or F2, and keeps the name", async () => {
  const town = await open({ files });
  await town.click("Rename this tab");
  await town.page.keyboard.type("dale\n");
  await town.shows("dale.json");
  await town.press("F2");
  await town.page.keyboard.type("never");
  await town.press("Escape");
  await town.shows("dale.json");

  await town.button("dale.json").dblclick();
  await town.type("The tab's name", " Act <b>one</b> ");
  await town.shows("Act <b>one</b>");
  await town.button("Act <b>one</b>").dblclick();
  await town.type("The tab's name", "Act one");
  await town.settled();
  await town.reload();
  expect(await town.download()).toMatchObject({ name: "Act one.json", text: HAMLET });
});

test("a tab cannot take another's name, or none", async () => {
  const town = await open({ files });
  const field = town.field("The tab's name");
  await town.click("Rename this tab");
  await town.page.keyboard.type("Millbrook\n");
  expect(await field.evaluate((input) => input.validationMessage)).toContain("Another tab is called");
  await town.type("The tab's name", " ");
  expect([await town.files(), await town.notices()]).toEqual([
    ["millbrook.json", "hamlet.json"],
    expect.stringContaining("was not renamed"),
  ]);
});

test.each([1440, 400])("the front tab is wholly in sight among many, at %i px", async (width) => {
  const names = Array.from({ length: 14 }, (_, index) => `town-number-${index + 10}.json`);
  const town = await open({
    viewport: { width, height: 900 },
    files: Object.fromEntries(names.map((name) => [name, HAMLET])),
  });
  const isInSight = () =>
    town.page.locator(".masthead .active").evaluate((tab) => {
      const { left, right, top, height } = tab.getBoundingClientRect();
      return [left + 4, right - 4].every((x) => tab.contains(document.elementFromPoint(x, top + height / 2)));
    });
  await town.upload({ "last.json": HAMLET });
  expect(await isInSight()).toBe(true);
  await town.reload();
  expect(await isInSight()).toBe(true);
  await town.page.locator(".masthead nav ul").evaluate((list) => list.scrollTo(0, 0));
  expect(await isInSight()).toBe(true);
});

test("two tabs never look alike", async () => {
  const long = (act) => `the-very-long-name-of-a-town-in-act-${act}-as-the-designers-left-it.json`;
  const paths = ["a/town.json", "b/town.json", "c/Town.json", long("one"), long("two")];
  const town = await open();
  await town.drop(join(scratch(Object.fromEntries(paths.map((path) => [`towns/${path}`, HAMLET]))), "towns"));
  await town.shows("town.json");
  expect(await town.files()).toEqual([
    "millbrook.json",
    "town.json",
    "town (b).json",
    "Town (c).json",
    expect.stringContaining("one"),
    expect.stringContaining("two"),
  ]);
  const isCut = (labels) => labels.some((label) => label.scrollWidth > label.clientWidth);
  expect(await town.page.locator(".masthead nav li span").evaluateAll(isCut)).toBe(false);
});

test("renaming, closed work and the choice of an encoding have no serious fault of accessibility", async () => {
  const town = await open({ files });
  await town.addWhatIf("Fog");
  await town.click("Close hamlet.json");
  await town.upload({ "ansi.json": Buffer.from(HAMLET.replace("Ada", "Åda"), "latin1") });
  await town.tab("Source");
  await town.click("Rename this tab");
  expect(await seriousViolations(town.page)).toEqual([]);
  await town.click("Recently closed");
  await eventually(() => town.text("#closed-menu")).toContain("hamlet.json");
  expect(await seriousViolations(town.page)).toEqual([]);
});
