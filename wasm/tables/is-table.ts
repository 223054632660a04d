/** Apart from the readers, so that asking does not load their libraries. */
export function isTable(path: string): boolean {
  return /\.(csv|tsv|xlsx)$/i.test(path);
}
