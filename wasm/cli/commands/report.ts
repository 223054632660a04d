import { loadEngine } from "../../api/load-engine.js";
import type { SentTown } from "../../api/sent-town.js";
import { MAX_DOCUMENT_SIZE } from "../../node/disk.js";
import { refuseAsOutput } from "../files/output.js";
import { type OutputKind, writeOutput } from "../files/overwrite.js";
import { readPackaged } from "../files/packaged.js";
import { askTown, type Town, type TownOptions } from "../files/town.js";
import { STANDARD_OUTPUT } from "../files/write.js";
import { findingsOf } from "../findings.js";
import type { OutputOptions } from "../options.js";
import { reportFindings } from "../report-findings.js";
import { packTown } from "../server/pack-town.js";
import { notice, print } from "../terminal/print.js";
import { STDERR } from "../terminal/stream.js";

/** Where report.html takes its contract. */
const SLOT = /(?<=<script type="application\/json" id="townclock-report">)null(?=<\/script>)/;

const REPORT: OutputKind = { name: "report", matches: (text) => text.includes('id="townclock-report">') };

type Options = TownOptions & OutputOptions & { output: string };

function page(town: SentTown): string {
  // Inside a script, only "<" can end the element.
  return readPackaged("report.html").replace(SLOT, () => JSON.stringify(town).replaceAll("<", "\\u003c"));
}

function isWithinLimit({ bytes, parts }: Town): boolean {
  const contents = [bytes, ...parts.map(({ content }) => content)];
  return contents.every((content) => !(content instanceof Uint8Array) || content.length <= MAX_DOCUMENT_SIZE);
}

export async function run(operand: string, { output, force, root }: Options): Promise<void> {
  const printsPage = output === STANDARD_OUTPUT;
  const engine = await loadEngine();
  const { town, result } = await askTown(engine, operand, { root }, engine.validate);
  refuseAsOutput(engine, town, output);
  const text = isWithinLimit(town) && page(packTown(engine, town));
  if (text && printsPage) print([text]);
  else if (text) writeOutput(engine, REPORT, output, text, force);
  await reportFindings(findingsOf(engine, result, { contract: town }), { format: "text" }, STDERR);
  if (!printsPage) notice(text ? `wrote ${output}` : `did not write ${output}`);
}
