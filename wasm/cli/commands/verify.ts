import type { VerifyOptions } from "../../api/index.js";
import { loadEngine } from "../../api/load-engine.js";
import { askTown } from "../files/town.js";
import { findingsOf } from "../findings.js";
import type { CheckOptions } from "../options.js";
import { reportFindings } from "../report-findings.js";
import { runChecks } from "../run-checks.js";
import { withProgress } from "../terminal/progress.js";

export async function run(operand: string, options: CheckOptions & VerifyOptions): Promise<void> {
  const townclock = await loadEngine();
  const { budget, shard, root } = options;
  await runChecks([operand], options, async (onVisit) => {
    const { town, result: search } = await askTown(townclock, operand, { root, onVisit }, (input) =>
      withProgress("Searching", (onProgress) => townclock.verify(input, { budget, shard, onProgress })),
    );
    await reportFindings({ ...findingsOf(townclock, search, { contract: town }), search }, options);
  });
}
