import { setExitCode } from "./exit.js";
import { countOf, type Findings } from "./findings.js";
import { findingsText } from "./formats/findings-text.js";
import { github } from "./formats/github.js";
import { json } from "./formats/json.js";
import { junit } from "./formats/junit.js";
import { countText } from "./formats/messages.js";
import { atImportedLines } from "./imported-files.js";
import type { FindingsOptions } from "./options.js";
import { type Chunks, notice, print } from "./terminal/print.js";
import { STDOUT, type Stream } from "./terminal/stream.js";
import { styleOf } from "./terminal/style.js";

type Formatter = (findings: Findings, stream: Stream) => Chunks | Promise<Chunks>;

const FORMATTERS: Record<FindingsOptions["format"], Formatter> = {
  text: (findings, stream) => findingsText(findings, styleOf(stream)),
  json: ({ result }) => json(result),
  github,
  junit,
  // It needs the catalogue and node:crypto, which would add 10% to every start-up.
  sarif: async (findings) => (await import("./formats/sarif.js")).sarif(findings),
};

/** An incomplete search counts as one warning. */
function warningCount({ result, search }: Findings): number {
  // Errors are listed first, so all the issues that a valid result omits are warnings.
  const omitted = result.valid ? result.omittedIssues : 0;
  const incomplete = search?.exhaustive === false ? 1 : 0;
  return countOf(result.issues, "warning") + omitted + incomplete;
}

/** Prints a command's findings, and sets the exit status by them. */
export async function reportFindings(
  findings: Findings,
  { format, maxWarnings = Number.POSITIVE_INFINITY }: FindingsOptions,
  stream: Stream = STDOUT,
): Promise<void> {
  print(await FORMATTERS[format](format === "json" ? findings : atImportedLines(findings), stream), stream);
  const warnings = warningCount(findings);
  if (warnings > maxWarnings) notice(`${countText(warnings, "warning")}, and --max-warnings allows ${maxWarnings}`);
  setExitCode(findings.result.valid && warnings <= maxWarnings);
}
