// A small town is verified with no click, and a large one only when the user asks.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";
import { finding, reviewText, search, show, switchTo, verified } from "./support/findings.js";
import { watchSearches } from "./support/searches.js";

const open = useDashboard();
const SOUND = HAMLET.replace('"capacity": 1', '"capacity": 2');

async function watched(text, options = {}) {
  const town = await open({ files: { "hamlet.json": text }, ...options });
  await verified(town);
  return { town, searches: await watchSearches(town) };
}

const news = (town) => town.page.locator(".search-news[role=status]").first().textContent();
/** Lets every timer of the next few seconds fire, in a page whose clock was installed. */
const letTimePass = (town) => town.page.clock.runFor(5000);

test("an edit is verified with no click, and typing goes on where it was", async () => {
  const { town } = await watched(SOUND);
  await town.tab("Issues");
  await town.replace('"capacity": 2', '"capacity": 1');
  await town.page.getByRole("tab", { name: "Verify 1", exact: true }).waitFor();
  expect(await news(town)).toBe("Verify found 1 warning.");
  expect(await town.text(".review")).toContain("last search of Hamlet found issues");
  await town.page.keyboard.type("0");
  await eventually(() => news(town)).toBe("Verify found no issues.");
  expect(await town.activeLine()).toContain('"capacity": 10');
  await town.click("Go to Verify");
  expect(await town.text(".review .good")).toContain("Every day holds");
});

test.each(["light", "dark"])("the old answer stays in place, marked out of date (%s)", async (colorScheme) => {
  const { town, searches } = await watched(HAMLET, { colorScheme });
  const top = async () => (await finding(town, "over-capacity").boundingBox()).y;
  const before = await top();
  expect(await seriousViolations(town.page)).toEqual([]);
  await searches.hold();
  await town.replace("survive", "outlive");
  await eventually(searches.running).toBe(1);
  expect(await town.text(".automatic-note")).toBe("Out of date. Verifying again…");
  expect([await top(), await town.page.locator(".finding.out-of-date").count(), await news(town)]).toEqual([
    before,
    1,
    "",
  ]);
  expect(await seriousViolations(town.page)).toEqual([]);
  await searches.release();
  await verified(town);
  // The same finding is not read out again.
  expect([await top(), await news(town)]).toEqual([before, ""]);
});

test("a run of keys makes one search, and the next edit cancels it", async () => {
  const { town, searches } = await watched(HAMLET);
  await searches.hold();
  await town.find("survive");
  await town.page.clock.install();
  await town.page.clock.pauseAt(Date.now() + 60_000);
  for (const key of "last") {
    await town.press(key);
    await town.page.clock.runFor(300);
    await town.settled();
  }
  await town.page.clock.resume();
  await eventually(searches.running).toBe(1);
  expect(await searches.asked()).toEqual(["default"]);

  await town.replace('"capacity": 1', '"capacity": 2');
  await eventually(searches.asked).toHaveLength(2);
  expect(await searches.running()).toBe(1);
  await searches.release();
  await reviewText(town).toContain("Every day holds");
});

test("an undo during the search makes the old answer current, with no search", async () => {
  const { town, searches } = await watched(SOUND);
  await town.page.clock.install();
  await searches.hold();
  await town.replace('"capacity": 2', '"capacity": 1');
  await eventually(searches.running).toBe(1);
  expect(await town.page.locator(".review .good").count()).toBe(0);
  await town.press("ControlOrMeta+z");
  await reviewText(town).toContain("Every day holds");
  await town.settled();
  await letTimePass(town);
  expect([await searches.running(), await searches.asked()]).toEqual([0, ["default"]]);
});

test("text that cannot be read is not searched, and the last findings wait for it", async () => {
  const { town, searches } = await watched(HAMLET);
  await town.page.clock.install();
  await town.replace('"npcs": [', '"npcs": [[');
  await letTimePass(town);
  expect(await town.text(".automatic-note")).toBe("Out of date. See Issues first.");
  expect([await town.findings(), await searches.asked()]).toEqual([[expect.stringContaining("over-capacity")], []]);
  await town.typeOver(SOUND);
  await reviewText(town).toContain("Every day holds");
});

test("a new answer keeps the chosen finding and the focus, or else gives the focus to the panel", async () => {
  const { town, searches } = await watched(HAMLET.replace('"name": "Hamlet"', '"stray": 1'));
  const focused = () => town.page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
  const focusWhileSearching = async (text, replacement) => {
    await searches.hold();
    await town.replace(text, replacement);
    await show(town, "over-capacity");
    await town.button("Go to the text").focus();
    await searches.release();
    await town.page.getByText("Up to date.").waitFor();
  };
  await focusWhileSearching('"stray": 1', '"name": "Hamlet"');
  expect([await town.findings(), await focused()]).toEqual([
    [expect.stringContaining("over-capacity")],
    "Go to the text (line 6)",
  ]);
  await focusWhileSearching('"capacity": 1', '"capacity": 2');
  expect(await focused()).toBe("review-body");
});

test("a search that fails says so, and is not tried again until the user asks", async () => {
  const { town, searches } = await watched(HAMLET);
  await town.page.clock.install();
  await searches.hold();
  await town.replace('"capacity": 1', '"capacity": 2');
  await eventually(searches.running).toBe(1);
  await searches.fail();
  await reviewText(town).toContain("The last search failed. Out of memory. What follows is out of date.");
  await searches.release();
  await letTimePass(town);
  expect(await searches.asked()).toHaveLength(1);
  await search(town, "Run again");
  await reviewText(town).toContain("Every day holds");
});

test("each tab gets its own answer, also one that was left or closed during its search", async () => {
  const { town, searches } = await watched(HAMLET);
  await searches.hold();
  await town.replace("survive", "outlive");
  await eventually(searches.running).toBe(1);
  await town.upload({ "sound.json": SOUND });
  await eventually(searches.running).toBe(2);
  await town.click("Close sound.json");
  await eventually(searches.running).toBe(1);
  await searches.release();
  await town.reopen("sound.json");
  await verified(town);
  expect(await town.text(".review")).toContain("Every day holds");
  await switchTo(town, "hamlet.json");
  await verified(town);
  expect(await town.findings()).toEqual([expect.stringContaining("over-capacity")]);
});

function homebody(index) {
  const blocks = [{ blockId: "day", start: "00:00", end: "24:00", activity: "Idle", locationId: "hut" }];
  return { npcId: `npc-${index}`, schedule: { blocks } };
}

function townOf(count) {
  const npcs = Array.from({ length: count }, (_, index) => homebody(index));
  return JSON.stringify({ locations: [{ locationId: "hut", bindingType: "Home" }], npcs });
}

test("a town that grows large keeps the button, and is verified again once it is small", async () => {
  const { town, searches } = await watched(townOf(50));
  await town.page.clock.install();
  await town.replace('"npcs":[', `"npcs":[${JSON.stringify(homebody(50))},`);
  await letTimePass(town);
  expect(await town.text(".review .banner")).toContain("changed since");
  expect(await searches.asked()).toEqual([]);
  await search(town, "Run again");
  await town.replace('"npcs":[', '"npcs":[], "stray":[');
  await finding(town, "unknown-key").waitFor();

  await town.upload({ "large.json": townOf(51) });
  await letTimePass(town);
  expect(await searches.asked()).toHaveLength(2);
  await search(town, "Verify all days");
  expect(await town.text(".review")).toContain("Every day holds");
});
