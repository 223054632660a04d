import { load, type Result, type WeatherResult } from "../../api/index.js";
import { EVALUATORS, type Evaluator } from "../../catalogue/evaluators.js";
import { setExitCode } from "../exit.js";
import { readSource } from "../files/source.js";
import { withFiles } from "../findings.js";
import { json } from "../formats/json.js";
import { print } from "../terminal/print.js";

/** The weather evaluator's result holds two other results, each with issues of its own. */
type Evaluation = Result & Partial<Pick<WeatherResult, "execution" | "binding">>;

export async function run(evaluator: Evaluator, file: string): Promise<void> {
  const [townclock, contract] = await Promise.all([load(), readSource(file)]);
  const result: Evaluation = townclock[EVALUATORS[evaluator]](contract.bytes);
  const execution = result.execution && withFiles(result.execution, { contract });
  const binding = result.binding && withFiles(result.binding, { contract });
  print(json({ ...withFiles(result, { contract }), execution, binding }));
  setExitCode(result.valid);
}
