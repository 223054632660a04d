const SIDE = 14;
const clock = (minutes) => `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;

/** A grid of streets with `count` NPCs, whose hours differ so that some are on the road at every minute of the day. */
export function largeTown(count) {
  const kinds = ["Home", "Workplace", "Outdoor", "Shelter"];
  const locations = Array.from({ length: SIDE * SIDE }, (_, index) => ({
    locationId: `place-${index}`,
    bindingType: kinds[index % kinds.length],
    position: [index % SIDE, Math.floor(index / SIDE)],
  }));
  const routes = locations.flatMap(({ locationId: from, position: [x, y] }, index) => [
    ...(x > 0 ? [{ from, to: `place-${index - 1}`, minutes: 3 }] : []),
    ...(y > 0 ? [{ from, to: `place-${index - SIDE}`, minutes: 3 }] : []),
  ]);
  const npcs = Array.from({ length: count }, (_, index) => {
    const placeOf = (kind, stride) => `place-${((index * stride) % (locations.length / 4)) * 4 + kind}`;
    const day = [
      ["Work", placeOf(1, 5)],
      ["Eat", placeOf(0, 1)],
      ["Work", placeOf(1, 5)],
      ["Leisure", placeOf(2, 11)],
      ["Sleep", placeOf(0, 1)],
    ];
    const startOf = (block) => clock(300 + (index % 180) + (block % day.length) * 210);
    const blocks = day.map(([activity, locationId], block) => ({
      blockId: `block-${block}`,
      start: startOf(block),
      end: startOf(block + 1),
      activity,
      locationId,
    }));
    return { npcId: `npc-${index}`, schedule: { blocks } };
  });
  return JSON.stringify({ name: "Large town", locations, routes, npcs }, null, 1);
}
