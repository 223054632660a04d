/** The output of a command that makes a contract: the contract goes to one place, and the findings to another. */
import { STANDARD_OUTPUT, writeAtomically } from "./files/write.js";
import type { Findings } from "./findings.js";
import type { FindingsOptions } from "./options.js";
import { reportFindings } from "./report-findings.js";
import { notice, print } from "./terminal/print.js";
import { STDERR, STDOUT } from "./terminal/stream.js";

export type DeliveryOptions = FindingsOptions & { output?: string };

/** `what` completes "wrote … to the file". */
export async function deliverContract(
  contract: string | null,
  what: string,
  findings: Findings,
  options: DeliveryOptions,
): Promise<void> {
  const file = options.output === STANDARD_OUTPUT ? undefined : options.output;
  const printsContract = file === undefined && (options.format === "text" || options.output === STANDARD_OUTPUT);
  if (contract !== null && file !== undefined) writeAtomically(file, contract);
  if (contract !== null && printsContract) print([contract]);
  await reportFindings(findings, options, printsContract ? STDERR : STDOUT);
  if (file !== undefined) notice(contract === null ? `did not write ${file}` : `wrote ${what} to ${file}`);
}
