import { expect, test } from "vitest";
import { townclock } from "../support/engine.js";
import { findings, smithy } from "../support/smithy.js";

const YARD = { area: "Yard", rows: ["###+#", "#...#", "", "  ##"] };
const PATH = JSON.parse(
  '[{ "area": "Yard", "points": [[1, 1], [3, 1], [3, 0]] }, { "area": "Shed", "points": [[0.5, 2]] }]',
);

const townWith = (floorPlans, path = PATH) =>
  smithy((contract) => {
    contract.floorPlans = floorPlans;
    contract.routes[0].path = path;
  });

test("describe gives floor plans and paths as they were written", () => {
  const { issues, floorPlans, routes } = townclock.describe(townWith([YARD]));
  expect(issues).toEqual([]);
  expect(floorPlans).toEqual([YARD]);
  expect(routes.slice(0, 2).map(({ path }) => path)).toEqual([PATH, []]);
});

test("a path's points take any spelling of a position", () => {
  const path = { Area: "Yard", Points: [{ x: 1, y: 2 }, "(X=3.0,Y=2.0,Z=0.0)"] };
  const [leg] = townclock.describe(townWith([YARD], path)).routes[0].path;
  expect(leg.points.join(" ")).toBe("1,2 3,2");
});

test("parts add their plans to the town's, and a bundle keeps them", () => {
  const { routes, ...root } = townWith([YARD]);
  const shed = { area: "Shed", rows: ["+."] };
  const parts = [
    { path: "town.json", content: JSON.stringify({ ...root, include: ["map.json"] }) },
    { path: "map.json", content: JSON.stringify({ floorPlans: [shed], routes }) },
  ];
  const bundle = JSON.parse(townclock.bundle(parts).contract);
  for (const town of [townclock.describe(parts), bundle]) {
    expect(town.floorPlans).toEqual([YARD, shed]);
    expect(town.routes[0].path).toEqual(PATH);
  }
});

test("they change nobody's day", () => {
  expect(townclock.simulate(townWith([YARD])).npcs).toEqual(townclock.simulate(smithy()).npcs);
  expect(townclock.diff(smithy(), townWith([YARD])).changes).toEqual([]);
});

test.each([
  ["a strange tile", ["##", "#é#", "xx"], "invalid-value /floorPlans/0/rows", 'The tile at [1, 1] is "é".'],
  ["a row that is not text", ["##", 7], "invalid-value /floorPlans/0/rows/1", "must be text"],
  ["no rows", undefined, "missing-field /floorPlans/0", '"rows" is missing'],
  ["too long a row", [".", ".".repeat(4097)], "limit-exceeded /floorPlans/0/rows", "y = 1 is longer"],
  ["too many rows", Array(4097).fill("."), "limit-exceeded /floorPlans/0/rows", "4097 rows"],
])("a plan with %s gets one issue, and is left out", (_, rows, finding, words) => {
  const result = townclock.describe(townWith([{ area: "Shed", rows }, YARD]));
  expect(findings(result)).toEqual([finding]);
  expect(result.issues[0].message).toContain(words);
  expect(result.floorPlans).toEqual([YARD]);
});

test("a plan may be as large as the limit", () => {
  const rows = [".".repeat(4096), ...Array(4095).fill("#")];
  expect(townclock.validate(townWith([{ area: "Moor", rows }])).issues).toEqual([]);
});

test("an area has one plan", () => {
  expect(findings(townclock.validate(townWith([YARD, YARD])))).toEqual(["duplicate-id /floorPlans/1/area"]);
});

test.each([
  ["no points", { area: "Shed", points: [] }, "invalid-value /routes/0/path/1/points"],
  ["half a point", { area: "Shed", points: [[1]] }, "invalid-value /routes/0/path/1/points/0"],
  ["no area", { points: [[1, 1]] }, "missing-field /routes/0/path/1"],
])("a leg with %s costs the route its path, and nothing else", (_, leg, finding) => {
  const result = townclock.describe(townWith([YARD], [PATH[0], leg]));
  expect(findings(result)).toEqual([finding]);
  expect(result.routes[0]).toEqual(townclock.describe(smithy()).routes[0]);
});
