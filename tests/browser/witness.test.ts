// A scenario with all that a search can put in one is played, shown and kept whole.
import { expect, test } from "vitest";
import { eventually, seriousViolations } from "./support/browser.js";
import { HAMLET, useDashboard } from "./support/dashboard.js";
import { search, show } from "./support/findings.js";
import { barsOf, WEND } from "./support/wend.js";

const open = useDashboard();

const contract = JSON.parse(WEND);
contract.npcs[0].schedule.jitterMinutes = 10;
contract.npcs[0].schedule.variants = [{ variantId: "off", chance: 0.5, blocks: contract.npcs[3].schedule.blocks }];

const WITNESS = {
  startDay: 5,
  days: 2,
  variables: { quest: 10 },
  weather: [
    { weatherType: "Fog" },
    { start: "10:00", weatherType: "Rain", precipitationIntensity: 0.2 },
    { start: "23:59", weatherType: "Rain", precipitationIntensity: 0.9 },
    { day: 2, weatherType: "Cloudy" },
    { day: 2, start: "11:47", weatherType: "AshFall" },
    { day: 2, start: "11:48", weatherType: "Sunny" },
  ],
  chances: [{ npcId: "ada", variantId: "off", comesUp: false }],
  picks: [{ npcId: "ben", blockId: "watch", locationId: "wall", interval: 0, day: 2 }],
};

test.each([
  [{ shift: "Earliest" }, "at the earliest", "17:50"],
  [{ shift: "Exact", minutes: -7 }, "7 minutes early", "17:53"],
])("with jitter of %j", async (pin, words, time) => {
  const witness = { ...WITNESS, jitter: [{ ...pin, npcId: "ada", start: "12:00", day: 2 }] };
  const town = await open({ files: { "wend.json": JSON.stringify(contract) } });
  await town.paste(JSON.stringify(witness));
  await eventually(() => town.chips()).toHaveLength(6);
  expect((await barsOf(town, "Ada", ".bar")).join("\n")).toContain(time);
  await town.click(/^Calendar.*2 days · 1 variable · 3 pins/);
  expect(await town.texts(".pins li")).toEqual([
    "Ada: “off” does not come up",
    `Ada: changes block ${words}, from 12:00 on day 2`,
    "Ben: “watch” picks Wall for stop 1 on day 2",
  ]);
  expect(await seriousViolations(town.page)).toEqual([]);

  // An edit writes the scenario anew from what the page shows.
  await town.enter("Seed", "3");
  await town.press("Escape");
  await town.click("Save the scenario");
  const { text } = await town.download("Download as a file");
  expect(JSON.parse(text)).toMatchObject({ ...witness, seed: 3 });
});

test("a change that has no scenario leads to its NPC", async () => {
  const town = await open({ files: { "hamlet.json": HAMLET } });
  await town.replace('"name": "Ben",', '"name": "Ben", "entity": { "type": "Enemy" },');
  await town.tab("Compare");
  await search(town, "Compare with the version before my edits");
  await show(town, "Enemy");
  expect(await town.inspector()).toContain("Ben");
});
