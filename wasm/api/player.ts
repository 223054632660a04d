/** The calls that both the full engine and the embed's smaller one have. */
import { scenarioBytes, toBytes } from "./arguments.js";
import type { Module } from "./module.js";
import type { Player } from "./types/townclock.js";

/** WebAssembly would silently wrap or round a value that is no 32-bit integer, so send -1, which the core refuses. */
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
