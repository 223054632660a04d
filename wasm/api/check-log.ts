/** Passes a game's log to the core: JSON as it is, and a table as one JSON list of cells on each line. */
import { jsonBytes, scenarioBytes, type ToTown, toBytes, toInt32 } from "./arguments.js";
import type { PartBytes } from "./input-layout.js";
import type { Module } from "./module.js";
import type { Input } from "./types/input.js";
import type { Cells, Part } from "./types/parts.js";
import type { Townclock } from "./types/townclock.js";

export const MAX_LOG_SIZE = 256 * 2 ** 20;
export const DEFAULT_TOLERANCE = 5;
/** `TC_LOG_LIST_SIGHTINGS`. */
const LIST_SIGHTINGS = 1;

/** A log's file, with its cells in the core's form once wasm/tables/log.ts has read them. */
export interface LogPart extends Part {
  cellLines?: Uint8Array;
}

/** Of the first sheet that is not hidden. A fault stands on the line of its row. */
export function cellLinesOf(cells: Cells): Uint8Array {
  const lines =
    "fault" in cells
      ? ["\n".repeat((cells.fault.row ?? 1) - 1) + JSON.stringify(cells)]
      : (cells.sheets.find(({ hidden }) => !hidden)?.rows ?? []).map((row) => JSON.stringify(row));
  return new TextEncoder().encode(`${lines.join("\n")}\n`);
}

function isPart(log: unknown): log is Part {
  const part = log as Partial<Part> | null | undefined;
  return typeof part === "object" && part !== null && ("content" in part || "cells" in part) && !("day" in part);
}

/** A list of rows becomes JSON Lines, so that an issue's line is the row's number. */
function contentOf(content: Input): Input {
  if (!Array.isArray(content)) return content ?? "";
  const decoder = new TextDecoder();
  return content.map((row) => `${decoder.decode(jsonBytes(row))}\n`).join("");
}

function partOf(log: Input | Part): LogPart {
  const only: unknown = Array.isArray(log) && log.length === 1 ? log[0] : log;
  const part = isPart(only) ? only : { path: "", content: log };
  return { ...part, path: String(part.path ?? ""), content: contentOf(part.content ?? "") };
}

function logBytes({ path, content = "", cells, cellLines }: LogPart): PartBytes {
  const lines = cellLines ?? (cells ? cellLinesOf(cells) : undefined);
  return {
    path: new TextEncoder().encode(path),
    content: lines ?? toBytes(content),
    flags: { isCells: lines !== undefined, isOutside: false, mayLeaveFolder: false },
    limit: lines ? 2 * MAX_LOG_SIZE : MAX_LOG_SIZE,
  };
}

/** `prepare` sees the log first, to read the cells of a table. */
export function logChecker(module: Module, toTown: ToTown, prepare: (log: LogPart) => LogPart): Townclock["checkLog"] {
  return (contract, log, options) =>
    module.call(
      "check_log",
      toTown(contract),
      [logBytes(prepare(partOf(log)))],
      scenarioBytes(options?.scenario),
      toInt32(options?.tolerance ?? DEFAULT_TOLERANCE),
      options?.sightings === true ? LIST_SIGHTINGS : 0,
    );
}
