/**
 * Towns and runs. The core keeps each under a numeric id. The objects made here wrap that id, and release it when they
 * are told to or are garbage-collected.
 */
import { jsonBytes, scenarioBytes, toBytes, toInt32 } from "./arguments.js";
import { toUpdate } from "./commands.js";
import type { Argument, Module } from "./module.js";
import { simulate } from "./simulate.js";
import type { Result } from "./types/issue.js";
import type { NpcState, OpenResult, Run, Town, Update } from "./types/live.js";

const MINUTES_PER_DAY = 1440;
/** `TcRunChangeKind`. */
const CHANGE = { weather: 0, dayWeather: 1, flags: 2, variables: 3, raise: 4, resolve: 5, place: 6 } as const;
/** `TcStatus`. */
const OK = 0;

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

function createRun(module: Module, run: Handle): Run {
  function advance(name: string, minutes: number): Update {
    const id = run();
    const isOk = module.callForNumber(name, id, toInt32(minutes)) === OK;
    return toUpdate(module, id, isOk ? { valid: true, issues: [], omittedIssues: 0 } : module.call("failure"));
  }
  function change(kind: number, argument: unknown): Update {
    const id = run();
    return toUpdate(module, id, module.call("run_change", id, kind, jsonBytes(argument)));
  }
  const states = (name: string, ...args: Argument[]): NpcState[] =>
    throwIfInvalid(module.call<{ states: NpcState[] }>(name, run(), ...args)).states;
  return {
    get minute(): number {
      return module.callForNumber("run_minute", run());
    },
    advance: (minutes, options) => advance(options?.commands === false ? "run_skip" : "run_advance", minutes),
    advanceToNextChange: (limit = MINUTES_PER_DAY) => advance("run_advance_to_next_change", limit),
    setWeather: (weather) => change(CHANGE.weather, weather ?? null),
    setDayWeather: (weatherType) => change(CHANGE.dayWeather, { weatherType: weatherType ?? "None" }),
    setFlags: (flags) => change(CHANGE.flags, { flags }),
    setVariables: (variables) => change(CHANGE.variables, { variables }),
    raise: (interruption) => change(CHANGE.raise, interruption),
    resolve: (interruptionId, npcId) => change(CHANGE.resolve, { interruptionId, npcId }),
    place: (npcId, locationId) => change(CHANGE.place, { npcId, locationId }),
    state: (npcId) => states("run_state", toBytes(String(npcId)))[0] ?? null,
    states: () => states("run_states"),
    save: () => JSON.stringify(throwIfInvalid(module.call<object>("run_save", run()))),
    restore: (snapshot) => module.call("run_restore", run(), toBytes(snapshot)),
    release: () => run.release(),
  };
}

function createTown(module: Module, town: Handle): Town {
  return {
    simulate: (scenario, options) => simulate(module, town(), scenario, options),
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
