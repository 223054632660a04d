import { jsonBytes, scenarioBytes, type ToTown, toBytes, townConverter } from "./arguments.js";
import type { Module } from "./module.js";
import { createTownclock } from "./townclock.js";
import type { Editor } from "./types/editor.js";
import type { Townclock } from "./types/townclock.js";

/** For the module that has the exports of wasm/exports/editor. */
export function createEditor(module: Module, toTown: ToTown = townConverter()): Editor {
  const calls: Omit<Editor, keyof Townclock> = {
    edit: (contract, edits) => module.call("edit", toTown(contract), jsonBytes(edits)),
    findId: (contract, query) => module.call("find_id", toTown(contract), jsonBytes(query)),
    plannedBlocks: (contract, scenario) => module.call("planned_blocks", toTown(contract), scenarioBytes(scenario)),
    placeChoices: (contract, query) => module.call("place_choices", toTown(contract), jsonBytes(query)),
    year: (contract, scenario, npcId) => module.call("year", toTown(contract), scenarioBytes(scenario), toBytes(npcId)),
  };
  return Object.assign(createTownclock(module, toTown), calls);
}
