import { parse } from "jsonc-parser";
import type { Result, Townclock } from "../../../wasm/api/index.js";
import { EVALUATORS, type Evaluator } from "../../../wasm/catalogue/evaluators.js";
import { plainKey } from "../editor/json-keys.js";

export type MomentKeys = Record<string, unknown> & { events?: object[] };

export interface Evaluation {
  /** The keys that were added to the contract. */
  keys: MomentKeys;
  request: string;
  result: Result & { reason?: string | null };
}

/** The file may be a request already, with a moment of its own in any spelling. */
const OTHER_SPELLINGS = new Map([
  ["currenttime", "time"],
  ["currentminute", "time"],
  ["currenthour", "time"],
  ["weatherstate", "weather"],
  ["interruptionevents", "events"],
]);

export function requestText(contract: string, keys: MomentKeys): string {
  const replaced = new Set(Object.keys(keys).map(plainKey));
  const kept = Object.entries(parse(contract, [], { allowTrailingComma: true })).filter(
    ([key]) => !replaced.has(OTHER_SPELLINGS.get(plainKey(key)) ?? plainKey(key)),
  );
  return JSON.stringify({ ...keys, ...Object.fromEntries(kept) }, null, 2);
}

export function evaluate(engine: Townclock, evaluator: Evaluator, contract: string, moment: MomentKeys): Evaluation {
  let keys = moment;
  if (evaluator === "interruption" && moment.weather) {
    // In a run, the weather's response competes with the other events.
    const { event } = engine.evaluateWeatherResponse(requestText(contract, moment));
    if (event && event.priority > 0) keys = { ...moment, events: [...(moment.events ?? []), event] };
  }
  const request = requestText(contract, keys);
  return { keys, request, result: engine[EVALUATORS[evaluator]](request) };
}
