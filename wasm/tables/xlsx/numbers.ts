/** A workbook keeps a time or a date as a number of days. Only the cell's number format tells it from other numbers. */
import { checkCellCount } from "../limits.js";
import type { Archive } from "./archive.js";

export type NumberFormat = (value: number) => string;

const SECONDS_PER_DAY = 86_400;
const FIRST_DAYS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
export type DateSystem = keyof typeof FIRST_DAYS;

/** The formats of dates and times that a workbook uses by id alone. Those from 27 to 36 and 50 on are East Asian. */
const BUILT_IN_CODES: [code: string, ids: number[]][] = [
  ["h:mm", [18, 19, 20, 21, 32, 33, 34, 35, 45, 47, 55, 56]],
  ["[h]:mm", [46]],
  ["y-m-d", [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58]],
];

/** A spreadsheet shows 15 digits, and what a sum leaves beyond them is noise. */
export const plainNumber: NumberFormat = (value) => String(Number(value.toPrecision(15)));

function clockText(seconds: number): string {
  const size = Math.abs(seconds);
  const fields = [Math.floor(size / 3600), Math.floor(size / 60) % 60, ...(size % 60 ? [size % 60] : [])];
  return (seconds < 0 ? "-" : "") + fields.map((field) => String(field).padStart(2, "0")).join(":");
}

const toSeconds = (days: number): number => Math.round(days * SECONDS_PER_DAY);
const elapsedTime: NumberFormat = (days) => clockText(toSeconds(days));
const timeOfDay: NumberFormat = (days) =>
  clockText(((toSeconds(days) % SECONDS_PER_DAY) + SECONDS_PER_DAY) % SECONDS_PER_DAY);

/** 24:00 and 25:00 are stored as typed, though such a cell shows 00:00 and 01:00. Past two days, the rest is a date. */
const typedTime: NumberFormat = (days) => (days >= 0 && days <= 2 ? elapsedTime(days) : timeOfDay(days));

/** No field takes a date, but one that a spreadsheet made out of "1-5" must not pass for a number. */
function dateFormat(system: DateSystem): NumberFormat {
  return (days) => {
    if (days >= 0 && days < 1) return timeOfDay(days);
    const date = new Date(FIRST_DAYS[system] + toSeconds(days) * 1000);
    if (Number.isNaN(date.getTime())) return plainNumber(days);
    return `${date.toISOString().split("T")[0]} ${timeOfDay(days)}`.replace(/ 00:00$/, "");
  };
}

/** For the codes `000`, which shows 7 as "007", and `00\:00`, which lets people type 930 for "09:30". */
function digitsFormat(width: number, hasColon: boolean): NumberFormat {
  return (value) => {
    if (!Number.isSafeInteger(value) || value < 0) return plainNumber(value);
    const digits = String(value).padStart(width, "0");
    return hasColon ? `${digits.slice(0, -2)}:${digits.slice(-2)}` : digits;
  };
}

function formatFor(code: string, system: DateSystem): NumberFormat {
  if (/^0{2,20}$/.test(code)) return digitsFormat(code.length, false);
  if (/^[0#]{1,2}(\\?:|":")00$/.test(code)) return digitsFormat(4, true);
  // Without quoted and escaped text, padding, colours and locales.
  const symbols = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^[\]]*\]|general/gi, "");
  if (/\[[hms]/i.test(symbols)) return elapsedTime;
  if (/[yd]/i.test(symbols)) return dateFormat(system);
  if (/[hs]/i.test(symbols)) return typedTime;
  return /m/i.test(symbols) ? dateFormat(system) : plainNumber;
}

/** The format of each cell style, in the order by which cells name them. */
export function readNumberFormats(archive: Archive, path: string, system: DateSystem): NumberFormat[] {
  const formatsById = new Map(BUILT_IN_CODES.flatMap(([code, ids]) => ids.map((id) => [id, formatFor(code, system)])));
  const styles: number[] = [];
  archive.visit(path, {
    open(name, { numFmtId, formatCode = "" }, parent) {
      if (name === "numFmt" && parent === "numFmts") formatsById.set(Number(numFmtId), formatFor(formatCode, system));
      if (name === "xf" && parent === "cellXfs") checkCellCount(styles.push(Number(numFmtId)));
    },
  });
  return styles.map((id) => formatsById.get(id) ?? plainNumber);
}
