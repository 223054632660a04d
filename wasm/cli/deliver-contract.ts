/** The output of a command that makes a contract: the contract goes to one place, and the findings to another. */
import type { Townclock } from "../api/index.js";
import { type OutputKind, writeOutput } from "./files/overwrite.js";
import { STANDARD_OUTPUT } from "./files/write.js";
import type { Findings } from "./findings.js";
import type { FindingsOptions, OutputOptions } from "./options.js";
import { reportFindings } from "./report-findings.js";
import { notice, print } from "./terminal/print.js";
import { STDERR, STDOUT } from "./terminal/stream.js";

export type DeliveryOptions = FindingsOptions & OutputOptions;

interface MadeContract {
  kind: OutputKind;
  contract: string | null;
  /** Completes "wrote … to the file". */
  what: string;
}

export async function deliverContract(
  engine: Townclock,
  { kind, contract, what }: MadeContract,
  findings: Findings,
  options: DeliveryOptions,
): Promise<void> {
  const file = options.output === STANDARD_OUTPUT ? undefined : options.output;
  const printsContract = file === undefined && (options.format === "text" || options.output === STANDARD_OUTPUT);
  if (contract !== null && file !== undefined) writeOutput(engine, kind, file, contract, options.force);
  if (contract !== null && printsContract) print([contract]);
  await reportFindings(findings, options, printsContract ? STDERR : STDOUT);
  if (file !== undefined) notice(contract === null ? `did not write ${file}` : `wrote ${what} to ${file}`);
}
