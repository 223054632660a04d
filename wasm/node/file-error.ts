/** A file that cannot be read or written. Its message names the file and the cause. */
export class FileError extends Error {}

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

/** Why a call on the file system failed, in plain words. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** `action` completes "cannot …". */
export function ioError(action: string, error: unknown): FileError {
  if (error instanceof FileError) return error;
  return new FileError(`cannot ${action}: ${causeOf(error)}`, { cause: error });
}

export function tryIo<Value>(action: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw ioError(action, error);
  }
}
