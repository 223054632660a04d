import type { Scenario, Townclock } from "../../../wasm/api/index.js";

/** What the core finds wrong with the value of `key`, wherever it is in the scenario, or null. */
export function scenarioFault(engine: Townclock, scenario: Scenario, key: string): string | null {
  const { issues } = engine.describe({ npcs: [], scenarios: [scenario] });
  return issues.find(({ severity, pointer }) => severity === "error" && pointer?.endsWith(`/${key}`))?.message ?? null;
}
