// A result's shape is stated three times: by the core's writers, by its blank results (for input that cannot be used,
// and for a lack of memory), and by wasm/api/types. These tests fail when one of the three changes alone.
import { beforeAll, expect, test } from "vitest";

import encodedEngine from "#generated/editor-wasm.js";
import { createEditor } from "../../../wasm/api/editor.js";
import { instantiate } from "../../../wasm/api/module.js";
import { codes } from "../../support/engine.js";
import { smithy } from "../../support/smithy.js";
import { callsOn, callWithUsableInput } from "./calls.js";
import { compare, neverSeen, readDeclaredType, valuesNeverSeen } from "./declared.js";

const NOT_TEXT = Uint8Array.of(0xe9);

/**
 * A result repeats an invalid scenario as far as it was read, and an NPC whose id is missing still runs. The released
 * types do not allow for that, and loosening them would stop programs from compiling.
 */
const KNOWN_EXCEPTIONS = [
  "ChancePin.npcId cannot be undefined",
  "ChancePin.variantId cannot be undefined",
  "Command.npcId cannot be null",
  "JitterPin.shift cannot be undefined",
  "NpcState.npcId cannot be null",
  "PickPin.blockId cannot be undefined",
  "PickPin.locationId cannot be undefined",
  "PickPin.npcId cannot be undefined",
  "ScenarioEvent.end cannot be undefined",
  "ScenarioEvent.interruptionId cannot be undefined",
  "ScenarioEvent.start cannot be undefined",
  "ScenarioEvent.type cannot be undefined",
  "ScenarioWeather.weatherType cannot be undefined",
];

const { root, slots } = readDeclaredType("Editor");
const mismatches = new Set();
/** For each export of the module, the lists of keys that its results have had. The API hides some of those results. */
const keyLists = new Map();

const module = await instantiate(encodedEngine);
function callAndNoteKeys(name, ...args) {
  const result = module.call(name, ...args);
  keyLists.set(name, new Set(keyLists.get(name)).add(Object.keys(result).sort().join()));
  return result;
}
// A copy made by spreading would keep the first buffer of the module's memory.
const watched = Object.create(module, { call: { value: callAndNoteKeys } });
const townclock = compare(createEditor(watched), root, mismatches);

/** After an input finds no room, a module has no memory until it has answered one call. */
function withoutMemory(module, call) {
  expect(module.callForNumber("allocate", 2 ** 31)).toBe(0);
  return call();
}

function callWithUnusableInput() {
  for (const call of callsOn(townclock, NOT_TEXT)) expect(call().valid, String(call)).toBe(false);
  const { town } = townclock.open(smithy());
  town.path("nowhere", "cottage");
  town.start().run.state("nobody");
}

function callWithoutMemory() {
  for (const call of callsOn(townclock, smithy())) {
    expect(codes(withoutMemory(module, call)), String(call)).toEqual(["limit-exceeded"]);
  }
  const { town } = townclock.open(smithy());
  const { run } = town.start();
  for (const call of [() => town.path("barn", "cottage"), () => run.state("ivo"), run.states, run.save]) {
    expect(() => withoutMemory(module, call)).toThrow(RangeError);
  }
  expect(codes(withoutMemory(module, () => townclock.importStardew([])))).toEqual(["limit-exceeded"]);
  expect(codes(withoutMemory(module, () => townclock.importTiled([], { tilesPerMinute: 1 })))).toEqual([
    "limit-exceeded",
  ]);
}

beforeAll(() => {
  callWithUsableInput(townclock);
  callWithUnusableInput();
  callWithoutMemory();
});

test("every result, full or blank, has exactly the fields and types that are declared", () => {
  expect([...mismatches].sort()).toEqual(KNOWN_EXCEPTIONS);
});

// A failure here means that a type allows too much, or that calls.ts needs an input for something new.
test("everything that is declared appears in some result", () => {
  expect(neverSeen(slots)).toEqual([]);
});

test.each(["Command.kind", "Segment.state", "NpcState.state", "RequestRun.previousState", "BlockDescription.pick"])(
  "every value of %s appears in some result",
  (name) => {
    expect(valuesNeverSeen(slots, name)).toEqual([]);
  },
);

test("a call's blank results have the keys of its full ones", () => {
  // A snapshot is a document, not a result: only a failure to save has `valid` and `issues`.
  expect([...keyLists].filter(([name, lists]) => name !== "run_save" && lists.size > 1)).toEqual([]);
});
