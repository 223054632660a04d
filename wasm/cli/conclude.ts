import { exitWith } from "./exit.js";
import { countOf, type Findings } from "./findings.js";
import { findingsText } from "./formats/findings-text.js";
import { count } from "./formats/words.js";
import type { FindingsOptions } from "./options.js";
import { notice, type Pieces, print } from "./terminal/print.js";
import { STDOUT, type Stream } from "./terminal/stream.js";
import { styleOf } from "./terminal/style.js";

type Formatter = (findings: Findings, stream: Stream) => Promise<Pieces>;

const FORMATTERS: Record<FindingsOptions["format"], Formatter> = {
  text: (findings, stream) => findingsText(findings, styleOf(stream)),
  json: async ({ result }) => (await import("./formats/json.js")).json(result),
  sarif: async (findings) => (await import("./formats/sarif.js")).sarif(findings),
  github: async (findings) => (await import("./formats/github.js")).github(findings),
  junit: async (findings) => (await import("./formats/junit.js")).junit(findings),
};

/** Prints a command's findings, and sets the exit status by them. */
export async function conclude(
  findings: Findings,
  { format, maxWarnings = Number.POSITIVE_INFINITY }: FindingsOptions,
  stream: Stream = STDOUT,
): Promise<void> {
  print(await FORMATTERS[format](findings, stream), stream);
  const { valid, issues, omittedIssues } = findings.result;
  // Errors are listed first, so in a valid result all that was left out is warnings.
  const omittedWarnings = valid ? omittedIssues : 0;
  const warnings = countOf(issues, "warning") + omittedWarnings + (findings.search?.exhaustive === false ? 1 : 0);
  if (warnings > maxWarnings) notice(`${count(warnings, "warning")}, and --max-warnings allows ${maxWarnings}`);
  exitWith(valid && warnings <= maxWarnings);
}
