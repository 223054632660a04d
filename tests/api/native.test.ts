import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../cli/command.js";
import { randomFrom, seeds } from "../support/random.js";
import { randomTown } from "../support/random-town.js";

const EVALUATORS = ["location_binding", "schedule", "path", "weather_response", "interruption", "entity"];
const CALLS = ["validate", "describe", "simulate", ...EVALUATORS.map((name) => `evaluate_${name}`)];

/** The API parses its results, so this goes beneath it for their bytes. */
async function wasmAnswers(cases) {
  const imports = { env: new Proxy({}, { get: () => () => 1 }) };
  const { exports: core } = (await WebAssembly.instantiate(readFileSync("build/townclock.wasm"), imports)).instance;
  core._initialize();
  const copyIn = (bytes) => {
    const address = core.allocate(bytes.length);
    new Uint8Array(core.memory.buffer).set(bytes, address);
    return [address, bytes.length];
  };
  return cases.map(([call, ...inputs]) => {
    core[call](...inputs.slice(0, call === "simulate" ? 2 : 1).flatMap(copyIn));
    return Buffer.from(core.memory.buffer, core.result_text(), core.result_size()).toString("latin1");
  });
}

function nativeAnswers(cases) {
  const folder = scratch();
  let count = 0;
  const save = (bytes) => {
    const path = join(folder, `${count++}.json`);
    writeFileSync(path, bytes);
    return path;
  };
  const args = cases.flatMap(([call, ...inputs]) => [call, ...inputs.map(save)]);
  return execFileSync("build/tests/answer", args, { encoding: "latin1", maxBuffer: 2 ** 30 }).split("\0");
}

function randomCases(seed) {
  const { contract, scenario } = randomTown(seed, { faults: seed % 2 === 0 });
  const { bits } = randomFrom(seed);
  const fraction = () => bits() / 2 ** 28;
  const request = {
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
  };
  return CALLS.map((call) => [call, ...[request, scenario].map((input) => Buffer.from(JSON.stringify(input)))]);
}

test("native and WebAssembly results are the same, byte for byte", async () => {
  const cases = [
    ...seeds(20).flatMap(randomCases),
    ["simulate", readFileSync("examples/millbrook.json"), Buffer.from('"first-week-of-winter"')],
    ["simulate", readFileSync("examples/broken.json"), Buffer.from("null")],
  ];
  const [native, wasm] = [nativeAnswers(cases), await wasmAnswers(cases)];
  for (const [index, [call]] of cases.entries()) expect(native[index], `case ${index}, ${call}`).toBe(wasm[index]);
});
