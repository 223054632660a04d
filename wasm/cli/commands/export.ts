import { loadEngine } from "../../api/load-engine.js";
import { refuseAsOutput } from "../files/output.js";
import { type OutputKind, writeOutput } from "../files/overwrite.js";
import { askTown, type TownOptions } from "../files/town.js";
import { STANDARD_OUTPUT } from "../files/write.js";
import { findingsOf } from "../findings.js";
import { isSchedulesCsv, schedulesCsv } from "../formats/schedules-csv.js";
import { schedulesMarkdown } from "../formats/schedules-markdown.js";
import type { OutputOptions } from "../options.js";
import { reportFindings } from "../report-findings.js";
import { notice, print } from "../terminal/print.js";
import { printable } from "../terminal/printable.js";
import { STDERR, STDOUT, terminalOf } from "../terminal/stream.js";

const FORMATS = { csv: schedulesCsv, markdown: schedulesMarkdown };

const KINDS: Record<keyof typeof FORMATS, OutputKind> = {
  csv: { name: "CSV export", matches: isSchedulesCsv },
  markdown: { name: "Markdown export", matches: (text) => text.startsWith("# ") },
};

export async function run(
  format: keyof typeof FORMATS,
  operand: string,
  { output = STANDARD_OUTPUT, force, ...options }: TownOptions & OutputOptions,
): Promise<void> {
  const townclock = await loadEngine();
  const { town, result } = await askTown(townclock, operand, options, townclock.bundle);
  refuseAsOutput(townclock, town, output);
  if (result.issues.length > 0) {
    await reportFindings(findingsOf(townclock, result, { contract: town }), { format: "text" }, STDERR);
  }
  const text = result.contract && FORMATS[format](JSON.parse(result.contract), townclock.parseTime);
  if (output !== STANDARD_OUTPUT) {
    if (text) writeOutput(townclock, KINDS[format], output, text, force);
    notice(text ? `wrote the schedules to ${output}` : `did not write ${output}`);
  } else if (text) {
    // A CSV file keeps an id's control characters, which would drive a terminal.
    print([terminalOf(STDOUT) ? text.replace(/[^\r\n]+/g, printable) : text]);
  }
}
