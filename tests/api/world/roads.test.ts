import { expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { findings, route, segmentOf, smithy, timelineLines } from "../../support/smithy.js";

const set = Object.assign;
/** The road to the smithy has these closures. */
const closed = (closures, edit = () => {}) =>
  smithy((contract, parts) => {
    contract.routes[1].closed = closures;
    edit(contract, parts);
  });
const GATE = [{ start: "20:00", end: "09:00" }];
const addLane = ({ routes }) => routes.push(route("barn 30 smithy"));

test("with no open way an NPC waits, and a run says where and for how long", () => {
  expect(timelineLines(closed(GATE), {}).slice(1, 4)).toEqual([
    "08:00 Scheduled cottage",
    "09:00 Scheduled >smithy",
    "09:30 Scheduled smithy",
  ]);
  const { issues, closures } = townclock.simulate(closed(GATE));
  expect(issues).toMatchObject([
    {
      code: "route-closed",
      pointer: "/routes/1/closed",
      npcId: "ivo",
      minute: 480,
      endMinute: 540,
      locationId: "cottage",
    },
  ]);
  expect(closures).toEqual([
    { start: 0, end: 540, index: 1, from: "smithy", to: "cross" },
    { start: 1200, end: 1440, index: 1, from: "smithy", to: "cross" },
  ]);
  expect(codes(townclock.validate(closed(GATE)))).toEqual([]);
});

test("a route that closes ahead turns the NPC at the next place, in a new segment", () => {
  const contract = closed([{ start: "08:05", end: "12:00" }], addLane);
  const turned = segmentOf(contract, {}, "08:05");
  expect(turned).toMatchObject({ start: 485, end: 525, reason: expect.stringContaining("goes round a closed route") });
  expect(turned.legs.map(({ to, travelled }) => `${to} ${travelled}`)).toEqual(["cross 5", "barn 0", "smithy 0"]);
});

test("a closure somewhere else does not split a walk", () => {
  const contract = smithy(({ routes }) => set(routes[2], { closed: [{ start: "08:05", end: "08:10" }] }));
  expect(segmentOf(contract, {}, "08:07")).toMatchObject({ start: 480, end: 510 });
});

test("a game is told when the weather changes an arrival, and the NPC is where it had got to", () => {
  const contract = closed([{ when: { weather: ["Fog"] } }], addLane);
  const { run } = townclock.open(contract).town.start({ weather: [{ weatherType: "Fog" }] });
  run.advance(492);
  expect(run.setWeather({ weatherType: "Cloudy" }).commands).toMatchObject([{ kind: "Travel", arrivalMinute: 520 }]);
  expect(run.state("ivo").legs[0]).toEqual({ from: "cross", to: "barn", minutes: 5, travelled: 2 });
});

test("the path evaluator heeds closures only at a time, and the NPC's speed", () => {
  const path = (fields) =>
    townclock.evaluatePath({ ...closed(GATE), currentLocationId: "cottage", targetLocationId: "smithy", ...fields });
  expect([path().minutes, path({ time: "10:00", speed: 0.3 }).minutes]).toEqual([30, 101]);
  expect(path({ time: "08:00" })).toMatchObject({ valid: true, path: null, issues: [{ code: "route-closed" }] });
});

test.each([
  [0.1, 300],
  [0.7, 44],
  [3, 11],
  [100, 2],
])("at a speed of %s each route is rounded up by itself", (speed, minutes) => {
  expect(
    segmentOf(
      smithy((c) => set(c, { speed })),
      {},
      "08:00",
    ).end,
  ).toBe(480 + minutes);
});

test("validate allows for a slow walker, and refuses a speed of 0", () => {
  expect(codes(townclock.validate(smithy((c) => set(c, { speed: 0.08 }))))).toEqual(["travel-too-long"]);
  expect(findings(townclock.validate(smithy((c) => set(c, { speed: 0 }))))).toEqual(["invalid-value /speed"]);
});

const measured = (unitsPerMinute, position) =>
  smithy((contract, { place }) => {
    set(contract, { unitsPerMinute });
    set(contract.waypoints[0], { position: [0, 0] });
    set(place("smithy"), { position });
    delete contract.routes[1].minutes;
  });

test.each([
  [2, [30, 40], 25],
  [3, [30, 40], 17],
  [0.1, [0, 3], 30],
  [5, [0, 0], 1],
])("at %s units a minute, a route to %j takes %s", (pace, position, minutes) => {
  expect(townclock.describe(measured(pace, position))).toMatchObject({ issues: [], routes: { 1: { minutes } } });
});

test.each([
  [undefined, [1, 1], "missing-field /routes/1"],
  [2, undefined, "missing-field /routes/1"],
  [0, [1, 1], "invalid-value /unitsPerMinute"],
  [1, [1e200, 0], "limit-exceeded /routes/1"],
])("a route that cannot be measured is one issue (%s, %j)", (pace, position, finding) => {
  expect(findings(townclock.validate(measured(pace, position)))).toEqual([finding]);
});

test("a path through an unavailable location is a warning, until its routes say when they close", () => {
  const ruin = (closures) =>
    closed(closures, (c) =>
      set(c, {
        waypoints: [],
        locations: [...c.locations, { locationId: "cross", bindingType: "Custom", available: false }],
      }),
    );
  expect(townclock.validate(ruin([])).issues).toMatchObject([
    { code: "path-through-unavailable", message: expect.stringContaining('"closed"') },
  ]);
  expect(codes(townclock.validate(ruin(GATE)))).toEqual([]);
});

test("an NPC whose way on is shut while it walks is said to wait only once it has stopped", () => {
  const contract = closed([{ start: "08:05", end: "09:00" }]);
  expect(["08:07", "08:15"].map((time) => segmentOf(contract, {}, time).reason.split(", ").at(-1))).toEqual([
    "so it will wait.",
    "so it waits.",
  ]);
});
