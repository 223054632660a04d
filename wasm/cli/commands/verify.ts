import { load, type VerifyOptions } from "../../api/index.js";
import { readSource } from "../files/source.js";
import { findingsOf } from "../findings.js";
import type { FindingsOptions } from "../options.js";
import { reportFindings } from "../report-findings.js";
import { withProgress } from "../terminal/progress.js";

export async function run(file: string, options: FindingsOptions & VerifyOptions): Promise<void> {
  const [townclock, contract] = await Promise.all([load(), readSource(file)]);
  const { budget, shard } = options;
  const search = withProgress("Searching", (onProgress) =>
    townclock.verify(contract.bytes, { budget, shard, onProgress }),
  );
  await reportFindings({ ...findingsOf(townclock, search, { contract }), search }, options);
}
