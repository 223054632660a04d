// Generated towns: the same ones on every run.

export function seededRandom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export const clock = (minute) =>
  `${String(Math.floor(minute / 60) % 24).padStart(2, "0")}:${String(minute % 60).padStart(2, "0")}`;

const DAY = [
  ["breakfast", 360, "Eat", "home"],
  ["morning", 420, "Work", "work"],
  ["lunch", 690, "Eat", "home"],
  ["afternoon", 770, "Work", "work"],
  ["stroll", 1000, "Leisure", "garden"],
  ["supper", 1090, "Eat", "home"],
  ["drinks", 1170, "TavernVisit", "seat"],
  ["sleep", 1330, "Sleep", "home"],
];
const TYPES = { home: "Home", work: "Workplace", seat: "TavernSeat", garden: "Outdoor" };

export const RAIN = { start: 720, end: 840 };
const WEATHER = [
  { start: clock(RAIN.start), weatherType: "Rain" },
  { start: clock(RAIN.end), weatherType: "Cloudy" },
];

/** A square grid of junctions, joined by streets of 2 to 6 minutes. */
export function streets(junctions, random) {
  const side = Math.ceil(Math.sqrt(junctions));
  const name = (x, y) => `street_${x}_${y}`;
  const [waypoints, routes] = [[], []];
  for (let index = 0; index < junctions; index++) {
    const [x, y] = [index % side, Math.floor(index / side)];
    waypoints.push({ waypointId: name(x, y), position: [x, y] });
    if (x) routes.push({ from: name(x - 1, y), to: name(x, y), minutes: 2 + random(5) });
    if (y) routes.push({ from: name(x, y - 1), to: name(x, y), minutes: 2 + random(5) });
  }
  return { side, waypoints, routes };
}

/** Puts each NPC's places within three streets of a corner of its own, and a shelter on every tenth corner. */
function addRoutes(contract, places, junctions, random) {
  const { side, waypoints, routes } = streets(junctions, random);
  const within = (value, limit) => Math.max(0, Math.min(limit - 1, value + random(7) - 3));
  const rows = Math.floor(junctions / side);
  for (const own of places) {
    const [x, y] = [random(side), random(rows)];
    for (const { locationId } of own) {
      routes.push({ from: locationId, to: waypoints[within(y, rows) * side + within(x, side)].waypointId, minutes: 1 });
    }
  }
  for (let index = 0; index < junctions; index += 10) {
    contract.locations.push({ locationId: `shelter_${index}`, bindingType: "Shelter" });
    routes.push({ from: `shelter_${index}`, to: waypoints[index].waypointId, minutes: 1 });
  }
  Object.assign(contract, { waypoints, routes });
}

/** Each NPC has 8 blocks and 4 locations. In the scenario "eventful", each is interrupted once. */
export function town(npcCount, { junctions = 0, sharedHomes = false, days = 1 } = {}) {
  const random = seededRandom(npcCount);
  const contract = { name: `A town of ${npcCount}`, locations: [], npcs: [] };
  const [places, events] = [[], []];
  for (let index = 0; index < npcCount; index++) {
    const npcId = `npc_${index}`;
    const own = Object.entries(TYPES).map(([kind, bindingType]) => ({ locationId: `${npcId}_${kind}`, bindingType }));
    own[0].ownerNpcId = npcId;
    own[0].exclusive = !sharedHomes;
    const starts = DAY.map(([, start]) => start + random(20));
    const blocks = DAY.map(([blockId, , activity, kind], at) => ({
      blockId,
      start: clock(starts[at]),
      end: clock(starts[(at + 1) % DAY.length]),
      activity,
      locationId: `${npcId}_${kind}`,
    }));
    if (sharedHomes) contract.locations.push(own[0]);
    contract.npcs.push({ npcId, registry: { locations: own.slice(sharedHomes ? 1 : 0) }, schedule: { blocks } });
    places.push(own);
    const start = 360 + random(900);
    const type = index % 2 ? "Combat" : "PlayerInteraction";
    events.push({ interruptionId: "trouble", type, npcId, start: clock(start), end: clock(start + 5 + random(30)) });
  }
  contract.scenarios = [{ scenarioId: "rain", days, weather: WEATHER }];
  if (junctions) {
    addRoutes(contract, places, junctions, random);
    contract.scenarios.push({ scenarioId: "eventful", days, weather: WEATHER, events });
  } else {
    contract.locations.push({ locationId: "shelter", bindingType: "Shelter" });
  }
  return contract;
}

export const bytesOf = (contract) => Buffer.from(JSON.stringify(contract, null, 2));
