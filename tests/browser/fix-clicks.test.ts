// The button that applies an issue's suggestion, wherever an issue is listed.
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../cli/command.js";
import { textCell, workbook } from "../support/workbook.mjs";
import { eventually } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";
import { search } from "./support/findings.js";
import { MOD_TYPOS, TOWN_TYPOS, textsOf } from "./support/typos.js";

const open = useDashboard();

const suggested = (town) => town.page.locator(".finding > button", { hasText: "Did you mean" });

async function fixFirst(town) {
  await suggested(town).first().click();
  await town.click(/^Change to/);
  await town.settled();
}

async function clickEach(typos) {
  const town = await open();
  for (const [index, [name, files]] of Object.entries(typos).entries()) {
    const [before, after] = [textsOf(files, "before"), textsOf(files, "after")];
    const folder = `case-${index}`;
    const paths = Object.keys(before);
    if (paths.length === 1) await town.upload({ [`${index}-${paths[0]}`]: before[paths[0]] });
    else {
      await town.drop(
        join(scratch(Object.fromEntries(paths.map((path) => [`${folder}/${path}`, before[path]]))), folder),
      );
      await town.shows(folder);
    }
    await fixFirst(town);
    expect(await suggested(town).count(), name).toBe(0);
    const isOneText = paths.join() === "town.json";
    const download =
      paths.join() === "week.csv"
        ? town.downloadChoice(/^The table/)
        : town.download(isOneText ? "Download" : "Download this file");
    expect((await download).text, name).toBe(after[paths.find((path) => before[path] !== after[path])]);
  }
}

// The page gives the core only the files that are included, so it has no others to suggest.
const SHOWN_TYPOS = Object.fromEntries(Object.entries(TOWN_TYPOS).filter(([name]) => !name.startsWith("an included")));

test("a click cures each kind of typo in a town", () => clickEach(SHOWN_TYPOS), 600_000);

test("a click cures each kind of typo in a mod", () => clickEach(MOD_TYPOS), 300_000);

const MISSPELT = HAMLET.replace('"locationId": "pond" }', '"locationId": "pnod" }');

test("a fix says what it did, and is undone in one step", async () => {
  const town = await open({ files: { "hamlet.json": MISSPELT } });
  await fixFirst(town);
  expect(await town.notices()).toContain("Changed “pnod” to “pond”.");
  await town.page.locator(".notices").getByRole("button", { name: "Undo" }).click();
  expect((await town.download()).text).toBe(MISSPELT);
});

test("Verify's list has the fix", async () => {
  const town = await open({ files: { "hamlet.json": MISSPELT } });
  await town.tab(/^Verify/);
  await fixFirst(town);
  expect((await town.download()).text).toBe(HAMLET);
});

test("Compare's list has the fix for the tab's own text, even once the list is out of date", async () => {
  const withKeys = (first, second) => HAMLET.replace('"routes"', `"${first}": [], "${second}": [], "routes"`);
  const town = await open({ files: { "old.json": HAMLET } });
  await town.upload({ "new.json": withKeys("knownFlgs", "ignor") });
  await town.tab("Compare");
  await search(town, "Compare with old.json");
  await fixFirst(town);
  await suggested(town).last().click();
  await town.click("Change to “ignore”");
  expect((await town.download()).text).toBe(withKeys("knownFlags", "ignore"));
});

const ROWS = [
  ["NPC", "Start", "End", "Activity", "Place", "Days"],
  ["cleo", "00:00", "24:00", "Work", "mill", "Tuee"],
];
const cells = (row, line) => row.map((text, index) => textCell(`${"ABCDEF"[index]}${line}`, text)).join("");
const BOOK = workbook([
  { name: "Millers", data: ROWS.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join("") },
]);

test("a sheet's name is fixed in the include; a workbook's cell says that it cannot be, and links to itself", async () => {
  const root = '{ "infer": true, "include": [{ "path": "week.xlsx", "sheet": "Milers" }] }';
  const town = await open();
  await town.drop(join(scratch({ "mill/townclock.json": root, "mill/week.xlsx": Buffer.from(BOOK) }), "mill"));
  await town.shows("mill");
  await fixFirst(town);
  expect((await town.download("Download this file")).text).toBe(root.replace("Milers", "Millers"));

  await suggested(town).click();
  expect(await town.text(".advice")).toContain("A workbook cannot be written back");
  expect(await town.button(/^Change to/).count()).toBe(0);
  await town.tab("Map");
  await town.click("week.xlsx, Millers, cell F2");
  await eventually(() => town.chosenCell()).toBe("F2 Tuee");
});
