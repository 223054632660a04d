import { describe, expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { findings, smithy } from "../../support/smithy.js";

/** A contract that uses most kinds of record, with `value` at `pointer`. */
function withValue(pointer, value) {
  const { npcId, schedule, ...town } = smithy();
  schedule.variants = [{ variantId: "rest", when: { days: ["Sun"] }, blocks: structuredClone(schedule.blocks) }];
  const contract = {
    calendar: { dayStart: "04:00" },
    ...town,
    weatherRules: [{ ruleId: "wet", response: "SeekShelter", targetLocationId: "barn" }],
    npcs: [{ npcId, schedule }],
    scenarios: [
      {
        scenarioId: "raid",
        variants: { ivo: ["rest"] },
        weather: [{ weatherType: "Fog" }],
        events: [
          {
            interruptionId: "wolf",
            type: "Combat",
            npcId: "ivo",
            start: "09:00",
            end: "10:00",
            targetLocationId: "barn",
          },
        ],
      },
    ],
    expectations: [{ expectationId: "open", locationId: "smithy", npcId: "ivo", start: "09:00", end: "10:00" }],
  };
  const keys = pointer.split("/").slice(1);
  if (keys.length) keys.slice(0, -1).reduce((at, key) => at[key], contract)[keys.at(-1)] = value;
  return contract;
}

const BLOCK = "/npcs/0/schedule/blocks/0";

test.each([
  ["/formatVersion", 2, "unsupported-version", /later format.*Upgrade/],
  [`${BLOCK}/start`, 800, "invalid-value", /"startHour" or "startMinute"/],
  [`${BLOCK}/start`, "8:60", "invalid-value", /minutes are from 00 to 59/],
  [`${BLOCK}/start`, "13:00 pm", "invalid-value", /from 1 to 12/],
  [`${BLOCK}/start`, "08:00:30", "invalid-value", /whole minutes/],
  [`${BLOCK}/start`, "48:00", "invalid-value", /before 48:00/],
  [`${BLOCK}/end`, "08:00", "invalid-value", /same as the start.*"00:00" to "24:00"/],
  [`${BLOCK}/end`, "32:01", "invalid-value", /more than 24 hours/],
  [`${BLOCK}/activity`, "Wrok", "invalid-value", /Did you mean "Work"/],
  [`${BLOCK}/days`, "Thrusday", "invalid-value", /Did you mean "Thursday"/],
  [`${BLOCK}/locationId`, "Smithy", "location-unknown", /"smithy", which differs only in letter case/],
  [`${BLOCK}/prioity`, 1, "unknown-key", /Did you mean "priority"/],
  [`${BLOCK}/colour`, "red", "unknown-key", /use one of blockId, start/],
  ["/npcs/0/schedule/blocks/1/blockId", "work", "duplicate-id", /Another block/],
  ["/npcs/0/schedule/variants/0/chance", "0,5", "invalid-value", /decimal point/],
  ["/npcs/0/schedule/variants/0/chance", 50, "invalid-value", /from 0 to 1/],
  ["/npcs/0/schedule/variants/0/when/dates", 29, "invalid-value", /from 1 to 28/],
  ["/npcs/0/schedule/variants/0/when/seasons", [], "empty-condition", /never holds/],
  ["/routes/0/minutes", 0, "invalid-value", /at least 1/],
  ["/routes/0/to", "cros", "unknown-reference", /Did you mean "cross"/],
  ["/expectations/0/locationId", "cross", "unknown-reference", /no location "cross"/],
  ["/expectations/0/npcId", "iva", "unknown-reference", /Did you mean "ivo"/],
  ["/scenarios/0/variants/ivo/0", "rets", "unknown-reference", /Did you mean "rest"/],
  ["/scenarios/0/weather/0/day", 2, "invalid-value", /only 1 day\./],
  ["/scenarios/0/events/0/end", "09:00", "invalid-value", /endDay/],
])("%s as %j is %s", (pointer, value, code, message) => {
  const npcId = /^\/npcs|\/ivo\//.test(pointer) ? "ivo" : null;
  expect(townclock.validate(withValue(pointer, value)).issues).toMatchObject([
    { code, pointer, npcId, message: expect.stringMatching(message) },
  ]);
});

describe("one fault causes no other issues", () => {
  const pointersOf = (value, pointer = "") =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [`${pointer}/${key}`, ...pointersOf(value[key], `${pointer}/${key}`)])
      : [];
  const pointers = pointersOf(withValue(""));

  test("when any one value is of the wrong type", () => {
    expect(findings(townclock.validate(withValue("")))).toEqual([]);
    const found = pointers.map((pointer) => findings(townclock.validate(withValue(pointer, 0.5))));
    expect(found).toEqual(pointers.map((pointer) => [`invalid-value ${pointer}`]));
  });

  test("when any one required field is missing", () => {
    const results = pointers.map((pointer) => [pointer, findings(townclock.validate(withValue(pointer, undefined)))]);
    const missing = results.filter(([, found]) => found.some((finding) => finding.startsWith("missing-field")));
    expect(missing.length).toBeGreaterThan(50);
    expect(missing).toEqual(missing.map(([pointer]) => [pointer, [`missing-field ${pointer.replace(/\/\w+$/, "")}`]]));
  });
});

test("independent faults come in one run, in file order, with the other place involved", () => {
  const contract = smithy(({ routes, schedule }, { blocks, place }) => {
    routes[4].minutes = "soon";
    blocks[1].start = "16:00";
    blocks[2].locationId = "cotage";
    place("barn").colour = "red";
    schedule.blocks.push({ ...blocks[0], priority: 1 });
  });
  const { issues } = townclock.validate(JSON.stringify(contract, null, 1));
  expect(issues.map(({ code, related }) => [code, ...related.map(({ pointer }) => pointer)])).toEqual([
    ["unknown-key"],
    ["invalid-value"],
    ["blocks-overlap", "/schedule/blocks/0/end"],
    ["location-unknown"],
    ["duplicate-id", "/schedule/blocks/0/blockId"],
  ]);
});

test("an unknown scenario is named with those that exist", () => {
  expect(townclock.simulate(withValue(""), "riad")).toMatchObject({
    npcs: [],
    issues: [{ code: "unknown-reference", suggestion: "raid" }],
  });
});

test("values that JSON cannot hold come back as issues", () => {
  const loop = { npcs: [] };
  loop.notes = loop;
  for (const input of [loop, undefined, null, () => {}, { npcs: [], day: Number.NaN }])
    expect(townclock.validate(input).valid).toBe(false);
});

describe("ignore", () => {
  const withGap = (...ignore) =>
    smithy((contract, { blocks }) => {
      blocks[0].end = "16:00";
      contract.ignore = ignore.map((entry) => ({ code: "schedule-gap", reason: "He dawdles.", ...entry }));
    });

  test.each([
    [{}, []],
    [{ npcId: "ivo" }, []],
    [{ pointer: "/schedule/blocks/0" }, []],
    [{ pointer: "/schedule/blocks/0/end" }, []],
    [{ pointer: "/schedule/blocks/1" }, ["schedule-gap", "ignore-unused"]],
    [{ pointer: "/schedule/block" }, ["schedule-gap", "ignore-unused"]],
    [{ npcId: "una" }, ["schedule-gap", "ignore-unused"]],
    [{ code: "no-shelter" }, ["schedule-gap", "ignore-unused"]],
    [{ code: "over-capacity" }, ["schedule-gap"]],
    [{ code: "no-route" }, ["schedule-gap", "invalid-value"]],
    [{ pointer: "schedule" }, ["schedule-gap", "invalid-value"]],
    [{ reason: null }, ["missing-field"]],
  ])("with %j leaves %j", (entry, expected) => {
    expect(codes(townclock.validate(withGap(entry)))).toEqual(expected);
  });

  test("silences a run's warnings", () => {
    const expectations = [{ expectationId: "open", locationId: "barn", start: "09:00", end: "10:00" }];
    expect(codes(townclock.simulate({ ...withGap({}), expectations }))).toEqual(["expectation-failed"]);
    expect(codes(townclock.simulate({ ...withGap({}, { code: "expectation-failed" }), expectations }))).toEqual([]);
  });

  test("holds for a request that gets no answer", () => {
    expect(codes(townclock.evaluateSchedule({ ...withGap({ code: "unknown-key" }), colour: "red" }))).toEqual([
      "missing-field",
    ]);
  });
});
