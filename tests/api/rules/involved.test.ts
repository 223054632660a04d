import { describe, expect, test } from "vitest";
import { townclock } from "../../support/engine.js";
import { block, smithy } from "../../support/smithy.js";
import { clock } from "../../support/time.js";

const visitor = (npcId, from, to) => ({
  npcId,
  schedule: { blocks: [block(`in ${from}-${to} Idle inn`), block(`out ${to}-${from} Idle hut`)] },
});

const town = ({ capacity, expectations = [] }) => ({
  locations: [
    { locationId: "hut", bindingType: "Home" },
    { locationId: "inn", bindingType: "Custom", capacity },
  ],
  npcs: [
    visitor("ada", "09:00", "12:00"),
    visitor("ben", "10:00", "13:00"),
    visitor("cy", "11:00", "14:00"),
    visitor("di", "16:00", "17:00"),
  ],
  expectations,
});

const summary = ({ code, npcIds, locationId, minute, endMinute }) =>
  `${code} [${npcIds}] ${locationId} ${clock(minute)}-${endMinute === null ? "?" : clock(endMinute)}`;

describe("an issue says who is involved, where and until when", () => {
  test("a crowd lasts until there is room, and takes in those who join it", () => {
    expect(townclock.simulate(town({ capacity: 1 })).issues.map(summary)).toEqual([
      "over-capacity [ada,ben,cy] inn 10:00-13:00",
    ]);
  });

  test("verify and diff give the crowd too", () => {
    const crowd = ["over-capacity [ada,ben,cy] inn 11:00-12:00"];
    expect(townclock.verify(town({ capacity: 2 })).issues.map(summary)).toEqual(crowd);
    expect(townclock.diff(town({}), town({ capacity: 2 })).issuesGained.map(summary)).toEqual(crowd);
  });

  test.each([
    [{ npcId: "ben" }, "expectation-failed [ben] inn 13:00-17:00"],
    [{}, "expectation-failed [cy,di] inn 14:00-16:00"],
  ])("an expectation of %j", (who, expected) => {
    const expectations = [{ expectationId: "open", locationId: "inn", start: "12:00", end: "17:00", ...who }];
    for (const check of [townclock.simulate, townclock.verify])
      expect(check(town({ expectations })).issues.map(summary)).toEqual([expected]);
  });

  test.each([
    ["work 08:00-16:00 Work smithy", "schedule-gap [ivo] null 16:00-17:00"],
    ["work 08:00-17:30 Work smithy", "blocks-overlap [ivo] null 17:00-17:30"],
  ])("a plan with %s", (line, expected) => {
    const contract = smithy((_, { blocks }) => blocks.splice(0, 1, block(line)));
    expect(townclock.validate(contract).issues.map(summary)).toEqual([expected]);
  });

  test("a walk that is too long", () => {
    const contract = smithy((_, { blocks }) =>
      blocks.splice(0, 1, block("work 08:00-08:20 Work smithy"), block("rest 08:20-17:00 Idle green")),
    );
    for (const check of [townclock.validate, townclock.verify])
      expect(check(contract).issues.map(summary)).toEqual(["travel-too-long [ivo] smithy 08:00-08:20"]);
  });

  test("a fault of the text involves nobody", () => {
    expect(townclock.validate("{").issues).toMatchObject([{ npcIds: [], locationId: null, endMinute: null }]);
  });
});
