import picocolors from "picocolors";
import { STDOUT, type Stream, terminalOf } from "./stream.js";

export interface Style extends ReturnType<typeof picocolors.createColors> {
  /** How many cells a line may take. */
  columns: number;
}

const PIPED_COLUMNS = 120;

/** Decided here, because picocolors would colour a pipe whenever `CI` is set. */
function wantsColor(isTerminal: boolean): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return isTerminal && TERM !== "dumb";
}

export function styleOf(stream: Stream = STDOUT): Style {
  const terminal = terminalOf(stream);
  return {
    ...picocolors.createColors(wantsColor(terminal !== undefined)),
    columns: terminal?.columns || PIPED_COLUMNS,
  };
}
