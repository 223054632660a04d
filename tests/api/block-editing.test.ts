import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { editor } from "../support/editor.js";
import { codes } from "../support/engine.js";

const FENWICK = readFileSync(new URL("../fixtures/browser/fenwick.jsonc", import.meta.url), "utf8");
const MILLBROOK = readFileSync(new URL("../../examples/millbrook.json", import.meta.url), "utf8");

const block = (blockId, start, end, more) => ({ blockId, start, end, activity: "Idle", locationId: "a", ...more });
const loner = (schedule, more) => ({ infer: true, npcs: [{ npcId: "ann", schedule, ...more }] });

function placesOf(contract, query) {
  const { places } = editor.placeChoices(contract, query);
  return places.map(({ ownName, locationId, minutes }) => `${ownName ?? locationId} ${minutes}`);
}

function plannedOn(contract, scenario, day) {
  const [{ blocks }] = editor.describe(contract).npcs;
  const planned = editor.plannedBlocks(contract, scenario).npcs[0].blocks;
  return planned.filter((other) => other.day === day).map(({ index }) => blocks[index].blockId);
}

test("describe gives routines, and what a block or a variant depends on", () => {
  const days = { days: ["Tue", "Mon"], priority: 2, ignoreWeather: true, locationId: "@post" };
  const variant = { variantId: "fair", when: { days: ["Sat"] }, chance: 0.5, blocks: [block("b", "1:00", "2:00")] };
  const { routines, npcs, unitsPerMinute } = editor.describe({
    unitsPerMinute: 3,
    routines: [{ routineId: "r", blocks: [block("a", "1:00", "2:00", days)], variants: [variant] }],
    npcs: [{ npcId: "ann", schedule: { routineId: "r", variants: [{ variantId: "own", blocks: [] }] } }],
  });
  expect([routines, unitsPerMinute]).toMatchObject([[{ routineId: "r", placeNames: ["post"] }], 3]);
  expect(npcs[0].blocks).toMatchObject([{ days: ["Mon", "Tue"], priority: 2, ignoreWeather: true }, { days: null }]);
  expect(npcs[0].variants).toMatchObject([
    { condition: "on Sat", chance: 0.5, routineId: "r" },
    { condition: null, chance: 1, routineId: null },
  ]);
});

test("a block's places leave out others' own, and those that do not support its activity", () => {
  const lunch = { npcId: "ada", blockId: "lunch", from: "bakery" };
  expect(placesOf(FENWICK, lunch)).toEqual(["cottage 10", "inn 5", "gate 10", "pond 25"]);
  expect(placesOf(FENWICK, { ...lunch, activity: "Work" })).toContain("bakery 0");
  expect(placesOf(FENWICK, { npcId: "ivy", activity: "Sleep" })).toEqual(["inn null", "gate null", "pond null"]);
});

test("the walk is at the NPC's own speed", () => {
  const hasty = FENWICK.replace('"name": "Ada"', '"speed": 2');
  expect(placesOf(hasty, { npcId: "ada", blockId: "lunch", from: "inn" })).toContain("pond 10");
});

test("for a routine, a place must bind for every follower, and own places go by their names", () => {
  const rest = { npcId: "gus", blockId: "rest", from: "gate", scope: "routine" };
  expect(placesOf(FENWICK, rest)).toEqual(["@home 5", "inn 5", "gate 0", "pond 25"]);
  expect(editor.placeChoices(FENWICK, rest).ownName).toBe("@home");
});

test("with infer, inferred places are offered, for a new activity too", () => {
  const town = loner({ blocks: [block("x", "1:00", "2:00"), block("y", "2:00", "1:00", { locationId: "b" })] });
  expect(placesOf(town, { npcId: "ann", activity: "Juggle", from: "a" })).toEqual(["a 0", "b 0"]);
});

test.each([{ npcId: "zed" }, { variantId: "zed" }, { blockId: "zed" }, { activity: "zed" }])(
  "a query for %o is refused",
  (fields) => {
    const result = editor.placeChoices(FENWICK, { npcId: "ada", ...fields });
    expect([codes(result), result.places]).toEqual([["unknown-reference"], []]);
    expect(result.issues[0].message).toContain('"zed"');
  },
);

test("planned blocks are those of the lists that a day follows, covered or not, and of the days around", () => {
  expect(plannedOn(FENWICK, "Sunday", -1)).toEqual(["stall", "lunch", "early"]);
  expect(plannedOn(FENWICK, "Sunday", 0)).toEqual(["bake", "lunch", "fish", "sleep", "pray"]);
  expect(plannedOn(FENWICK, "Sunday", 1)).toEqual(["bake", "lunch", "fish", "sleep"]);
  expect(editor.plannedBlocks(FENWICK, { startDay: 4, days: 3 }).npcs[0].lists).toEqual([
    { start: 0, end: 2880, variantId: null },
    { start: 2880, end: 4320, variantId: "market" },
  ]);
});

test("planned blocks follow weekdays, the story as it changes, and days away", () => {
  const wed = { when: { flags: ["wed"] } };
  const blocks = [block("tue", "1:00", "2:00", { days: ["Tue"] }), block("am", "8:00", "9:00", wed)];
  const town = loner({ blocks: [...blocks, block("pm", "20:00", "21:00", wed)] });
  const scenario = { days: 2, changes: [{ start: "12:00", setFlags: ["wed"] }] };
  expect([0, 1].map((day) => plannedOn(town, scenario, day))).toEqual([["pm"], ["tue", "am", "pm"]]);
  const visitor = loner({ blocks }, { presentWhen: { days: ["Tue"] } });
  expect(editor.plannedBlocks(visitor, { days: 3 }).npcs[0].lists).toMatchObject([{ start: 1440, end: 2880 }]);
});

test("every block that a fortnight of Millbrook plays is among the planned ones", () => {
  const scenario = { days: 14, weather: [{ day: 3, weatherType: "Rain" }] };
  const [description, plans] = [editor.describe(MILLBROOK), editor.plannedBlocks(MILLBROOK, scenario)];
  const missing = editor.simulate(MILLBROOK, scenario).npcs.flatMap(({ timeline }, npc) =>
    timeline.filter(
      ({ blockId, variantId, start }) =>
        blockId !== null &&
        !plans.npcs[npc].blocks.some(({ index, day }) => {
          const own = description.npcs[npc].blocks[index];
          return (
            own.blockId === blockId && own.variantId === variantId && Math.abs(day - Math.floor(start / 1440)) <= 1
          );
        }),
    ),
  );
  expect([plans.npcs.length > 5, missing]).toEqual([true, []]);
});
