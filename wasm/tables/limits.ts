/** What one file may hold. These bound the reading itself, which comes before the core's limits on a town. */
import { Unreadable } from "./fault.js";

const MIB = 2 ** 20;

function limit(most: number, message: string): (count: number) => void {
  return (count) => {
    if (count > most) throw new Unreadable(message, { code: "limit-exceeded" });
  };
}

const HOW_TO_SHRINK = "Delete what is not needed, such as a stray cell far from the rest.";

export const MAX_FILE_SIZE = 64 * MIB;
export const checkFileSize = limit(
  MAX_FILE_SIZE,
  "The file is larger than the limit of 64 MiB. Split it into several.",
);
export const checkUnpackedSize = limit(
  256 * MIB,
  "The workbook unpacks to more than the limit of 256 MiB. Keep the schedules in a workbook of their own.",
);
/** Empty rows and cells count if they come before one that is filled. */
export const checkRowCount = limit(250_000, `The file has more than the limit of 250,000 rows. ${HOW_TO_SHRINK}`);
export const checkCellCount = limit(
  10_000_000,
  `The file has more than the limit of 10 million cells. ${HOW_TO_SHRINK}`,
);
