// Compare, as the two versions change under it.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";
import { reviewText, search, show, switchTo } from "./support/findings.js";

const open = useDashboard();

const BEN_STAYS_LATE = HAMLET.replaceAll('"20:00"', '"21:00"');
const WITHOUT_BEN = HAMLET.replace(/,\s*\{\s*"npcId": "ben".*?\n {4}\}/s, "");

/** Opens two tabs, and compares new.json with old.json. */
async function compared(before, after) {
  const town = await open({ files: { "old.json": before } });
  await town.upload({ "new.json": after });
  await town.tab("Compare");
  await search(town, "Compare with old.json");
  await town.page.locator(".row.before").first().waitFor();
  return town;
}

function chosenLanes(town) {
  return eventually(async () => (await town.texts(".row.chosen .row-label")).map((text) => text.replace(/\s+/g, " ")));
}

test("Compare follows the other tab's text, and is not green while it is out of date", async () => {
  const town = await compared(HAMLET, HAMLET.replace("survive", "outlive"));
  await reviewText(town).toContain("Behaviour is the same");
  await switchTo(town, "old.json");
  await town.replace('"minutes": 5', '"minutes": 15');
  await switchTo(town, "new.json");
  await reviewText(town).toContain("The earlier version has changed");
  expect(await town.page.locator(".review .good").count()).toBe(0);
  await town.page.locator('.row.before .bar[title^="06:15–20:00"]').waitFor();
  await search(town, "Run again");
  await reviewText(town).toMatch(/\d changes? in behaviour/);
  expect(await town.page.locator(".review .banner").count()).toBe(0);
});

test("a removed NPC is chosen in the version that has it", async () => {
  const town = await compared(HAMLET, WITHOUT_BEN);
  await show(town, "removed");
  await chosenLanes(town).toEqual(["Ben before"]);
  expect(await town.inspector()).toContain("Ben");
  expect(await town.page.locator("town-map").evaluate((map) => map.npcId)).toBeNull();
  expect(await seriousViolations(town.page)).toEqual([]);
  await town.click("After");
  await chosenLanes(town).toEqual(["Ben after"]);
  expect(await town.text(".row.chosen .lane")).toBe("Not in this version");
  expect(await town.text(".inspector")).toContain("Ben is not in this version.");

  await town.click("Stop comparing");
  expect(await town.inspector()).toContain("Ada");
  expect(await town.text("main")).not.toMatch(/is not in this|has no NPC/);
});

test("a before lane explains the earlier version, and links to its text", async () => {
  const town = await compared(HAMLET, BEN_STAYS_LATE);
  await town.goTo("20:30");
  const ben = (side) => town.page.locator(`.row.${side} .row-label`, { hasText: "Ben" });
  await ben("after").click();
  await eventually(() => town.inspector()).toContain("fish");
  await ben("before").click();
  await chosenLanes(town).toEqual(["Ben before"]);
  await eventually(() => town.inspector()).toContain("doze: Sleep, 20:00–06:00");
  await town.click("doze");
  await town.shows("old.json");
  expect(await town.activeLine()).toContain('"blockId": "doze", "start": "20:00"');
});

test("[ and ] go by the chosen lane's own changes", async () => {
  const town = await compared(HAMLET, BEN_STAYS_LATE);
  await town.page.locator(".row.before .row-label", { hasText: "Ben" }).click();
  await town.press("]");
  await eventually(() => town.clock()).toBe("20:00");
});

test("a fixed issue is shown in the earlier version, and a gained one where its text now is", async () => {
  const roomy = HAMLET.replace('"capacity": 1', '"capacity": 2');
  const town = await compared(HAMLET, roomy.replace('"end": "17:00"', '"end": "16:00"'));
  await show(town, "over-capacity");
  await chosenLanes(town).toEqual(["Ben before"]);
  await eventually(() => town.texts(".row.before.involved b")).toEqual(["Ada", "Ben"]);
  expect(await town.page.locator(".row.after :is(.crowded, .finding-mark)").count()).toBe(0);

  await town.replace('"npcs": [', '"npcs": [\n\n\n');
  await show(town, "schedule-gap");
  expect(await town.activeLine()).toContain('"blockId": "chop"');
});

test("an error in one version is listed once", async () => {
  const town = await compared(HAMLET, HAMLET.replace('"end": "17:00"', '"end": "17:99"'));
  await reviewText(town).toContain("In the way of comparing");
  expect((await town.findings()).filter((text) => text.includes("17:99"))).toHaveLength(1);
});

test("the other tab can be renamed, edited and closed in another window", async () => {
  const town = await compared(HAMLET, BEN_STAYS_LATE);
  const other = await town.anotherWindow();
  await switchTo(other, "old.json");
  await other.click("Rename this tab");
  await other.enter("The tab's name", "first.json");
  await eventually(() => town.text(".compared")).toBe("Before: first.json");
  expect(await town.page.locator(".review .banner").count()).toBe(0);

  await other.typeOver(BEN_STAYS_LATE);
  await reviewText(town).toContain("The earlier version has changed");
  await other.click("Close first.json");
  await eventually(() => town.text(".compared")).toBe("Before: first.json (closed)");
  await search(town, "Run again");
  await reviewText(town).toContain("Behaviour is the same");
  await town.page.locator(".row.before .row-label", { hasText: "Ben" }).click();
  await eventually(() => town.inspector()).toContain("fish");
  expect(await town.button("fish").count()).toBe(0);
});

test("an earlier version that cannot be read is not called the same, and its lanes say so", async () => {
  const town = await compared(HAMLET, BEN_STAYS_LATE);
  await switchTo(town, "old.json");
  await town.replace('"npcs": [', '"npcs": [[');
  await switchTo(town, "new.json");
  await town.click("Run again");
  await reviewText(town).toContain("could not be compared");
  await eventually(() => town.texts(".row.before .lane")).toEqual(Array(2).fill("This version cannot play the day"));
  await show(town, "json-syntax");
  await town.click("Show in old.json");
  await town.shows("old.json");
});

test("before lanes fade while the earlier version is played again, and a failure to play it is said", async () => {
  const town = await compared(HAMLET, BEN_STAYS_LATE);
  // Keeps the earlier version's next run from the worker, until the test answers in its place.
  await town.page.evaluate((earlier) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call) {
      if (call.task !== "simulate" || call.args[0] !== earlier) return postMessage.call(this, call);
      Worker.prototype.postMessage = postMessage;
      globalThis.fail = () => this.onmessage({ data: { id: call.id, error: "Out of memory." } });
    };
  }, HAMLET);
  await town.addWhatIf("Rain");
  await town.page.locator(".row.before.replaying").first().waitFor();
  await town.page.evaluate(() => globalThis.fail());
  await reviewText(town).toContain("The earlier version was not played. Out of memory.");
  expect(await town.lanes()).toEqual(["Ben", "Ada"]);
  await town.click("Run again");
  await town.page.locator(".row.before:not(.replaying) .interrupted").first().waitFor();
});
