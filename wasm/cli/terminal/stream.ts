import { fstatSync } from "node:fs";

export const STDOUT = 1;
export const STDERR = 2;
export type Stream = typeof STDOUT | typeof STDERR;

/** Node's stream for a terminal, or undefined for a pipe or a file. */
export function terminalOf(stream: Stream): NodeJS.WriteStream | undefined {
  // Node sets up `process.stdout` on first use, which would add 6% to start-up.
  if (!fstatSync(stream).isCharacterDevice()) return undefined;
  const device = stream === STDOUT ? process.stdout : process.stderr;
  return device.isTTY ? device : undefined;
}
