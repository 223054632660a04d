import type { OpenedFile } from "./sources.js";

/** Files that no include names are kept in case one comes to, but a game's whole data folder is not. */
const MAX_SPARE_SIZE = 16 * 2 ** 20;
const MAX_SPARE_FILES = 5000;

/** Those in the folder that a town keeps, the smallest first. */
export function sparesIn(folder: string, files: readonly OpenedFile[]): OpenedFile[] {
  const sizeOf = ({ text, bytes }: OpenedFile): number => bytes?.length ?? text.length;
  let total = 0;
  return files
    .filter(({ path }) => path.startsWith(folder))
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .slice(0, MAX_SPARE_FILES)
    .filter((file) => {
      total += sizeOf(file);
      return total <= MAX_SPARE_SIZE;
    });
}
