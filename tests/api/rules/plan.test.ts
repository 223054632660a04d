import { describe, expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { block, findings, route, smithy, timelineLines } from "../../support/smithy.js";

const set = Object.assign;
const at = (contract, time, fields = {}) => townclock.evaluateSchedule({ ...contract, time, ...fields });
const withVariants = (...variants) => smithy(({ schedule }) => set(schedule, { variants }));
const allDay = (variantId, fields) => ({ variantId, blocks: [block("off 00:00-24:00 Leisure green")], ...fields });

describe("the active block", () => {
  test("includes its start, excludes its end, and runs on past midnight", () => {
    expect(at(smithy(), "07:59")).toMatchObject({ blockId: "bed", minutesRemaining: 1, nextBlockId: "work" });
    expect(at(smithy(), "08:00")).toMatchObject({ blockId: "work", minutesRemaining: 540, nextBlockId: "ale" });
    expect(at(smithy(), "23:00")).toMatchObject({ blockId: "bed", minutesRemaining: 540 });
  });

  test("is the higher in priority, and the one beneath comes back", () => {
    const contract = smithy((_, { blocks }) => blocks.push(block("lunch 12:00-13:00 Eat cottage", { priority: 1 })));
    expect(at(contract, "11:00")).toMatchObject({ blockId: "work", minutesRemaining: 60, nextBlockId: "lunch" });
    expect(at(contract, "12:30")).toMatchObject({ blockId: "lunch", nextBlockId: "work" });
    expect(at(contract, "12:30").reason).toContain('wins over block "work" by priority');
  });

  test("belongs to the day on which it starts", () => {
    const dance = block("dance 20:00-02:00 Socialize green", { priority: 1, days: ["Fri"] });
    const contract = smithy((_, { blocks }) => blocks.push(dance));
    expect([5, 6].map((day) => at(contract, "01:00", { day }).blockId)).toEqual(["bed", "dance"]);
    const lateDays = { ...contract, calendar: { dayStart: "04:00" } };
    expect([5, 6].map((day) => at(lateDays, "01:00", { day }).blockId)).toEqual(["dance", "bed"]);
    for (const either of [contract, lateDays]) expect(at(either, "25:00", { day: 5 }).blockId).toBe("dance");
  });

  test("has its own tags, else its activity's, else the defaults", () => {
    const contract = smithy((town, { blocks }) => {
      town.activities = [{ activity: "Work", activityTag: "Job.Smith", behaviorTag: "Do.Smith" }, { activity: "Sing" }];
      set(blocks[0], { behaviorTag: "Do.Hammer" });
      set(blocks[1], { activity: "Sing" });
    });
    expect(at(contract, "09:00")).toMatchObject({ activityTag: "Job.Smith", behaviorTag: "Do.Hammer" });
    expect(at(contract, "18:00")).toMatchObject({
      activityTag: "Schedule.Activity.Sing",
      behaviorTag: "Behavior.Schedule.Sing",
    });
  });

  test("needs travel only from another place", () => {
    const places = [undefined, "smithy", "barn"];
    expect(places.map((currentLocationId) => at(smithy(), "09:00", { currentLocationId }).needsTravel)).toEqual([
      false,
      false,
      true,
    ]);
  });
});

describe("variants", () => {
  test.each([
    [{ days: ["Sun"] }, { day: 0 }, { day: 1 }],
    [{ seasons: ["Winter"], dates: [28] }, { day: 112 }, { day: 28 }],
    [{ seasons: ["Winter"], dates: [28] }, { day: -112 }, { day: -111 }],
    [{ flags: ["a", "b"] }, { flags: ["b", "a"] }, { flags: ["a"] }],
    [{ notFlags: ["a", "b"] }, { flags: ["c"] }, { flags: ["b"] }],
    [
      { weather: ["Fog"] },
      { weather: { weatherType: "Fog" } },
      { weather: { weatherType: "Fog" }, dayWeather: "Sunny" },
    ],
    [{ weather: ["None"] }, {}, { dayWeather: "Fog" }],
  ])("%j holds for %j and not for %j", (when, ...requests) => {
    const contract = withVariants(allDay("rest", { when }));
    expect(requests.map((request) => at(contract, "12:00", request).variantId)).toEqual(["rest", null]);
  });

  test("of replacements, the highest priority wins, then the first listed", () => {
    const contract = withVariants(allDay("low"), allDay("first", { priority: 2 }), allDay("second", { priority: 2 }));
    expect(at(contract, "12:00").variantId).toBe("first");
  });

  test("an overlay beats any block's priority, and leaves the rest of the day", () => {
    const errand = {
      variantId: "errand",
      mode: "Overlay",
      blocks: [block("post 10:00-11:00 Idle barn", { priority: -9 })],
    };
    expect(["09:59", "10:00", "11:00"].map((time) => at(withVariants(errand), time).blockId)).toEqual([
      "work",
      "post",
      "work",
    ]);
  });

  test("a day's weather is the type that lasts longest, and the earliest on a tie", () => {
    const dayOf = (...weather) => townclock.simulate(smithy(), { weather }).days[0].weather;
    expect(dayOf({ weatherType: "Rain", start: "12:00" })).toBe(null);
    expect(dayOf({ weatherType: "Rain", start: "11:59" })).toBe("Rain");
    expect(
      dayOf({ weatherType: "Fog", start: "06:00" }, { weatherType: "Snow" }, { weatherType: "Snow", start: "18:00" }),
    ).toBe("Snow");
  });

  test("an evaluator skips the faults of one that plays no part", () => {
    const contract = withVariants({
      variantId: "odd",
      when: { days: ["Tue"] },
      blocks: [block("x 00:00-24:00 Idle moon")],
    });
    expect([1, 2].map((day) => codes(at(contract, "12:00", { day })))).toEqual([[], ["location-unknown"]]);
  });
});

describe("gaps", () => {
  test("are spent idle at the last block's place", () => {
    const contract = smithy((_, { blocks }) => set(blocks[0], { end: "15:00" }));
    expect(at(contract, "14:00").nextBlockId).toBe(null);
    expect(at(contract, "16:00")).toMatchObject({
      blockId: null,
      activity: "Idle",
      locationId: "smithy",
      minutesRemaining: 60,
    });
  });

  test("leave an NPC nowhere after a week, and it appears at its next block", () => {
    const visit = { variantId: "visit", when: { dates: [2] }, blocks: [block("sell 09:00-10:00 Idle green")] };
    const pedlar = smithy(({ schedule }) => set(schedule, { blocks: [], variants: [visit] }));
    expect(timelineLines(pedlar, { days: 10 })).toEqual([
      "00:00 Idle nowhere",
      "33:00 Scheduled green",
      "34:00 Idle green",
      "202:00 Idle nowhere",
    ]);
  });
});

describe("arriveBy", () => {
  test("sets off early by the length of the walk", () => {
    const contract = smithy((_, { blocks }) => set(blocks[0], { arriveBy: true }));
    expect(timelineLines(contract).slice(1, 3)).toEqual(["07:30 Scheduled >smithy", "08:00 Scheduled smithy"]);
  });

  test("sets off no earlier than the stretch before starts", () => {
    const contract = smithy((_, { blocks }) => {
      set(blocks[0], { arriveBy: true });
      blocks.push(block("wash 07:50-08:00 Idle cottage", { priority: 1 }));
    });
    expect(timelineLines(contract).slice(1, 3)).toEqual(["07:50 Scheduled >smithy", "08:20 Scheduled smithy"]);
  });
});

describe("validation", () => {
  test.each([
    ["a valid day", () => {}, []],
    ["an overlap", (_, { blocks }) => set(blocks[0], { end: "17:01" }), ["blocks-overlap /schedule/blocks/1/start"]],
    [
      "an overlap past midnight",
      (_, { blocks }) => set(blocks[2], { end: "08:01" }),
      ["blocks-overlap /schedule/blocks/0/start"],
    ],
    ["no blocks", ({ schedule }) => set(schedule, { blocks: [] }), ["schedule-empty /schedule/blocks"]],
    ["no schedule", (contract) => set(contract, { schedule: null, entity: {} }), []],
    [
      "a gap at weekends",
      (_, { blocks }) => set(blocks[0], { days: ["Weekdays"] }),
      ["schedule-gap /schedule/blocks/2/end"],
    ],
    ["a place with no road", ({ routes }) => routes.splice(1, 1), ["no-route /schedule/blocks/0/locationId"]],
    [
      "a road with no way back",
      ({ routes }) => set(routes, { 1: route("cross >20 smithy") }),
      ["no-route /schedule/blocks/1/locationId"],
    ],
    [
      "a walk as long as its block",
      ({ routes }) => set(routes[4], { minutes: 280 }),
      ["travel-too-long /schedule/blocks/1/locationId"],
    ],
    ["a walk a minute shorter", ({ routes }) => set(routes[4], { minutes: 279 }), []],
    [
      "a tag with a space",
      (_, { blocks }) => set(blocks[0], { activityTag: "Hard work" }),
      ["tag-malformed /schedule/blocks/0/activityTag"],
    ],
  ])("of %s", (_name, edit, expected) => {
    expect(findings(townclock.validate(smithy(edit)))).toEqual(expected);
  });

  test("names the weekdays on which a gap comes", () => {
    const [gap] = townclock.validate(smithy((_, { blocks }) => set(blocks[0], { days: ["Weekdays"] }))).issues;
    expect(gap.message).toContain("nothing planned on Sat and Sun from 08:00 to 17:00");
  });

  test("finds a day that goes back and forth between two unconnected places", () => {
    const contract = smithy((town, { blocks }) => {
      town.routes = ["cottage 5 stool", "smithy 5 green"].map(route);
      set(blocks[1], { end: "20:00" });
      blocks.push(block("walk 20:00-22:00 Leisure green"));
    });
    expect(codes(townclock.validate(contract))).toEqual(["no-route", "no-route"]);
  });
});
