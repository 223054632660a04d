// Decodes the files that a user opens, and tells from their content which are contracts, scenarios or parts of a
// Stardew Valley mod. A file that the core cannot read is judged by its top-level keys, as far as those can be read.
import { parse } from "jsonc-parser";
import type { ImportResult, Issue, Scenario, Townclock } from "../../../wasm/api/index.js";
import { normalizeKey } from "../editor/json-keys.js";
import { keysAt } from "../editor/schema.js";
import type { OpenedFile, TextFile } from "../state/sources.js";

export interface RawFile {
  path: string;
  bytes: Uint8Array;
}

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
  /** Why each file that could not be decoded exactly could not. */
  problems: { path: string; issue: Issue }[];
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

/** Lossy, so that a file in the wrong encoding still opens and can be fixed. Only one that is too large has no text. */
export function decode(engine: Townclock, bytes: Uint8Array): { text: string | null; issue: Issue | null } {
  const { text, issues } = engine.decode(bytes, { lossy: true });
  return { text, issue: issues[0] ?? null };
}

function unread(file: OpenedFile, issues: readonly Issue[]): Unread {
  const value: unknown = parse(file.text, [], { allowTrailingComma: true });
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  const isJson = issues.some(({ code }) => code === "not-a-contract");
  return { file, isJson, value, keys: keys.filter((key) => !/^[_$]/.test(key)).map(normalizeKey) };
}

/** The folder of a Content Patcher pack, with its last slash, if this is the pack's content.json. */
function packFolder({ file, keys }: Unread): string | undefined {
  return keys.includes("changes") ? /^(|.*\/)content\.json$/i.exec(file.path)?.[1] : undefined;
}

function isContractInTheMaking({ keys }: Unread): boolean {
  return keys.some((key) => CONTRACT_KEYS.includes(key));
}

function isScenario({ isJson, keys }: Unread): boolean {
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
  files: readonly RawFile[],
): ClassifiedFiles {
  const classified: ClassifiedFiles = {
    contracts: [],
    mod: [],
    scenarios: [],
    ambiguous: [],
    others: [],
    problems: [],
  };
  const rest: Unread[] = [];
  for (const { path, bytes } of files) {
    const { text, issue } = decode(engine, bytes);
    if (issue) classified.problems.push({ path, issue });
    if (text === null) continue;
    const file = issue ? { path, text, bytes } : { path, text };
    const { calendar, issues } = engine.describe(text);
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
  sortLoose(isMod ? rest.filter((entry) => !mayBeOfMod(entry)) : rest, classified, files.length === 1);
  classified.contracts.sort((a, b) => (a.path < b.path ? -1 : 1));
  return classified;
}
