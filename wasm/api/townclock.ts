/** The full API: each method passes its arguments to one export of the core. */
import { scenarioBytes, type ToTown, toBytes, toInt32, townConverter } from "./arguments.js";
import { type LogPart, logChecker } from "./check-log.js";
import { tiledImporter } from "./import-tiled.js";
import { openTown } from "./live.js";
import type { Module } from "./module.js";
import { createPlayer } from "./player.js";
import type { PrepareFiles } from "./prepare-files.js";
import { createSearches } from "./search.js";
import { simulate } from "./simulate.js";
import type { Townclock } from "./types/townclock.js";

export function createTownclock(
  module: Module,
  toTown: ToTown = townConverter(),
  prepareFiles: PrepareFiles = (files) => files,
  prepareLog: (log: LogPart) => LogPart = (log) => log,
): Townclock {
  return {
    ...createPlayer(module, toTown),
    ...createSearches(module, toTown),
    simulate: (contract, scenario, options) => simulate(module, toTown(contract), scenario, options),
    validate: (contract) => module.call("validate", toTown(contract)),
    occupancy: (contract, scenario) => module.call("occupancy", toTown(contract), scenarioBytes(scenario)),
    evaluateLocationBinding: (request) => module.call("evaluate_location_binding", toTown(request)),
    evaluateSchedule: (request) => module.call("evaluate_schedule", toTown(request)),
    evaluatePath: (request) => module.call("evaluate_path", toTown(request)),
    evaluateWeatherResponse: (request) => module.call("evaluate_weather_response", toTown(request)),
    evaluateInterruption: (request) => module.call("evaluate_interruption", toTown(request)),
    evaluateEntity: (request) => module.call("evaluate_entity", toTown(request)),
    requestAt: (contract, scenario, npcId, minute) =>
      module.call(
        "request_at",
        toTown(contract),
        scenarioBytes(scenario),
        toBytes(String(npcId ?? "")),
        toInt32(minute),
      ),
    checkLog: logChecker(module, toTown, prepareLog),
    bundle: (contract) => module.call("bundle", toTown(contract)),
    listParts: (parts) => module.call("list_parts", toTown(parts)),
    roleOf: (file) => module.call("role_of", toTown([file])),
    importStardew(files, options) {
      const game = options?.game ?? [];
      // All are converted first, so that a file of the wrong type leaves none behind in the module.
      const inputs = prepareFiles([...files, ...game, ...(options?.with ?? [])]).map(({ path, content }) => [
        toBytes(path),
        toBytes(content),
      ]);
      for (const input of inputs) module.callForNumber("import_add_file", ...input);
      return module.call("import_stardew", files.length, game.length);
    },
    importTiled: tiledImporter(module, prepareFiles),
    decode: (bytes, options) => module.call(options?.lossy === true ? "decode_lossy" : "decode", toBytes(bytes)),
    open: (contract) => openTown(module, toTown(contract)),
    get memorySize(): number {
      return module.memorySize;
    },
  };
}
