import { scenarioBytes, toBytes } from "./arguments.js";
import type { Module } from "./module.js";
import type { Player } from "./types/townclock.js";

export function createPlayer(module: Module): Player {
  return {
    describe: (contract) => module.call("describe", toBytes(contract)),
    simulate: (contract, scenario) => module.call("simulate", toBytes(contract), scenarioBytes(scenario)),
  };
}
