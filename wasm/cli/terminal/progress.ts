import type { SearchOptions } from "../../api/index.js";
import { STDERR, terminalOf } from "./stream.js";

const REDRAW_MS = 100;
const BAR_CELLS = 24;
const CLEAR_LINE = "\r\x1b[K";

/** Runs a search under a progress bar, on a terminal only. A quick search shows none. */
export function withProgress<Output>(
  label: string,
  search: (onProgress: SearchOptions["onProgress"]) => Output,
): Output {
  const terminal = terminalOf(STDERR);
  if (!terminal || process.env.TERM === "dumb") return search(undefined);
  let drawnAt = performance.now();
  try {
    return search((done, total) => {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const part = Math.min(1, done / Math.max(1, total));
      const bar = "#".repeat(part * BAR_CELLS).padEnd(BAR_CELLS, ".");
      terminal.write(`${CLEAR_LINE}${label} [${bar}] ${Math.floor(part * 100)}%`);
    });
  } finally {
    terminal.write(CLEAR_LINE);
  }
}
