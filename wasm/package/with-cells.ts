import type { Part, Townclock } from "../api/index.js";
import { isTable } from "../tables/is-table.js";

/** The part as the core takes it, which for a table is with its cells. */
export function withCells(part: Part, decode: Townclock["decode"]): Part {
  if (part.cells || part.content == null || !isTable(part.path)) return part;
  // The bundler turns this into a call that evaluates the readers on first use. `import()` would be asynchronous.
  const { readCells }: typeof import("../tables/index.js") = require("../tables/index.js");
  return { ...part, cells: readCells(part, decode) };
}
