import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codes, townclock } from "../support/engine.js";
import { expectWitnesses } from "./replay.js";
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

function verify(contract) {
  const result = townclock.verify(contract);
  expect(result.exhaustive).toBe(true);
  expectWitnesses(contract, result);
  return result;
}

function only(code, contract) {
  const result = verify(contract);
  expect(codes(result)).toEqual([code]);
  return result.issues[0];
}

const porch = { locationId: "porch", bindingType: "Shelter", capacity: 1 };
const farmers = ["ada", "bo"].map((npcId) => villager(npcId, [], outing("08:00", "16:00", "field")));
const shopOpen = (more = {}) => [{ expectationId: "open", locationId: "shop", start: "09:00", end: "12:00", ...more }];

describe("a rare fault is found, with nothing more in its witness than it needs", () => {
  test.each([
    [{ seasons: ["Fall"], dates: [26] }, { startDay: 82 }, "on Fri, Fall 26 from 10:00 to 11:00."],
    [{ flags: ["wed", "rich"] }, { flags: ["wed", "rich"] }, ', with flags "wed" and "rich".'],
    [{ days: ["Sun"], notFlags: ["wed"] }, { startDay: 7 }, "on Sun, Spring 7 from"],
    [{ weather: ["Fog"] }, { weather: [{ weatherType: "Fog" }] }, ", in fog."],
  ])("%j", (when, scenario, words) => {
    const issue = only("over-capacity", town([chairVisitor("ada"), chairVisitor("bo", when)]));
    expect(issue).toMatchObject({ minute: 600, message: expect.stringContaining(words) });
    expect(issue.scenario).toEqual(scenario);
  });

  test("a date that falls on a weekday once in seven years", () => {
    const npcs = [chairVisitor("ada", { days: ["Sun"] }), chairVisitor("bo", { seasons: ["Spring"], dates: [1] })];
    expect(only("over-capacity", town(npcs, { calendar: { daysPerSeason: 30 } })).scenario).toEqual({ startDay: 721 });
  });

  test("two small chances", () => {
    const npcs = ["ada", "bo"].map((npcId) => chairVisitor(npcId, {}, { chance: 0.01 }));
    expect(only("over-capacity", town(npcs)).message).toContain("when ada's variant \"visit\" comes up and bo's");
  });

  test("one NPC at its latest and another at its earliest", () => {
    const shifts = (gap) =>
      town([
        villager("ada", [], outing("09:00", "10:00", "chair"), { jitterMinutes: 5 }),
        villager("bo", [], outing(`10:${gap}`, "11:00", "chair"), { jitterMinutes: 5 }),
      ]);
    expect(only("over-capacity", shifts("09")).minute).toBe(604);
    expect(verify(shifts("10")).issues).toEqual([]);
  });

  test("a shelter in the rain", () => {
    expect(only("over-capacity", town(farmers, { places: [porch] })).scenario).toEqual({
      weather: [{ weatherType: "Rain" }],
    });
  });

  test("a band of temperature that two other rules leave open", () => {
    const weatherRules = [
      { ruleId: "cold", maxTemperature: 10, response: "None" },
      { ruleId: "warm", minTemperature: 10.5, response: "None" },
      { ruleId: "rest", minTemperature: -50, response: "SeekShelter", priority: 1 },
    ];
    expect(only("over-capacity", town(farmers, { places: [porch], weatherRules })).message).toContain("at 10.25 °C");
  });

  test("a shower that has to set in at one minute", () => {
    const blocks = [
      block("dig", "08:00", "09:00", "field"),
      block("sell", "09:00", "17:00", "shop"),
      block("in", "17:00", "08:00", "home"),
    ];
    const routes = [
      ...roadsFromHome({ field: 5, chair: 1 }),
      { from: "field", to: "shop", minutes: 5 },
      { from: "field", to: "porch", minutes: 9 },
    ];
    const contract = town([villager("ada", [], blocks)], {
      places: [porch],
      routes,
      expectations: shopOpen({ start: "09:21" }),
    });
    expect(only("expectation-failed", contract)).toMatchObject({
      severity: "error",
      minute: 561,
      scenario: { weather: [{ start: "08:59" }] },
    });
    contract.expectations = shopOpen({ start: "09:22" });
    expect(verify(contract).issues).toEqual([]);
  });

  test("a shower in the last minute of the night before", () => {
    const blocks = [block("dig", "20:00", "24:00", "field"), block("sell", "00:00", "20:00", "shop")];
    const routes = [
      { from: "field", to: "shop", minutes: 5 },
      { from: "field", to: "porch", minutes: 9 },
    ];
    const contract = town([villager("ada", [], blocks)], {
      places: [porch],
      routes,
      expectations: shopOpen({ start: "00:21" }),
    });
    expect(only("expectation-failed", contract).message).toContain("in rain that sets in at 23:59 the day before");
  });

  test("the night before", () => {
    const late = villager("ada", [overlay("late", { dates: [5] }, [block("sit", "23:00", "10:30", "chair")])]);
    const issue = only("over-capacity", town([late, chairVisitor("bo", { dates: [6] })]));
    expect(issue).toMatchObject({ scenario: { startDay: 6 }, minute: 600 });
  });

  test("a gap at the boundary between two days", () => {
    const day = (wake) => [block("up", wake, "22:00", "shop"), block("bed", "22:00", wake, "home")];
    const winter = { variantId: "winter", when: { seasons: ["Winter"] }, blocks: day("08:00") };
    expect(only("schedule-gap", town([villager("ada", [winter], day("06:00"))]))).toMatchObject({
      scenario: { startDay: 85 },
      minute: 360,
    });
  });

  test("a trip that two variants leave no time for", () => {
    const variants = [
      overlay("far", { flags: ["a"] }, [block("dig", "09:00", "10:00", "field")]),
      overlay("near", { flags: ["b"] }, [block("buy", "10:00", "10:30", "shop")]),
    ];
    const routes = roadsFromHome({ field: 25, shop: 10, chair: 1 });
    expect(only("travel-too-long", town([villager("ada", variants)], { routes })).scenario).toEqual({
      flags: ["a", "b"],
    });
  });

  test("a shelter with no way back", () => {
    const routes = [...roadsFromHome({ field: 5 }), { from: "field", to: "porch", minutes: 1, oneWay: true }];
    only("no-route", town([farmers[0]], { places: [porch], routes }));
  });

  test("validation's missing target comes once, and gains a witness", () => {
    const weatherRules = [{ ruleId: "sun", weatherTypes: ["Sunny"], response: "GoOutside" }];
    const contract = town([farmers[0]], { weatherRules });
    const { scenario, minute } = only("outdoor-target-missing", contract);
    expect({ scenario, minute }).toEqual({ scenario: { weather: [{ weatherType: "Sunny" }] }, minute: 0 });
  });
});

describe("two changes of weather in a day", () => {
  const seller = (variants = []) => villager("ada", variants, outing("08:00", "17:00", "field"));
  const awning = overlay("awning", { weather: ["Rain"] }, [
    block("covered", "08:00", "17:00", "field", { ignoreWeather: true }),
  ]);
  const market = (npc, expectation, more) =>
    town([npc], {
      routes: roadsFromHome({ field: 15 }),
      weatherRules: [{ ruleId: "rain", weatherTypes: ["Rain"], response: "SeekShelter" }],
      expectations: [{ expectationId: "e", ...expectation }],
      ...more,
    });

  test("a shower that is too short to make the day a rainy one", () => {
    const open = { locationId: "field", start: "13:00", end: "17:00", when: { weather: ["None", "Sunny", "Cloudy"] } };
    const { scenario } = only("expectation-failed", market(seller([awning]), open));
    expect(scenario.weather.map(({ weatherType }) => weatherType)).toEqual(["Rain", "Cloudy"]);
  });

  test("one kind of bad weather that turns into another", () => {
    const more = {
      places: [{ locationId: "barn", bindingType: "Shelter" }],
      routes: roadsFromHome({ field: 15, barn: 40 }),
      weatherRules: [
        { ruleId: "rain", weatherTypes: ["Rain"], response: "SeekShelter", targetLocationId: "barn" },
        { ruleId: "snow", weatherTypes: ["Snow"], response: "StayIndoors" },
      ],
    };
    const inSnow = { moving: true, maxMinutes: 30, start: "09:00", end: "16:00", when: { weather: ["Snow"] } };
    const { scenario } = only("expectation-failed", market(seller(), inSnow, more));
    expect(scenario.weather.map(({ weatherType }) => weatherType)).toEqual(["Rain", "Snow"]);
  });

  test("but not three", () => {
    // Out and back for the day, and once more for a shower.
    const walks = (maxMinutes) => market(seller(), { moving: true, maxMinutes });
    expect(only("expectation-failed", walks(59)).message).toContain("for 60 minutes");
    expect(verify(walks(60)).issues).toEqual([]);
  });

  test("rain that lasts over half the day makes it a rainy day", () => {
    const hours = (more) => block("out", "06:00", "19:00", "field", more);
    const awning = overlay("awning", { weather: ["Rain"] }, [hours({ ignoreWeather: true })]);
    const npc = villager("ada", [awning], [hours(), block("in", "19:00", "06:00", "home")]);
    const works = (minMinutes) => market(npc, { locationId: "field", minMinutes }, { routes: [] });
    expect(verify(works(60)).issues).toEqual([]);
    expect(only("expectation-failed", works(61)).message).toContain("for 60 minutes");
  });
});

test("a fault that needs jitter between its extremes", () => {
  const contract = town([villager("ada", [], outing("10:00", "11:00", "chair"), { jitterMinutes: 10 })], {
    routes: [{ from: "home", to: "chair", minutes: 1, closed: [{ start: "10:06", end: "10:07" }] }],
  });
  const { scenario } = only("route-closed", contract);
  expect(scenario.jitter).toContainEqual(expect.objectContaining({ shift: "Exact", minutes: 6, start: "10:00" }));
});

describe("a near miss is silent", () => {
  test.each([
    ["a flag against its absence", { flags: ["wed"] }, { notFlags: ["wed"] }, {}],
    ["flags that exclude each other", { flags: ["a"] }, { flags: ["b"] }, { exclusiveFlags: [["a", "b"]] }],
    ["a date that never falls on a weekday", { dates: [1] }, { days: ["Tue"] }, {}],
    ["two types of day", { weather: ["Rain"] }, { weather: ["Snow", "None"] }, {}],
  ])("%s", (_, first, second, more) => {
    expect(verify(town([chairVisitor("ada", first), chairVisitor("bo", second)], more)).issues).toEqual([]);
  });

  test("two shopkeepers who between them cover every case", () => {
    const keeper = (npcId, when) => villager(npcId, [overlay("keep", when, [block("keep", "09:00", "12:00", "shop")])]);
    const staffed = (when) => town([keeper("ada", { flags: ["x"] }), keeper("bo", when)], { expectations: shopOpen() });
    expect(verify(staffed({ notFlags: ["x"] })).issues).toEqual([]);
    expect(only("expectation-failed", staffed({ notFlags: ["y"] })).scenario).toEqual({ flags: ["y"] });
  });
});

describe("authored scenarios", () => {
  const errand = { interruptionId: "errand", type: "Custom", start: "09:30", end: "10:30", targetLocationId: "chair" };

  test("their events can crowd a place, but break no expectation", () => {
    const npcs = ["ada", "bo"].map((npcId) => villager(npcId, [], outing("09:00", "12:00", "shop")));
    const contract = town(npcs, { expectations: shopOpen(), scenarios: [{ scenarioId: "rush", events: [errand] }] });
    expect(only("over-capacity", contract).message).toContain('in scenario "rush"');
  });

  test("an event can strand an NPC", () => {
    const blocks = [block("once", "08:00", "09:00", "home", { days: ["Mon"] })];
    const ignore = [{ code: "schedule-gap", reason: "A oneNpcTown." }];
    const withErrand = (returnToSchedule) =>
      town([villager("ada", [], blocks)], { ignore, scenarios: [{ events: [{ ...errand, returnToSchedule }] }] });
    expect(only("event-strands-npc", withErrand(false))).toMatchObject({ minute: 630, scenario: { days: 2 } });
    expect(verify(withErrand(true)).issues).toEqual([]);
  });

  test("a variant that only a scenario brings about is in use", () => {
    const npcs = [chairVisitor("ada", {}, { chance: 0 })];
    only("variant-never-wins", town(npcs));
    expect(verify(town(npcs, { scenarios: [{ variants: { ada: ["visit"] } }] })).issues).toEqual([]);
  });
});

describe("size", () => {
  test("hundreds of NPCs, each with a flag, are searched to the end", () => {
    const seats = (capacity) => [{ locationId: "hall", bindingType: "Custom", indoor: true, capacity }];
    const npcs = times(300, (index) =>
      villager(`n${index}`, [
        overlay("go", { [index % 2 ? "flags" : "notFlags"]: [`f${index >> 1}`] }, [
          block("b", "10:00", "11:00", "hall"),
        ]),
      ]),
    );
    expect(verify(town(npcs, { places: seats(150) }))).toMatchObject({ issues: [], cases: Number.MAX_SAFE_INTEGER });
    only("over-capacity", town(npcs, { places: seats(149) }));
  });

  test("flags that only one variant names are one switch", () => {
    const variants = times(30, (index) => ({
      variantId: `v${index}`,
      when: { flags: [`met${index}`, `paid${index}`], notFlags: [`banned${index}`] },
      blocks: [block("stay", "00:00", "24:00", index === 29 ? "chair" : "shop")],
    }));
    expect(only("over-capacity", town([villager("ada", variants), chairVisitor("bo")])).scenario).toEqual({
      flags: ["met29", "paid29"],
    });
  });

  test("forty overlays, each with a flag, add and do not multiply", () => {
    expect(townclock.verify(town([npcWithManyFlags("puck")]), { budget: 5000 }).exhaustive).toBe(true);
  });

  test("an NPC that the budget does not cover is named, and starves no other", () => {
    const contract = town([npcWithManyFlags("puck"), chairVisitor("ada"), chairVisitor("bo", { flags: ["x"] })], {
      ignore: [{ code: "rule-never-wins", reason: "Unused, but a search that gave up cannot know." }],
    });
    const result = townclock.verify(contract, { budget: 250 });
    expect(result).toMatchObject({
      exhaustive: false,
      outOfBudget: true,
      budget: 250,
      notCovered: [expect.stringMatching(/^The budget of 250 ran out .*: the days of "puck"\. A larger/)],
    });
    expect(codes(result)).toEqual(["over-capacity"]);
  });

  test("a chain of Nearest blocks with no start is named, and no budget helps", () => {
    const wander = { blockId: "wander", start: "00:00", end: "24:00", activity: "Socialize", pick: "Nearest" };
    const result = townclock.verify(town([villager("ada", [], [{ ...wander, locationIds: ["shop", "chair"] }])]));
    expect(result).toMatchObject({ exhaustive: false, outOfBudget: false });
    expect(result.notCovered).toEqual([expect.stringMatching(/Nearest.*the days of "ada"/)]);
  });

  test("a listener that throws ends the search", () => {
    const onProgress = () => {
      throw new Error("Enough.");
    };
    expect(() => townclock.verify(town([npcWithManyFlags("puck")]), { budget: 1e12, onProgress })).toThrow("Enough.");
  });
});

test("`ignore` silences the search's warnings, and an entry that silences none is reported", () => {
  const ignore = [{ code: "over-capacity", reason: "They share it." }];
  expect(verify(town([chairVisitor("ada"), chairVisitor("bo")], { ignore })).issues).toEqual([]);
  only("ignore-unused", town([chairVisitor("ada")], { ignore }));
});

test("a shard that does not exist is refused", () => {
  expect(townclock.verify(town([]), { shard: { index: 3, count: 2 } })).toMatchObject({
    valid: false,
    exhaustive: false,
  });
});

test("a sound town has no fault on any day", () => {
  expect(verify(readFileSync("tests/fixtures/plain-town.json"))).toMatchObject({ issues: [], exhaustive: true });
});

test("a way of thousands of routes that close is followed without running out of stack", () => {
  const stops = ["home", ...times(3000, (index) => `post${index}`), "shop"];
  const closed = [{ when: { flags: ["flood"] } }];
  const chain = town([villager("ada", [], outing("09:00", "17:00", "shop"))], {
    weatherRules: [],
    waypoints: stops.slice(1, -1).map((waypointId) => ({ waypointId })),
    routes: stops.slice(1).map((to, index) => ({ from: stops[index], to, minutes: 1, closed })),
  });
  const messages = townclock.verify(chain).issues.map(({ message }) => message);
  expect(messages).toContainEqual(expect.stringContaining('no open way leads to "shop"'));
});
