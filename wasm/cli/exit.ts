/** Exit statuses, and the errors that end the command with a one-line message. */
import { FileError } from "../node/file-error.js";

export const EXIT = { passed: 0, findings: 1, commandError: 2 } as const;

/** A usage error. */
export class CommandError extends Error {}

/** True for an error whose message is all that the user needs. Any other is a fault of the command's own. */
export function isExpected(error: unknown): error is Error {
  return error instanceof CommandError || error instanceof FileError;
}

export function setExitCode(passed: boolean): void {
  process.exitCode = passed ? EXIT.passed : EXIT.findings;
}
