import { expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { block, findings, route } from "../../support/smithy.js";

const day = (npcId, start, fields) => ({
  npcId,
  tags: ["guard"],
  blocks: [block(`watch ${start}-18:00 Patrol gate`), block(`bed 18:00-${start} Sleep @home`)],
  ...fields,
});

/** Ada and Bo walk to the gate through the hall. All but the gate is in the keep, and indoors. */
const keep = (expectation, bo) => ({
  locations: [
    { locationId: "loft", bindingType: "Home", ownerNpcId: "ada", area: "keep" },
    { locationId: "cell", bindingType: "Home", ownerNpcId: "bo", area: "keep" },
    { locationId: "hall", bindingType: "Custom", indoor: true, area: "keep" },
    { locationId: "gate", bindingType: "Outdoor" },
  ],
  routes: ["loft 5 hall", "cell 5 hall", "hall 10 gate"].map(route),
  npcs: [day("ada", "08:00"), day("bo", "09:00", bo), { npcId: "statue" }],
  expectations: [{ expectationId: "x", ...expectation }],
});
const breaches = (contract, scenario) =>
  townclock
    .simulate(contract, scenario)
    .expectations.filter(({ kept }) => !kept)
    .map(({ start, end, npcIds }) => [start, end, ...npcIds].join(" "));

test.each([
  [{ npcId: "ada", indoor: true }, ["485 1090 ada"]],
  [{ npcId: "ada", area: "keep" }, ["485 1090 ada"]],
  [{ npcTag: "guard", indoor: false, maxCount: 1 }, ["545 1090 ada bo"]],
  [{ indoor: false, maxCount: 0, end: "10:00" }, ["485 545 ada", "545 600 ada bo"]],
  [
    { npcTag: "guard", locationId: "gate", activities: ["Patrol"], minCount: 2, start: "09:00", end: "18:00" },
    ["540 555 bo"],
  ],
  [{ locationId: "@home", every: true, start: "18:00", end: "08:30" }, ["480 510 ada", "1080 1095 ada bo"]],
  [{ locationIds: ["loft", "gate"], npcId: "ada", end: "12:00" }, ["480 495 ada"]],
  [{ npcIds: ["ada", "bo"], apart: true, start: "06:00", end: "12:00" }, ["360 485 ada bo", "555 720 ada bo"]],
  [{ npcIds: ["ada", "bo"], together: true, start: "09:00", end: "12:00" }, ["540 555 bo"]],
  [{ activities: ["Sleep"], minMinutes: 826 }, ["0 1440 ada"]],
  [{ activities: ["Sleep"], minMinutes: 825 }, []],
  [{ moving: true, maxMinutes: 29 }, ["0 1440 ada bo"]],
])("%j is broken in %j", (expectation, expected) => {
  expect(breaches(keep(expectation))).toEqual(expected);
});

test("a window that the run cuts short is judged by its maximum alone", () => {
  const night = { activities: ["Sleep"], start: "20:00", end: "08:00" };
  expect(breaches(keep({ ...night, minMinutes: 721 }), { days: 2 })).toEqual(["1200 1920 ada bo"]);
  expect(breaches(keep({ ...night, maxMinutes: 300 }))).toEqual(["0 480 ada bo"]);
});

test("one who is away is let off every and minMinutes, but misses a meeting", () => {
  const away = { presentWhen: { days: ["Sun"] } };
  expect(breaches(keep({ locationId: "gate", every: true, start: "12:00", end: "13:00" }, away))).toEqual([]);
  expect(breaches(keep({ activities: ["Sleep"], minMinutes: 60 }, away))).toEqual([]);
  expect(breaches(keep({ together: true, start: "12:00", end: "13:00" }, away))).toEqual(["720 780 bo"]);
});

test("the story is that of each minute", () => {
  const contract = keep({ npcId: "ada", indoor: true, when: { flags: ["plague"] } });
  expect(breaches(contract, { changes: [{ start: "12:00", setFlags: ["plague"] }] })).toEqual(["720 1090 ada"]);
});

test("each NPC that breaks it by itself is reported, so that one can be excused", () => {
  const contract = keep({ moving: true, maxMinutes: 29 });
  const blamed = (ignore) => townclock.simulate({ ...contract, ignore }, { days: 2 }).issues.map(({ npcId }) => npcId);
  expect(blamed([])).toEqual(["ada", "bo"]);
  expect(blamed([{ code: "expectation-failed", npcId: "ada", reason: "She likes walking." }])).toEqual(["bo"]);
});

test("the order of the NPCs gains and cures no issue", () => {
  const contract = { ...keep({ apart: true }), scenarios: [{ scenarioId: "plain" }] };
  expect(codes(townclock.verify(contract))).toEqual(["expectation-failed"]);
  expect(townclock.diff(contract, { ...contract, npcs: contract.npcs.toReversed() })).toMatchObject({
    issuesGained: [],
    issuesCured: [],
  });
});

test("a name must mean something to each NPC that has to be there", () => {
  const check = (test) =>
    findings(townclock.validate(keep({ locationId: "@post", ...test }, { places: { post: "gate" } })));
  expect([check({ every: true }), check({ minCount: 1 })]).toEqual([["location-unknown /npcs/0/npcId"], []]);
});

test("a failure names who, when and why", () => {
  const message = (expectation) => townclock.simulate(keep(expectation)).issues.map((issue) => issue.message);
  expect(message({ npcTag: "guard", indoor: false, maxCount: 0, end: "08:30" })).toEqual([
    'Expectation "x" fails: ada is outdoors on Mon, Spring 1 from 08:05 to 08:30. At 08:05 ada is on the way to "gate", for block "watch".',
  ]);
  expect(message({ activities: ["Sleep"], minMinutes: 840 })).toEqual([
    'Expectation "x" fails: ada is doing Sleep for 825 minutes, 15 fewer than needed, on Mon, Spring 1.',
  ]);
});

test.each([
  [{ npcTag: "gaurd", indoor: true }, "unknown-reference /expectations/0/npcTag"],
  [{ area: "kept" }, "unknown-reference /expectations/0/area"],
  [{ npcIds: ["ada", "boo"], apart: true }, "unknown-reference /expectations/0/npcIds/1"],
  [{ locationIds: ["gate", "@post"] }, "unknown-reference /expectations/0/locationIds/1"],
  [{ npcIds: ["ada", "ada"], apart: true }, "duplicate-id /expectations/0/npcIds/1"],
  [{ npcId: "ada", npcTag: "guard" }, "invalid-value /expectations/0"],
  [{ npcId: "ada", apart: true }, "invalid-value /expectations/0"],
  [{ every: true, maxCount: 1 }, "invalid-value /expectations/0"],
  [{ minCount: 3, maxCount: 2 }, "invalid-value /expectations/0"],
  [{ activities: [] }, "invalid-value /expectations/0"],

  [{ start: "08:00" }, "missing-field /expectations/0"],
])("%j is one issue, and is not played", (expectation, finding) => {
  const result = townclock.simulate(keep(expectation));
  expect([findings(result), result.expectations]).toEqual([[finding], []]);
});

test.each([
  { minMinutes: 61, start: "08:00", end: "09:00" },
  { locationId: "gate", moving: true },
])("%j can never be kept", (expectation) => {
  expect(findings(townclock.validate(keep(expectation)))).toEqual(["empty-condition /expectations/0"]);
});

test("verify and diff cover an expectation that names no place", () => {
  const contract = keep({ moving: true, maxMinutes: 900 });
  for (const result of [townclock.verify(contract), townclock.diff(contract, contract)]) {
    expect(result).toMatchObject({ exhaustive: true, notCovered: [] });
    expect(codes(result)).toEqual([]);
  }
});
