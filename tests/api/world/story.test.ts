import { expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { block, findings, segmentOf, smithy, timelineLines } from "../../support/smithy.js";

const set = Object.assign;
const QUEST = { variableId: "quest", values: [0, 10, 20, "done"] };

/** Ivo is on the green from noon to one if `when` holds. */
const story = (when, edit = () => {}) =>
  smithy((contract, parts) => {
    contract.variables = [structuredClone(QUEST)];
    parts.blocks.push(block("errand 12:00-13:00 Leisure green", { priority: 1, when }));
    edit(contract, parts);
  });
const runsErrand = (contract, scenario) => segmentOf(contract, scenario, "12:30").blockId === "errand";

test.each([
  [0, undefined, true],
  [10, undefined, false],
  [10, 10, true],
  ["10", 10.0, true],
  [[10, "done"], "Done", true],
  [[10, "done"], 20, false],
  [{ min: 10, max: 20 }, 20, true],
  [{ min: 10 }, 0, false],
  [{ max: 10 }, "done", false],
])("a test of %j on the value %j is %s", (asked, quest, holds) => {
  const contract = story({ variables: { quest: asked } });
  expect(townclock.simulate(contract, { variables: { quest } }).issues).toEqual([]);
  expect(runsErrand(contract, { variables: { quest } })).toBe(holds);
});

test("anyOf needs one of its conditions, and the rest of the when too", () => {
  const contract = story({ days: ["Mon"], anyOf: [{ flags: ["lost"] }, { anyOf: [{ variables: { quest: 10 } }] }] });
  const scenarios = [{}, { flags: ["lost"] }, { variables: { quest: 10 } }, { flags: ["lost"], startDay: 2 }];
  expect(scenarios.map((scenario) => runsErrand(contract, scenario))).toEqual([false, true, true, false]);
  expect(segmentOf(contract, scenarios[1], "12:30").reason).toContain(
    'which happens on Mon and either with flag "lost" or while "quest" is 10, plans',
  );
});

const WHEN = "/schedule/blocks/3/when";
test.each([
  [{ variables: { qest: 10 } }, `unknown-reference ${WHEN}/variables/qest`],
  [{ variables: { quest: [10, 15] } }, `unknown-reference ${WHEN}/variables/quest/1`],
  [{ anyOf: [{ variables: { quest: "dome" } }] }, `unknown-reference ${WHEN}/anyOf/0/variables/quest`],
  [{ variables: { quest: true } }, `invalid-value ${WHEN}/variables/quest`],
  [{ variables: { quest: { least: 10 } } }, `invalid-value ${WHEN}/variables/quest/least`],
  [{ variables: ["quest"] }, `invalid-value ${WHEN}/variables`],
  [{ variables: { quest: { min: 11, max: 19 } } }, `empty-condition ${WHEN}/variables/quest`],
  [{ anyOf: [] }, `empty-condition ${WHEN}/anyOf`],
])("the condition %j is one issue, and never holds", (when, finding) => {
  expect(findings(townclock.validate(story(when)))).toEqual([finding]);
  expect(runsErrand(story(when), { variables: { quest: 10 } })).toBe(false);
});

test("an unknown key says that the condition is wider for it", () => {
  const [issue] = townclock.validate(story({ quest: 10 })).issues;
  expect(issue).toMatchObject({ code: "unknown-key", message: expect.stringContaining("wider") });
});

test.each([
  [[QUEST, QUEST], "duplicate-id /variables/1/variableId"],
  [[{ variableId: "quest", values: [10, "10.0"] }], "duplicate-id /variables/0/values/1"],
  [[{ variableId: "quest", values: [] }], "invalid-value /variables/0/values"],
  [[{ values: [10] }], "missing-field /variables/0"],
])("the declarations %j are one issue", (variables, finding) => {
  const contract = story({ variables: { quest: 10 } }, (c) => set(c, { variables }));
  expect(findings(townclock.validate(contract))).toEqual([finding]);
});

test("variables may be declared under their ids", () => {
  const contract = story({ variables: { quest: 10 } }, (c) => set(c, { variables: { quest: QUEST.values } }));
  expect(townclock.describe(contract)).toMatchObject({ issues: [], variables: [QUEST] });
});

test("a request gives values as variableValues, or as variables beside an included declaration", () => {
  const contract = story({ variables: { quest: 10 } });
  const moment = { time: "12:30", npcId: "ivo" };
  expect(townclock.evaluateSchedule({ ...contract, ...moment, variableValues: { quest: 10 } }).blockId).toBe("errand");
  const parts = [
    { path: "request.json", content: JSON.stringify({ include: "town.json", ...moment, variables: { quest: 10 } }) },
    { path: "town.json", content: JSON.stringify(contract) },
  ];
  expect(townclock.evaluateSchedule(parts)).toMatchObject({ issues: [], blockId: "errand" });
});

test("changes are made in order of time, and leave the rest of the story alone", () => {
  const contract = story({ flags: ["lost"], variables: { quest: 10 } });
  const changes = [
    { start: "12:40", clearFlags: ["lost"] },
    { start: "12:10", variables: { quest: 10 } },
  ];
  const scenario = { flags: ["lost"], changes };
  expect(timelineLines(contract, scenario).slice(3, 6)).toEqual([
    "12:10 Scheduled >green",
    "12:34 Scheduled green",
    "12:40 Scheduled >smithy",
  ]);
  expect(townclock.simulate(contract, scenario).changes).toEqual([
    { minute: 730, index: 1 },
    { minute: 760, index: 0 },
  ]);
});

test.each([
  [{ variables: { quest: 5 } }, "unknown-reference /variables/quest"],
  [{ changes: [{ variables: { stage: 0 } }] }, "unknown-reference /changes/0/variables/stage"],
  [{ changes: [{ day: 2 }] }, "invalid-value /changes/0/day"],
  [{ changes: [{ setFlags: ["war"], clearFlags: ["war"] }] }, "invalid-value /changes/0/setFlags/0"],
  [{ flags: ["war"], changes: [{ setFlags: ["peace"] }] }, "invalid-value /changes/0/setFlags/0"],
  [{ flags: ["festivel"] }, "name-suspect /flags/0"],
])("the scenario %j is one issue", (scenario, finding) => {
  const contract = story({ flags: ["festival"] }, (c) => set(c, { exclusiveFlags: [["war", "peace"]] }));
  expect(findings(townclock.simulate(contract, scenario))).toEqual([finding]);
});

test("a flag that is a slip from another is suspect, unless they differ in digits or are declared", () => {
  const check = (flags, fields) =>
    findings(townclock.validate(story({ anyOf: flags.map((flag) => ({ flag })) }, (c) => set(c, fields))));
  expect(check(["festival", "festivel"])).toEqual([`name-suspect ${WHEN}/anyOf/1/flag`]);
  expect(check(["act1", "act2"])).toEqual([]);
  expect(check(["sideA", "sideB"], { exclusiveFlags: [["sideA", "sideB"]] })).toEqual([]);
  expect(check(["sideA", "sideB"], { knownFlags: ["sideA", "sideB"] })).toEqual([]);
  expect(check(["sideA", "sideB"], { knownFlags: ["sideA"] })).toEqual([`unknown-reference ${WHEN}/anyOf/1/flag`]);
});

test("a live run refuses a flag that is not known and a value that is not declared", () => {
  const { town } = townclock.open(story({ flags: ["lost"] }, (c) => set(c, { knownFlags: ["lost"] })));
  const { run } = town.start();
  expect(codes(run.setFlags(["found"]))).toEqual(["unknown-reference"]);
  expect(codes(run.setVariables({ quest: 11 }))).toEqual(["unknown-reference"]);
  town.release();
});

test("a snapshot keeps the story, and says what an edited contract has lost of it", () => {
  const when = { flags: ["lost"], variables: { quest: 10 } };
  const changes = [
    { start: "01:00", setFlags: ["other"] },
    { start: "12:00", setFlags: ["lost"] },
  ];
  const { run } = townclock.open(story(when)).town.start({ changes });
  run.advance(120);
  run.setVariables({ quest: 10 });
  const snapshot = run.save();
  expect(JSON.parse(snapshot).scenario).toMatchObject({
    flags: ["other"],
    variables: { quest: 10 },
    changes: [changes[1]],
  });

  const restoredIn = (contract) => {
    const { run } = townclock.open(contract).town.start();
    const { valid, issues } = run.restore(snapshot);
    if (valid) run.advance(630);
    return [issues.map(({ code, severity }) => `${code} ${severity}`), valid && run.state("ivo").blockId];
  };
  expect(restoredIn(story(when))).toEqual([[], "errand"]);
  expect(restoredIn(story({ flags: ["lost"] }, (c) => delete c.variables))).toEqual([
    ["snapshot-mismatch warning"],
    "errand",
  ]);
  expect(restoredIn(story({}, (c) => set(c.variables[0], { values: [0] })))).toEqual([
    ["snapshot-mismatch error"],
    false,
  ]);
});

test("a town's own weather meets conditions on itself and on what it is like, but not the other way", () => {
  const weatherTypes = [{ weatherType: "Mist", like: "Fog" }];
  const holds = (asked, weatherType) =>
    runsErrand(
      story({ weather: [asked] }, (c) => set(c, { weatherTypes })),
      { weather: [{ weatherType }] },
    );
  expect([holds("Mist", "Mist"), holds("Fog", "Mist"), holds("Mist", "Fog")]).toEqual([true, true, false]);
});

test.each([
  [[{ weatherType: "rain", like: "Storm" }], "duplicate-id /weatherTypes/0/weatherType"],
  [
    [
      { weatherType: "Mist", like: "Fog" },
      { weatherType: "Haze", like: "Mist" },
    ],
    "invalid-value /weatherTypes/1/like",
  ],
  [
    Array.from({ length: 56 }, (_, i) => ({ weatherType: `W${i}`, like: "Fog" })),
    "limit-exceeded /weatherTypes/55/weatherType",
  ],
])("faulty weather types are one issue (%#)", (weatherTypes, finding) => {
  expect(findings(townclock.validate(smithy((c) => set(c, { weatherTypes }))))).toEqual([finding]);
});

test("blocks overlap if one always happens, and are not compared if both have conditions", () => {
  const check = (first, second) =>
    codes(
      townclock.validate(
        story(first, (_, { blocks }) =>
          blocks.push(block("nap 12:30-14:00 Leisure barn", { priority: 1, when: second })),
        ),
      ),
    );
  expect(check({ flags: ["lost"] }, undefined)).toEqual(["blocks-overlap"]);
  expect(check({ days: ["Mon"] }, { days: ["Mon", "Tue"] })).toEqual(["blocks-overlap"]);
  expect(check({ days: ["Mon"] }, { days: ["Tue"] })).toEqual([]);
  expect(check({ flags: ["lost"] }, { notFlags: ["lost"] })).toEqual([]);
});

test("trips are checked with each condition's blocks apart, and with none", () => {
  const stages = story({ variables: { quest: 10 } }, (_, { blocks }) =>
    blocks.push(block("nap 13:05-14:00 Leisure barn", { priority: 1, when: { variables: { quest: 20 } } })),
  );
  expect(codes(townclock.validate(stages))).toEqual([]);
  stages.schedule.blocks[4].when.variables.quest = 10;
  expect(findings(townclock.validate(stages))).toEqual(["travel-too-long /schedule/blocks/0/locationId"]);

  const hidden = story({ flags: ["fair"] }, ({ routes }, { blocks }) => {
    set(blocks[3], { start: "08:00", end: "17:00" });
    routes.splice(1, 1);
  });
  expect(findings(townclock.validate(hidden))).toEqual(["no-route /schedule/blocks/0/locationId"]);
});

test("in a list with no ends, a block with a condition lies over the one that runs on", () => {
  const blocks = [
    { start: "08:00", activity: "Work", locationId: "smithy" },
    { start: "12:00", activity: "Leisure", locationId: "green", when: { flags: ["fair"] } },
    { start: "14:00", activity: "Eat" },
    { start: "22:00", activity: "Sleep", locationId: "cottage" },
  ];
  const contract = smithy((c) => set(c.schedule, { blocks }));
  const plan = (flags) =>
    ["13:00", "15:00"]
      .map((time) => segmentOf(contract, { flags }, time))
      .map((at) => `${at.activity} ${at.locationId}`);
  expect([plan([]), plan(["fair"])]).toEqual([
    ["Work smithy", "Eat smithy"],
    ["Leisure green", "Eat smithy"],
  ]);
  expect([codes(townclock.validate(contract)), codes(townclock.validate(townclock.bundle(contract).contract))]).toEqual(
    [[], []],
  );
});

test("a value in place of a declaration is one issue that says what to write", () => {
  const { issues } = townclock.validate(
    story({ variables: { quest: 10 } }, (c) => set(c, { variables: { quest: 0 } })),
  );
  expect(issues).toMatchObject([{ pointer: "/variables", message: expect.stringContaining("variableValues") }]);
});

test("a suspect flag is given the one that was meant", () => {
  const [{ message }] = townclock.validate(story({ flags: ["drought"], notFlags: ["drougth"] })).issues;
  expect(message).toMatch(/Did you mean "drought"\?$/);
});

test("variables, weather types and routes with no minutes can each be a table", () => {
  const { routes, ...rest } = story({ variables: { quest: "done" }, weather: ["Mist"] }, (c) => delete c.variables);
  for (const [index, place] of [...rest.locations, ...rest.waypoints].entries()) place.position = [index, 0];
  const files = {
    "town.json": JSON.stringify({ ...rest, unitsPerMinute: 1, include: "*.csv" }),
    "routes.csv": ["from,to", ...routes.map(({ from, to }) => `${from},${to}`)].join("\n"),
    "variables.csv": "variableId,values\nquest,0;10;20;done",
    "weather.csv": "weatherType,like\nMist,Fog",
  };
  expect(townclock.describe(Object.entries(files).map(([path, content]) => ({ path, content })))).toMatchObject({
    issues: [],
    variables: [QUEST],
    weatherTypes: [{ weatherType: "Mist", like: "Fog" }],
    routes: { length: 5 },
  });
});

test("a key that starts with _ is a note, unless it is a variable's id", () => {
  const contract = story({ variables: { _stage: 1, _why: "A note." } }, (c) =>
    c.variables.push({ variableId: "_stage", values: [0, 1] }),
  );
  expect([runsErrand(contract, {}), runsErrand(contract, { variables: { _stage: 1 } })]).toEqual([false, true]);
});

test.each([
  ["03:00-04:00", ["travel-too-long"]],
  ["17:10-17:50", []],
  ["16:30-17:30", []],
])("a trip from a gap is timed unless a block with a condition, here at %s, may fill the gap", (window, expected) => {
  const contract = smithy((_, { blocks }) => {
    blocks.splice(1, 1, block("ale 21:45-22:00 TavernVisit stool"));
    blocks.push(block(`errand ${window} Leisure green`, { priority: 1, when: { flags: ["fair"] } }));
  });
  expect(codes(townclock.validate(contract)).filter((code) => code === "travel-too-long")).toEqual(expected);
});
