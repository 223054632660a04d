// Every task that the page can ask of the worker. The client takes its argument and result types from this table.
import type { ImportResult, Scenario, Townclock } from "../../../wasm/api/index.js";
import { cursorContext } from "../editor/cursor-context.js";
import { declaredIds } from "../editor/declared-ids.js";
import { layOut } from "../map/layout.js";
import type { ContractSource, TextFile } from "../state/sources.js";
import { classifyFiles, decode } from "./classify-files.js";
import { evaluate } from "./evaluate.js";
import { createNpcDetailsLookup } from "./npc-details.js";
import { scenarioFault } from "./scenario-fault.js";
import { usableTargets } from "./usable-targets.js";
import { withWholeEvents } from "./whole-events.js";

/** The id of one of the contract's scenarios, a scenario, or null for a plain first day. */
export type ScenarioChoice = string | Scenario | null;

export function createTasks(engine: Townclock, onProgress: (done: number, total: number) => void) {
  const importMod = (files: readonly TextFile[]): ImportResult =>
    engine.importStardew(files.map(({ path, text }) => ({ path, content: text })));
  const contractOf = (source: ContractSource): string =>
    typeof source === "string" ? source : (importMod(source).contract ?? "");

  return {
    importMod,
    simulate: (source: ContractSource, scenario: ScenarioChoice) =>
      withWholeEvents(engine, engine.simulate(contractOf(source), scenario ?? undefined)),
    occupancy(contract: string, scenario: ScenarioChoice) {
      const { places, issues } = engine.occupancy(contract, scenario ?? undefined);
      // Running out of memory must not look like an empty town.
      const limit = issues.find(({ code }) => code === "limit-exceeded");
      if (limit && places.length === 0) throw new Error(limit.message);
      return { places };
    },
    verify: (source: ContractSource) => engine.verify(contractOf(source), { onProgress }),
    diff: (before: ContractSource, after: ContractSource) =>
      engine.diff(contractOf(before), contractOf(after), { onProgress }),
    describe: (source: ContractSource) => engine.describe(contractOf(source)),
    parseTime: (text: string, dayStart: number) => engine.parseTime(text, dayStart),
    scenarioFault: scenarioFault.bind(null, engine),
    usableTargets: usableTargets.bind(null, engine),
    decode: decode.bind(null, engine),
    classifyFiles: classifyFiles.bind(null, engine, importMod),
    evaluate: evaluate.bind(null, engine),
    npcDetails: createNpcDetailsLookup(engine),
    layOut,
    cursorContext,
    declaredIds: declaredIds.bind(null, engine),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
