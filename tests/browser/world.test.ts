// How absence, patrols, closed routes, seats and broken expectations are shown.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { useDashboard } from "./support/dashboard.js";
import { show, verified } from "./support/findings.js";
import { MapView } from "./support/map.js";
import { barsOf, files, WEND } from "./support/wend.js";

const open = useDashboard();

const choose = (town, name) => town.lane(name).locator(".row-label").click();

test("an NPC who is away has its own shape, is off the map, and is explained", async () => {
  const town = await open({ files });
  const map = new MapView(town);
  expect(await barsOf(town, "Cy", ".away")).toEqual(["06:10–14:00 · Away"]);
  expect(await barsOf(town, "Cy", ".idle")).toEqual([]);
  expect(await town.text(".legend")).toContain("Away");
  await choose(town, "Cy");
  expect([await map.shows("ada"), await map.shows("cy")]).toEqual([true, false]);
  const text = await town.inspector();
  expect(text).toMatch(/Since\s+Mon, Spring 1, 06:10\s+Back\s+Mon, Spring 1, 14:00/);
  expect([await town.text(".npc-details .reason"), text]).toEqual([
    expect.stringContaining("trade"),
    expect.not.stringContaining("gap"),
  ]);
  await town.click("Who is where");
  expect(await map.listed()).toEqual(["Cy", "Dot"]);
  await town.field("Place").selectOption({ label: "On the road, or not placed" });
  await eventually(() => map.listed()).toEqual(["Ben"]);

  await choose(town, "Dot");
  expect(await town.inspector()).toMatch(/Back\s+Not in this run\s+Present\s+.*quest/);
  await town.tab("Evaluators");
  for (const name of ["Schedule", "Binding", "Path", "Weather", "Interruption", "Entity"]) {
    await town.click(name);
    expect(await town.text(".evaluators[aria-busy=false] > p"), name).toContain("It is away.");
  }
});

test("a patrol's plan is cut into its intervals, and the inspector lists its places", async () => {
  const town = await open({ files });
  expect((await barsOf(town, "Ben", ".plan")).slice(1, 4)).toEqual([
    "Planned 08:00–09:00: Patrol at Gate",
    "Planned 09:00–10:00: Patrol at Wall",
    "Planned 10:00–11:00: Patrol at Gate",
  ]);
  await choose(town, "Ben");
  expect(await town.inspector()).toContain("In turn, every 60 min: Gate, Wall");
  await town.click(/^Calendar/);
  await town.enter("Days to play", "10");
  await town.press("Escape");
  await town.click("Show the whole run");
  expect(await barsOf(town, "Ben", ".stay")).toContainEqual(expect.stringMatching(/^(09|10):\d\d–.* · Patrol$/));
});

test("a closed route is crossed out while it is closed, and whoever it stops is seen to wait", async () => {
  const town = await open({ files });
  const map = new MapView(town);
  await town.play("Raid");
  await town.page.getByRole("img", { name: "Inn – Mill, 07:00–10:00" }).waitFor();
  expect(await barsOf(town, "Ada", ".waiting")).toEqual(["08:00–10:00 · Waiting at House · Work"]);
  expect(await town.inspector()).toMatch(/Waiting at House.*Go to Mill/s);
  expect(await map.view.getAttribute("aria-label")).toContain("Closed: Inn – Mill");

  const { x, y, width, height } = await map.view.locator(".crosses").boundingBox();
  const tooltip = async () => {
    await town.page.mouse.move(x + width / 2 + 30, y + height / 2, { steps: 2 });
    return map.view.getAttribute("title");
  };
  expect(await tooltip()).toMatch(/^Inn – Mill: closed 07:00–10:00\nCloses from 07:00 to 10:00.*raid/);
  await town.goTo("10:00");
  await map.view.locator(".crosses").waitFor({ state: "detached" });
  expect(await tooltip()).toMatch(/^Inn – Mill: open\nCloses/);

  await show(town, "expectation-failed");
  expect(await town.text(".advice")).not.toContain("Add the missing route");
});

test("Places says who has each seat, and who has none", async () => {
  const town = await open({ files });
  await town.showPlaces();
  expect((await town.lanes()).slice(1, 5)).toEqual(["Inn", "window", "hearth", "No seat"]);
  expect(await barsOf(town, "hearth")).toEqual(["18:20–22:00 · Ada"]);
  expect(await barsOf(town, "No seat")).toEqual(["19:10–21:00 · Cy"]);
  expect(await town.lane("window").locator("small").innerText()).toBe("Free");
  await town.dragAlong(town.lane("No seat"), "20:00", "20:00");
  expect(await town.inspector()).toMatch(/Cy\s+At Inn · Tavern visit · No seat/);
  expect(await town.lane("window").locator("small").innerText()).toBe("Ben");
  await choose(town, "window");
  expect(await town.inspector()).toContain("Seat: window");
});

test("a broken expectation names who broke it, and a click goes to them and to that minute", async () => {
  const town = await open({ files });
  await town.play("Tense");
  await choose(town, "Ben");
  await town.click(/^curfew: broken by Ada, Cy, 19:30/);
  expect([await town.clock(), await town.texts(".row.involved b")]).toEqual(["19:30", ["Ada", "Cy"]]);
  expect(await town.inspector()).toMatch(/^Ad\s+Ada.*curfew is broken 19:30–\S+, by Ada, Cy/s);
  const [, reason, summary] = await town.texts(".breach > *");
  expect(await town.button(/^curfew: broken by Ada, Cy/).getAttribute("title")).toContain(`${summary}\n${reason}`);
  await town.page.locator(".breach").getByRole("button", { name: "Cy" }).click();
  expect(await town.text(".row.chosen b")).toBe("Cy");
  await town.page.locator(".breach").getByRole("button", { name: "curfew" }).click();
  await eventually(() => town.activeLine()).toContain('"curfew"');
  await town.goTo("12:00");
  expect(await town.texts(".breach")).toEqual([]);
  // Each of the two has an issue of its own.
  await show(town, "curfew");
  expect([await town.clock(), await town.texts(".row.involved b")]).toEqual(["19:30", ["Ada"]]);
  expect((await town.findings()).filter((text) => text.includes("curfew"))).toHaveLength(2);
});

test("many kept expectations fold into a line, and a broken one stays in sight", async () => {
  const kept = Array.from({ length: 9 }, (_, index) => ({ expectationId: `few-${index}`, maxCount: 9 + index }));
  const contract = JSON.parse(WEND);
  contract.expectations.unshift(...kept, { expectationId: "crew", locationId: "mill", start: "02:00", end: "03:00" });
  const town = await open({ files: { "wend.json": JSON.stringify(contract) } });
  const labels = () => town.page.locator(".chip.expectation").evaluateAll((all) => all.map((chip) => chip.ariaLabel));
  expect(await labels()).toEqual([expect.stringMatching(/^crew: broken.*02:00–03:00/), "10 of 11 kept, 00:00–24:00"]);
  await town.click(/^crew: broken/);
  expect(await town.text(".breach")).toContain("crew is broken 02:00–03:00");
  await town.click("Expectations");
  await eventually(labels).toHaveLength(11);
});

test("Verify finds a fault that needs a variable, and a click plays it", async () => {
  const town = await open({ files: { "wend.json": JSON.stringify({ ...JSON.parse(WEND), scenarios: [] }) } });
  await verified(town);
  expect(await town.text(".review .summary")).toContain("Every kind of day was searched");
  await show(town, '"curfew"');
  await town.button(/^Calendar.*1 variable/).waitFor();
  await town
    .button(/^curfew: broken/)
    .first()
    .waitFor();
});

test.each(["light", "dark"])("axe-core finds nothing serious in them in the %s theme", async (colorScheme) => {
  const town = await open({ files, colorScheme });
  await town.play("Raid");
  await town.click(/^milling: broken/);
  expect(await seriousViolations(town.page)).toEqual([]);
  await town.play("Homecoming");
  await town.showPlaces();
  expect(await seriousViolations(town.page)).toEqual([]);
});

test("markup in the story's names stays text", async () => {
  const marked = WEND.replace(/"(mood|tense|raid|AshFall|window|curfew|Inn)"/g, '"<b class=injected>$1"').replaceAll(
    '"quest"',
    '"constructor"',
  );
  const town = await open({ files: { "wend.json": marked } });
  await town.play("Tense");
  await town.click(/curfew: broken by Ada, Cy/);
  await town.showPlaces();
  await town.addWhatIf("Change flags or variables…");
  await town.page.locator(".span-form").getByLabel("constructor").selectOption({ label: "10" });
  await eventually(() => town.chips()).toEqual(["constructor = 10, 19:30"]);
  expect(await town.lanes()).toContain("<b class=injected>window");
  expect(await town.page.locator(".injected").count()).toBe(0);
});
