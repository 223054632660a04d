import type { Visitor } from "../node/town-folder.js";
import { CommandError, isExpected } from "./exit.js";
import { STANDARD_INPUT } from "./files/source.js";
import { notice } from "./terminal/print.js";
import { STDOUT, terminalOf } from "./terminal/stream.js";

/** It leaves what has scrolled off the screen. */
const CLEAR_SCREEN = "\x1b[H\x1b[2J";

/** Runs a command's checks once or, under --watch, after each change until the command is interrupted. */
export async function runChecks(
  operands: readonly string[],
  options: { watch?: boolean },
  check: (onVisit?: Visitor) => Promise<void>,
): Promise<void> {
  if (!options.watch) return check();
  if (operands.includes(STANDARD_INPUT)) throw new CommandError("--watch cannot follow standard input");
  const { watch } = await import("./files/watch.js");
  let isFirst = true;
  await watch(async (onVisit) => {
    if (!isFirst && process.env.TERM !== "dumb") terminalOf(STDOUT)?.write(CLEAR_SCREEN);
    isFirst = false;
    try {
      await check(onVisit);
    } catch (error) {
      if (!isExpected(error)) throw error;
      notice(error.message);
    }
    notice(`checked at ${new Date().toTimeString().slice(0, 8)}. Watching for changes; press Ctrl+C to stop.`);
  });
}
