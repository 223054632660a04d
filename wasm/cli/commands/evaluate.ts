import { load, type Result, type WeatherResult } from "../../api/index.js";
import { EVALUATORS, type Evaluator } from "../../catalogue/evaluators.js";
import { setExitCode } from "../exit.js";
import { readSource } from "../files/source.js";
import { withFiles } from "../findings.js";
import { json } from "../formats/json.js";
import { print } from "../terminal/print.js";

export async function run(evaluator: Evaluator, file: string): Promise<void> {
  const [townclock, contract] = await Promise.all([load(), readSource(file)]);
  const result: Result & Partial<Pick<WeatherResult, "execution" | "binding">> = townclock[EVALUATORS[evaluator]](
    contract.bytes,
  );
  const withFile = (part: Result | null | undefined): Result | null | undefined =>
    part && withFiles(part, { contract });
  print(json({ ...withFile(result), execution: withFile(result.execution), binding: withFile(result.binding) }));
  setExitCode(result.valid);
}
