import { loadEngine } from "../../api/load-engine.js";
import type { SentTown } from "../../api/sent-town.js";
import { MAX_DOCUMENT_SIZE } from "../../node/disk.js";
import { readPackaged } from "../files/packaged.js";
import { askTown, refuseOwnFile, type Town } from "../files/town.js";
import { STANDARD_OUTPUT, writeAtomically } from "../files/write.js";
import { findingsOf } from "../findings.js";
import { reportFindings } from "../report-findings.js";
import { packTown } from "../server/pack-town.js";
import { notice, print } from "../terminal/print.js";
import { STDERR } from "../terminal/stream.js";

/** Where report.html takes its contract. */
const SLOT = /(?<=<script type="application\/json" id="townclock-report">)null(?=<\/script>)/;

function page(town: SentTown): string {
  // Inside a script, only "<" can end the element.
  return readPackaged("report.html").replace(SLOT, () => JSON.stringify(town).replaceAll("<", "\\u003c"));
}

function isWithinLimit({ bytes, parts }: Town): boolean {
  const contents = [bytes, ...parts.map(({ content }) => content)];
  return contents.every((content) => !(content instanceof Uint8Array) || content.length <= MAX_DOCUMENT_SIZE);
}

export async function run(operand: string, { output, root }: { output: string; root?: string }): Promise<void> {
  const printsPage = output === STANDARD_OUTPUT;
  const engine = await loadEngine();
  const { town, result } = await askTown(engine, operand, { root }, engine.validate);
  if (!printsPage) refuseOwnFile(town, output);
  const text = isWithinLimit(town) && page(packTown(engine, town));
  if (text && printsPage) print([text]);
  else if (text) writeAtomically(output, text);
  await reportFindings(findingsOf(engine, result, { contract: town }), { format: "text" }, STDERR);
  if (!printsPage) notice(text ? `wrote ${output}` : `did not write ${output}`);
}
