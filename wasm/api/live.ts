/**
 * Towns and runs. The core keeps each under a numeric id. The objects made here wrap that id, and release it when they
 * are told to or are garbage-collected.
 */
import { jsonBytes, scenarioBytes, toBytes } from "./arguments.js";
import type { Argument, Module } from "./module.js";
import type { Result } from "./types/issue.js";
import type { NpcState, OpenResult, Run, Town, Update } from "./types/live.js";

const MINUTES_PER_DAY = 1440;
/** The last argument of the `run_advance` export. The numbers are those of its enum in the core. */
const ADVANCE_MODE = { withCommands: 0, withoutCommands: 1, untilFirstCommand: 2 } as const;

/** Releases a town or run that is garbage-collected without a call to `release`. */
const finalizers = new FinalizationRegistry<() => void>((release) => release());

/** Returns the core's id, or throws once it has been released. The id stays open while this function is reachable. */
type Handle = (() => number) & { release(): void; owner?: Handle };

/** Apart from `takeHandle`, because a closure made there would keep the handle from ever being collected. */
function releaser(module: Module, kind: "town" | "run", id: number): () => void {
  return () => void module.callForNumber(`${kind}_release`, id);
}

/** Wraps the town or run that the last call opened, if any. A run's `owner` keeps its town from being collected. */
function takeHandle(module: Module, kind: "town" | "run", owner?: Handle): Handle | null {
  const id = module.callForNumber("opened_id");
  if (!id) return null;
  const open = (): number => {
    if (!module.callForNumber(`${kind}_is_open`, id)) throw new Error(`This ${kind} has been released.`);
    return id;
  };
  const handle = Object.assign(open, { release: releaser(module, kind, id), owner });
  finalizers.register(handle, handle.release);
  return handle;
}

/** For methods that return no issues. They can fail only for lack of memory, and then they throw. */
function throwIfInvalid<Output extends object>(output: Partial<Result> & Output): Output {
  if (output.valid === false) throw new RangeError(output.issues?.[0]?.message);
  return output;
}

/** WebAssembly would quietly turn `null` or "" into 0; the core refuses NaN. */
function toMinutes(value: unknown): number {
  return typeof value === "number" ? value : Number.NaN;
}

function createRun(module: Module, run: Handle): Run {
  const update = (name: string, ...args: Argument[]): Update => ({
    ...module.call<Result>(name, run(), ...args),
    ...throwIfInvalid(module.call<Omit<Update, keyof Result>>("run_commands", run())),
  });
  const states = (name: string, ...args: Argument[]): NpcState[] =>
    throwIfInvalid(module.call<{ states: NpcState[] }>(name, run(), ...args)).states;
  return {
    get minute(): number {
      return module.callForNumber("run_minute", run());
    },
    advance(minutes, options) {
      const mode = options?.commands === false ? ADVANCE_MODE.withoutCommands : ADVANCE_MODE.withCommands;
      return update("run_advance", toMinutes(minutes), mode);
    },
    advanceToNextChange: (limit = MINUTES_PER_DAY) =>
      update("run_advance", toMinutes(limit), ADVANCE_MODE.untilFirstCommand),
    setWeather: (weather) => update("run_set_weather", jsonBytes(weather ?? null)),
    setDayWeather: (weatherType) => update("run_set_day_weather", jsonBytes({ weatherType: weatherType ?? "None" })),
    setFlags: (flags) => update("run_set_flags", jsonBytes({ flags })),
    setVariables: (variables) => update("run_set_variables", jsonBytes({ variables })),
    raise: (interruption) => update("run_raise", jsonBytes(interruption)),
    resolve: (interruptionId, npcId) => update("run_resolve", jsonBytes({ interruptionId, npcId })),
    state: (npcId) => states("run_state", toBytes(String(npcId)))[0] ?? null,
    states: () => states("run_states"),
    save: () => JSON.stringify(throwIfInvalid(module.call<object>("run_save", run()))),
    restore: (snapshot) => module.call("run_restore", run(), toBytes(snapshot)),
    release: () => run.release(),
  };
}

function createTown(module: Module, town: Handle): Town {
  return {
    simulate: (scenario) => module.call("town_simulate", town(), scenarioBytes(scenario)),
    path(fromId, toId) {
      type Path = { path: string[] | null; minutes: number };
      const { path, minutes } = throwIfInvalid(
        module.call<Path>("town_path", town(), toBytes(String(fromId)), toBytes(String(toId))),
      );
      return path && { path, minutes };
    },
    start(scenario) {
      const result = module.call<Result>("town_start", town(), scenarioBytes(scenario));
      const run = takeHandle(module, "run", town);
      return { ...result, run: run && createRun(module, run) };
    },
    release: () => town.release(),
  };
}

export function openTown(module: Module, contract: Argument): OpenResult {
  const result = module.call<Result>("town_open", contract);
  const town = takeHandle(module, "town");
  return { ...result, town: town && createTown(module, town) };
}
