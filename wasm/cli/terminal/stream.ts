import { fstatSync } from "node:fs";

export const STDOUT = 1;
export const STDERR = 2;
export type Stream = typeof STDOUT | typeof STDERR;

/** Node takes several milliseconds to set up `process.stdout`, which a pipe or a file can do without. */
export function terminalOf(stream: Stream): NodeJS.WriteStream | undefined {
  if (!fstatSync(stream).isCharacterDevice()) return undefined;
  const device = stream === STDOUT ? process.stdout : process.stderr;
  return device.isTTY ? device : undefined;
}
