/** Reads the cells of a CSV, TSV or XLSX file. What they mean is for the core to say. */
import { wholeBytes } from "../api/arguments.js";
import type { Cells, Part, Sheet, TableFault } from "../api/types/parts.js";
import type { Townclock } from "../api/types/townclock.js";
import { readDelimited } from "./delimited.js";
import { Unreadable } from "./fault.js";
import { isWorkbook } from "./is-table.js";
import { checkFileSize, MAX_FILE_SIZE } from "./limits.js";
import { containerOf } from "./signatures.js";
import { readWorkbook } from "./xlsx/workbook.js";

type Decode = Townclock["decode"];

/** The first cell in which decoding replaced something, unless the text is too garbled to have cells. */
function firstGarbledCell(text: string): Partial<TableFault> | undefined {
  const isGarbled = (cell: string): boolean => cell.includes("\ufffd");
  try {
    const rows = readDelimited(text);
    const index = rows.findIndex((cells) => cells.some(isGarbled));
    return rows[index] && { row: index + 1, column: rows[index].findIndex(isGarbled) + 1 };
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

export function refuseContainer(bytes: Uint8Array): void {
  if (containerOf(bytes)) {
    throw new Unreadable("This is not text, but a workbook or an archive. Save it as CSV UTF-8, or as an .xlsx file.");
  }
}

/** The core's own advice is about JSON files. */
export function notText(position: Partial<TableFault>): Unreadable {
  return new Unreadable(
    'The text here is not UTF-8 or UTF-16. The file may be in Windows-1252 ("ANSI") or another encoding. ' +
      'Save it as UTF-8: in Excel, choose the type "CSV UTF-8".',
    { code: "json-syntax", ...position },
  );
}

function textOf(bytes: Uint8Array, decode: Decode): string {
  refuseContainer(bytes);
  const { text, issues } = decode(bytes, { lossy: true });
  const [issue] = issues;
  if (!issue) return text ?? "";
  if (text === null) throw new Unreadable(issue.message, { code: "limit-exceeded" });
  throw notText({ row: issue.line, ...firstGarbledCell(text) });
}

function readSheets({ path, content }: Part, decode: Decode): Sheet[] {
  const bytes = wholeBytes(content ?? "", MAX_FILE_SIZE + 1);
  checkFileSize(bytes.length);
  if (!isWorkbook(path)) return [{ sheet: null, rows: readDelimited(textOf(bytes, decode)) }];
  if (typeof content === "string") throw new Unreadable("A workbook is not text. Pass its bytes as the content.");
  return readWorkbook(bytes);
}

/** Never throws for what is in the file: that comes back as a `fault`, for the core to report. */
export function readCells(part: Part, decode: Decode): Cells {
  try {
    return { sheets: readSheets(part, decode) };
  } catch (error) {
    if (error instanceof Unreadable) return { fault: error.fault };
    throw error;
  }
}
