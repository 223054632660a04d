import { scenarioBytes, toBytes } from "./arguments.js";
import type { Module } from "./module.js";
import type { Player } from "./types/townclock.js";

/** WebAssembly would wrap or round any other value in silence. The core refuses -1. */
function toInt32(value: number): number {
  return (value | 0) === value ? value : -1;
}

export function createPlayer(module: Module): Player {
  return {
    describe: (contract) => module.call("describe", toBytes(contract)),
    simulate: (contract, scenario) => module.call("simulate", toBytes(contract), scenarioBytes(scenario)),
    parseTime: (text, dayStart = 0) => module.call("parse_time", toBytes(String(text)), toInt32(dayStart)),
  };
}
