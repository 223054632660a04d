// Adding NPCs, places and routes.
import { expect, test } from "vitest";
import { example } from "../cli/command.js";
import { eventually, seriousViolations } from "./support/browser.js";
import { DALE, dropDale, textsInZip, WORKBOOK } from "./support/dale.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";
import { addedLines, TownForm } from "./support/town-forms.js";

const open = useDashboard();

async function openHamlet(text = HAMLET, options = {}) {
  const town = await open({ files: { "hamlet.json": text }, ...options });
  return { town, form: new TownForm(town) };
}

const contractOf = async (town) => JSON.parse((await town.download()).text.replace(/^\s*\/\/.*/gm, ""));

test("an NPC from nothing gets a home, a route and a night's sleep, is chosen, and is undone in one step", async () => {
  const { town, form } = await openHamlet();
  await town.click("Add", "An NPC…");
  await form.fill({ Name: "Old Tom" });
  expect(await form.field("Id").inputValue()).toBe("old-tom");
  await form.finish({ "Route to": "Pond", "Minutes to walk": "7" });

  const { npcs, locations, routes } = await contractOf(town);
  const sleep = { start: "22:00", end: "06:00", activity: "Sleep", locationId: "old-tom-home" };
  expect(npcs.at(-1)).toMatchObject({ npcId: "old-tom", name: "Old Tom", schedule: { blocks: [sleep] } });
  expect(locations.at(-1)).toEqual({
    locationId: "old-tom-home",
    name: "Old Tom's home",
    bindingType: "Home",
    ownerNpcId: "old-tom",
  });
  expect(routes.at(-1)).toEqual({ from: "old-tom-home", to: "pond", minutes: 7 });
  await eventually(() => town.inspector()).toContain("Old Tom");
  expect(await town.button("Edit").getAttribute("aria-pressed")).toBe("true");

  await town.press("ControlOrMeta+z");
  expect((await town.download()).text).toBe(HAMLET);
});

test("the first night is from 22:00 to 06:00 whenever the town's day starts", async () => {
  const { town, form } = await openHamlet(
    HAMLET.replace('"locations"', '"calendar": { "dayStart": "04:00" }, "locations"'),
  );
  await form.add("An NPC…", { Name: "Cy", Home: "Cottage" });
  const { npcs, locations } = await contractOf(town);
  expect(npcs.at(-1).schedule.blocks).toMatchObject([{ start: "22:00", end: "06:00", locationId: "cottage" }]);
  expect(locations).toHaveLength(4);
});

test("a refusal shows at its field, and nothing that was typed is lost", async () => {
  const { town, form } = await openHamlet();
  await town.click("Add", "An NPC…");
  await form.fill({ Name: "Ada" });
  expect(await form.field("Id").inputValue()).toBe("ada-2");
  await form.send({ Id: "ben", "Minutes to walk": "12" });
  expect(await form.complaintAt("Id")).toBe('There is an NPC "ben" already.');
  await eventually(() => form.field("Id").evaluate((field) => field === document.activeElement)).toBe(true);

  await form.send({ Id: "ada-the-younger", "Minutes to walk": "99999999" });
  expect(await form.complaintAt("Minutes to walk")).toContain("99999999");
  expect(await form.field("Name").inputValue()).toBe("Ada");
  await form.finish({ "Minutes to walk": "12" });
  expect((await contractOf(town)).npcs.map(({ npcId }) => npcId)).toEqual(["ada", "ben", "ada-the-younger"]);
});

test("an NPC from a routine is asked for the routine's places", async () => {
  const town = await open();
  const form = new TownForm(town);
  const root = DALE["townclock.json"].replace('"lodge"', '"@home"');
  await dropDale(town, {
    "townclock.json": root,
    "npcs/ada.json": DALE["npcs/ada.json"].replace('"post"', '"home": "lodge", "post"'),
  });
  await town.click("Add", "An NPC…", "From a routine");
  await form.send({ Name: "Gus" });
  expect(await form.field("@post").evaluate(({ validity }) => validity.valueMissing)).toBe(true);
  await form.finish({ "@post": "mill" });
  expect(await town.findings()).toEqual([]);
  await town.goTo("12:00");
  await eventually(() => town.inspector()).toMatch(/Gus.*mill.*guard/s);
  await town.goTo("23:00");
  await eventually(() => town.inspector()).toContain("Gus's home");
  const files = textsInZip(await town.downloadChoice(/^All /));
  expect(files["npcs/ben.json"]).toBe(DALE["npcs/ben.json"]);
});

test("only homes that a newcomer can use are offered", async () => {
  const manor = '{ "locationId": "manor", "bindingType": "Home", "exclusive": true, "ownerNpcId": "ada" },';
  const { town, form } = await openHamlet(HAMLET.replace('"locations": [', `$&${manor}`));
  await town.click("Add", "An NPC…");
  await eventually(() => form.field("Home").locator("option").allInnerTexts()).toEqual([
    "A new home",
    "Cottage",
    "None yet",
  ]);
});

test("a table by itself gets a root to hold a place, in the same step", async () => {
  const text = "NPC,Start,End,Activity,Place\nnell,09:00,09:00 PM,Work,quay\n";
  const town = await open({ files: { "week.csv": text } });
  await new TownForm(town).add("A place…", { Name: "Pier" });
  const files = town.page.getByRole("tab", { name: "Files" });
  await town.press("ControlOrMeta+z");
  await files.waitFor({ state: "detached" });
  await town.press("ControlOrMeta+Shift+z");
  await files.waitFor();
  await town.tab("Source");
  await eventually(() => town.text(".cm-content")).toMatch(/"week.csv".*"locationId": "pier"/is);
});

test("in a table by itself, an NPC from nothing is one row", async () => {
  const text = "NPC,Start,End,Activity,Place\r\ncleo,00:00,24:00,Work,mill\r\n";
  const town = await open({ files: { "week.csv": text } });
  await new TownForm(town).add("An NPC…", { Name: "zed" });
  expect((await town.downloadChoice(/^The table/)).text).toBe(`${text}zed,22:00,06:00,Sleep,zed-home\r\n`);
});

test("the inspector's menu adds a copy", async () => {
  const { town, form } = await openHamlet();
  await town.lane("Ben").locator(".row-label").click();
  await town.click("More for this NPC", "Add a copy…");
  await form.finish({ Name: "Bea" });
  const [, ben, bea] = (await contractOf(town)).npcs;
  expect(bea).toEqual({ ...ben, npcId: "bea", name: "Bea" });
});

test("a place comes with its route, by the keyboard alone, and the focus goes back", async () => {
  const { town, form } = await openHamlet();
  await town.button("Add").focus();
  await town.press("Enter", "Tab", "Tab", "Enter");
  await form.dialog.waitFor();
  await town.page.keyboard.type("The Smithy");
  await town.press("Enter");
  await form.dialog.waitFor({ state: "detached" });
  expect(await town.page.evaluate(() => document.activeElement.textContent)).toBe("Add");
  expect(await town.notices()).toContain("Added The Smithy.");
  expect((await addedLines(town, HAMLET)).map((line) => JSON.parse(line))).toEqual([
    { locationId: "the-smithy", name: "The Smithy", bindingType: "Workplace", indoor: true },
    { from: "the-smithy", to: "cottage", minutes: 5 },
  ]);
});

test("where places have positions, a new one is put beside the end of its route, in its area", async () => {
  const { town, form } = await openHamlet(example("millbrook.json"));
  await form.add("A place…", { Name: "Well", Kind: "Outdoors" });
  const { locations, waypoints = [], routes } = await contractOf(town);
  const well = locations.at(-1);
  const neighbour = [...locations, ...waypoints].find(
    (place) => (place.locationId ?? place.waypointId) === routes.at(-1).to,
  );
  const xs = locations.map(({ position }) => position[0]);
  const distance = Math.hypot(well.position[0] - neighbour.position[0], well.position[1] - neighbour.position[1]);
  expect(distance).toBeGreaterThan(0);
  expect(distance).toBeLessThan((Math.max(...xs) - Math.min(...xs)) / 4);
  expect(well.area).toBe(neighbour.area);
});

test("a route needs two places, and says when there is one already", async () => {
  const { town, form } = await openHamlet();
  await town.click("Add", "A route…");
  await form.send({ From: "Barn", To: "Barn" });
  expect(await form.complaintAt("To")).toContain("two different places");
  await form.fill({ To: "Yard" });
  expect(await form.dialog.innerText()).toContain("A route goes there already, in 10 minutes.");
  await form.field("One way").check();
  await form.finish({ To: "Pond", "Minutes to walk": "3" });
  expect(await addedLines(town, HAMLET)).toEqual(['{ "from": "barn", "to": "pond", "minutes": 3, "oneWay": true }']);
});

test("Escape adds nothing, and a town that cannot be changed says why", async () => {
  const { town, form } = await openHamlet();
  await town.click("Add", "A place…");
  await form.fill({ Name: "Never" });
  await town.press("Escape");
  await form.dialog.waitFor({ state: "detached" });
  expect((await town.download()).text).toBe(HAMLET);

  await town.replace('"routes":', '"routes"');
  await town.click("Add", "A place…");
  await eventually(() => town.notices()).toContain("until its text can be read");

  await town.upload({ "week.xlsx": WORKBOOK });
  await town.click("Add", "An NPC…");
  await form.send({ Name: "Zed" });
  expect(await form.dialog.getByRole("alert").innerText()).toContain("townclock.json");
  await form.button("Show its source").click();
  await town.page.getByRole("grid").waitFor();
});

test("a form keeps what was typed while another window changes the town", async () => {
  const { town, form } = await openHamlet();
  await town.click("Add", "A place…");
  await form.fill({ Name: "Forge" });
  const other = await town.anotherWindow();
  await other.shows("hamlet.json");
  await new TownForm(other).add("An NPC…", { Name: "Dot", Home: "Cottage" });
  await eventually(() => town.lanes()).toContain("Dot");
  await form.finish({ Owner: "Dot" });
  expect((await contractOf(town)).locations.at(-1)).toMatchObject({ locationId: "forge", ownerNpcId: "dot" });
});

test.each(["light", "dark"])("the forms pass axe, and fit 400 px, in the %s theme", async (colorScheme) => {
  const { town, form } = await openHamlet(HAMLET, { colorScheme, viewport: { width: 400, height: 800 } });
  for (const [what, values] of [
    ["An NPC…", { Name: "Ben", Id: "ben" }],
    ["A place…", { Name: "Barn", Id: "barn" }],
    ["A route…", { From: "Barn", To: "Barn" }],
  ]) {
    await town.click("Add", what);
    await form.send(values);
    await form.dialog.getByRole("alert").waitFor();
    expect(await seriousViolations(town.page)).toEqual([]);
    expect(
      await form.dialog.evaluate(
        (dialog) => dialog.scrollWidth <= dialog.clientWidth && dialog.getBoundingClientRect().right <= 400,
      ),
    ).toBe(true);
    await town.press("Escape");
  }
});
