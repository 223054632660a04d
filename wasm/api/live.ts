import { jsonBytes, scenarioBytes, toBytes } from "./arguments.js";
import type { Module } from "./module.js";
import type { Input } from "./types/input.js";
import type { Result } from "./types/issue.js";
import type { NpcState, OpenResult, Run, Town, Update } from "./types/live.js";

const MINUTES_PER_DAY = 1440;

/** The core answers `open` and `start` with a handle, which is 0 on a refusal. */
type WithHandle = Result & { handle: number };

/** Makes sure that a handle is still open. `kind` names it in the error. */
function guard(module: Module, handle: number, kind: "town" | "run"): () => number {
  return () => {
    if (!module.callForNumber(`${kind}_is_open`, handle)) throw new Error(`This ${kind} has been released.`);
    return handle;
  };
}

/** For the calls whose answer has no room for issues, where only a lack of memory can go wrong. */
function unwrap<Answer>(answer: Result & Answer): Answer {
  if (!answer.valid) throw new RangeError(answer.issues[0]?.message);
  return answer;
}

/** WebAssembly would quietly turn `undefined` or "ten" into 0; the core refuses NaN. */
function toMinutes(value: unknown): number {
  return typeof value === "number" ? value : Number.NaN;
}

function createRun(module: Module, handle: number): Run {
  const run = guard(module, handle, "run");
  const update = (name: string, value: unknown): Update => module.call(name, run(), jsonBytes(value));
  const states = (npcId: string | null): NpcState[] =>
    unwrap(module.call<Result & { states: NpcState[] }>("run_states", run(), jsonBytes(npcId))).states;
  return {
    get minute(): number {
      return module.callForNumber("run_minute", run());
    },
    advance: (minutes, options) =>
      module.call("run_advance", run(), toMinutes(minutes), options?.commands === false ? 0 : 1),
    advanceToNextChange: (limit = MINUTES_PER_DAY) => module.call("run_advance_to_change", run(), toMinutes(limit)),
    setWeather: (weather) => update("run_set_weather", weather ?? null),
    setDayWeather: (weatherType) => update("run_set_day_weather", { weatherType: weatherType ?? "None" }),
    setFlags: (flags) => update("run_set_flags", { flags }),
    raise: (interruption) => update("run_raise", interruption),
    resolve: (interruptionId, npcId) => update("run_resolve", { interruptionId, npcId }),
    state: (npcId) => states(String(npcId))[0] ?? null,
    states: () => states(null),
    save: () => JSON.stringify(unwrap(module.call<Result & { snapshot: object }>("run_save", run())).snapshot),
    restore: (snapshot) => module.call("run_restore", run(), toBytes(snapshot)),
    release: () => void module.callForNumber("run_release", handle),
  };
}

function createTown(module: Module, handle: number): Town {
  const town = guard(module, handle, "town");
  return {
    simulate: (scenario) => module.call("town_simulate", town(), scenarioBytes(scenario)),
    path(fromId, toId) {
      type Path = { path: string[] | null; minutes: number };
      const answer = module.call<Result & Path>("town_path", town(), toBytes(String(fromId)), toBytes(String(toId)));
      const { path, minutes } = unwrap(answer);
      return path && { path, minutes };
    },
    start(scenario) {
      const { handle: run, ...result } = module.call<WithHandle>("town_start", town(), scenarioBytes(scenario));
      return { ...result, run: run ? createRun(module, run) : null };
    },
    release: () => void module.callForNumber("town_release", handle),
  };
}

export function openTown(module: Module, contract: Input): OpenResult {
  const { handle, ...result } = module.call<WithHandle>("town_open", toBytes(contract));
  return { ...result, town: handle ? createTown(module, handle) : null };
}
