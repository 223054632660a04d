/** Reads the cells of a log that is a table. It may have millions of rows, so each is passed on as it is read. */
import { cellLinesOf, type LogPart, MAX_LOG_SIZE } from "../api/check-log.js";
import type { Townclock } from "../api/types/townclock.js";
import { forEachRow } from "./delimited.js";
import { Unreadable } from "./fault.js";
import { notText, readCells, refuseContainer } from "./index.js";
import { isWorkbook } from "./is-table.js";
import { logText } from "./log-text.js";

const ROWS_IN_CHUNK = 1024;

function textOf(bytes: Uint8Array): string {
  if (bytes.length > MAX_LOG_SIZE) {
    throw new Unreadable("The log is larger than the limit of 256 MiB. Split it into several.", {
      code: "limit-exceeded",
    });
  }
  refuseContainer(bytes);
  try {
    return logText(bytes, true);
  } catch {
    const text = logText(bytes);
    throw notText({ row: text.slice(0, text.indexOf("\ufffd")).split(/\r\n?|\n/).length });
  }
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let end = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, end);
    end += chunk.length;
  }
  return bytes;
}

const eachAsJson = (rows: string[][]): string => rows.map((cells) => JSON.stringify(cells)).join("\n");
/** The same for rows in which no cell holds "],[". It takes a tenth off the whole `check-log` command. */
const allAsJson = (rows: string[][]): string => JSON.stringify(rows).slice(1, -1).replaceAll("],[", "]\n[");

/** The last line has a line end only if the file's has, which tells the core whether it may have been cut short. */
function delimitedLines(text: string): Uint8Array {
  const encoder = new TextEncoder();
  const asLines = text.includes("],[") ? eachAsJson : allAsJson;
  const chunks: Uint8Array[] = [];
  let rows: string[][] = [];
  function add(cells: string[]): void {
    if (rows.length === ROWS_IN_CHUNK) {
      chunks.push(encoder.encode(`${asLines(rows)}\n`));
      rows = [];
    }
    rows.push(cells);
  }
  const hasLineEnd = /[\r\n]$/.test(text.slice(-1));
  let faultLine = "";
  try {
    forEachRow(text, add);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const isCutShort = !hasLineEnd && error.fault.row === text.split(/\r\n?|\n/).length;
    faultLine = isCutShort ? "[" : JSON.stringify({ fault: error.fault });
  }
  const lastLines = [asLines(rows), faultLine].filter(Boolean).join("\n");
  return joined([...chunks, encoder.encode(lastLines + (hasLineEnd ? "\n" : ""))]);
}

/** For a log that `isTableLog`. Never throws for what is in the file: the core reports that. */
export function withLogCells(log: LogPart, bytes: Uint8Array, decode: Townclock["decode"]): LogPart {
  if (isWorkbook(log.path)) return { ...log, cells: readCells(log, decode) };
  try {
    return { ...log, cellLines: delimitedLines(textOf(bytes)) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { ...log, cellLines: cellLinesOf({ fault: error.fault }) };
  }
}

/**
 * The rows of such a log up to `lastRow`, as far as they can be read. To save memory, a row that is not wanted is left
 * empty, unless it has a line break and so moves the lines of those after it.
 */
export function logRows(text: string, lastRow: number, isWanted = (_row: number): boolean => true): string[][] {
  const rows: string[][] = [];
  const empty: string[] = [];
  const isKept = (cells: string[]): boolean => isWanted(rows.length + 1) || cells.some((cell) => cell.includes("\n"));
  try {
    forEachRow(text, (cells) => rows.push(isKept(cells) ? cells : empty) < lastRow);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
  return rows;
}
