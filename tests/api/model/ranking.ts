/** The first item whose list of ranks is the highest. */
export function best(items, ranksOf) {
  const beats = (a, b) => a.map((rank, index) => rank - b[index]).find((lead) => lead) > 0;
  return items.reduce((winner, item) => (beats(ranksOf(item), ranksOf(winner)) ? item : winner), items[0]);
}
