// What Verify and Compare show when their budget runs out, and how the user goes on.
import { describe, expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";
import { reviewText, search, verified } from "./support/findings.js";
import { watchSearches } from "./support/searches.js";

const open = useDashboard();
const GO_ON = "Go on with a budget of 4";
const AMPLE = 1e9;

/** The edit changes both NPCs' days and brings a warning, which needs no budget to be found. */
async function outOfBudget(tab) {
  const town = await open({ files: { "hamlet.json": HAMLET } });
  await verified(town);
  const searches = await watchSearches(town);
  if (tab === "Verify") await searches.setNextBudget(1);
  await town.typeOver(HAMLET.replace('"name": "Hamlet"', '"stray": 1').replace('"minutes": 20', '"minutes": 25'));
  if (tab === "Compare") {
    await verified(town);
    await searches.setNextBudget(1);
    await town.tab("Compare");
    await search(town, "Compare with the version before my edits");
  }
  await town.button(GO_ON).waitFor();
  return { town, searches };
}

describe.each(["Verify", "Compare"])("%s", (tab) => {
  test("names the budget that ran out, and does not look clean", async () => {
    const { town } = await outOfBudget(tab);
    await town.page.getByRole("tab", { name: new RegExp(`^${tab}.*not complete`) }).waitFor();
    expect(await town.text(".review .banner")).toMatch(/^The search is not complete\. The budget of 1 ran out/);
    expect(await town.text(".review")).not.toMatch(/Every day holds|Every kind of day was|is the same|0 changes/);
    expect(await town.page.locator(".review .good").count()).toBe(0);
    expect(await town.page.locator(".search-news").allTextContents()).toContainEqual(
      expect.stringMatching(new RegExp(`^${tab} found .* before its budget of 1 ran out`)),
    );
    expect(await seriousViolations(town.page)).toEqual([]);
  });

  test("goes on with a larger one, and keeps its findings meanwhile and if it is stopped", async () => {
    const { town, searches } = await outOfBudget(tab);
    const found = await town.findings();
    expect(found).toContainEqual(expect.stringContaining("unknown-key"));
    await searches.hold();
    await town.button(GO_ON).dblclick();
    await town.page.getByRole("progressbar", { name: "Search" }).waitFor();
    await eventually(searches.running).toBe(1);
    expect([(await searches.asked()).at(-1), await town.findings()]).toEqual([4, found]);
    await town.press("Enter");
    await town.button(GO_ON).waitFor();
    expect([await searches.running(), await town.findings()]).toEqual([0, found]);

    await searches.release();
    await searches.setNextBudget(AMPLE);
    await town.press("Enter");
    await town.page.locator(".review .banner").waitFor({ state: "detached" });
    expect((await town.findings()).length).toBeGreaterThan(found.length);
  });

  test("offers to run again, and not to go on, once the text has changed", async () => {
    const { town } = await outOfBudget(tab);
    await town.replace("survive", "outlive");
    await reviewText(town).toContain("changed since this search");
    expect(await town.button(GO_ON).count()).toBe(0);
    await search(town, "Run again");
    expect(await town.page.locator(".review .banner").count()).toBe(0);
  });
});

test("an answer that arrives after an edit is out of date", async () => {
  const { town, searches } = await outOfBudget("Verify");
  await searches.hold();
  await searches.setNextBudget(AMPLE);
  await town.click(GO_ON);
  await town.replace('"capacity": 1', '"capacity": 2');
  await searches.release();
  await eventually(() => town.texts(".finding.out-of-date")).toContainEqual(expect.stringContaining("over-capacity"));
  expect(await town.text(".review .banner")).toContain("changed since this search");
});
