/**
 * Writes to standard output and standard error. Writes to a pipe or a file are synchronous, so a large result is
 * produced no faster than it is read.
 */
import { writeSync } from "node:fs";
import { ioError } from "../../node/file-error.js";
import { printable } from "./printable.js";
import { STDERR, STDOUT, type Stream, terminalOf } from "./stream.js";

/** Text in pieces, so that a large result is never one string. */
export type Chunks = Iterable<string>;

/** A write for each chunk makes the CSV of 1,000 NPCs take 30% longer. */
const BATCH_LENGTH = 2 ** 16;
const CLOSED_PIPE_CODES = ["EPIPE", "EOF", "ECONNRESET"];
const FULL_PIPE_WAIT_MS = 1;

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Returns false once the reader has closed the pipe, as `head` does. That is not an error. */
function write(stream: Stream, text: string): boolean {
  const terminal = terminalOf(stream);
  if (terminal) {
    terminal.write(text);
    return true;
  }
  let bytes = Buffer.from(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(writeSync(stream, bytes));
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") sleep(FULL_PIPE_WAIT_MS);
      else if (CLOSED_PIPE_CODES.includes(code) || stream === STDERR) return false;
      else throw ioError("write the output", error);
    }
  }
  return true;
}

export function print(chunks: Chunks, stream: Stream = STDOUT): void {
  let batch = "";
  for (const chunk of chunks) {
    batch += chunk;
    if (batch.length < BATCH_LENGTH) continue;
    if (!write(stream, batch)) return;
    batch = "";
  }
  write(stream, batch);
}

/** Prints a line on standard error, where it stays out of the result. */
export function notice(message: string): void {
  write(STDERR, `townclock: ${printable(message)}\n`);
}
