import { describe, expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { block, findings, segmentOf, smithy, timelineLines } from "../../support/smithy.js";

const set = Object.assign;
const chat = (start, end, fields = {}) => ({
  interruptionId: `chat${start}`,
  type: "PlayerInteraction",
  start,
  end,
  ...fields,
});
/** The day from when the walk to work starts until the evening's does. */
const workday = (scenario, contract = smithy()) =>
  timelineLines(contract, scenario).filter((line) => line >= "08" && line < "17");

test("a plain day", () => {
  expect(timelineLines(smithy())).toEqual([
    "00:00 Scheduled cottage",
    "08:00 Scheduled >smithy",
    "08:30 Scheduled smithy",
    "17:00 Scheduled >stool",
    "17:26 Scheduled stool",
    "22:00 Scheduled >cottage",
    "22:16 Scheduled cottage",
  ]);
});

test("a new target waits for the end of the leg", () => {
  expect(workday({ events: [chat("08:15", "12:00", { targetLocationId: "barn" })] })).toEqual([
    "08:00 Scheduled >smithy",
    "08:15 Interrupted >barn",
    "08:55 Interrupted barn",
    "12:00 Scheduled >smithy",
    "12:25 Scheduled smithy",
  ]);
});

test("a suppressed event leaves the NPC where it is", () => {
  const events = [chat("10:00", "11:00", { targetLocationId: "barn", suppressCommand: true })];
  expect(workday({ events }).slice(2)).toEqual(["10:00 Interrupted smithy", "11:00 Scheduled smithy"]);
});

test("with no return to the schedule, the NPC is held until the stretch ends", () => {
  const events = [chat("10:00", "11:00", { targetLocationId: "barn", returnToSchedule: false })];
  expect(timelineLines(smithy(), { events }).slice(5, 7)).toEqual(["11:00 Held barn", "17:00 Scheduled >stool"]);
  expect(segmentOf(smithy(), { events }, "12:00")).toMatchObject({
    blockId: "work",
    targetLocationId: null,
    activityTag: "Schedule.Activity.Idle",
  });
});

test("rain ends a hold by sending the NPC to its planned place, with no event", () => {
  const events = [chat("22:00", "22:05", { returnToSchedule: false })];
  expect(timelineLines(smithy(), { events, weather: [{ weatherType: "Rain", start: "23:00" }] }).slice(-3)).toEqual([
    "22:05 Held stool",
    "23:00 Scheduled >cottage",
    "23:16 Scheduled cottage",
  ]);
});

test("the scenario's event wins a tie with the weather's", () => {
  const scenario = {
    weather: [{ weatherType: "Rain", start: "09:00" }],
    events: [chat("10:00", "11:00", { priority: 50 })],
  };
  expect(["09:30", "10:30"].map((time) => segmentOf(smithy(), scenario, time).interruptionId)).toEqual([
    "weather:rain",
    "chat10:00",
  ]);
});

test("an unbroken run of interruptions remembers the block of its first minute", () => {
  const events = [chat("16:00", "18:00"), chat("18:00", "19:00"), chat("19:01", "20:00")];
  const blocks = ["18:30", "19:30"].map((time) => segmentOf(smithy(), { events }, time).interruptedBlockId);
  expect(blocks).toEqual(["work", "ale"]);
});

test("with no path the NPC stays, and the run says so", () => {
  const contract = smithy(({ routes }) => routes.splice(3, 1));
  const scenario = { events: [chat("10:00", "11:00", { targetLocationId: "green" })] };
  expect(segmentOf(contract, scenario, "10:30")).toMatchObject({
    locationId: "smithy",
    targetLocationId: "green",
    moving: false,
  });
  expect(townclock.simulate(contract, scenario).issues).toMatchObject([
    { code: "no-route", document: "scenario", minute: 600 },
  ]);
});

describe("several NPCs", () => {
  const cast = (...npcs) => {
    const { locations, waypoints, routes, schedule } = smithy();
    return { locations, waypoints, routes, npcs: [{ npcId: "ivo", schedule }, ...npcs] };
  };
  const drinker = (until, fields = {}) => ({
    npcId: "una",
    schedule: { blocks: [block(`ale 12:00-${until} TavernVisit stool`), block(`roam ${until}-12:00 Patrol green`)] },
    ...fields,
  });

  test("crowd a seat only when two stand at it", () => {
    expect(codes(townclock.simulate(cast(drinker("17:26"))))).toEqual([]);
    expect(townclock.simulate(cast(drinker("17:27"))).issues).toMatchObject([{ code: "over-capacity", minute: 1046 }]);
  });

  test("keep an expectation by turns, but not with a minute between", () => {
    const expectations = [{ expectationId: "trade", locationId: "stool", start: "13:00", end: "21:00" }];
    expect(codes(townclock.simulate({ ...cast(drinker("17:26")), expectations }))).toEqual([]);
    expect(townclock.simulate({ ...cast(drinker("17:25")), expectations }).issues).toMatchObject([
      { code: "expectation-failed", minute: 1045 },
    ]);
  });

  test("are warned of an event that one cannot take, unless it is for everyone", () => {
    const contract = cast(drinker("13:00", { entity: { type: "Enemy" } }));
    const issuesFor = (npcId) => codes(townclock.simulate(contract, { events: [chat("10:00", "11:00", { npcId })] }));
    expect([issuesFor("una"), issuesFor(null)]).toEqual([["interruption-not-supported"], []]);
  });

  test("still have timelines when one of them is invalid", () => {
    const result = townclock.simulate(cast(drinker("noon")));
    expect(result.valid).toBe(false);
    expect(result.npcs[0]).toEqual(townclock.simulate(cast()).npcs[0]);
  });
});

describe("faults that games have shipped", () => {
  test("a mistyped place in one rare variant", () => {
    const eclipse = { variantId: "eclipse", when: { seasons: ["Winter"], dates: [27], flags: ["omen"] }, chance: 0.01 };
    const contract = smithy(({ schedule }) =>
      set(schedule, { variants: [{ ...eclipse, blocks: [block("gaze 00:00-24:00 Idle grene")] }] }),
    );
    const result = townclock.validate(contract);
    expect(findings(result)).toEqual(["location-unknown /schedule/variants/0/blocks/0/locationId"]);
    expect(result.issues[0].suggestion).toBe("green");
  });

  test("a run that starts inside a gap", () => {
    const contract = smithy((_, { blocks }) => blocks.pop());
    expect(timelineLines(contract).slice(0, 3)).toEqual([
      "00:00 Idle stool",
      "08:00 Scheduled >smithy",
      "08:26 Scheduled smithy",
    ]);
  });

  test("a dialogue in mid-walk, after which the NPC must not walk back", () => {
    const scenario = { events: [chat("08:15", "08:45", { dialogue: true })] };
    expect(workday(scenario)).toEqual([
      "08:00 Scheduled >smithy",
      "08:15 Interrupted road",
      "08:45 Scheduled >smithy",
      "09:00 Scheduled smithy",
    ]);
    expect(segmentOf(smithy(), scenario, "08:45").legs).toEqual([
      { from: "cross", to: "smithy", minutes: 20, travelled: 5 },
    ]);
  });

  test("rain that must not get a sleeper out of bed over and over", () => {
    const weather = ["Rain", "Cloudy", "Storm", "Rain", "Snow", "Fog"].map((weatherType, hour) => ({
      weatherType,
      start: `0${hour}:30`,
    }));
    expect(timelineLines(smithy(), { weather })).toEqual(timelineLines(smithy()));
  });
});
