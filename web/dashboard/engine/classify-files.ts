// Tells from their content which JSON files are contracts, scenarios or parts of a Stardew Valley mod. A file that the
// core cannot read is judged by its top-level keys, as far as those can be read.
import { parse } from "jsonc-parser";
import type { ImportResult, Issue, Scenario, Townclock } from "../../../wasm/api/index.js";
import { nodeAt, nodeBelow, normalizeKey, topLevelKeys } from "../editor/json-keys.js";
import { keysAt } from "../editor/schema.js";
import type { OpenedFile, TextFile } from "../state/sources.js";

export interface ScenarioFile extends OpenedFile {
  scenario: Scenario;
}

export interface ClassifiedFiles {
  /** With those that are broken or half written. */
  contracts: OpenedFile[];
  /** The files of one Stardew Valley mod. */
  mod: OpenedFile[];
  scenarios: ScenarioFile[];
  /** Those of `contracts` that could as well be scenarios. */
  ambiguous: ScenarioFile[];
  /** JSON, but nothing that Townclock reads. */
  others: OpenedFile[];
}

/** A file that is not a readable contract. */
interface Unread {
  file: OpenedFile;
  isJson: boolean;
  value: unknown;
  keys: string[];
}

const SCENARIO_KEYS = keysAt(["scenarios", 0]).map(normalizeKey);
/** A contract, and much else, may begin with these. */
const COMMON_KEYS = ["formatversion", "name", "description", "notes", "flags", "time", "day"];
const CONTRACT_KEYS = keysAt([])
  .map(normalizeKey)
  .filter((key) => !SCENARIO_KEYS.includes(key) && !COMMON_KEYS.includes(key));

function unread(file: OpenedFile, issues: readonly Issue[]): Unread {
  const value: unknown = parse(file.text, [], { allowTrailingComma: true });
  const isJson = issues.some(({ code }) => code === "not-a-contract");
  return { file, isJson, value, keys: topLevelKeys(file.text) };
}

/** The folder of a Content Patcher pack, with its last slash, if this is the pack's content.json. */
function packFolder({ file, keys }: Unread): string | undefined {
  return keys.includes("changes") ? /^(|.*\/)content\.json$/i.exec(file.path)?.[1] : undefined;
}

/** Whether the list under a top-level key has a record with the key `inner`. */
function listHas({ file, keys }: Unread, key: string, inner: string): boolean {
  const list = keys.includes(key) ? nodeAt(file.text, [key]) : undefined;
  return list?.type === "array" && (list.children ?? []).some((item) => nodeBelow(item, [inner]));
}

/** A scenario has `variables` too, but gives their values, where a contract lists them. */
function isContractInTheMaking(entry: Unread): boolean {
  return entry.keys.some((key) => CONTRACT_KEYS.includes(key)) || listHas(entry, "variables", "values");
}

/** A Content Patcher file has `changes` too, each with an action. */
function isScenario(entry: Unread): boolean {
  const { isJson, keys } = entry;
  if (isContractInTheMaking(entry) || listHas(entry, "changes", "action")) return false;
  const isKnown = (key: string): boolean => SCENARIO_KEYS.includes(key) || key === "notes";
  return isJson && keys.every(isKnown) && keys.some((key) => !COMMON_KEYS.includes(key));
}

function mayBeScenario({ isJson, keys }: Unread): boolean {
  return isJson && keys.some((key) => key === "flags" || (SCENARIO_KEYS.includes(key) && !COMMON_KEYS.includes(key)));
}

function asScenario({ file, value }: Unread): ScenarioFile {
  return { ...file, scenario: value as Scenario };
}

/** Sorts the files that are not part of a mod. */
function sortLoose(files: readonly Unread[], classified: ClassifiedFiles, isAlone: boolean): void {
  for (const entry of files) {
    const isDoubtful = mayBeScenario(entry) && !isContractInTheMaking(entry);
    if (isScenario(entry)) classified.scenarios.push(asScenario(entry));
    else if (isAlone || !entry.isJson || isDoubtful || isContractInTheMaking(entry)) {
      classified.contracts.push(entry.file);
      if (isDoubtful) classified.ambiguous.push(asScenario(entry));
    } else classified.others.push(entry.file);
  }
}

export function classifyFiles(
  engine: Townclock,
  importMod: (files: readonly TextFile[]) => ImportResult,
  files: readonly OpenedFile[],
  isAlone = files.length === 1,
): ClassifiedFiles {
  const classified: ClassifiedFiles = { contracts: [], mod: [], scenarios: [], ambiguous: [], others: [] };
  const rest: Unread[] = [];
  for (const file of files) {
    const { calendar, issues } = engine.describe(file.text);
    if (calendar) classified.contracts.push(file);
    else rest.push(unread(file, issues));
  }
  const packs = rest.flatMap((entry) => packFolder(entry) ?? []);
  // A pack's data files may have any key, so among them only "npcs" marks a contract.
  const mayBeOfMod = (entry: Unread): boolean => {
    if (packs.some((folder) => entry.file.path.startsWith(folder))) return !entry.keys.includes("npcs");
    return !isContractInTheMaking(entry) && !isScenario(entry);
  };
  const candidates = rest.filter(mayBeOfMod).map(({ file }) => file);
  const isMod = packs.length > 0 || (candidates.length > 0 && importMod(candidates).contract !== null);
  if (isMod) classified.mod = candidates;
  sortLoose(isMod ? rest.filter((entry) => !mayBeOfMod(entry)) : rest, classified, isAlone);
  return classified;
}
