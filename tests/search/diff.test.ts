import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { expectChangesShow } from "./replay.js";
import {
  block,
  chairVisitor,
  npcWithManyFlags,
  outing,
  overlay,
  roadsFromHome,
  times,
  town,
  villager,
} from "./towns.js";

function messages(before, after) {
  const result = townclock.diff(before, after);
  expect(result).toMatchObject({ exhaustive: true, changed: result.changes.length > 0 });
  expectChangesShow(before, after, result);
  return result.changes.map(({ message }) => message);
}

const alone = (variants, blocks, schedule, more) => town([villager("ada", variants, blocks, schedule)], more);
const until = (end, when) => alone([overlay("work", when, [block("work", "09:00", end, "shop")])]);

test.each([
  [{}, ""],
  [{ days: ["Sat"], seasons: ["Winter"] }, ", Saturdays in Winter"],
  [{ days: ["Weekdays"] }, ", weekdays"],
  [{ days: ["Weekdays", "Sat"] }, ", all but Sundays"],
  [{ seasons: ["Fall"], dates: [26] }, ", Fall 26"],
  [{ dates: [1, 2] }, ", on date 1 and 2"],
  [{ days: ["Tue"], weather: ["Rain"] }, ", Tuesdays, in rain"],
  [{ flags: ["wed"] }, ', with flag "wed"'],
])("one minute's difference when %j is one change", (when, words) => {
  expect(messages(until("16:00", when), until("16:01", when))).toEqual([
    `ada${words}: Socialize at "shop" until 16:01, was 16:00.`,
  ]);
});

test("a change that runs past midnight is one change", () => {
  const night = (place) => alone([overlay("night", { days: ["Fri"] }, [block("dance", "22:00", "02:00", place)])]);
  expect(messages(night("shop"), night("chair"))).toEqual([
    'ada, Fridays: from 22:00 to 02:00, Socialize at "chair"; was Socialize at "shop".',
  ]);
});

test("chance, jitter, roads and rules each have their own message", () => {
  const byChance = (chance) => town([chairVisitor("ada", {}, { chance })]);
  expect(messages(byChance(0.3), byChance(0.31))).toEqual(['ada: variant "visit" has a chance of 0.31, was 0.3.']);
  const day = outing("09:00", "17:00", "field");
  expect(messages(alone([], day, { jitterMinutes: 5 }), alone([], day))).toEqual([
    "ada: each change of block moves by up to 0 minutes, was 5.",
  ]);
  const walk = (field) => alone([], day, {}, { routes: roadsFromHome({ field }) });
  expect(messages(walk(5), walk(6))).toEqual([
    'ada: the walk from "home" to "field" takes 6 minutes, was 5; 1 other walk changed too.',
  ]);
  const cold = (maxTemperature) =>
    alone([], day, {}, { weatherRules: [{ ruleId: "cold", maxTemperature, response: "StayIndoors" }] });
  expect(messages(cold(0), cold(1))).toEqual([
    'ada, in cloudy weather at 1 °C: staying indoors at "home", was Socialize at "field".',
  ]);
});

test("a road that is taken only when rain sets in at work is compared", () => {
  const places = [{ locationId: "porch", bindingType: "Shelter" }];
  const path = (minutes) =>
    alone(
      [],
      outing("09:00", "17:00", "field"),
      {},
      {
        places,
        routes: [...roadsFromHome({ field: 10, porch: 10 }), { from: "field", to: "porch", minutes, oneWay: true }],
      },
    );
  expect(messages(path(3), path(4))).toEqual([expect.stringContaining("sets in at")]);
});

test("a priority that only an authored event meets is compared", () => {
  const events = [{ interruptionId: "chat", type: "Custom", start: "10:00", end: "11:00" }];
  const rain = (priority) =>
    alone(
      [],
      outing("09:00", "17:00", "field"),
      {},
      {
        weatherRules: [{ ruleId: "wet", response: "StayIndoors", priority }],
        scenarios: [{ scenarioId: "talk", weather: [{ weatherType: "Rain" }], events }],
      },
    );
  expect(messages(rain(20), rain(40))).toEqual([
    'ada, in scenario "talk": staying indoors at "home", was interrupted by "chat".',
  ]);
});

test("order, spelling, notes and the ids of blocks and variants are no change", () => {
  const text = readFileSync("tests/fixtures/plain-town.json", "utf8");
  const town = JSON.parse(
    text.replaceAll('"18:00"', '"6pm"').replaceAll('"harvest_fair"', '"fair"').replaceAll('"gone_fishing"', '"fish"'),
  );
  for (const list of [town.npcs, town.routes, town.locations]) list.reverse();
  for (const npc of town.npcs) {
    npc.description = "Rewritten.";
    for (const block of npc.schedule?.blocks.reverse() ?? []) block.blockId += "_2";
  }
  expect(townclock.diff(text, town)).toMatchObject({
    exhaustive: true,
    changes: [],
    issuesGained: [],
    issuesCured: [],
  });
});

test("NPCs come and go, and the search's issues with them", () => {
  const [one, two] = [town([chairVisitor("ada")]), town([chairVisitor("ada"), chairVisitor("bo")])];
  expect(townclock.diff(one, two)).toMatchObject({
    changes: [{ kind: "npc-added", npcId: "bo", scenario: null }],
    issuesGained: [{ code: "over-capacity", document: "new" }],
  });
  expect(townclock.diff(two, one)).toMatchObject({
    changes: [{ kind: "npc-removed", npcId: "bo" }],
    issuesCured: [{ code: "over-capacity", document: "old" }],
  });
});

test("a fault that only moves to another day is neither gained nor fixed", () => {
  const clash = (date) => town([chairVisitor("ada"), chairVisitor("bo", { dates: [date] })]);
  expect(townclock.diff(clash(3), clash(4))).toMatchObject({ changed: true, issuesGained: [], issuesCured: [] });
});

test("errors count against the new contract only, unless the old cannot be read", () => {
  const [valid, faulty] = ["home", "nowhere"].map((place) => alone([], [block("stay", "00:00", "24:00", place)]));
  expect(townclock.diff(faulty, valid)).toMatchObject({ valid: true, issuesCured: [{ code: "location-unknown" }] });
  expect(townclock.diff(valid, faulty)).toMatchObject({ valid: false, issues: [{ document: "new" }] });
  expect(townclock.diff("{", valid)).toMatchObject({ valid: false, exhaustive: false, issues: [{ document: "old" }] });
});

test("more issues than can be compared are not dropped silently", () => {
  const noisy = { ...town([]), ...Object.fromEntries(times(10_001, (index) => [`key${index}`, 1])) };
  expect(townclock.diff(town([]), noisy)).toMatchObject({
    exhaustive: false,
    notCovered: [expect.stringContaining("10,000")],
  });
});

test("a comparison that gives up says so, and has still compared the plain dates", () => {
  const [before, after] = ["home", "chair"].map((place) => {
    const npc = npcWithManyFlags("puck");
    npc.schedule.blocks = [block("stay", "00:00", "24:00", place)];
    return town([npc]);
  });
  const result = townclock.diff(before, after, { budget: 1 });
  expect(result).toMatchObject({ exhaustive: false, outOfBudget: true, changed: true });
  expect(result.notCovered[0]).toContain('the changes to "puck"');
});

test("flags that only one contract allows together are compared", () => {
  const both = overlay("both", { flags: ["a", "b"] }, [block("hide", "09:00", "10:00", "shop")]);
  const strict = town([villager("ada")], { exclusiveFlags: [["a", "b"]] });
  for (const [before, after] of [
    [strict, alone([both])],
    [alone([both]), strict],
  ])
    expect(messages(before, after)).toEqual([expect.stringContaining('with flags "a" and "b"')]);
});

test("a group of flags that goes brings the faults that it ruled out", () => {
  const npcs = [chairVisitor("ada", { flags: ["a"] }), chairVisitor("bo", { flags: ["b"] })];
  expect(townclock.diff(town(npcs, { exclusiveFlags: [["a", "b"]] }), town(npcs))).toMatchObject({
    changed: false,
    issuesGained: [{ code: "over-capacity" }],
  });
});

test("an NPC that becomes an Enemy can no longer be spoken to", () => {
  const enemy = town([{ ...villager("ada"), entity: { type: "Enemy" } }]);
  expect(messages(town([villager("ada")]), enemy)).toEqual([
    "ada: entity type Enemy, was NPC, so the player no longer interrupts it.",
  ]);
});

test("what an edit cannot touch costs nothing", () => {
  const withNeighbour = (end) => town([npcWithManyFlags("puck"), villager("ada", [], outing("09:00", end, "field"))]);
  const options = { budget: 400 };
  expect(townclock.verify(withNeighbour("16:00"), options).exhaustive).toBe(false);
  expect(townclock.diff(withNeighbour("16:00"), withNeighbour("16:01"), options)).toMatchObject({
    exhaustive: true,
    changed: true,
  });
});

test("an `ignore` entry is called unused only if nothing that the edit left alone uses it", () => {
  const places = [{ locationId: "stool", bindingType: "Custom", indoor: true, capacity: 0 }];
  const ignore = [{ code: "over-capacity", reason: "They share." }];
  const edited = (others) =>
    townclock.diff(
      town([chairVisitor("ada"), chairVisitor("bo"), ...others], { places, ignore }),
      town([chairVisitor("ada"), ...others], { places, ignore }),
    ).issuesGained;
  expect(edited([])).toMatchObject([{ code: "ignore-unused" }]);
  expect(edited([villager("cy", [], [block("sit", "00:00", "24:00", "stool")])])).toEqual([]);
});

test("an `ignore` entry whose pointer an edit leaves behind brings its fault back", () => {
  const pair = town([chairVisitor("ada"), chairVisitor("bo")], {
    ignore: [{ code: "over-capacity", pointer: "/locations/1", reason: "They share." }],
  });
  const shifted = { ...pair, locations: [{ locationId: "well", bindingType: "Custom" }, ...pair.locations] };
  const gained = townclock.diff(pair, shifted).issuesGained.map(({ code }) => code);
  expect(gained).toContain("over-capacity");
});

test("variants that swap ids change the scenario that names one", () => {
  const named = (atShop, atField) =>
    town(
      [
        villager("ada", [
          overlay(atShop, {}, [block("go", "09:00", "10:00", "shop")], { chance: 0 }),
          overlay(atField, {}, [block("go", "09:00", "10:00", "field")], { chance: 0 }),
        ]),
      ],
      { scenarios: [{ scenarioId: "forced", variants: { ada: ["x"] } }] },
    );
  expect(messages(named("x", "y"), named("y", "x"))).toEqual([expect.stringContaining('in scenario "forced"')]);
});

test("a fault that moves to a block of the same id in another variant is one gained and one fixed", () => {
  const hidden = (variantId) =>
    alone(
      [
        ["x", "Sat"],
        ["y", "Sun"],
      ].map(([id, day]) =>
        overlay(id, { days: [day] }, [
          block("work", "09:00", "17:00", "shop"),
          block("lunch", "12:00", "13:00", "field", { priority: id === variantId ? -1 : 1 }),
        ]),
      ),
    );
  expect(townclock.diff(hidden("x"), hidden("y"))).toMatchObject({
    issuesGained: [{ code: "block-never-wins", pointer: "/npcs/0/schedule/variants/1/blocks/1" }],
    issuesCured: [{ code: "block-never-wins", pointer: "/npcs/0/schedule/variants/0/blocks/1" }],
  });
});
