import type { Townclock } from "../api/index.js";

/** Each evaluator's short name, and its method. */
export const EVALUATORS = {
  binding: "evaluateLocationBinding",
  schedule: "evaluateSchedule",
  path: "evaluatePath",
  weather: "evaluateWeatherResponse",
  interruption: "evaluateInterruption",
  entity: "evaluateEntity",
} as const satisfies Record<string, keyof Townclock>;

export type Evaluator = keyof typeof EVALUATORS;
