// What a click on a finding shows, and what becomes of Verify's list when the text changes.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";
import { finding, reviewText, show, verified } from "./support/findings.js";
import { watchSearches } from "./support/searches.js";

const open = useDashboard();

/** Later searches never end, so that an edit leaves the findings out of date. */
async function openVerified(text = HAMLET) {
  const town = await open({ files: { "hamlet.json": text } });
  await verified(town);
  await (await watchSearches(town)).hold();
  return town;
}

const block = (blockId, start, end, locationId, more = {}) => ({
  blockId,
  start,
  end,
  activity: "Idle",
  locationId,
  ...more,
});
const npc = (name, ...blocks) => ({ npcId: name.toLowerCase(), name, schedule: { blocks } });
const home = (start, end, more) => block(`home-${start}`, start, end, "home", more);

/** A home, and a well and a barn that are each an hour from it. */
function village(npcs, more = {}) {
  const locations = [
    { locationId: "home", bindingType: "Home" },
    { locationId: "well", name: "Well", bindingType: "Outdoor", capacity: 2 },
    { locationId: "barn", bindingType: "Shelter", capacity: 1 },
  ];
  const routes = ["well", "barn"].map((to) => ({ from: "home", to, minutes: 60 }));
  return JSON.stringify({ locations, routes, npcs, ...more }, null, 1);
}

test("after a click on a finding, Space and ] drive the playhead and type nothing", async () => {
  const town = await openVerified();
  await show(town, "over-capacity");
  await eventually(() => town.clock()).toBe("10:25");
  expect(await town.activeLine()).toContain('"locationId": "yard"');
  await town.press("]");
  await eventually(() => town.clock()).toBe("12:00");
  await town.press("Space");
  await eventually(async () => (await town.clock()) > "12:00").toBe(true);
  await town.press("Space");
  await town.button("Play").waitFor();
  await town.press("Enter");
  await eventually(() => town.clock()).toBe("10:25");
  expect((await town.download()).text).toBe(HAMLET);
});

test("a finding's link puts the cursor in the text, for those who do want to type", async () => {
  const town = await openVerified();
  await show(town, "over-capacity");
  await town.click("Go to the text (line 6)");
  await town.page.locator(".cm-focused").waitFor();
  expect(await town.activeLine()).toContain('"capacity": 1');
});

test("a clean Verify is not green once the text changes, and is again after an undo", async () => {
  const town = await openVerified(HAMLET.replace('"capacity": 1', '"capacity": 2'));
  await town.replace('"capacity": 2', '"capacity": 1');
  await reviewText(town).toContain("Not verified since the change");
  expect(await town.page.locator(".review .good").count()).toBe(0);
  await town.press("ControlOrMeta+z");
  await reviewText(town).toContain("Every day holds");
  expect(await town.page.locator(".review .banner").count()).toBe(0);
});

test("an out-of-date finding goes to where its text now is, or says that it is gone", async () => {
  const town = await openVerified();
  await town.replace('"locations": [', '"locations": [\n{ "locationId": "mill", "bindingType": "Outdoor" },\n\n');
  await show(town, "over-capacity");
  expect(await town.activeLine()).toContain('"locationId": "yard"');
  expect(await town.text(".finding.current")).not.toMatch(/line \d/);
  expect(await town.page.getByRole("tab", { name: "Verify" }).innerText()).toContain("out of date");
  expect(await seriousViolations(town.page)).toEqual([]);

  await town.replace('{ "locationId": "yard", "name": "Yard", "bindingType": "Workplace", "capacity": 1 },', " ");
  await town.find("survive");
  await finding(town, "over-capacity").click();
  await eventually(() => town.notices()).toContain("cannot be found");
  expect(await town.activeLine()).toContain("survive");
});

const twiceAtWell = (name) =>
  npc(
    name,
    block("am", "08:00", "10:00", "well"),
    home("10:00", "14:00"),
    block("pm", "14:00", "16:00", "well"),
    home("16:00", "08:00"),
  );
const homebodies = Array.from({ length: 30 }, (_, index) => npc(`Homebody${index}`, home("00:00", "24:00")));
const CROWDED = village([twiceAtWell("Ann"), ...homebodies, twiceAtWell("Bo"), twiceAtWell("Cy")]);

test("a finding names everyone involved, and brings their lanes into view together", async () => {
  const town = await open({ files: { "crowd.json": CROWDED } });
  expect(await finding(town, "over-capacity").locator("small").innerText()).toContain("Ann, Bo, Cy");
  await town.showPlaces();
  await show(town, "over-capacity");
  await eventually(() => town.texts(".row.involved .row-label b")).toEqual(["Ann", "Bo", "Cy"]);
  expect((await town.lanes()).slice(0, 3)).toEqual(["Ann", "Bo", "Cy"]);
  expect(await town.page.locator(".finding-mark").count()).toBe(3);
});

test("the NPC filter finds an issue under each of those involved", async () => {
  const town = await open({ files: { "crowd.json": CROWDED.replace('"routes"', '"stray": 1, "routes"') } });
  for (const npcId of ["ann", "bo", "cy"]) {
    await town.field("Filter by NPC").selectOption(npcId);
    await eventually(() => town.findings()).toEqual([expect.stringContaining("over-capacity")]);
  }
});

test("every crowd is marked in the lanes of those in it, by a pattern and in words", async () => {
  const town = await open({ files: { "crowd.json": CROWDED } });
  const marks = (name) => town.lane(name).getByRole("img", { name: "Over capacity" });
  await eventually(() => marks("Ann").evaluateAll((all) => all.map(({ title }) => title))).toEqual([
    "09:00–10:00 · Over capacity at Well",
    "15:00–16:00 · Over capacity at Well",
  ]);
  expect(
    await marks("Ann")
      .first()
      .evaluate((mark) => getComputedStyle(mark).backgroundImage),
  ).toContain("gradient");
  expect(await marks("Homebody0").count()).toBe(0);
  expect(await town.text(".legend")).toContain("Over capacity");

  await town.replace('"capacity": 2', '"capacity": 3');
  await eventually(() => town.page.locator(".crowded").count()).toBe(0);
});

const arriveBy = { arriveBy: true };
const expectations = [{ expectationId: "drawn", locationId: "well", start: "09:00", end: "12:00" }];
const annAtWell = (start, more) => npc("Ann", block("draw", start, "12:00", "well", more), home("12:00", start));
const expecting = (ann, scenario) =>
  village([ann], { expectations, scenarios: scenario ? [{ scenarioId: "day", ...scenario }] : [] });
const chat = (start, end, more) => ({
  events: [{ interruptionId: "chat", type: "Custom", targetLocationId: "home", start, end, ...more }],
});
const rain = { weather: [{ weatherId: "wet", weatherType: "Rain", start: "06:00" }] };
const errand = (more) =>
  npc(
    "Ann",
    block("feed", "08:00", "08:10", "barn"),
    block("draw", "08:10", "08:30", "well", more),
    home("08:30", "08:00"),
  );
const atBarn = (name) => npc(name, block("feed", "00:00", "24:00", "barn"));
const outdoors = (name) => npc(name, block("draw", "00:00", "24:00", "well"));

test.for([
  ["sets off late", "expectation-failed", expecting(annAtWell("09:00")), "Set arriveBy on that block"],
  [
    "cannot leave sooner",
    "expectation-failed",
    expecting(
      npc("Ann", home("12:00", "08:30"), home("08:30", "09:00"), block("draw", "09:00", "12:00", "well", arriveBy)),
    ),
    "already has arriveBy",
  ],
  [
    "leaves for the next block",
    "expectation-failed",
    expecting(npc("Ann", block("draw", "09:00", "12:00", "well", arriveBy), home("12:00", "09:00", arriveBy))),
    "leaves early",
  ],
  ["has no block there", "expectation-failed", expecting(npc("Ann", home("00:00", "24:00"))), "No block has"],
  ["shelters", "expectation-failed", expecting(annAtWell("09:00", arriveBy), rain), "The weather takes"],
  [
    "is called away",
    "expectation-failed",
    expecting(annAtWell("09:00", arriveBy), chat("10:00", "11:00")),
    "An event keeps",
  ],
  [
    "is on the way back",
    "expectation-failed",
    expecting(annAtWell("06:00"), chat("07:00", "08:30")),
    "on its way back",
  ],
  [
    "is left standing",
    "expectation-failed",
    expecting(annAtWell("06:00"), chat("07:00", "08:30", { returnToSchedule: false })),
    "returnToSchedule",
  ],
  ["has too short a block", '"draw"', village([errand()]), "set arriveBy"],
  ["has too short a block even with arriveBy", 'block "draw"', village([errand(arriveBy)]), "already has arriveBy"],
  ["is crowded by plan", "over-capacity", village([atBarn("Ann"), atBarn("Bo")]), "Their blocks"],
  [
    "is crowded by rain",
    "over-capacity",
    village([outdoors("Ann"), outdoors("Bo")], { scenarios: [{ scenarioId: "day", ...rain }] }),
    "The weather sends",
  ],
])("the advice fits an NPC who %s", async ([, text, contract, advice]) => {
  const town = await open({ files: { "village.json": contract } });
  if (contract.includes("scenarioId")) await town.play("day");
  await show(town, text);
  await eventually(() => town.text(".advice p")).toContain(advice);
});

test("an out-of-date finding about an NPC that has gone marks nobody else", async () => {
  const town = await openVerified();
  await town.replace('"npcId": "ben"', '"npcId": "bo"');
  await show(town, "over-capacity");
  expect(await town.page.locator(".finding-mark, .row.involved").count()).toBe(0);
  expect(await town.text(".advice p")).not.toContain("Their blocks");
});

test("Verify is not green for a mod whose own files have faults", async () => {
  const town = await open({ files: { "Nell.json": '{ "spring": "900 Town 10 10 2/2200 bed", "Tue": "GOTO nope" }' } });
  await verified(town);
  expect(await town.page.locator(".review .good").count()).toBe(0);
  expect(await town.text(".review .summary")).toContain("the mod's own files have 1 error");
});

test("the advice for a crowd in a mod is in the mod's terms", async () => {
  const patch = (name) => ({
    Action: "EditData",
    Target: `Characters/schedules/${name}`,
    Entries: { spring: "900 Town 10 10 2/2200 bed" },
  });
  const town = await open({
    files: { "content.json": JSON.stringify({ Format: "2.0.0", Changes: ["Nell", "Otto"].map(patch) }) },
  });
  await show(town, "over-capacity");
  expect(await town.text(".advice p")).toContain("Change the tile");
});
