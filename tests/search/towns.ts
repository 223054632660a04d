/** Builds towns in which everyone stays at home, but for what a test adds. */
export const block = (blockId, start, end, locationId, more = {}) => ({
  blockId,
  start,
  end,
  activity: "Socialize",
  locationId,
  ...more,
});

export const overlay = (variantId, when, blocks, more = {}) => ({ variantId, mode: "Overlay", when, blocks, ...more });

export const villager = (npcId, variants = [], blocks = [block("stay", "00:00", "24:00", "home")], more = {}) => ({
  npcId,
  schedule: { blocks, variants, ...more },
});

/** Sits on the one chair from ten to eleven. */
export const chairVisitor = (npcId, when = {}, more = {}) =>
  villager(npcId, [overlay("visit", when, [block("sit", "10:00", "11:00", "chair")], more)]);

/** At home, but for some hours at one place. */
export const outing = (start, end, locationId, more = {}) => [
  block("out", start, end, locationId, more),
  block("in", end, start, "home"),
];

export const town = (npcs, more = {}) => ({
  locations: [
    { locationId: "home", bindingType: "Home" },
    { locationId: "chair", bindingType: "Custom", indoor: true, capacity: 1 },
    { locationId: "shop", bindingType: "Workplace", indoor: true },
    { locationId: "field", bindingType: "Custom" },
    ...(more.places ?? []),
  ],
  npcs,
  ...Object.fromEntries(Object.entries(more).filter(([key]) => key !== "places")),
});

export const roadsFromHome = (minutes) =>
  Object.entries(minutes).map(([to, length]) => ({ from: "home", to, minutes: length }));

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** More ways for one day to go than could ever be played. */
export const npcWithManyFlags = (npcId) =>
  villager(
    npcId,
    times(40, (index) =>
      overlay(`v${index}`, { flags: [`f${index}`] }, [
        block("b", `${index % 20}:00`, `${index % 20}:${index < 20 ? 20 : 40}`, "shop"),
      ]),
    ),
  );
