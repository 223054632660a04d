// Runs one of the core's evaluators. Its request is the contract's text with keys added for the NPC and the time.
import { parse } from "jsonc-parser";
import type { Result, Townclock } from "../../../wasm/api/index.js";
import { EVALUATORS, type Evaluator } from "../../../wasm/catalogue/evaluators.js";

export type RequestKeys = Record<string, unknown> & { events?: object[] };

export interface Evaluation {
  /** The keys that were added to the contract. */
  keys: RequestKeys;
  request: string;
  result: Result & { reason?: string | null };
}

/** Runs an evaluator on the contract with these keys added. */
export function evaluateRequest<Answer extends Result>(
  call: (request: string) => Answer,
  contract: string,
  keys: RequestKeys,
): { request: string; result: Answer } {
  const fields = Object.entries(parse(contract, [], { allowTrailingComma: true })).filter(
    ([key]) => !Object.hasOwn(keys, key),
  );
  const answer = (kept: typeof fields): { request: string; result: Answer } => {
    const request = JSON.stringify({ ...keys, ...Object.fromEntries(kept) }, null, 2);
    return { request, result: call(request) };
  };
  const first = answer(fields);
  // The file may already have one of our keys under an alias. The core reports those as duplicates; drop them and
  // retry.
  const duplicates = new Set(
    first.result.issues.flatMap(({ code, pointer }) => (code === "duplicate-key" ? [pointer] : [])),
  );
  const kept = fields.filter(([key]) => !duplicates.has(`/${key}`));
  return kept.length === fields.length ? first : answer(kept);
}

export function evaluate(engine: Townclock, evaluator: Evaluator, contract: string, moment: RequestKeys): Evaluation {
  let keys = moment;
  if (evaluator === "interruption" && moment.weather) {
    // A game passes the weather evaluator's event on to this one.
    const { event } = evaluateRequest(engine.evaluateWeatherResponse, contract, moment).result;
    if (event) keys = { ...moment, events: [...(moment.events ?? []), event] };
  }
  return { keys, ...evaluateRequest<Evaluation["result"]>(engine[EVALUATORS[evaluator]], contract, keys) };
}
