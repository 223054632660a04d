/** Tells files by their extensions. Apart from the readers, so that asking does not load their libraries. */

export function isTable(path: string): boolean {
  return /\.(csv|tsv|xlsx)$/i.test(path);
}

export function isWorkbook(path: string): boolean {
  return /\.xlsx$/i.test(path);
}

/** What a glob can match. Only these are looked at in a folder, as a game's other assets would swamp them. */
export function couldBePart(path: string): boolean {
  return /\.jsonc?$/i.test(path) || isTable(path);
}
