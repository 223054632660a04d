import { basename } from "node:path";
import { load } from "../../api/index.js";
import { CommandError } from "../exit.js";
import { readPackaged } from "../files/packaged.js";
import { isSameFile } from "../files/paths.js";
import { MAX_DOCUMENT_SIZE, readSource, type Source } from "../files/source.js";
import { STANDARD_OUTPUT, writeAtomically } from "../files/write.js";
import { findingsOf } from "../findings.js";
import { reportFindings } from "../report-findings.js";
import { notice, print } from "../terminal/print.js";
import { STDERR } from "../terminal/stream.js";

/** Where report.html takes its contract. */
const SLOT = /(?<=<script type="application\/json" id="townclock-report">)null(?=<\/script>)/;

function page({ name, bytes }: Source): string {
  const data = JSON.stringify({ name: basename(name), base64: bytes.toString("base64") });
  // Inside a script, only "<" can end the element.
  return readPackaged("report.html").replace(SLOT, () => data.replaceAll("<", "\\u003c"));
}

export async function run(file: string, { output }: { output: string }): Promise<void> {
  const printsPage = output === STANDARD_OUTPUT;
  if (!printsPage && isSameFile(file, output))
    throw new CommandError(`cannot write ${output}: it is the contract itself`);
  const [townclock, contract] = await Promise.all([load(), readSource(file)]);
  const isWithinLimit = contract.bytes.length <= MAX_DOCUMENT_SIZE;
  if (isWithinLimit && printsPage) print([page(contract)]);
  else if (isWithinLimit) writeAtomically(output, page(contract));
  const findings = findingsOf(townclock, townclock.validate(contract.bytes), { contract });
  await reportFindings(findings, { format: "text" }, STDERR);
  if (!printsPage) notice(isWithinLimit ? `wrote ${output}` : `did not write ${output}`);
}
