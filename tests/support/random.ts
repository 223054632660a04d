/** The seeds of a property test. `SEED_FACTOR=50` tries fifty times as many. */
export const seeds = (count) =>
  Array.from({ length: Math.ceil(count * Number(process.env.SEED_FACTOR ?? 1)) }, (_, index) => index + 1);

/** Seeded choices, the same on every machine. */
export function randomFrom(seed) {
  let state = seed;
  const bits = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (again ^ (again >>> 15)) >>> 0;
  };
  /** Both ends are included. */
  const int = (least, most) => least + (bits() % (most - least + 1));
  const chance = (odds) => bits() / 2 ** 32 < odds;
  const shuffled = (items) =>
    items
      .map((item) => ({ item, rank: bits() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  return {
    bits,
    int,
    chance,
    shuffled,
    pick: (items) => items[int(0, items.length - 1)],
    /** At least one of the items. */
    some: (items) => shuffled(items).slice(0, int(1, items.length)),
    list: (least, most, make) => Array.from({ length: int(least, most) }, (_, index) => make(index)),
    /** The fields, or none, to spread into a record. */
    maybe: (odds, fields) => (chance(odds) ? fields : {}),
  };
}
