/** Exit statuses, and the errors that end the command with a one-line message. */

export const EXIT = { passed: 0, findings: 1, commandError: 2 } as const;

/** A usage error, or a file that cannot be read or written. Its message is all that the user sees. */
export class CommandError extends Error {}

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EADDRINUSE: "the port is in use",
  EEXIST: "it exists already",
  EFBIG: "the file would be too large",
  EISDIR: "it is a folder",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of the path is not a folder",
  EPERM: "permission denied",
  EROFS: "the file system is read-only",
};

/** `action` completes "cannot …". */
export function ioError(action: string, error: unknown): CommandError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new CommandError(`cannot ${action}: ${CAUSES[code] ?? message}`);
}

export function tryIo<Value>(action: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof CommandError ? error : ioError(action, error);
  }
}

export function setExitCode(passed: boolean): void {
  process.exitCode = passed ? EXIT.passed : EXIT.findings;
}
