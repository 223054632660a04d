// Decodes the files that a user opens, and tells from their content which are contracts, scenarios or parts of a
// Stardew Valley mod.
import { parse } from "jsonc-parser";
import type { ImportResult, Scenario, Townclock } from "../../../wasm/api/index.js";
import { normalizeKey } from "../editor/json-keys.js";
import { keysAt } from "../editor/schema.js";
import type { TextFile } from "../state/sources.js";

export interface RawFile {
  path: string;
  bytes: Uint8Array;
}

export interface ClassifiedFiles {
  contracts: TextFile[];
  /** The files of one Stardew Valley mod. */
  mod: TextFile[];
  scenarios: Scenario[];
  /** The paths of files that are JSON but nothing that Townclock reads. */
  others: string[];
  /** A message for each file that could not be decoded exactly. */
  problems: string[];
}

/** Any JSON file may have these keys, so they do not mark it as a scenario. */
const NOTE_KEYS = ["name", "description", "notes"];
const SCENARIO_KEYS = keysAt(["scenarios", 0])
  .map(normalizeKey)
  .filter((key) => !NOTE_KEYS.includes(key));

function asScenario(text: string): Scenario | null {
  const value: unknown = parse(text, [], { allowTrailingComma: true });
  const isScenario = Object.keys(value ?? {}).some((key) => SCENARIO_KEYS.includes(normalizeKey(key)));
  return isScenario ? (value as Scenario) : null;
}

/** Lossy, so that a file in the wrong encoding still opens and can be fixed. Only one that is too large has no text. */
export function decode(engine: Townclock, bytes: Uint8Array): { text: string | null; problem: string | null } {
  const { text, issues } = engine.decode(bytes, { lossy: true });
  const [issue] = issues;
  return { text, problem: issue ? `line ${issue.line}: ${issue.message}` : null };
}

export function classifyFiles(
  engine: Townclock,
  importMod: (files: readonly TextFile[]) => ImportResult,
  files: readonly RawFile[],
): ClassifiedFiles {
  const classified: ClassifiedFiles = { contracts: [], mod: [], scenarios: [], others: [], problems: [] };
  const rest: (TextFile & { isJson: boolean })[] = [];
  for (const { path, bytes } of files) {
    const { text, problem } = decode(engine, bytes);
    if (problem) classified.problems.push(`${path}, ${problem}`);
    if (text === null) continue;
    const { calendar, issues } = engine.describe(text);
    if (calendar) classified.contracts.push({ path, text });
    else rest.push({ path, text, isJson: issues.some(({ code }) => code === "not-a-contract") });
  }
  if (rest.length > 0 && importMod(rest).contract !== null) return { ...classified, mod: rest };
  for (const file of rest) {
    const scenario = file.isJson ? asScenario(file.text) : null;
    if (scenario) classified.scenarios.push(scenario);
    else if (file.isJson && files.length > 1) classified.others.push(file.path);
    else classified.contracts.push(file);
  }
  return classified;
}
