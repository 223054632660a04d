import { loadEngine } from "../../api/load-engine.js";
import { refuseAsOutput } from "../files/output.js";
import { askTown, type TownOptions } from "../files/town.js";
import { STANDARD_OUTPUT, writeAtomically } from "../files/write.js";
import { findingsOf } from "../findings.js";
import { schedulesCsv } from "../formats/schedules-csv.js";
import { schedulesMarkdown } from "../formats/schedules-markdown.js";
import { reportFindings } from "../report-findings.js";
import { notice, print } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import { STDERR, STDOUT, terminalOf } from "../terminal/stream.js";

const FORMATS = { csv: schedulesCsv, markdown: schedulesMarkdown };

function deliver(text: string, output: string): void {
  if (output === STANDARD_OUTPUT) {
    // A CSV file keeps an id's control characters, which would drive a terminal.
    print([terminalOf(STDOUT) ? text.replace(/[^\r\n]+/g, printable) : text]);
    return;
  }
  writeAtomically(output, text);
  notice(`wrote the schedules to ${output}`);
}

export async function run(
  format: keyof typeof FORMATS,
  operand: string,
  { output = STANDARD_OUTPUT, ...options }: TownOptions & { output?: string },
): Promise<void> {
  const townclock = await loadEngine();
  const { town, result } = await askTown(townclock, operand, options, townclock.bundle);
  refuseAsOutput(townclock, town, output);
  if (result.issues.length > 0) {
    await reportFindings(findingsOf(townclock, result, { contract: town }), { format: "text" }, STDERR);
  }
  if (result.contract !== null) deliver(FORMATS[format](JSON.parse(result.contract), townclock.parseTime), output);
  else if (output !== STANDARD_OUTPUT) notice(`did not write ${output}`);
}
