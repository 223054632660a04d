// Towns that are too full for the map to name everything at once, as a large mod is.
const OWNERS = [
  "MAMMOTH",
  "Willowmere",
  "Abernathy",
  "OldWindmill",
  "Hollowmarsh",
  "Wm",
  "山の上の温泉旅館",
  "Marrowby",
];
const ROOMS = ["House", "House2ndFloor", "WarehouseAnnex", "Shed", "HiddenWorkshop", "Meadow"];
const BUILDINGS = OWNERS.flatMap((owner) => ROOMS.map((room) => owner + room));
const SPOTS_PER_BUILDING = 12;

export const VILLAGERS = Array.from({ length: 60 }, (_, index) => `Villager ${index + 1}`);
/** Until noon these stand together. Then everyone goes somewhere of their own. */
export const CROWD = VILLAGERS.slice(0, 24);

function town(locations, crowdPlace, routes = []) {
  const npcs = VILLAGERS.map((name, index) => {
    const ownPlace = (stride) => locations[(index * stride + 5) % locations.length].locationId;
    const morning = CROWD.includes(name) ? crowdPlace(index) : locations[index % 20].locationId;
    const blocks = [
      { blockId: "morning", start: "00:00", end: "12:00", activity: "Work", locationId: morning },
      { blockId: "afternoon", start: "12:00", end: "24:00", activity: "Leisure", locationId: ownPlace(37) },
    ];
    return { npcId: `npc-${index + 1}`, name, schedule: { blocks } };
  });
  return JSON.stringify({ name: "Dense town", locations, routes, npcs });
}

export const CROWDED_PLACE = BUILDINGS[26];

/** Places with long names and no positions. */
export function gridTown() {
  const locations = BUILDINGS.map((locationId) => ({ locationId, bindingType: "Custom" }));
  return town(locations, () => CROWDED_PLACE);
}

/** Each building is an area with its own coordinates, and the crowd stands on neighbouring tiles. */
export function tiledTown() {
  const locations = BUILDINGS.flatMap((area) =>
    Array.from({ length: SPOTS_PER_BUILDING }, (_, spot) => {
      const position = spot < 6 ? [20 + (spot % 3), 20 + (spot >> 1)] : [(spot * 17) % 41, (spot * 29) % 43];
      return { locationId: `${area} ${position}`, bindingType: "Custom", area, position };
    }),
  );
  const spots = locations.filter(({ area }) => area === CROWDED_PLACE);
  return town(locations, (index) => spots[index % 6].locationId);
}

/** Districts in one coordinate system, joined by a long road that is busy after noon. */
export function districtTown() {
  const locations = BUILDINGS.map((locationId, index) => ({
    locationId,
    bindingType: "Custom",
    area: `The ${OWNERS[Math.floor(index / ROOMS.length)]} quarter`,
    position: [index % 12, Math.floor(index / 12) * 2 + (index % 2)],
  }));
  const routes = BUILDINGS.slice(1).map((to, index) => ({ from: BUILDINGS[index], to, minutes: 4 }));
  return town(locations, () => CROWDED_PLACE, routes);
}
