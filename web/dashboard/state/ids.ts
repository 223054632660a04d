let count = 0;

/** An id that no other window makes. Ids sort in the order in which they were made. */
export function newId(): string {
  const time = Date.now().toString(36);
  const sequence = (count++).toString(36).padStart(4, "0");
  return `${time}-${sequence}-${Math.random().toString(36).slice(2)}`;
}
