/** Decides whether output is coloured, and how wide it may be. */
import ansi from "ansi-styles";
import { STDOUT, type Stream, terminalOf } from "./stream.js";

const STYLE_NAMES = ["bold", "dim", "red", "yellow", "green", "cyan"] as const;
type Stylers = Record<(typeof STYLE_NAMES)[number], (text: string) => string>;

export interface Style extends Stylers {
  /** How many cells a line may take. */
  columns: number;
}

const PIPED_COLUMNS = 120;

function wantsColor(isTerminal: boolean): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return isTerminal && TERM !== "dumb";
}

export function styleOf(stream: Stream = STDOUT): Style {
  const terminal = terminalOf(stream);
  const isColored = wantsColor(terminal !== undefined);
  const stylers = STYLE_NAMES.map((name) => [
    name,
    (text: string): string => (isColored ? `${ansi[name].open}${text}${ansi[name].close}` : text),
  ]);
  return { ...(Object.fromEntries(stylers) as Stylers), columns: terminal?.columns || PIPED_COLUMNS };
}
