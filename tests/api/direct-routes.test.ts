import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";

const ROUTES = [
  { from: "home", to: "well", minutes: 5 },
  { from: "well", to: "mill", minutes: 5 },
  { from: "home", to: "mill", minutes: 40, oneWay: true },
];

/** A day at home, at the mill from 08:00, and at home again from 12:00. */
function town(more, atMill = {}) {
  const blocks = [
    { start: "00:00", activity: "Idle", locationId: "home" },
    { start: "08:00", activity: "Idle", locationId: "mill", ...atMill },
    { start: "12:00", activity: "Idle", locationId: "home" },
  ];
  const locations = ["home", "well", "mill"].map((locationId) => ({ locationId, bindingType: "Custom" }));
  return {
    locations,
    routes: ROUTES,
    weatherRules: [],
    npcs: [{ npcId: "ada", schedule: { blocks } }],
    ...more,
  };
}

function walks(more, atMill) {
  const { issues, npcs } = townclock.simulate(town(more, atMill));
  expect(issues).toEqual([]);
  return npcs[0].timeline.filter(({ moving }) => moving).map(({ start, end }) => [start, end - start]);
}

test("with direct routes, an NPC takes the one route, or else arrives at once", () => {
  expect(walks({})).toEqual([
    [480, 10],
    [720, 10],
  ]);
  expect(walks({ directRoutes: true })).toEqual([[480, 40]]);
});

test("a block that teleports takes no walk, and no early start", () => {
  expect(walks({}, { teleport: true, arriveBy: true })).toEqual([[720, 10]]);
});

test.each([
  ["directRoutes", town({ directRoutes: true })],
  ["teleport", town({}, { teleport: true })],
])("diff sees a change in %s alone, either way", (_, changed) => {
  const found = { valid: true, exhaustive: true, changed: true, changes: [{ npcId: "ada" }] };
  expect(townclock.diff(town(), changed)).toMatchObject(found);
  expect(townclock.diff(changed, town())).toMatchObject(found);
  expect(townclock.diff(changed, changed).changed).toBe(false);
});
