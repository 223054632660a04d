// What a log's rows mean. Ivo leaves for the smithy at 08:00, and is there from 08:30 to 17:00.
import { describe, expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { jsonLines, seen, sightingsOf } from "../../support/log.js";
import { block, smithy } from "../../support/smithy.js";

const rowsOf = (rows) => rows.map((row) => (typeof row === "string" ? seen(row) : row));
const check = (rows, options, contract = smithy()) => townclock.checkLog(contract, jsonLines(rowsOf(rows)), options);
const found = (result) =>
  result.issues.filter(({ document }) => document === "log").map(({ code, line }) => `${code} ${line}`);
const at = (day, time, fields) => ({ day, time, ...fields });

const RAIN = at(1, "10:00", { weatherType: "Rain" });
const WOLVES = at(1, "10:00", { interruptionId: "wolves", type: "Combat", targetLocationId: "barn" });
const wolvesEnd = (day, time, fields) => at(day, time, { interruptionId: "wolves", resolved: true, ...fields });

describe("a sighting", () => {
  test.each([
    ["08:04 ivo cottage", undefined, true],
    ["08:05 ivo cottage", undefined, false],
    ["08:25 ivo smithy", undefined, true],
    ["08:24 ivo smithy", undefined, false],
    ["07:55 ivo", undefined, true],
    ["07:54 ivo", undefined, false],
    ["07:59 ivo cottage", 0, true],
    ["08:00 ivo cottage", 0, false],
    ["08:59 ivo cottage", 60, true],
    ["08:10 ivo cross", 0, true],
    ["08:11 ivo cross", 0, false],
    ["12:00 ivo Absent", undefined, false],
  ])("%s, with a tolerance of %s, is right: %s", (line, tolerance, isRight) => {
    expect(found(check([`1 ${line}`], { tolerance }))).toEqual(isRight ? [] : ["log-mismatch 1"]);
  });

  test("of an NPC that is away must say so", () => {
    const contract = smithy((_, { blocks }) => blocks.push(block("out 12:00-14:00", { absent: true, priority: 1 })));
    expect(found(check(["1 12:30 ivo Absent", "1 13:00 ivo", "1 13:30 ivo Absent"], {}, contract))).toEqual([
      "log-mismatch 2",
    ]);
  });

  test.each([-1, 1.5, 1441, "5"])("cannot have a tolerance of %j", (tolerance) => {
    expect(codes(check(["1 07:00 ivo cottage"], { tolerance }))).toEqual(["invalid-value"]);
  });
});

describe("a run of wrong sightings is one mismatch", () => {
  test("for an NPC that is stuck behind a door", () => {
    const result = check(
      [
        "1 07:00 ivo cottage",
        "1 09:00 ivo cottage",
        "1 12:00 ivo cottage",
        "1 23:00 ivo cottage",
        "2 09:00 ivo cottage",
      ],
      { sightings: true },
    );
    expect(found(result)).toEqual(["log-mismatch 2", "log-mismatch 5"]);
    expect(result).toMatchObject({ valid: false, rows: 5, checked: 5, mismatches: 2, scenario: { days: 2 } });
    expect(result.issues[0]).toMatchObject({
      message:
        'On day 1 at 09:00, ivo is at "cottage" but should be at "smithy". Block "work" plans Work at "smithy" from 08:00 to 17:00. 2 sightings in a row are wrong, up to 12:00, all at "cottage".',
      severity: "error",
      npcId: "ivo",
      locationId: "smithy",
      minute: 540,
      endMinute: 721,
      related: [{ document: "contract", pointer: "/schedule/blocks/0" }],
    });
    expect(result.npcs[0].sightings[1]).toEqual({
      start: 540,
      end: 721,
      locationId: "cottage",
      absent: false,
      matches: false,
      count: 2,
      line: 2,
    });
  });

  test("for one that never resumes after rain", () => {
    const sheltering = sightingsOf(
      townclock.simulate(smithy(), { weather: [{ start: "10:00", weatherType: "Rain" }] }),
      10,
    ).filter((row) => row.at < 1000);
    expect(found(check([RAIN, ...sheltering]))).toEqual([]);
    const { issues } = check([RAIN, at(1, "12:00", { weatherType: "Cloudy" }), ...sheltering]);
    expect(issues).toMatchObject([{ code: "log-mismatch", minute: 730, endMinute: 991 }]);
    expect(issues[0].message).toContain('is at "barn" but should be on the road to "smithy"');
  });

  test("for one that ignores the rain, and it points to the rain", () => {
    expect(check([RAIN, "1 11:00 ivo smithy"]).issues[0].related[0]).toMatchObject({
      line: 1,
      message: "The weather sets in here.",
    });
  });
});

describe("one outcome must fit all of a day's sightings", () => {
  const loafer = smithy(({ schedule }) => {
    schedule.variants = [
      { variantId: "off", chance: 0.01, mode: "Overlay", blocks: [block("loaf 08:00-17:00 Idle green")] },
    ];
  });

  test("of chance, and each day has its own", () => {
    expect(found(check(["1 10:00 ivo green", "1 15:00 ivo green", "2 10:00 ivo smithy"], {}, loafer))).toEqual([]);
    expect(found(check(["1 10:00 ivo green", "1 12:00 ivo smithy", "1 15:00 ivo green"], {}, loafer))).toEqual([
      "log-mismatch 2",
    ]);
  });

  test("of jitter", () => {
    const late = smithy(({ schedule }) => Object.assign(schedule, { jitterMinutes: 30 }));
    const check0 = (...rows) => check(rows, { tolerance: 0 }, late).mismatches;
    expect([check0("1 08:29 ivo cottage"), check0("1 08:30 ivo cottage"), check0("1 08:35 ivo smithy")]).toEqual([
      0, 1, 0,
    ]);
    expect(check0("1 08:20 ivo cottage", "1 08:35 ivo smithy")).toBe(1);
  });

  test("unless the scenario pins it", () => {
    const scenario = { chances: [{ npcId: "ivo", variantId: "off", comesUp: false }] };
    expect(found(check(["1 10:00 ivo green"], { scenario }, loafer))).toEqual(["log-mismatch 1"]);
  });
});

describe("days", () => {
  const weekender = smithy((contract) => {
    contract.calendar = { dayStart: "06:00" };
    contract.schedule.blocks.push(block("dance 23:00-02:00 Leisure green", { days: ["Mon"], priority: 1 }));
  });

  test("are the calendar's, may be skipped, and run from its dayStart", () => {
    const result = check(
      ["64 01:00 ivo green", "57 13:00 ivo smithy", "57 01:00 ivo green", "58 25:00 ivo green"],
      {},
      weekender,
    );
    expect(found(result)).toEqual(["log-mismatch 4"]);
    expect(result.scenario).toEqual({ startDay: 57, days: 8 });
    expect(result.issues[0].minute).toBe(1440 + 19 * 60);
  });

  test("are limited as a scenario's are", () => {
    expect(found(check(["1 07:00 ivo cottage", "3660 07:00 ivo cottage"]))).toEqual([]);
    expect(found(check(["1 07:00 ivo cottage", "3661 07:00 ivo cottage"]))).toEqual(["limit-exceeded 2"]);
  });
});

describe("an event", () => {
  test("lasts until it is resolved, and its id may be used again", () => {
    const again = { ...WOLVES, time: "14:00" };
    const result = check([
      wolvesEnd(1, "12:00"),
      WOLVES,
      "1 11:00 ivo barn",
      "1 13:00 ivo smithy",
      again,
      { ...again, time: "14:10" },
      "1 15:00 ivo barn",
    ]);
    expect(result.issues).toEqual([]);
    expect(result.scenario.events.map(({ interruptionId, start }) => `${interruptionId} ${start}`)).toEqual([
      "wolves 10:00",
      "wolves#2 14:00",
    ]);
    expect(townclock.simulate(smithy(), result.scenario).issues).toEqual([]);
  });

  test("that is never resolved is suspect after a day", () => {
    expect(found(check([WOLVES, "2 09:00 ivo barn"]))).toEqual([]);
    expect(found(check([WOLVES, "2 11:00 ivo barn"]))).toEqual(["log-event-unresolved 1"]);
  });

  test("may say at its end that the NPC does not return", () => {
    expect(found(check([WOLVES, wolvesEnd(1, "11:00", { returnToSchedule: false }), "1 15:00 ivo barn"]))).toEqual([]);
  });

  test("for everyone may end for one", () => {
    const {
      schedule,
      npcId: _npcId,
      ...shared
    } = smithy((_, { place }) => Object.assign(place("cottage"), { exclusive: false }));
    const pair = { ...shared, npcs: ["ivo", "una"].map((npcId) => ({ npcId, schedule })) };
    const rows = [
      WOLVES,
      wolvesEnd(1, "11:00", { npcId: "una" }),
      "1 12:00 ivo barn",
      "1 12:00 una smithy",
      wolvesEnd(1, "13:00"),
      "1 14:00 ivo smithy",
    ];
    expect(found(check(rows, {}, pair))).toEqual([]);
  });

  test.each([
    [wolvesEnd(1, "11:00"), "log-row-ignored 1"],
    [at(1, "10:00", { type: "Combat" }), "interruption-id-missing 1"],
    [at(1, "10:00", { interruptionId: "wolves" }), "missing-field 1"],
    [{ ...WOLVES, time: "13:00", targetLocationId: "bran" }, "location-unknown 1"],
  ])("%j is %s", (row, issue) => {
    expect(found(check([row, "1 12:00 ivo smithy"]))).toEqual([issue]);
  });
});

describe("the story and a scenario", () => {
  const story = smithy((contract, { blocks }) => {
    contract.knownFlags = ["strike"];
    contract.variables = [{ variableId: "quest", values: [0, 10] }];
    blocks.push(
      block("picket 09:00-16:00 Idle green", { priority: 1, when: { flags: ["strike"], variables: { quest: 10 } } }),
    );
    contract.scenarios = [{ scenarioId: "wet", startDay: 3, weather: [{ start: "10:00", weatherType: "Rain" }] }];
  });

  test("the log's changes are made on top of the scenario's start", () => {
    const rows = [
      "9000 10:00 ivo smithy",
      at(9000, "11:00", { variables: { quest: 10 } }),
      "9000 12:00 ivo green",
      at(9000, "13:00", { clearFlags: "strike" }),
      "9000 14:00 ivo smithy",
    ];
    expect(found(check(rows, { scenario: { flags: ["strike"] } }, story))).toEqual([]);
    expect(found(check(rows, {}, story))).toEqual(["log-mismatch 3"]);
  });

  test("a scenario keeps its dates, wherever the log starts", () => {
    const rows = [
      "2 12:00 ivo smithy",
      "3 12:00 ivo barn",
      at(3, "13:00", { weatherType: "Fog" }),
      "3 14:00 ivo smithy",
    ];
    const result = check(rows, { scenario: "wet" }, story);
    expect(found(result)).toEqual([]);
    expect(result.scenario).toMatchObject({ startDay: 2, days: 2, weather: [{ day: 2 }, { day: 2, start: "13:00" }] });
  });

  test("an unknown flag is reported once", () => {
    const rows = [
      at(1, "01:00", { setFlags: ["strik"] }),
      at(1, "02:00", { clearFlags: ["strik"] }),
      "1 03:00 ivo cottage",
    ];
    expect(check(rows, {}, story).issues).toMatchObject([{ code: "unknown-reference", suggestion: "strike" }]);
  });

  test("with an unknown scenario nothing is checked", () => {
    expect(check(["1 03:00 ivo cottage"], { scenario: "dry" }, story)).toMatchObject({
      valid: false,
      checked: 0,
      scenario: null,
    });
  });
});

test("an unknown NPC or place is reported once, and the other rows are checked", () => {
  const result = check([
    "1 09:00 ivu smithy",
    "1 09:00 ivo smity",
    "1 10:00 ivu smithy",
    "1 10:00 ivo smity",
    "1 11:00 ivo barn",
  ]);
  expect(found(result)).toEqual(["unknown-reference 1", "unknown-reference 2", "log-mismatch 5"]);
  expect(result.issues.slice(0, 2)).toMatchObject([
    { suggestion: "ivo", pointer: "/npcId", column: 33 },
    { suggestion: "smithy", pointer: "/locationId" },
  ]);
});

test("a town's errors are reported, and its log is still checked", () => {
  const broken = smithy((_, { blocks }) => blocks.push(block("nap 12:00-13:00 Sleep cottage")));
  expect(codes(check(["1 09:00 ivo barn"], {}, broken))).toEqual(["blocks-overlap", "log-mismatch"]);
  expect(check(["1 09:00 ivo barn"], {}, "{")).toMatchObject({ valid: false, checked: 0, exhaustive: false });
});

describe("the day's weather, for variants", () => {
  const idler = smithy(({ schedule }) => {
    const blocks = [block("loaf 08:00-17:00 Idle barn")];
    schedule.variants = [{ variantId: "wet", when: { weather: ["Fog"] }, mode: "Overlay", blocks }];
  });
  const FOG_SETS_IN = [at(1, "00:00", { weatherType: "Cloudy" }), at(1, "10:00", { weatherType: "Fog" })];
  const foundIn = (...rows) => found(check([...FOG_SETS_IN, ...rows], {}, idler));

  test("is the longest or, as in a live run, the first, but the same all through a log", () => {
    expect(foundIn("1 09:00 ivo barn", "1 12:00 ivo barn")).toEqual([]);
    expect(foundIn("1 09:00 ivo smithy", "1 12:00 ivo smithy")).toEqual([]);
    expect(foundIn("1 09:00 ivo smithy", "1 12:00 ivo barn")).toEqual(["log-mismatch 3"]);
  });

  test("may be stated", () => {
    expect(foundIn(at(1, "00:00", { dayWeather: "Fog" }), "1 09:00 ivo smithy")).toEqual(["log-mismatch 4"]);
    expect(foundIn(at(1, "00:00", { dayWeather: "None" }), "1 09:00 ivo barn")).toEqual(["log-mismatch 4"]);
  });
});

describe("a row", () => {
  const WORKING = "1 13:00 ivo smithy";
  const inState = { ...WOLVES, npcId: "ivo", locationId: "smithy", state: "Interrupted" };

  test.each([
    ["of the story is no sighting for naming an NPC", [at(1, "10:00", { npcId: "ivo", setFlags: ["a"] })]],
    ["may be labelled with a type", [at(1, "10:00", { type: "weather", weatherType: "Fog" })]],
    ["may end the weather", [RAIN, at(1, "11:00", { weatherType: "None" })]],
    [
      "may have 0 and 1 for booleans",
      [{ ...WOLVES, resolved: 0 }, "1 11:00 ivo barn", wolvesEnd(1, "12:00", { resolved: 1 })],
    ],
    ["with a state starts an event that another ends", [inState, "1 11:00 ivo barn", wolvesEnd(1, "12:00")]],
    ["with a state starts none that nothing ends", [inState]],
  ])("%s", (_name, rows) => {
    const result = check([...rows, WORKING]);
    expect(found(result)).toEqual([]);
    expect(townclock.simulate(smithy(), result.scenario).issues).toEqual([]);
  });

  test("with its place under another key gets a hint", () => {
    expect(check([at(1, "10:00", { npcId: "ivo", place: "smithy" })]).issues).toMatchObject([
      { code: "missing-field", message: expect.stringContaining('"place"') },
    ]);
  });

  test("may end a scenario's event early", () => {
    const scenario = {
      events: [{ interruptionId: "wolves", type: "Combat", targetLocationId: "barn", start: "09:00", end: "16:00" }],
    };
    expect(found(check(["1 10:00 ivo barn", wolvesEnd(1, "12:00", { npcId: "ivo" }), WORKING], { scenario }))).toEqual(
      [],
    );
  });
});

test("with a scenario that has no dates, the run starts on the day before the log", () => {
  const scenario = { startDay: 1, jitter: [{ shift: "None" }] };
  const startOf = (day) => check([`${day} 10:00 ivo smithy`], { scenario }).scenario.startDay ?? 1;
  expect([1, 2, 4000].map(startOf)).toEqual([1, 1, 3999]);
});
