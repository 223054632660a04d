/** `simulate`, of a contract or an open town. The timelines come as records, and the rest as JSON. */
import { scenarioBytes, toBytes } from "./arguments.js";
import type { Argument, Module } from "./module.js";
import { optionFault, refusal } from "./option-faults.js";
import { readTimelines } from "./timelines.js";
import type { ScenarioInput } from "./types/input.js";
import type { SimulateOptions, SimulationResult } from "./types/simulation.js";

const POINTER_SIZE = 4;
const EVERYONE = -1;

/** A contract may write an id as a number, so that is taken too. */
function npcIdFaults(npcIds: unknown): string[] {
  if (npcIds == null) return [];
  if (!Array.isArray(npcIds)) return [optionFault("npcIds", "a list of NPC ids", npcIds)];
  const index = npcIds.findIndex((id) => typeof id !== "string" && typeof id !== "number");
  return index < 0 ? [] : [optionFault(`npcIds[${index}]`, "an NPC's id", npcIds[index])];
}

/** As wasm/exports/simulate.c takes them. No NPC's id holds a NUL, which would cut one short. */
function npcIdArguments(npcIds: readonly string[] | null | undefined): Argument[] {
  if (!npcIds) return [0, 0, EVERYONE];
  const ids = npcIds.map((id) => `${String(id).replaceAll("\0", "\\0")}\0`);
  return [toBytes("\0".repeat(POINTER_SIZE * ids.length) + ids.join("")), ids.length];
}

function refusedRun(faults: readonly string[]): SimulationResult {
  const lists = { days: [], weather: [], events: [], changes: [], closures: [], expectations: [], npcs: [] };
  return { ...refusal(faults), minutes: 0, dayStart: 0, scenario: null, ...lists };
}

/** `town` is a contract, or the id of an open town. */
export function simulate(
  module: Module,
  town: Argument,
  scenario?: ScenarioInput | null,
  options?: SimulateOptions,
): SimulationResult {
  const npcIds = options?.npcIds;
  const faults = npcIdFaults(npcIds);
  if (faults.length > 0) return refusedRun(faults);
  const name = typeof town === "number" ? "town_simulate_records" : "simulate_records";
  try {
    const result = module.call<SimulationResult>(name, town, scenarioBytes(scenario), ...npcIdArguments(npcIds));
    result.npcs = readTimelines(module.memory, module.callForNumber("timelines"));
    return result;
  } finally {
    module.callForNumber("timelines_free");
  }
}
