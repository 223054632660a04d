// A remembered scenario can outlive what it names. That is no fault of the contract, so the page plays a plain day in
// its place and says why.
import type { Description, Issue, Scenario, SimulationResult } from "../../../wasm/api/index.js";
import type { ScenarioChoice } from "../engine/tasks.js";

export interface Refusal {
  scenario: string | Scenario;
  /** Empty for the id of a scenario that the contract does not have. */
  faults: readonly Issue[];
}

const UNKNOWN_ID_CODES = ["unknown-reference", "location-unknown"];
/** A scenario's objects that are keyed by ids. */
const MAP_KEYS = ["variants", "variables"];
const LABEL_KEYS = ["scenarioId", "name", "description"];

/** Undefined if the run may stand. */
export function refusalOf(
  scenario: ScenarioChoice,
  run: SimulationResult,
  { scenarios }: Description,
): Refusal | undefined {
  if (scenario === null) return undefined;
  if (typeof scenario === "string")
    return scenarios.some(({ scenarioId }) => scenarioId === scenario) ? undefined : { scenario, faults: [] };
  const isFault = ({ severity, document, code, pointer }: Issue): boolean => {
    const namesUnknown = UNKNOWN_ID_CODES.includes(code) || (severity === "error" && pointer?.endsWith("/weatherType"));
    if (run.minutes > 0) return document === "scenario" && Boolean(namesUnknown);
    return severity === "error" && (document === "scenario" || code === "limit-exceeded");
  };
  const faults = run.issues.filter(isFault);
  return faults.length > 0 ? { scenario, faults } : undefined;
}

/** The scenario without the events, pins and settings that are at fault. Undefined if that leaves nothing to play. */
export function playablePart({ scenario, faults }: Refusal): Scenario | undefined {
  if (typeof scenario === "string" || faults.some(({ document, pointer }) => document !== "scenario" || !pointer))
    return;
  const paths = faults.map(({ pointer }) =>
    `${pointer}`.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~")),
  );
  const parts = Object.entries(scenario).flatMap(([key, value]) => {
    const faulty = paths.filter((path) => path[1] === key).map((path) => path[2]);
    if (faulty.length === 0) return [[key, value]];
    if (faulty.includes(undefined)) return [];
    if (Array.isArray(value)) return [[key, value.filter((_, index) => !faulty.includes(`${index}`))]];
    const byId = MAP_KEYS.includes(key) ? Object.entries(value).filter(([id]) => !faulty.includes(id)) : [];
    return byId.length > 0 ? [[key, Object.fromEntries(byId)]] : [];
  });
  const hasEffect = ([key, value]: unknown[]): boolean =>
    !LABEL_KEYS.includes(`${key}`) && !(Array.isArray(value) && value.length === 0);
  return parts.some(hasEffect) ? Object.fromEntries(parts) : undefined;
}
