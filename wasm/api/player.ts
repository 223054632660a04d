/** The calls that both the full engine and the embed's smaller one have. */
import { scenarioBytes, type ToTown, toBytes, toInt32, townConverter } from "./arguments.js";
import type { Module } from "./module.js";
import type { Player } from "./types/townclock.js";

export function createPlayer(module: Module, toTown: ToTown = townConverter()): Player {
  return {
    describe: (contract) => module.call("describe", toTown(contract)),
    simulate: (contract, scenario) => module.call("simulate", toTown(contract), scenarioBytes(scenario)),
    parseTime: (text, dayStart = 0) => module.call("parse_time", toBytes(String(text)), toInt32(dayStart)),
  };
}
