// Runs one of the core's evaluators, on the request that the core builds for an NPC at a minute of a run.
import type { RequestMoment, Result, ScenarioInput, Townclock } from "../../../wasm/api/index.js";
import { EVALUATORS, type Evaluator } from "../../../wasm/catalogue/evaluators.js";
import type { TownInput } from "./town-reader.js";

export interface EvaluationQuery {
  scenario: ScenarioInput | null;
  npcId: string;
  minute: number;
}

export interface Evaluation {
  moment: RequestMoment;
  /** The contract with that moment in it. */
  request: string;
  result: Result & { reason: string | null };
}

/** Throws if the run has no such NPC or minute. */
export function evaluate(
  engine: Townclock,
  contract: TownInput,
  evaluator: Evaluator,
  query: EvaluationQuery,
): Evaluation {
  const { moment, request, issues } = engine.requestAt(contract, query.scenario, query.npcId, query.minute);
  if (!moment || !request) throw new Error(issues.find(({ severity }) => severity === "error")?.message);
  return { moment, request, result: engine[EVALUATORS[evaluator]](request) };
}
