// On a phone the panels are stacked and the page scrolls. The chosen lane and the date must stay readable.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { useDashboard } from "./support/dashboard.js";
import { gridTown } from "./support/dense-town.js";

const open = useDashboard();
const PHONE = { width: 400, height: 800 };
const SHORT_PHONE = { width: 400, height: 560 };

/** The names of the chosen lanes, real or docked, that are on the screen with nothing over them. */
function lanesInSight({ page }, selector = ".row.chosen, .docked-lane") {
  return page.locator(selector).evaluateAll((lanes) =>
    lanes.flatMap((lane) => {
      const { x, y, width, height } = lane.getBoundingClientRect();
      const isSeen = lane.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return isSeen ? [lane.querySelector("b").textContent] : [];
    }),
  );
}

const scrollToEnd = ({ page }) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));

function cutTexts({ page }, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const range = document.createRange();
      range.selectNodeContents(element.querySelector("span:not(.visually-hidden)") ?? element);
      const room = element.closest(".ruler, .today, .toolbar").getBoundingClientRect();
      const isCut = range.getBoundingClientRect().right > room.right || element.scrollWidth > element.clientWidth + 1;
      return isCut ? [element.textContent] : [];
    }),
  );
}

test("the chosen lane stays on screen when a finding scrolls the page to its source", async () => {
  const contract = JSON.parse(gridTown());
  contract.npcs[40].schedule.blocks[1].locationId = "Nowhere";
  const town = await open({ files: { "town.json": JSON.stringify(contract, null, 1) }, viewport: SHORT_PHONE });
  await town.page.locator(".finding > button", { hasText: "Nowhere" }).first().click();
  await town.page.locator(".cm-activeLine", { hasText: "Nowhere" }).waitFor();
  await eventually(async () => (await town.page.locator(".cm-activeLine").boundingBox()).y).toBeLessThan(
    SHORT_PHONE.height,
  );
  await eventually(() => lanesInSight(town)).toEqual(["Villager 41"]);
});

test("beside the map the lane is docked, where it scrubs and leads back to the real one", async () => {
  const town = await open({ viewport: PHONE });
  const { page } = town;
  await scrollToEnd(town);
  const marker = await page.locator('.npc-marker[data-npc="tobin"]').boundingBox();
  await page.mouse.click(marker.x + marker.width / 2, marker.y + marker.height / 2);
  await eventually(() => lanesInSight(town, ".docked-lane")).toEqual(["Tobin"]);
  expect(await seriousViolations(page)).toEqual([]);

  const { y, height } = await page.locator(".docked-lane .lane").boundingBox();
  await page.mouse.click(await town.xOf("18:00"), y + height / 2);
  expect(await town.clock()).toMatch(/^(17:5|18:0)/);
  await page.getByTitle("Go to this lane").click();
  await eventually(() => lanesInSight(town, ".row.chosen")).toEqual(["Tobin"]);
  await eventually(() => page.locator(".docked-lane").count()).toBe(0);
});

test("the lane is docked while the day is stale", async () => {
  const town = await open({ viewport: PHONE });
  await town.replace('"npcs"', "npcs[");
  await town.page.locator("main.stale").waitFor();
  await scrollToEnd(town);
  await eventually(() => lanesInSight(town)).toEqual(["Mara"]);
});

test("the arrow keys bring each lane onto the screen", async () => {
  const town = await open({ files: { "town.json": gridTown() }, viewport: SHORT_PHONE });
  await town.lane("Villager 1").getByRole("button").first().focus();
  await town.press("End");
  await eventually(() => lanesInSight(town, ".row.chosen")).toEqual(["Villager 60"]);
});

test("a narrower window keeps the chosen lane in the list, unless the user scrolled away", async () => {
  const town = await open({ files: { "town.json": gridTown() }, viewport: { width: 1440, height: 1200 } });
  const { page } = town;
  await town.lane("Villager 1").getByRole("button").first().press("End");
  await eventually(() => lanesInSight(town)).toEqual(["Villager 60"]);
  await page.setViewportSize(PHONE);
  await scrollToEnd(town);
  await page.locator("town-clock-timeline").evaluate((timeline) => timeline.scrollIntoView());
  await eventually(() => lanesInSight(town, ".row.chosen")).toEqual(["Villager 60"]);

  await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  await eventually(() => lanesInSight(town, ".docked-lane")).toEqual(["Villager 60"]);
  await page.setViewportSize({ width: 1440, height: 900 });
  await eventually(() => page.locator(".docked-lane").count()).toBe(0);
  expect(await town.lanes()).toContain("Villager 1");
});

test("the date is whole", async () => {
  const town = await open({ viewport: PHONE });
  expect(await town.text(".today")).toBe("Mon, Spring 1");
  expect(await cutTexts(town, ".today")).toEqual([]);
});

test("a calendar's long names are whole too, in a run of several days", async () => {
  const calendar = { weekdays: ["Woodwardenday", "Moonwatchday"], seasons: ["Harvestmoonwane"], daysPerSeason: 30 };
  const contract = { ...JSON.parse(gridTown()), calendar };
  const town = await open({ files: { "town.json": JSON.stringify(contract) }, viewport: PHONE });
  await town.click(/^Calendar/);
  await town.enter("Days to play", "3");
  await town.press("Escape");
  await town.page.getByRole("slider").press("End");
  expect(await town.text(".today")).toBe("Woodwardenday, Harvestmoonwane 3");
  expect(await cutTexts(town, ".today, .tick, [popovertarget=calendar]")).toEqual([]);
});

test("an evaluator's request and result each take the whole width", async () => {
  const town = await open({ viewport: PHONE });
  await town.tab("Evaluators");
  const cards = town.page.locator(".evaluators figure");
  const [request, result] = [await cards.nth(0).boundingBox(), await cards.nth(1).boundingBox()];
  expect(result.y).toBeGreaterThan(request.y + request.height);
  expect(request.width).toBeGreaterThan(PHONE.width * 0.8);
});
