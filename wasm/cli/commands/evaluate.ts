import type { Result, WeatherResult } from "../../api/index.js";
import { loadEngine } from "../../api/load-engine.js";
import { EVALUATORS, type Evaluator } from "../../catalogue/evaluators.js";
import { setExitCode } from "../exit.js";
import { askTown, type TownOptions } from "../files/town.js";
import { withFiles } from "../findings.js";
import { json } from "../formats/json.js";
import { print } from "../terminal/print.js";

/** The weather evaluator's result holds two other results, each with issues of its own. */
type Evaluation = Result & Partial<Pick<WeatherResult, "execution" | "binding">>;

export async function run(evaluator: Evaluator, operand: string, options: TownOptions): Promise<void> {
  const townclock = await loadEngine();
  const { town: contract, result } = await askTown<Evaluation>(
    townclock,
    operand,
    options,
    townclock[EVALUATORS[evaluator]],
  );
  const execution = result.execution && withFiles(result.execution, { contract });
  const binding = result.binding && withFiles(result.binding, { contract });
  print(json({ ...withFiles(result, { contract }), execution, binding }));
  setExitCode(result.valid);
}
