/** The records of a contract that is written in one file, in the clean spelling. */

export const variantsOf = ({ schedule }) => schedule?.variants ?? [];

/** The base, and then each variant. */
export const blockListsOf = (npc) => (npc.schedule ? [npc.schedule, ...variantsOf(npc)] : []);

export const blocksOf = (npc) => blockListsOf(npc).flatMap(({ blocks }) => blocks ?? []);

/** A block's or an expectation's. */
export const placeNamesOf = ({ locationId, locationIds }) => locationIds ?? (locationId ? [locationId] : []);

export const locationsOf = ({ locations, npcs }) => [
  ...locations,
  ...npcs.flatMap((npc) => npc.registry?.locations ?? []),
];
