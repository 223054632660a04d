import type { ImportResult, Scenario, Townclock } from "../../../wasm/api/index.js";
import { cursorContext } from "../editor/cursor-context.js";
import { layOut } from "../map/layout.js";
import type { TextFile } from "../state/sources.js";
import { evaluate } from "./evaluate.js";
import { momentFinder } from "./moment.js";
import { decode, sortFiles } from "./sort-files.js";

/** A contract's text, or the files of a Stardew Valley mod. */
export type Subject = string | readonly TextFile[];
/** The id of one of the contract's scenarios, a scenario, or null for a plain first day. */
export type ScenarioChoice = string | Scenario | null;

export function createTasks(engine: Townclock, onProgress: (done: number, total: number) => void) {
  const importMod = (files: readonly TextFile[]): ImportResult =>
    engine.importStardew(files.map(({ path, text }) => ({ path, content: text })));
  const contractOf = (subject: Subject): string =>
    typeof subject === "string" ? subject : (importMod(subject).contract ?? "");

  return {
    importMod,
    simulate: (subject: Subject, scenario: ScenarioChoice) =>
      engine.simulate(contractOf(subject), scenario ?? undefined),
    occupancy(contract: string, scenario: ScenarioChoice) {
      const { places, issues } = engine.occupancy(contract, scenario ?? undefined);
      // Running out of memory must not look like an empty town.
      const limit = issues.find(({ code }) => code === "limit-exceeded");
      if (limit && places.length === 0) throw new Error(limit.message);
      return { places };
    },
    verify: (subject: Subject) => engine.verify(contractOf(subject), { onProgress }),
    diff: (before: Subject, after: Subject) => engine.diff(contractOf(before), contractOf(after), { onProgress }),
    describe: (subject: Subject) => engine.describe(contractOf(subject)),
    parseTime: (text: string, dayStart: number) => engine.parseTime(text, dayStart).minute,
    decode: decode.bind(null, engine),
    sortFiles: sortFiles.bind(null, engine, importMod),
    evaluate: evaluate.bind(null, engine),
    moment: momentFinder(engine),
    layOut,
    cursorContext,
  };
}

export type Tasks = ReturnType<typeof createTasks>;
