// Tells a game's log from a town's file by its first rows, so that a long one is never read as a town.
import { parse } from "jsonc-parser";
import { isTableLog, logText } from "../../../wasm/tables/log-text.js";
import { normalizeKey } from "../editor/json-keys.js";
import { isJsonLines } from "../state/paths.js";
import { isBinary } from "../state/sources.js";
import type { RawFile } from "./decode-files.js";

const HEAD_BYTES = 8192;
const HEAD_ROWS = 10;
const TIME_KEY = /^(current|time)?(time|minute|hour)$/;

/** A block may have a day and a time too, but its day is a weekday. */
function isLogRow(row: unknown): boolean {
  const fields = new Map(Object.entries(row ?? {}).map(([key, value]) => [normalizeKey(key), value]));
  return /^\s*\d+\s*$/.test(`${fields.get("day")}`) && [...fields.keys()].some((key) => TIME_KEY.test(key));
}

async function firstRows({ path, bytes }: RawFile, head: string): Promise<unknown[]> {
  const lines = head.split(/[\r\n]+/).filter((line) => line.trim());
  const records = lines.filter((line) => /^\s*\{.*\}\s*$/.test(line));
  // A contract or a scenario may be one such line, or end a list with one.
  if (isJsonLines(path) || (records.length > 1 && records.length > lines.length / 2))
    return records.map((line) => parse(line));
  if (!isTableLog(path, bytes)) return /^\s*\[/.test(head) ? parse(head) : [];
  const { logRows } = await import("../../../wasm/tables/log.js");
  const [header = [], ...rows] = logRows(lines.join("\n"), HEAD_ROWS);
  return rows.map((cells) => Object.fromEntries(header.map((key, index) => [key, cells[index]])));
}

export async function isLog(file: RawFile): Promise<boolean> {
  const { path, bytes } = file;
  // In a folder, it may be some other tool's.
  if (isJsonLines(path) && !path.includes("/")) return true;
  const head = isBinary(path) ? "" : logText(bytes.subarray(0, HEAD_BYTES));
  return /day/i.test(head) && (await firstRows(file, head)).some(isLogRow);
}
