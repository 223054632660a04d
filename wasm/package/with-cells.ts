import { wholeBytes } from "../api/arguments.js";
import { type LogPart, MAX_LOG_SIZE } from "../api/check-log.js";
import type { Part, Townclock } from "../api/index.js";
import { isTable } from "../tables/is-table.js";
import { isTableLog } from "../tables/log-text.js";

/** The part as the core takes it, which for a table is with its cells. */
export function withCells(part: Part, decode: Townclock["decode"]): Part {
  if (part.cells || part.content == null || !isTable(part.path)) return part;
  // The bundler turns this into a call that evaluates the readers on first use. `import()` would be asynchronous.
  const { readCells }: typeof import("../tables/index.js") = require("../tables/index.js");
  return { ...part, cells: readCells(part, decode) };
}

/** The same for a log. */
export function logWithCells(log: LogPart, decode: Townclock["decode"]): LogPart {
  if (log.cells) return log;
  const bytes = wholeBytes(log.content ?? "", MAX_LOG_SIZE + 1);
  if (!isTableLog(log.path, bytes)) return { ...log, content: bytes };
  const { withLogCells }: typeof import("../tables/log.js") = require("../tables/log.js");
  return withLogCells(log, bytes, decode);
}
