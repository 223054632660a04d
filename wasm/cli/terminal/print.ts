import { cannot } from "../exit.js";
import { printable } from "./printable.js";

/** Text in pieces, so that a large result is never one string. */
export type Pieces = Iterable<string>;

const BATCH_LENGTH = 2 ** 16;

/** Failures reach `write`'s callback; without a listener they would also be thrown. */
function quiet(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return stream.listenerCount("error") ? stream : stream.on("error", () => {});
}

/** False once the reader has gone, as `head` does. That is no failure. */
function write(stream: NodeJS.WriteStream, text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    quiet(stream).write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve(true);
      else if (error.code === "EPIPE" || error.code === "ERR_STREAM_DESTROYED") resolve(false);
      else reject(cannot("write the output", error));
    });
  });
}

export async function print(pieces: Pieces, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    if (!(await write(stream, batch))) return;
    batch = "";
  }
  if (batch) await write(stream, batch);
}

/** A line for the person at the terminal, which stays out of the result. */
export function notice(message: string): void {
  quiet(process.stderr).write(`townclock: ${printable(message)}\n`);
}
