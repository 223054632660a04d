import { expect, test } from "vitest";
import { eventually } from "./support/browser.js";
import { BROKEN, HAMLET, useDashboard } from "./support/dashboard.js";
import { largeTown } from "./support/large-town.mjs";

const open = useDashboard();
const files = { "hamlet.json": HAMLET };

test("issues are filtered by severity, NPC and code, and a click goes to the source, NPC and time", async () => {
  const town = await open({ files: { "broken.json": BROKEN } });
  const codes = async () => (await town.findings()).map((text) => text.split(" ").at(-1));
  const all = await codes();
  expect(all).toEqual(
    expect.arrayContaining(["blocks-overlap", "location-unknown", "location-not-owned", "unknown-key"]),
  );
  await town.field("Filter by NPC").selectOption("bram");
  expect(await codes()).toEqual(["location-not-owned", "schedule-gap"]);
  await town.field("Filter by severity").selectOption("warning");
  expect(await codes()).toEqual(["schedule-gap"]);
  await town.field("Filter by severity").selectOption("");
  await town.field("Filter by code").selectOption("location-not-owned");
  await town.page.locator(".finding > button").click();
  expect(await town.activeLine()).toContain('"blockId": "lunch"');
  expect(await town.clock()).toBe("13:00");
  expect(await town.inspector()).toContain("Bram");
});

test("a typo is fixed in one click", async () => {
  const town = await open({ files: { "broken.json": BROKEN } });
  for (const [typo, fixed] of [
    ["chaple", "chapel"],
    ["capcity", "capacity"],
  ]) {
    await town.page.locator(".finding > button", { hasText: typo }).click();
    await town.click(`Change to “${fixed}”`);
    await town.settled();
  }
  expect((await town.download()).text).toBe(BROKEN.replace("chaple", "chapel").replace("capcity", "capacity"));
});

test("the editor validates as one types, with an underline and a message on hover", async () => {
  const town = await open({ files });
  await town.replace('"locationId": "pond" }', '"locationId": "pnod" }');
  const underlined = town.page.locator(".cm-lintRange-error");
  expect(await underlined.innerText()).toBe('"pnod"');
  await underlined.hover();
  expect(await town.text(".cm-diagnostic")).toContain("pond");
  await town.press("ControlOrMeta+z");
  await eventually(() => town.text(".review")).toContain("No issues");
});

test("the editor completes ids, values and keys, and explains a key", async () => {
  const town = await open({ files });
  const complete = async (typed, offered) => {
    await town.page.keyboard.type(typed);
    await town.page.getByRole("option", { name: offered }).click();
    return town.activeLine();
  };
  await town.find('"barn", "minutes"');
  await town.press("ArrowLeft", "ArrowRight", ...Array(4).fill("Delete"));
  expect(await complete("po", /^pond/)).toContain('"to": "pond", "minutes"');
  await town.find("Outdoor");
  expect(await complete("Tav", "TavernSeat")).toContain('"bindingType": "TavernSeat" }');
  await town.press("End", "ArrowLeft");
  expect(await complete(', "cap', "capacity")).toContain('"capacity": }');
  await town.page.locator(".json-key", { hasText: "capacity" }).first().hover();
  expect(await town.text(".key-help")).not.toBe("");
});

test("while the text is broken, the last good day stays, marked as stale", async () => {
  const town = await open({ files });
  await town.replace('"npcs": [', '"npcs": [[');
  expect(await town.findings()).toEqual([expect.stringContaining("json-syntax")]);
  expect(await town.text(".timeline-panel .banner")).toContain("Stale");
  expect(await town.lanes()).toEqual(["Ada", "Ben"]);
  await town.press("Backspace");
  await town.page.locator(".timeline-panel .banner").waitFor({ state: "detached" });
});

test("Verify lists a rare fault, and a click plays its witness at the fault", async () => {
  const town = await open({ files });
  await town.click("Go to Verify");
  await town.page.locator(".finding > button", { hasText: "over-capacity" }).click();
  await eventually(() => town.text(".today")).toContain("Fall 3");
  await eventually(() => town.clock()).toBe("10:25");
  await town.showPlaces();
  expect(await town.text(".row.chosen .row-label")).toMatch(/^Yard\s+2 of 1$/);

  await town.replace('"capacity": 1', '"capacity": 2');
  await eventually(() => town.text(".review")).toContain("Every day holds");
});

test("Compare takes a second file, lists what changed, and shows both days together", async () => {
  const later = HAMLET.replaceAll('"20:00"', '"21:00"');
  const town = await open({ files: { "hamlet.json": later } });
  await town.tab("Compare");
  await town.choose("Choose the earlier version…", { "old.json": HAMLET });
  await town.page.locator(".finding > button", { hasText: "Ben" }).first().click();
  await eventually(() => town.clock()).toBe("20:00");
  await eventually(() => town.lanes()).toEqual(["Ben", "Ben", "Ada", "Ada"]);
  const fishing = (side) => town.page.locator(`.row.${side} .bar[title*="At Pond"]`).first().getAttribute("title");
  expect([await fishing("before"), await fishing("after")]).toEqual([
    expect.stringContaining("06:05–20:00"),
    expect.stringContaining("06:05–21:00"),
  ]);

  await town.click("Stop comparing");
  await town.replace("survive", "outlive");
  await town.click("Compare with the version before my edits");
  await eventually(() => town.text(".review")).toContain("Behaviour is the same");
  expect(await town.files()).toEqual(["millbrook.json", "hamlet.json"]);
});

test("a day that takes long can be cancelled, and the page goes on", async () => {
  const town = await open({ files: { "large.json": largeTown(20) } });
  // Hold the answers back from the day's on, which comes in chunks. If an earlier call were held, Cancel would end that one.
  await town.page.workers()[0].evaluate(() => {
    const send = postMessage;
    let isStalled = false;
    globalThis.postMessage = (reply) => {
      isStalled ||= "chunk" in reply;
      if (!isStalled) send(reply);
    };
  });
  await town.click("What if…", "Rain", "Forward a minute");
  await town.page.getByRole("progressbar", { name: "Working out the day" }).waitFor();
  await town.click("Cancel");
  expect(await town.text(".timeline-panel .banner")).toContain("cancelled");
  await town.click("Try again");
  expect([await town.chips(), await town.clock()]).toEqual([["Rain, 09:00–24:00"], "09:01"]);
});

test("a search shows progress, and can be cancelled and run again", async () => {
  const large = largeTown(51);
  const town = await open({ files: { "large.json": large } });
  // A worker whose script is slow to arrive stands for work that takes long.
  const stall = () => town.page.context().route("**/worker-*.js", () => {});
  await stall();
  await town.click("Verify all days");
  await town.page.getByRole("progressbar", { name: "Search" }).waitFor();
  await town.click("Forward a minute", "Cancel");
  expect(await town.text(".review .banner")).toContain("cancelled");
  await town.page.context().unrouteAll({ behavior: "ignoreErrors" });
  await town.click("Run again");
  await town.page.getByText("What was searched").waitFor();
  expect((await town.download()).text).toBe(large);
});
