import { describe, expect, test } from "vitest";
import { codes, segmentAt, townclock } from "../../support/engine.js";
import { blocksOf, DAY, MAP, partsOf, plain } from "./support.js";

const BLOCKS = [
  { ...DAY[0], locationId: "@post" },
  { ...DAY[1], locationId: "@home" },
];
const WET = { variantId: "wet", when: { weather: ["Rain"] }, mode: "Overlay", blocks: [{ ...DAY[0], end: "09:00" }] };
const follower = (npcId, schedule = {}, more = {}) => ({
  npcId,
  places: { post: "quay" },
  schedule: { routineId: "hand", ...schedule },
  ...more,
});
const town = (npcs, routine = {}) => ({ ...MAP, routines: [{ routineId: "hand", blocks: BLOCKS, ...routine }], npcs });
const scheduleOf = (schedule, routine, allowed) =>
  plain(town([follower("nell", schedule)], routine), allowed).npcs[0].schedule;

describe("a schedule from a routine", () => {
  test.each([
    [0, "08:00-16:00", "16:00-08:00", "08:00"],
    [600, "18:00-02:00", "02:00-18:00", "18:00"],
    [-540, "23:00-07:00", "07:00-23:00", "23:00"],
  ])("is shifted by %d minutes, variants too", (shiftMinutes, work, sleep, start) => {
    const schedule = scheduleOf({ shiftMinutes }, { variants: [WET] });
    expect(blocksOf(schedule)).toEqual([`work ${work} Work quay`, `sleep ${sleep} Sleep loft`]);
    expect(schedule.variants[0].blocks[0].start).toBe(start);
  });

  test("has the NPC's own blocks in place of the routine's, unshifted, and its others after", () => {
    const blocks = [
      { ...DAY[0], blockId: "swim", locationId: "dunes", priority: 1 },
      { ...DAY[0], start: "09:00", end: "17:00", activity: "Idle" },
    ];
    expect(blocksOf(scheduleOf({ shiftMinutes: 60, blocks }))).toEqual([
      "work 09:00-17:00 Idle quay",
      "sleep 17:00-09:00 Sleep loft",
      "swim 08:00-16:00 Work dunes",
    ]);
  });

  test("ends its own blocks that have only starts at the routine's next", () => {
    const blocks = [
      { start: "06:00", activity: "Work", locationId: "quay" },
      { start: "18:00", activity: "Sleep", locationId: "loft" },
    ];
    expect(
      blocksOf(scheduleOf({ blocks: [{ start: "12:00", activity: "Idle", locationId: "hut" }] }, { blocks })),
    ).toEqual(["06:00 06:00-12:00 Work quay", "18:00 18:00-06:00 Sleep loft", "12:00 12:00-18:00 Idle hut"]);
  });

  test("says that a shift leaves the days, where that makes an overlap", () => {
    const blocks = [
      { ...DAY[1], days: "Mon" },
      { ...DAY[0], end: "32:00", days: "Sun" },
    ];
    const { issues } = townclock.validate(town([follower("nell", { shiftMinutes: 600 })], { blocks }));
    expect(issues.find(({ code }) => code === "blocks-overlap").message).toContain(
      'shifted by 600 minutes, but its "days" are not',
    );
  });

  test("may be a file of its own", () => {
    const parts = partsOf({
      "t.json": { ...MAP, include: "r.json", npcs: [follower("nell")] },
      "r.json": { routineId: "hand", blocks: BLOCKS },
    });
    expect(plain(parts).npcs[0].schedule.blocks).toEqual(DAY);
  });

  test("leaves out what `without` names", () => {
    const schedule = scheduleOf({ without: ["work", "wet"] }, { variants: [WET] }, ["schedule-gap"]);
    expect([blocksOf(schedule), schedule.variants]).toEqual([["sleep 16:00-08:00 Sleep loft"], []]);
  });

  test("has the routine's jitter unless it gives its own, even of 0", () => {
    expect([{}, { jitterMinutes: 0 }].map((own) => scheduleOf(own, { jitterMinutes: 9 }).jitterMinutes)).toEqual([
      9,
      undefined,
    ]);
  });

  test.each([
    [{ routineId: "hnad" }, "unknown-reference", "hand"],
    [{ without: ["wrok"] }, "unknown-reference", "work"],
    [{ routineId: null, shiftMinutes: 5, blocks: DAY }, "unknown-key", null],
    [{ routineId: null }, "missing-field", null],
  ])("with %j has one %s", (schedule, code, suggestion) => {
    expect(townclock.validate(town([follower("nell", schedule)])).issues).toMatchObject([
      { code, suggestion, npcId: "nell" },
    ]);
  });

  test("is refused past two million blocks in all", () => {
    const blocks = Array.from({ length: 1440 }, (_, startMinute) => ({
      startMinute,
      activity: "Idle",
      locationId: "hut",
    }));
    const npcs = Array.from({ length: 5000 }, (_, index) => follower(`n${index}`));
    expect(codes(townclock.validate(town(npcs, { blocks })))).toEqual(["limit-exceeded"]);
  });
});

describe("a fault of the routine is reported once, with everyone who has it", () => {
  const CAST = [follower("nell"), follower("osk", { shiftMinutes: 600 })];

  test.each([
    ["blocks-overlap", { end: "17:00" }, "/routines/0/blocks/1/start"],
    ["schedule-gap", { end: "15:00" }, "/routines/0/blocks/0/end"],
    ["location-unknown", { locationId: "qauy" }, "/routines/0/blocks/0/locationId"],
    ["tag-malformed", { activityTag: "a b" }, "/routines/0/blocks/0/activityTag"],
  ])("%s", (code, change, pointer) => {
    const faulty = town(CAST, { blocks: [{ ...BLOCKS[0], ...change }, BLOCKS[1]] });
    for (const call of ["validate", "simulate", "verify"]) {
      expect(townclock[call](faulty).issues, call).toMatchObject([{ code, pointer, npcIds: ["nell", "osk"] }]);
    }
  });

  test("one that is found in reading", () => {
    expect(codes(townclock.validate(town(CAST, { blocks: [{ ...BLOCKS[0], start: "8.30" }, BLOCKS[1]] })))).toEqual([
      "invalid-value",
    ]);
  });

  test("a variant that never applies", () => {
    const variants = [{ ...WET, when: { flags: ["a"], notFlags: ["a"] } }];
    expect(townclock.verify(town(CAST, { variants })).issues).toMatchObject([
      { code: "variant-never-wins", npcIds: ["nell", "osk"] },
    ]);
  });

  test("also for more NPCs than a result lists issues", () => {
    const npcs = Array.from({ length: 10_050 }, (_, index) => follower(`n${index}`));
    const result = townclock.validate(town(npcs, { blocks: [{ ...DAY[0], end: "17:00" }, DAY[1]] }));
    expect([codes(result), result.omittedIssues]).toEqual([["blocks-overlap"], 0]);
  });

  test("but each NPC's own walk is its own fault", () => {
    const routes = [
      { from: "loft", to: "quay", minutes: 500 },
      { from: "hut", to: "quay", minutes: 600 },
    ];
    const { issues } = townclock.validate({ ...town(CAST, { blocks: [DAY[0], BLOCKS[1]] }), routes });
    expect(issues.map(({ code, npcIds }) => `${code} ${npcIds}`)).toEqual([
      "travel-too-long nell",
      "travel-too-long osk",
    ]);
  });
});

describe("@names", () => {
  const placeOf = (locationId, locations, places = {}) =>
    plain({ locations, npcId: "a", places, schedule: [{ start: "00:00", activity: "Idle", locationId }] }, [
      "no-shelter",
    ]).npcs[0].schedule.blocks[0].locationId;
  const owned = (locationId, bindingType, priority = 0) => ({ locationId, bindingType, priority, ownerNpcId: "a" });

  test("mean the NPC's entry, else what it owns by priority and then order; a real id wins", () => {
    const locations = [
      ...MAP.locations,
      owned("h1", "Home"),
      owned("h2", "Home", 1),
      owned("h3", "Home", 1),
      owned("w", "Workplace"),
    ];
    expect(placeOf("@home", locations)).toBe("h2");
    expect(placeOf("@workplace", locations)).toBe("w");
    expect(placeOf("@home", locations, { home: "hut" })).toBe("hut");
    expect(placeOf("@home", [...locations, owned("@home", "Custom")], { home: "hut" })).toBe("@home");
  });

  test("that mean nothing are reported at the NPC, and a wrong id at its entry", () => {
    const npcs = [follower("nell", {}, { places: {} }), follower("osk", {}, { places: { post: "qauy" } })];
    expect(townclock.validate(town(npcs, { variants: [{ ...WET, blocks: [BLOCKS[0]] }] })).issues).toMatchObject([
      { code: "location-unknown", pointer: "/npcs/0/npcId", related: [{ pointer: "/routines/0/blocks/0/locationId" }] },
      { code: "location-unknown", pointer: "/npcs/1/places/post", suggestion: "quay" },
    ]);
  });

  const shared = (den) => ({
    ...town([
      follower("nell", {}, { places: { post: "quay", den } }),
      follower("osk", {}, { places: { post: "quay", den: "loft" } }),
    ]),
    weatherRules: [
      { ruleId: "wet", response: "SeekShelter", weatherTypes: ["Rain"], targetLocationId: "@den", evenIfInPlace: true },
    ],
  });

  test("in a shared weather rule and an event send each NPC to its own", () => {
    const events = [
      { interruptionId: "raid", type: "Combat", start: "12:00", end: "13:00", targetLocationId: "@home" },
    ];
    const scenario = { weather: [{ weatherType: "Rain" }], events };
    for (const contract of [shared("hut"), plain(shared("hut"))]) {
      const { issues, npcs } = townclock.simulate(contract, scenario);
      expect(issues).toEqual([]);
      expect(npcs.map(({ timeline }) => [600, 730].map((minute) => segmentAt(timeline, minute).locationId))).toEqual([
        ["hut", "loft"],
        ["loft", "hut"],
      ]);
    }
    const { run } = townclock.open(shared("hut")).town.start();
    expect(
      run
        .raise({ interruptionId: "raid", type: "Combat", targetLocationId: "@home" })
        .commands.map(({ targetLocationId }) => targetLocationId),
    ).toEqual(["loft", "hut"]);
    expect(run.restore(run.save()).issues).toEqual([]);
  });

  test("in a weather rule are checked for each NPC, and seen by diff", () => {
    expect(townclock.validate(shared(null)).issues).toMatchObject([{ code: "location-unknown", npcId: "nell" }]);
    expect(new Set(townclock.diff(shared("hut"), shared("loft")).changes.map(({ npcId }) => npcId))).toEqual(
      new Set(["nell"]),
    );
  });
});
