// Every task that the page can ask of the worker. The client takes its argument and result types from this table.
import type { Editor, IdQuery, ImportResult, PlaceQuery, Scenario } from "../../../wasm/api/index.js";
import { cursorContext } from "../editor/cursor-context.js";
import { declaredIds } from "../editor/declared-ids.js";
import { layOut } from "../map/layout.js";
import { isJsonLines } from "../state/paths.js";
import type { TextFile, TownFile } from "../state/sources.js";
import { checkLog, toleranceFault } from "./check-log.js";
import { decode, decodeFiles, type RawFile } from "./decode-files.js";
import { editFiles } from "./edit-files.js";
import { evaluate } from "./evaluate.js";
import { isLog } from "./is-log.js";
import { ModReader } from "./mod-reader.js";
import { createNpcDetailsLookup } from "./npc-details.js";
import { placeFiles } from "./place-files.js";
import { scenarioFault } from "./scenario-fault.js";
import { sortFiles } from "./sort-files.js";
import { type TownInput, TownReader } from "./town-reader.js";
import { usableTargets } from "./usable-targets.js";
import { withWholeEvents } from "./whole-events.js";

/** The id of one of the contract's scenarios, a scenario, or null for a plain first day. */
export type ScenarioChoice = string | Scenario | null;

export function createTasks(
  engine: Editor,
  onProgress: (done: number, total: number) => void,
  reader = new TownReader(engine),
) {
  const modReader = new ModReader(engine);
  const importWithoutMaps = (files: readonly TextFile[]): ImportResult =>
    engine.importStardew(files.map(({ path, text }) => ({ path, content: text })));

  return {
    importMod: async (files: readonly TownFile[]) => engine.importStardew(await modReader.read(files)),
    simulate: (contract: TownInput, scenario: ScenarioChoice) =>
      withWholeEvents(engine, engine.simulate(contract, scenario ?? undefined)),
    occupancy(contract: TownInput, scenario: ScenarioChoice) {
      const { places, issues } = engine.occupancy(contract, scenario ?? undefined);
      // Running out of memory must not look like an empty town.
      const limit = issues.find(({ code }) => code === "limit-exceeded");
      if (limit && places.length === 0) throw new Error(limit.message);
      return { places };
    },
    verify: (contract: TownInput, budget: number | undefined) => engine.verify(contract, { budget, onProgress }),
    diff: (before: TownInput, after: TownInput, budget: number | undefined) =>
      engine.diff(before, after, { budget, onProgress }),
    checkLog: checkLog.bind(null, engine),
    toleranceFault: toleranceFault.bind(null, engine),
    describe: (contract: TownInput) => engine.describe(contract),
    bundle: (contract: TownInput) => engine.bundle(contract),
    editFiles: editFiles.bind(null, engine),
    findId: (contract: TownInput, query: IdQuery) => engine.findId(contract, query),
    plannedBlocks: (contract: TownInput, scenario: ScenarioChoice) =>
      engine.plannedBlocks(contract, scenario ?? undefined),
    placeChoices: (contract: TownInput, query: PlaceQuery) => engine.placeChoices(contract, query),
    year: (contract: TownInput, scenario: ScenarioChoice, npcId: string) => engine.year(contract, scenario, npcId),
    pathsOf: (contract: TownInput) => (typeof contract === "string" ? [] : contract.map(({ path }) => path)),
    cellsOf: (file: TownFile) => reader.cellsOf(file),
    tableIssues: async (path: string, bytes: Uint8Array) =>
      engine.validate([{ path, cells: await reader.read(path, bytes) }]).issues,
    parseTime: (text: string, dayStart: number) => engine.parseTime(text, dayStart),
    scenarioFault: scenarioFault.bind(null, engine),
    usableTargets: usableTargets.bind(null, engine),
    decode: decode.bind(null, engine),
    decodeFiles: decodeFiles.bind(null, engine),
    /** Leaves games' logs as they are, and gives their paths. */
    async decodeAllButLogs(raw: readonly RawFile[]) {
      const logs = new Set<string>();
      for (const file of raw) if (await isLog(file)) logs.add(file.path);
      // JSON Lines that are no log are some other tool's.
      const others = raw.filter(({ path }) => !logs.has(path) && !isJsonLines(path));
      return { ...decodeFiles(engine, others), logs };
    },
    sortFiles: sortFiles.bind(null, engine, reader, importWithoutMaps),
    placeFiles: placeFiles.bind(null, engine, reader),
    evaluate: evaluate.bind(null, engine),
    npcDetails: createNpcDetailsLookup(engine),
    layOut,
    cursorContext,
    declaredIds: declaredIds.bind(null, engine),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
