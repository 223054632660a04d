import { jsonBytes, scenarioBytes, toBytes } from "./arguments.js";
import type { Argument, Module } from "./module.js";
import type { Input } from "./types/input.js";
import type { Result } from "./types/issue.js";
import type { NpcState, OpenResult, Run, Town, Update } from "./types/live.js";

const MINUTES_PER_DAY = 1440;
/** As TcPace in the core. */
const ADVANCE_MODE = { withCommands: 0, withoutCommands: 1, untilFirstCommand: 2 } as const;

/** Releases what a program lets go of without calling `release`. */
const finalizers = new FinalizationRegistry<() => void>((release) => release());

/** Gives the core's handle, or throws once it has been released. Whatever holds this function keeps the handle open. */
type Handle = (() => number) & { release(): void; owner?: Handle };

function releaser(module: Module, kind: "town" | "run", id: number): () => void {
  return () => void module.callForNumber(`${kind}_release`, id);
}

/** Takes the town or run that the last call opened, if it opened one. A run's `owner` keeps its town open. */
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

/** For the calls whose answer has no room for issues, where only a lack of memory can go wrong. */
function unwrap<Output extends object>(answer: Partial<Result> & Output): Output {
  if (answer.valid === false) throw new RangeError(answer.issues?.[0]?.message);
  return answer;
}

/** WebAssembly would quietly turn `null` or "" into 0; the core refuses NaN. */
function toMinutes(value: unknown): number {
  return typeof value === "number" ? value : Number.NaN;
}

function createRun(module: Module, run: Handle): Run {
  const update = (name: string, ...args: Argument[]): Update => ({
    ...module.call<Result>(name, run(), ...args),
    ...unwrap(module.call<Omit<Update, keyof Result>>("run_commands", run())),
  });
  const states = (name: string, ...args: Argument[]): NpcState[] =>
    unwrap(module.call<{ states: NpcState[] }>(name, run(), ...args)).states;
  return {
    get minute(): number {
      return module.callForNumber("run_minute", run());
    },
    advance: (minutes, options) =>
      update(
        "run_advance",
        toMinutes(minutes),
        options?.commands === false ? ADVANCE_MODE.withoutCommands : ADVANCE_MODE.withCommands,
      ),
    advanceToNextChange: (limit = MINUTES_PER_DAY) =>
      update("run_advance", toMinutes(limit), ADVANCE_MODE.untilFirstCommand),
    setWeather: (weather) => update("run_set_weather", jsonBytes(weather ?? null)),
    setDayWeather: (weatherType) => update("run_set_day_weather", jsonBytes({ weatherType: weatherType ?? "None" })),
    setFlags: (flags) => update("run_set_flags", jsonBytes({ flags })),
    raise: (interruption) => update("run_raise", jsonBytes(interruption)),
    resolve: (interruptionId, npcId) => update("run_resolve", jsonBytes({ interruptionId, npcId })),
    state: (npcId) => states("run_state", toBytes(String(npcId)))[0] ?? null,
    states: () => states("run_states"),
    save: () => JSON.stringify(unwrap(module.call<object>("run_save", run()))),
    restore: (snapshot) => module.call("run_restore", run(), toBytes(snapshot)),
    release: () => run.release(),
  };
}

function createTown(module: Module, town: Handle): Town {
  return {
    simulate: (scenario) => module.call("town_simulate", town(), scenarioBytes(scenario)),
    path(fromId, toId) {
      type Path = { path: string[] | null; minutes: number };
      const { path, minutes } = unwrap(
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

export function openTown(module: Module, contract: Input): OpenResult {
  const result = module.call<Result>("town_open", toBytes(contract));
  const town = takeHandle(module, "town");
  return { ...result, town: town && createTown(module, town) };
}
