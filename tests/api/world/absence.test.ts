import { expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { block, findings, segmentOf, smithy, timelineLines } from "../../support/smithy.js";

const set = Object.assign;
const away = (fields) =>
  smithy((_, { blocks }) =>
    blocks.push({ blockId: "trip", start: "10:00", end: "12:00", priority: 1, absent: true, ...fields }),
  );

function commandsOf(contract, scenario, minutes) {
  const { town } = townclock.open(contract);
  const { commands } = town.start(scenario).run.advance(minutes);
  town.release();
  return commands.map(({ minute, kind, targetLocationId }) => `${minute} ${kind} ${targetLocationId}`);
}

test("an NPC that is away has nothing, and no weather or event concerns it", () => {
  const scenario = {
    weather: [{ weatherType: "Storm" }],
    events: [{ interruptionId: "raid", type: "Combat", start: "09:00", end: "11:00" }],
  };
  expect(segmentOf(away(), scenario, "10:30")).toEqual({
    start: 600,
    end: 720,
    state: "Absent",
    blockId: null,
    variantId: null,
    activity: null,
    plannedLocationId: null,
    locationId: null,
    slotId: null,
    targetLocationId: null,
    moving: false,
    activityTag: null,
    behaviorTag: null,
    interruptionId: null,
    interruptionType: null,
    interruptedBlockId: null,
    ruleId: null,
    legs: null,
    reason: 'Block "trip" has the NPC away from 10:00 to 12:00.',
  });
});

test("with no exit it goes at once, and comes back at its planned place", () => {
  expect(commandsOf(away(), {}, 800).slice(2)).toEqual(["600 Despawn null", "720 Spawn smithy"]);
});

test("with an exit it walks there, and comes back there", () => {
  expect(commandsOf(away({ locationId: "green" }), {}, 800).slice(2)).toEqual([
    "600 Travel green",
    "624 Arrive green",
    "624 Despawn null",
    "720 Spawn green",
    "720 Travel smithy",
    "744 Arrive smithy",
  ]);
});

test("fair weather does not tempt an NPC that is leaving", () => {
  const scenario = { weather: [{ weatherType: "Sunny" }] };
  expect(timelineLines(away({ locationId: "barn" }), scenario).slice(3, 5)).toEqual([
    "10:00 Scheduled >barn",
    "10:25 Absent nowhere",
  ]);
});

test("a run that starts in an absent block starts with the NPC gone", () => {
  const lines = timelineLines(away({ start: "23:00", end: "02:00", locationId: "green" }), {});
  expect(lines.slice(0, 2)).toEqual(["00:00 Absent nowhere", "02:00 Scheduled >cottage"]);
});

test("a gap after an absence with no exit is spent where the NPC was before", () => {
  const contract = smithy((_, { blocks }) => blocks.splice(1, 1, { start: "17:00", end: "19:00", absent: true }));
  expect(segmentOf(contract, {}, "19:00")).toMatchObject({ state: "Idle", locationId: "smithy" });
});

test("an absent variant wins whatever else applies, and neither jitter nor arriveBy moves its ends", () => {
  const contract = smithy(({ schedule }) =>
    set(schedule, {
      jitterMinutes: 60,
      variants: [
        { variantId: "fair", priority: 9, blocks: [block("all 00:00-24:00 Leisure green", { arriveBy: true })] },
        { variantId: "voyage", when: { days: ["Tue"] }, absent: true },
      ],
    }),
  );
  const { timeline } = townclock.simulate(contract, { days: 3 }).npcs[0];
  expect(timeline.filter(({ state }) => state === "Absent")).toMatchObject([
    { start: 1440, end: 2880, reason: 'Variant "voyage", which applies on Tue, has the NPC away all day.' },
  ]);
});

test("gaps on days away are not reported, and those on days in town are", () => {
  const trader = (start, end) =>
    smithy((c) =>
      set(c, {
        presentWhen: { days: ["Sat"] },
        schedule: { blocks: [block(`stall ${start}-${end} Work smithy`, { days: ["Sat"] })] },
      }),
    );
  expect(findings(townclock.validate(trader("00:00", "24:00")))).toEqual([]);
  expect(townclock.validate(trader("00:00", "18:00")).issues).toMatchObject([
    { code: "schedule-gap", message: expect.stringContaining("on Sat from 18:00 to 00:00") },
  ]);
});

test("work done away needs no Workplace, and an exit need not support it", () => {
  const contract = smithy((_, { place, blocks }) => {
    set(place("smithy"), { bindingType: "Custom", supportedActivities: [] });
    set(blocks[0], { absent: true });
  });
  expect(codes(townclock.validate(contract))).toEqual([]);
});

test("the evaluators say that the NPC is away, and for how long", () => {
  const request = {
    ...smithy((c) => set(c, { presentWhen: { days: ["Wed"] } })),
    time: "12:00",
    weather: { weatherId: "gale", weatherType: "Storm" },
    events: [{ interruptionId: "raid", type: "Combat" }],
  };
  expect(townclock.evaluateSchedule(request)).toMatchObject({
    issues: [],
    absent: true,
    blockId: null,
    locationId: null,
    minutesRemaining: 2160,
    nextBlockId: "bed",
  });
  expect(townclock.evaluateSchedule({ ...request, day: 3, time: "23:00" })).toMatchObject({
    absent: false,
    minutesRemaining: 60,
    nextBlockId: null,
  });
  expect(townclock.evaluateWeatherResponse(request)).toMatchObject({ issues: [], command: null });
  expect(townclock.evaluateInterruption(request)).toMatchObject({ issues: [], command: null, activeBlockId: null });
});

test("in a plain request, an NPC is away from its exit unless it is said to be elsewhere", () => {
  const at = (currentLocationId) =>
    townclock.evaluateSchedule({ ...away({ locationId: "green" }), time: "10:05", currentLocationId });
  expect([at().absent, at("green").absent]).toEqual([true, true]);
  expect(at("smithy")).toMatchObject({ absent: false, locationId: "green", needsTravel: true });
});

test("a game that changes where an NPC comes back, in the minute that it does, is told again", () => {
  const contract = smithy((c, { blocks }) => {
    set(c, { presentWhen: { flags: ["home"] } });
    blocks.push(block("rest 00:00-08:00 Idle barn", { priority: 1, when: { flags: ["tired"] } }));
  });
  const { run } = townclock.open(contract).town.start();
  run.advance(60);
  const told = (flags) =>
    run.setFlags(flags).commands.map(({ kind, targetLocationId }) => `${kind} ${targetLocationId}`);
  expect([told(["home"]), told(["home", "tired"])]).toEqual([["Spawn cottage"], ["Despawn null", "Spawn barn"]]);
});

test("an exit that cannot be left is reported, though the NPC never has to walk to it", () => {
  const contract = away({ locationIds: ["barn", "green"], everyMinutes: 60 });
  contract.routes = contract.routes.filter(({ from }) => from !== "green");
  expect(findings(townclock.validate(contract))).toEqual(["no-route /schedule/blocks/0/locationId"]);
});

test("an NPC that is held in a gap goes when its absence begins, in the run and in the request for that minute", () => {
  const contract = away({ locationId: "cottage" });
  contract.schedule.blocks.shift();
  const events = [{ interruptionId: "talk", type: "Custom", start: "09:00", end: "09:10", returnToSchedule: false }];
  expect(["09:30", "10:00"].map((time) => segmentOf(contract, { events }, time).state)).toEqual(["Held", "Absent"]);
  const { request } = townclock.requestAt(contract, { events }, "ivo", 600);
  expect(townclock.evaluateSchedule(request).absent).toBe(true);
});
