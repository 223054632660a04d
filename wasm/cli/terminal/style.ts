import picocolors from "picocolors";

export interface Style extends ReturnType<typeof picocolors.createColors> {
  /** How many cells a line may take. */
  columns: number;
}

const PIPED_COLUMNS = 120;

/** Decided here, because picocolors would colour a pipe whenever `CI` is set. */
function wantsColor(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return Boolean(stream.isTTY) && TERM !== "dumb";
}

export function styleOf(stream: NodeJS.WriteStream): Style {
  return { ...picocolors.createColors(wantsColor(stream)), columns: stream.columns || PIPED_COLUMNS };
}
