// The native library and the WebAssembly modules must give the same results, byte for byte.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../cli/command.js";
import { edited } from "../search/edits.js";
import { smallTown } from "../search/small-town.js";
import { townclock } from "../support/engine.js";
import { jsonLines, sightingsOf, splitScenario } from "../support/log.js";
import { MODS } from "../support/mods.js";
import { randomFrom, seeds } from "../support/random.js";
import { FEATURES, randomTown } from "../support/random-town.js";

// A case is a call's name and its arguments, as tests/core/answer.c lists them. A Buffer stands for a file.

const EVALUATORS = ["location_binding", "schedule", "path", "weather_response", "interruption", "entity"];
const REQUEST_CALLS = ["validate", "describe", ...EVALUATORS.map((name) => `evaluate_${name}`)];
const DEFAULT_BUDGET = 0;
const WHOLE_SEARCH = [1, 1];

const json = (value) => Buffer.from(JSON.stringify(value));
const [MILLBROOK, STARTER, BROKEN] = ["millbrook", "starter", "broken"].map((name) =>
  readFileSync(`examples/${name}.json`),
);
const PLAIN_TOWN = readFileSync("tests/fixtures/plain-town.json");
/** With this edit, a promise breaks only when rain sets in during one walk. */
const FAULTY_TOWN = Buffer.from(
  String(PLAIN_TOWN).replace('"start": "12:30", "end": "24:00"', '"start": "12:00", "end": "24:00"'),
);

/** The API parses its results, so this calls a module's exports directly, for their bytes. */
function startModule(path) {
  const imports = { env: new Proxy({}, { get: () => () => 1 }) };
  const { exports: core } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)), imports);
  core._initialize();
  const copyIn = (argument) => {
    if (typeof argument === "number") return argument;
    const bytes = Buffer.from(argument);
    const address = core.allocate(bytes.length);
    new Uint8Array(core.memory.buffer).set(bytes, address);
    return [address, bytes.length];
  };
  return {
    call: (name, ...args) => core[name](...args.flatMap(copyIn)),
    result: () => Buffer.from(core.memory.buffer, core.result_text(), core.result_size()).toString("latin1"),
  };
}

function wasmResults(cases) {
  const engine = startModule("build/editor.wasm");
  return cases.map(([name, ...args]) => {
    if (name === "import_stardew") {
      const fileCount = args.length / 2;
      while (args.length > 0) engine.call("import_add_file", ...args.splice(0, 2));
      args.push(fileCount, 0);
    }
    engine.call(name, ...args);
    return engine.result();
  });
}

function nativeResults(cases) {
  const folder = scratch();
  const args = cases
    .flatMap((words) => [...words, "--"])
    .map((argument, index) => {
      if (!Buffer.isBuffer(argument)) return String(argument);
      const path = join(folder, `${index}.json`);
      writeFileSync(path, argument);
      return path;
    });
  return execFileSync("build/tests/answer", args, { encoding: "latin1", maxBuffer: 2 ** 30 }).split("\0");
}

/** Returns the results, so that a test can check that its cases reach what they are meant to. */
function expectSameResults(cases) {
  const [native, wasm] = [nativeResults(cases), wasmResults(cases)];
  for (const [index, [name]] of cases.entries()) expect(native[index], `case ${index}, ${name}`).toBe(wasm[index]);
  return wasm.map((text) => JSON.parse(Buffer.from(text, "latin1").toString()));
}

/** Some searches must end and some run out of budget, and among both some must find something and some nothing. */
function expectEveryOutcome(results, hasFound) {
  const outcomes = results.map(
    (result) => `${result.exhaustive ? "whole" : "partial"}, ${hasFound(result) ? "found" : "clean"}`,
  );
  expect(new Set(outcomes)).toEqual(new Set(["whole, found", "whole, clean", "partial, found", "partial, clean"]));
}

function randomCases(seed) {
  const { contract, scenario } = randomTown(seed, { faults: seed % 2 === 0 });
  const { bits } = randomFrom(seed);
  const fraction = () => bits() / 2 ** 28;
  const request = json({
    ...contract,
    npcId: "n0",
    time: "10:30",
    day: scenario.startDay,
    seed,
    currentLocationId: "p1",
    targetLocationId: "p3",
    weather: { weatherId: "now", weatherType: "Rain", temperature: -fraction() },
    events: scenario.events,
    frame: { frameTime: fraction(), alpha: fraction(), colliderHeight: fraction(), height: fraction(), startLife: 30 },
  });
  return [
    ...REQUEST_CALLS.map((name) => [name, request]),
    ["simulate", request, json(scenario)],
    ["occupancy", request, json(scenario)],
  ];
}

const randomContract = (seed) => json(randomTown(seed, { faults: seed % 2 === 0 }).contract);
const smallTowns = () =>
  ["calendar", "minutes", "jitter"].flatMap((theme) => seeds(4).map((seed) => [seed, smallTown(seed, theme), theme]));

describe("native and WebAssembly results are the same, byte for byte", () => {
  test("for validate, describe, simulate, occupancy and the evaluators", () => {
    expectSameResults([
      ...seeds(20).flatMap(randomCases),
      ...["simulate", "occupancy"].flatMap((name) => [
        ...JSON.parse(MILLBROOK).scenarios.map(({ scenarioId }) => [name, MILLBROOK, json(scenarioId)]),
        [name, BROKEN, json(null)],
      ]),
    ]);
  });

  test("for the API's simulate, which is made from records, down to the order of keys", () => {
    const towns = seeds(40).map((seed) => randomTown(seed, { faults: seed % 2 === 0, features: FEATURES }));
    // Ids that a decoder could drop, or whose bytes and characters differ in number.
    const odd = JSON.stringify(towns[0]).replaceAll('"n0"', '"\ufeffé"').replaceAll('"p1"', '"🌾\\n"');
    const runs = [...towns, JSON.parse(odd), { contract: JSON.parse(MILLBROOK), scenario: { days: 28 } }];
    const native = nativeResults(runs.map(({ contract, scenario }) => ["simulate", json(contract), json(scenario)]));
    for (const [index, { contract, scenario }] of runs.entries()) {
      const expected = JSON.stringify(JSON.parse(Buffer.from(native[index], "latin1").toString()));
      expect(JSON.stringify(townclock.simulate(contract, scenario)), `run ${index}`).toBe(expected);
    }
    for (const text of ['"Held"', '"Absent"', '"Idle"', '"legs":[', '"interruptionType":"Custom"', '"slotId":"'])
      expect(native.join()).toContain(text);
  });

  test("for a run's requests, and the evaluators' answers to them", () => {
    const built = expectSameResults(
      seeds(20).flatMap((seed) => {
        const { contract, scenario } = randomTown(seed, { faults: seed % 2 === 0 });
        const [{ timeline }] = townclock.simulate(contract, scenario).npcs;
        const afterPauses = timeline.filter(({ state }) => state === "Interrupted").map(({ end }) => end);
        const minutes = [-1, 0, ...afterPauses.slice(0, 2).flatMap((end) => [end - 1, end])];
        return minutes.map((minute) => ["request_at", json(contract), json(scenario), "n0", minute]);
      }),
    );
    const requests = built.flatMap(({ request }) => (request ? [Buffer.from(request)] : []));
    const answers = expectSameResults(requests.flatMap((request) => REQUEST_CALLS.map((name) => [name, request])));
    expect(answers.map(({ command }) => command?.kind)).toEqual(
      expect.arrayContaining(["Interrupt", "Hold", "Resume"]),
    );
  });

  test("for editing", () => {
    const edits = [
      { kind: "splitBlock", npcId: "mara", blockId: "work", at: 600, onlyOn: "Tue" },
      { kind: "addNpc", npcId: "twin", copyOf: "mara" },
      { kind: "movePlace", locationId: "forge", position: [0.1, 1e21] },
      { kind: "rename", of: "place", id: "forge", to: "smithy" },
    ];
    const results = expectSameResults([
      ["edit", MILLBROOK, json(edits)],
      ["find_id", MILLBROOK, json({ of: "npc", id: "mara" })],
      ["planned_blocks", MILLBROOK, json({ days: 7 })],
    ]);
    expect(results.map(({ issues }) => issues)).toEqual([[], [], []]);
  });

  test("for check_log", () => {
    const results = expectSameResults(
      seeds(12).map((seed) => {
        const { contract, scenario } = randomTown(seed, { faults: seed % 4 === 0 });
        const run = townclock.simulate(contract, scenario);
        const { rows, rest } = splitScenario(run, scenario);
        // Without the weather and the events, some sightings are wrong.
        const log = jsonLines([...(seed % 2 ? rows : []), ...sightingsOf(run, 37)]);
        return ["check_log", json(contract), Buffer.from(log), json(rest), seed % 6, 1];
      }),
    );
    expect(new Set(results.map(({ mismatches }) => mismatches > 0))).toEqual(new Set([true, false]));
  });

  test("for verify", () => {
    const results = expectSameResults([
      ...[FAULTY_TOWN, STARTER, BROKEN].map((contract) => ["verify", contract, DEFAULT_BUDGET, ...WHOLE_SEARCH]),
      ["verify", MILLBROOK, 200, ...WHOLE_SEARCH],
      ["verify", PLAIN_TOWN, DEFAULT_BUDGET, 2, 3],
      ...smallTowns().map(([, town]) => ["verify", json(town), DEFAULT_BUDGET, ...WHOLE_SEARCH]),
      ...seeds(10).map((seed) => ["verify", randomContract(seed), 2000, ...WHOLE_SEARCH]),
    ]);
    expectEveryOutcome(results, ({ issues }) => issues.some(({ scenario }) => scenario));
  });

  test("for diff", () => {
    const results = expectSameResults([
      ["diff", STARTER, STARTER, DEFAULT_BUDGET],
      ["diff", BROKEN, STARTER, DEFAULT_BUDGET],
      ["diff", PLAIN_TOWN, FAULTY_TOWN, 200],
      ...smallTowns().map(([seed, town, theme]) => [
        "diff",
        json(town),
        json(edited(seed, town, theme)),
        DEFAULT_BUDGET,
      ]),
      ...seeds(6).map((seed) => ["diff", randomContract(seed), randomContract(seed + 1), 2000]),
    ]);
    expectEveryOutcome(results, ({ changed }) => changed);
    expect(results.some(({ issuesGained }) => issuesGained.length > 0)).toBe(true);
    expect(results.some(({ issuesCured }) => issuesCured.length > 0)).toBe(true);
  });

  test("for a Stardew Valley import, and for verify of its contract", () => {
    const argumentsOf = (files) => files.flatMap(({ path, content }) => [path, Buffer.from(content)]);
    const results = expectSameResults(Object.values(MODS).map((files) => ["import_stardew", ...argumentsOf(files)]));
    expect(results.map(({ valid, npcCount }) => [valid, npcCount])).toEqual([
      [true, 2],
      [false, 1],
      [false, 1],
      [false, 0],
    ]);
    const contracts = results.flatMap(({ contract }) => contract ?? []);
    expectSameResults(contracts.map((text) => ["verify", Buffer.from(text), DEFAULT_BUDGET, ...WHOLE_SEARCH]));
  });

  test("for decode, strict and lossy", () => {
    const text = '\ufeff{ "name": "café 🌾" }';
    const utf16 = Buffer.from(text, "utf16le");
    const documents = [
      Buffer.from(text),
      utf16,
      Buffer.from(utf16).swap16(),
      utf16.subarray(0, -7),
      Buffer.from('{ "name": "café" }', "latin1"),
      readFileSync("docs/dashboard.png").subarray(0, 2000),
      Buffer.alloc(0),
    ];
    const results = expectSameResults(
      documents.flatMap((bytes) => [
        ["decode", bytes],
        ["decode_lossy", bytes],
      ]),
    );
    expect(results.some(({ text }) => text?.includes("\ufffd"))).toBe(true);
  });

  test("for parse_time", () => {
    const texts = ["7:30 p.m.", "7:30\u202fPM", " 19:30:00 ", "4am", "03:59", "25:00", "48:00", "1430", "13pm", ""];
    const results = expectSameResults(
      texts.flatMap((text) => [0, 240, 1440].map((start) => ["parse_time", text, start])),
    );
    expect(results[1].minute).toBe(930);
  });
});
