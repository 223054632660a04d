/** Both ends are included. */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Each way to take one item from each list. */
export const product = (lists) =>
  lists.reduce((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);

export const sortedSet = (items) => [...new Set(items)].sort();

export const without = (items, others) => sortedSet(items).filter((item) => !others.includes(item));
