/** Calls every method of the API, on inputs that between them give each field each kind of value that it can have. */
import { readFileSync } from "node:fs";
import { parse } from "jsonc-parser";
import { EVALUATORS } from "../../../wasm/catalogue/evaluators.js";
import { example } from "../../cli/command.js";
import { sketch, tmj } from "../../maps/writers.js";
import { seen } from "../../support/log.js";
import { MODS } from "../../support/mods.js";
import { randomTown } from "../../support/random-town.js";
import { block, smithy } from "../../support/smithy.js";

const FERRY = parse(readFileSync("tests/fixtures/core/ferry.jsonc", "utf8"));
const WOLVES = { interruptionId: "wolves", type: "Combat" };
const SHORT_SEARCH = { budget: 100 };

/** Has the optional fields that random towns lack. */
const FULL_SCENARIO = {
  scenarioId: "full",
  name: "Full",
  description: "Has what the others lack.",
  events: [{ ...WOLVES, start: "08:15", end: "09:00", behaviorTag: "Own.Flee", active: true }],
  chances: [{ npcId: "ivo", variantId: "off", comesUp: false, day: 1 }],
  jitter: [
    { shift: "None", npcId: "ivo", start: "08:00" },
    { shift: "Exact", minutes: -3, start: "12:00" },
  ],
};

const NAMED = smithy((contract, { place }) => {
  contract.name = "Ivo's";
  contract.unitsPerMinute = 2;
  contract.floorPlans = [{ area: "Yard", rows: ["#.+"] }];
  contract.routes[0].path = [{ area: "Yard", points: [[1, 0]] }];
  place("smithy").name = "The smithy";
  contract.schedule.variants = [{ variantId: "off", chance: 0.5, blocks: [block("loaf 00:00-24:00 Idle green")] }];
  contract.scenarios = [FULL_SCENARIO];
});

/** Has story state, absence, several places, seats and a route that closes. */
const STORY = smithy((contract, { place, blocks }) => {
  contract.variables = [{ variableId: "quest", values: [0, "done"] }];
  contract.weatherTypes = [{ weatherType: "Haze", like: "Fog" }];
  contract.presentWhen = { notFlags: ["exile"] };
  contract.data = { voice: "low" };
  Object.assign(place("stool"), { slots: ["left"], data: [1] });
  contract.routes[1].closed = [{ start: "08:00", end: "08:30" }];
  const round = { priority: 1, locationIds: ["barn", "green"], everyMinutes: 30 };
  blocks.push(
    block("round 09:00-10:00 Patrol", { ...round, when: { variables: { quest: 0 } }, data: "brisk" }),
    block("roam 10:00-11:00 Leisure", { ...round, pick: "Random" }),
    block("rest 11:00-12:00 Idle", { ...round, pick: "Nearest" }),
    block("out 13:00-14:00", { priority: 1, absent: true }),
  );
  contract.expectations = [{ expectationId: "still", moving: true, maxCount: 0 }];
  const pin = { npcId: "ivo", blockId: "roam", locationId: "barn" };
  contract.schedule.variants = [
    { variantId: "fair", mode: "Overlay", blocks: [block("roam 15:00-16:00 Leisure", { ...round, pick: "Random" })] },
  ];
  contract.scenarios = [
    {
      scenarioId: "story",
      variables: { quest: 0 },
      weather: [{ weatherType: "Haze" }],
      picks: [pin, { ...pin, variantId: "fair", interval: 1, day: 1 }],
      changes: [{ setFlags: ["fair"] }, { day: 1, start: "12:00", clearFlags: ["fair"], variables: { quest: "done" } }],
    },
  ];
});

function callOnStory(townclock) {
  callOnContract(townclock, STORY, "story");
  for (const request of buildRequests(townclock, STORY, "story")) evaluate(townclock, request);
  const { town } = townclock.open(STORY);
  const { run } = town.start("story");
  run.setVariables({ quest: "done" });
  run.raise({ ...WOLVES, returnToSchedule: false });
  run.advance(1);
  run.resolve("wolves");
  run.states();
  while (run.advanceToNextChange().minute < 1440) run.states();
  town.release();
  for (const contract of withEachMemberMissing(STORY)) callOnContract(townclock, contract, "story");
}

/** Every copy of a value that lacks one member, at any depth. Most nulls in a result stand for such a member. */
function withEachMemberMissing(value) {
  if (typeof value !== "object") return [];
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => withEachMemberMissing(item).map((copy) => value.with(index, copy)));
  }
  return Object.entries(value).flatMap(([key, member]) =>
    [undefined, ...withEachMemberMissing(member)].map((copy) => ({ ...value, [key]: copy })),
  );
}

function requestFor({ contract, scenario }, seed) {
  const weather = { weatherId: "now", weatherType: seed % 2 ? "Rain" : "Sunny" };
  const moment = { npcId: "n0", time: `${seed}:30`, currentLocationId: "p1", targetLocationId: "p3" };
  return { ...contract, ...moment, weather, events: scenario.events, frame: { startLife: 30 } };
}

function evaluate(townclock, request) {
  for (const method of Object.values(EVALUATORS)) townclock[method](request);
}

/** At the start of each segment of the first NPC's. */
function buildRequests(townclock, contract, scenario) {
  const [npc] = townclock.simulate(contract, scenario).npcs;
  return (npc?.timeline ?? []).map(({ start }) => townclock.requestAt(contract, scenario, npc.npcId, start).request);
}

function play(run, npcId) {
  run.setFlags(["fair"]);
  run.advanceToNextChange();
  run.states();
  run.setDayWeather("Rain");
  run.setWeather({ weatherType: "Rain" });
  run.advance(3);
  run.states();
  run.raise(WOLVES);
  run.state(npcId);
  run.place(npcId, run.state(npcId)?.plannedLocationId);
  run.resolve("wolves");
  run.setWeather(null);
  run.advance(1440);
  run.restore(run.save());
  run.release();
}

function callOnContract(townclock, contract, scenario) {
  townclock.validate(contract);
  townclock.simulate(contract, scenario);
  townclock.occupancy(contract, scenario);
  townclock.verify(contract, SHORT_SEARCH);
  callToEdit(townclock, contract, scenario);
  const { npcs, places } = townclock.describe(contract);
  const { town } = townclock.open(contract);
  if (!town) return;
  town.simulate(scenario);
  town.path(places[0].locationId, places.at(-1).locationId);
  play(town.start(scenario).run ?? town.start().run, npcs[0]?.npcId);
  town.release();
}

const PARTS = [
  {
    path: "townclock.json",
    content: { include: ["*.csv", "**/*.json"], infer: true, npcs: [{ npcId: "oda", tags: ["cat"] }] },
  },
  {
    path: "ivo.json",
    content: {
      npcId: "ivo",
      places: { home: "hut" },
      schedule: { routineId: "day" },
      weatherRules: [{ ruleId: "r", response: "None" }],
    },
  },
  {
    path: "more.json",
    content: { expectations: [{ expectationId: "x", locationId: "hut", start: "1am", end: "2am" }] },
  },
];
const ROWS = [
  ["Routine", "Variant", "Mode", "Start", "End", "Activity", "Place"],
  ["day", "", "", "08:00", "20:00", "Work", "hut"],
  ["day", "odd", "Overlay", "08:00", "09:00", "Idle", "@home"],
];

function callOnParts(townclock) {
  for (const sheet of [null, "Week"]) {
    const table = (rows) => ({ path: "week.csv", cells: { sheets: [{ sheet, rows }] } });
    const parts = [...PARTS, table(ROWS)];
    townclock.describe(parts);
    callToEditParts(townclock, parts);
    townclock.bundle(parts);
    townclock.listParts(parts);
    townclock.validate([...PARTS, table([...ROWS, ROWS[1]])]);
    townclock.validate([...PARTS, table(ROWS.with(2, ROWS[2].with(2, "Overly")))]);
    townclock.roleOf(table([["Place", "Binding type"]]));
  }
  townclock.listParts(Array(200_001).fill({ path: "a", content: "" }));
  const timeless = smithy((contract) => contract.schedule.blocks.push({ activity: "Idle", locationId: "green" }));
  townclock.describe(timeless);
  townclock.evaluateLocationBinding(timeless);
  townclock.roleOf(PARTS[0]);
  townclock.roleOf({ path: "package.json", content: {} });
  townclock.bundle(example("broken.json"));
}

function callToEdit(townclock, contract, scenario) {
  townclock.plannedBlocks(contract, scenario);
  for (const { npcId, blocks } of townclock.describe(contract).npcs) {
    const { blockId, variantId } = blocks[0] ?? {};
    townclock.year(contract, scenario, npcId ?? "");
    townclock.findId(contract, { of: "npc", id: npcId });
    townclock.findId(contract, { of: "block", id: blockId, npcId });
    for (const from of [null, blocks.at(-1)?.locationId])
      townclock.placeChoices(contract, { npcId, blockId, variantId, from, scope: "routine" });
    townclock.edit(contract, [{ kind: "setBlock", npcId, blockId, variantId, priority: 3 }]);
  }
}

function callToEditParts(townclock, parts) {
  const block = { npcId: "ivo", blockId: "08:00", scope: "routine" };
  callToEdit(townclock, parts);
  townclock.placeChoices(parts, { ...block, variantId: "odd" });
  townclock.edit(parts, [
    { kind: "splitBlock", ...block, at: 600 },
    { kind: "removeBlock", ...block },
  ]);
  townclock.findId(parts, { of: "place", id: "hut" });
  townclock.findId(parts, { file: "week.csv", line: 3, column: 2 });
}

function callOnLogs(townclock) {
  const rows = [seen("1 07:00 ivo cottage"), seen("1 08:10 ivo"), seen("1 12:00 ivo Absent")];
  const scenario = { events: [{ ...WOLVES, start: "11:00", end: "13:00" }] };
  townclock.checkLog(NAMED, rows, { scenario, sightings: true });
}

export function callWithUsableInput(townclock) {
  callOnLogs(townclock);
  callOnParts(townclock);
  callOnStory(townclock);
  const towns = Array.from({ length: 20 }, (_, seed) => randomTown(seed, { faults: seed % 2 === 0 }));
  for (const [seed, town] of towns.entries()) {
    callOnContract(townclock, town.contract, town.scenario);
    evaluate(townclock, requestFor(town, seed));
    for (const request of buildRequests(townclock, town.contract, town.scenario)) evaluate(townclock, request);
  }
  callOnContract(townclock, FERRY, "crossing");
  callOnContract(townclock, example("millbrook.json"));
  callOnContract(townclock, example("broken.json"));
  callOnContract(townclock, NAMED, "full");
  buildRequests(townclock, NAMED, "full");
  buildRequests(townclock, NAMED, { events: [{ type: "Combat", start: "08:00", end: "09:00" }] });
  buildRequests(townclock, { entity: { type: "Object" } });
  for (const contract of withEachMemberMissing(FERRY)) {
    callOnContract(townclock, contract, "crossing");
    evaluate(townclock, contract);
    townclock.diff(FERRY, contract, SHORT_SEARCH);
  }
  evaluate(townclock, {
    ...FERRY,
    weatherRules: [{ ruleId: "rain", response: "SeekShelter", targetLocationId: "moon" }],
  });
  for (const name of Object.keys(EVALUATORS)) evaluate(townclock, example(`requests/${name}.json`));
  townclock.diff(towns[0].contract, towns[1].contract, SHORT_SEARCH);
  townclock.diff(example("broken.json"), NAMED);
  townclock.diff(smithy(), NAMED);
  for (const files of Object.values(MODS)) townclock.importStardew(files);
  const onBench = (path) => [{ path, content: '{ "spring": "900 Town 30 60 2" }' }];
  const game = onBench("Characters/schedules/Sam.json");
  townclock.verify(townclock.importStardew(onBench("Mira.json"), { game }).contract);
  const yard = [{ path: "yard.tmj", content: tmj(sketch(["a.b#c"])) }];
  for (const layer of ["Walls", "Wals"]) townclock.importTiled(yard, { blocked: [layer], tilesPerMinute: 1 });
  townclock.decode(Buffer.from("{}"));
  townclock.decode(Uint8Array.of(0xe9), { lossy: true });
  townclock.validate('{ "npcs": [{}} }');
  townclock.parseTime("7:30 pm");
}

/** A function for each call that answers with a `Result`, which passes it `input` in place of each document. */
export function callsOn(townclock, input) {
  const { town } = townclock.open(smithy());
  const { run } = town.start();
  const oneShot = [
    "validate",
    "describe",
    "simulate",
    "occupancy",
    "verify",
    "bundle",
    "open",
    ...Object.values(EVALUATORS),
  ];
  const changes = [
    "advance",
    "advanceToNextChange",
    "setWeather",
    "setDayWeather",
    "setFlags",
    "setVariables",
    "raise",
    "resolve",
  ];
  return [
    ...oneShot.map((method) => () => townclock[method](input)),
    () => townclock.requestAt(input, null, null, 0),
    () => townclock.diff(input, input),
    () => townclock.checkLog(input, input),
    () => townclock.edit(input, []),
    () => townclock.findId(input, { of: "npc", id: "ivo" }),
    () => townclock.placeChoices(input, { npcId: "ivo" }),
    () => townclock.plannedBlocks(input),
    () => townclock.year(input, null, "ivo"),
    () => townclock.decode(input),
    () => townclock.parseTime(input),
    () => town.simulate(input),
    () => town.start(input),
    ...changes.map((method) => () => run[method](input)),
    () => run.restore(input),
  ];
}
