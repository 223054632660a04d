import type { LogResult, Part, Townclock } from "../../../wasm/api/index.js";
import { isTableLog } from "../../../wasm/tables/log-text.js";
import type { ScenarioChoice } from "./tasks.js";
import type { TownInput } from "./town-reader.js";

async function logPart(engine: Townclock, path: string, content: Uint8Array): Promise<Part> {
  if (!isTableLog(path, content)) return { path, content };
  const { withLogCells } = await import("../../../wasm/tables/log.js");
  return withLogCells({ path, content }, content, engine.decode);
}

/** Leaves out the contract's own issues, which Issues lists, and each issue's copy of the one scenario. */
export async function checkLog(
  engine: Townclock,
  contract: TownInput,
  path: string,
  file: Blob,
  scenario: ScenarioChoice,
  tolerance: number | undefined,
): Promise<LogResult> {
  const log = await logPart(engine, path, new Uint8Array(await file.arrayBuffer()));
  const result = engine.checkLog(contract, log, { scenario: scenario ?? undefined, tolerance, sightings: true });
  const issues = result.issues.filter(({ document }) => document !== "contract");
  return { ...result, issues: issues.map((issue) => ({ ...issue, scenario: null })) };
}

/** The core's reason, if it does not take this tolerance. */
export function toleranceFault(engine: Townclock, tolerance: number | undefined): string | null {
  const { issues } = engine.checkLog({ npcs: [] }, "", { tolerance });
  return issues.find(({ document }) => document === "argument")?.message ?? null;
}
