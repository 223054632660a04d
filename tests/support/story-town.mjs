// Towns as a story-heavy game has them, the same on every run. Each is sound by construction, unless a fault is planted.
import { clock, seededRandom } from "../bench/towns.mjs";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const SEASONS = ["Spring", "Summer", "Fall", "Winter"];
const HAUNTS = { green: "Outdoor", quay: "Outdoor", orchard: "Outdoor", archive: "Custom", chapel: "Custom" };
const DISTRICT_SIZE = 30;
const TABLE_SIZE = 4;
const LANES = 5;
const QUESTS = 36;

// Every block starts on the hour, and no walk in a district is over 18 minutes. So the shortest stretch, less jitter at
// both ends and an early start for the next, still has time for its own walk.
const JITTER = 10;
const SITTINGS = [18, 21];

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const block = (blockId, from, until, activity, locationId, more = {}) => ({
  blockId,
  start: clock(from * 60),
  end: clock(until * 60),
  activity,
  locationId,
  ...more,
});

const overlay = (when, visit, more = {}) => ({ mode: "Overlay", when, blocks: [visit], ...more });

function dayOf({ home, shop, table, sitting, rises, haunt }, afternoon, activity = "Leisure") {
  return [
    block("breakfast", rises, 9, "Eat", home),
    block("morning", 9, 13, "Work", shop, { arriveBy: true }),
    block("afternoon", 13, 17, activity, afternoon),
    block("evening", 17, sitting, "Leisure", haunt()),
    block("supper", sitting, sitting + 2, "TavernVisit", table),
    block("night", sitting + 2, rises, "Sleep", home),
  ];
}

/**
 * Makers of each kind of variant, from how many of that kind the NPC already has. None can hide another on all of its
 * days: a lower priority goes with a wider condition, and no two of one kind have the same.
 */
function variantMakers(person, random) {
  const { npcId, district, home, haunt, keepsShop } = person;
  const visit = () => {
    const from = keepsShop ? 13 + random(3) : 10 + random(6);
    return block("visit", from, from + 2, "Socialize", haunt());
  };
  const [firstWeekday, firstQuest] = [random(7), random(QUESTS)];
  const weekday = (nth) => WEEKDAYS[(firstWeekday + 3 * nth) % 7];
  const chapters = ["chapter2", "chapter3", `${npcId}_wed`];
  return {
    festival: (nth) => overlay({ seasons: [SEASONS[nth % 4]], dates: [11 + nth] }, visit(), { priority: 10 }),
    rain: () => ({ when: { weather: ["Rain", "Storm"] }, priority: 9, blocks: dayOf(person, home) }),
    season: () => ({ when: { seasons: ["Winter"] }, blocks: dayOf(person, `${district}_archive`) }),
    chapter: (nth) => ({ when: { flags: [chapters[nth]] }, priority: 1 + nth, blocks: dayOf(person, haunt()) }),
    weekday: (nth) => overlay({ days: [weekday(nth)], seasons: [SEASONS[random(4)]] }, visit()),
    chance: (nth) => overlay({ days: [weekday(nth + 2)] }, visit(), { chance: 0.25 }),
    quest: (nth) => {
      const quest = `${district}_quest${(firstQuest + 5 * nth) % QUESTS}`;
      return overlay({ flags: [`${quest}_given`], notFlags: [`${quest}_closed`] }, visit());
    },
  };
}

const KINDS = `quest rain festival chance chapter weekday season quest festival chapter
  weekday quest chance festival quest weekday chapter quest chance festival
  quest weekday chance quest weekday`.split(/\s+/);

function variantsOf(person, count, random) {
  const makers = variantMakers(person, random);
  return KINDS.slice(0, count).map((kind, index) => {
    const nth = KINDS.slice(0, index).filter((other) => other === kind).length;
    return { variantId: `${kind}${nth}`, ...makers[kind](nth) };
  });
}

/** Districts are far enough apart that everyone shelters in their own, which has room for all. */
function addDistrict(town, number, size, variants, random) {
  const district = `d${number}`;
  const named = (name) => `${district}_${name}`;
  const addPlace = (name, bindingType, more, near = named(`lane${random(LANES)}`)) => {
    town.locations.push({ locationId: named(name), bindingType, ...more });
    town.routes.push({ from: near, to: named(name), minutes: 1 + random(3) });
  };
  town.waypoints.push({ waypointId: named("cross") });
  if (number) town.routes.push({ from: `d${(number - 1) >> 1}_cross`, to: named("cross"), minutes: 40 });
  for (const lane of times(LANES, (index) => named(`lane${index}`))) {
    town.waypoints.push({ waypointId: lane });
    town.routes.push({ from: named("cross"), to: lane, minutes: 2 + random(5) });
  }
  addPlace("barn", "Shelter", { capacity: size }, named("cross"));
  for (const [name, type] of Object.entries(HAUNTS)) addPlace(name, type, { indoor: type !== "Outdoor" });
  const haunt = () => named(Object.keys(HAUNTS)[random(Object.keys(HAUNTS).length)]);

  for (let index = 0; index < size; index++) {
    const party = Math.floor(index / TABLE_SIZE);
    const [npcId, home, shop, table] = [`npc${index}`, `home${index}`, `shop${index >> 1}`, `table${party >> 1}`];
    const [keepsShop, isStall] = [index % 2 === 0, (index >> 1) % 4 === 3];
    addPlace(home, "Home", { ownerNpcId: named(npcId) });
    if (index % (2 * TABLE_SIZE) === 0) addPlace(table, "TavernSeat", { capacity: TABLE_SIZE }, named("lane0"));
    if (keepsShop) addPlace(shop, "Workplace", { indoor: !isStall, capacity: 2 });
    // Rain empties a stall, so only shops promise to be open.
    if (keepsShop && !isStall) {
      const hours = { start: "10:00", end: "12:00", when: { days: WEEKDAYS.slice(0, 6) } };
      town.expectations.push({ expectationId: named(`${shop}_open`), locationId: named(shop), ...hours });
    }
    const ids = { npcId: named(npcId), home: named(home), shop: named(shop), table: named(table) };
    const person = { ...ids, district, keepsShop, haunt, sitting: SITTINGS[party % 2], rises: 6 + random(2) };
    const blocks = dayOf(person, person.shop, "Work");
    const schedule = { jitterMinutes: JITTER, blocks, variants: variantsOf(person, variants, random) };
    town.npcs.push({ npcId: person.npcId, schedule });
  }
}

const plant = (npc, variant) => npc.schedule.variants.push({ variantId: "planted", priority: 20, ...variant });

/** Each is in the first district, whose first eight NPCs share a table. */
const FAULTS = {
  /** Both who work at a shop are out on one date. */
  emptyShop: ({ npcs }) => {
    const errand = block("errand", 10, 12, "Socialize", "d0_chapel");
    for (const npc of npcs.slice(0, 2)) plant(npc, overlay({ seasons: ["Winter"], dates: [9] }, errand));
  },
  /** A fifth diner, who takes a weekday, two flags and a small chance. */
  fifthDiner: ({ npcs }) => {
    const supper = block("supper", SITTINGS[0], SITTINGS[0] + 2, "TavernVisit", "d0_table0");
    plant(npcs[TABLE_SIZE], overlay({ days: ["Thu"], flags: ["chapter3", "feud"] }, supper, { chance: 0.01 }));
  },
  /** At its earliest, a guest shares one minute with a party that all leave at their latest. */
  earlyGuest: ({ npcs }) => {
    const from = SITTINGS[0] + 2 + (2 * JITTER - 1) / 60;
    const wait = { ...block("wait", 0, SITTINGS[1], "TavernVisit", "d0_table0"), start: clock(Math.round(from * 60)) };
    plant(npcs[TABLE_SIZE], overlay({ dates: [20] }, { ...wait, arriveBy: true }));
  },
};

/** `variants` is the number for each NPC, up to 25. `fault` names one of `FAULTS`. */
export function storyTown({ npcs, variants, seed = 1, fault = undefined }) {
  const random = seededRandom(seed);
  const lists = { locations: [], waypoints: [], routes: [], npcs: [], expectations: [] };
  const town = { exclusiveFlags: [["chapter2", "chapter3"]], ...lists };
  for (let first = 0; first < npcs; first += DISTRICT_SIZE)
    addDistrict(town, first / DISTRICT_SIZE, Math.min(DISTRICT_SIZE, npcs - first), variants, random);
  if (fault) FAULTS[fault](town);
  return town;
}

/**
 * One NPC with 40 errands, each behind a flag of its own, that can all fall on one day. Each overlaps the next. With
 * `fault`, the last is so far away that the NPC is not home by ten.
 */
export function errandTown({ fault = false } = {}) {
  const places = ["mill", "well", "forge"];
  const errand = (index) => {
    const start = 8 * 60 + 20 * index;
    const place = fault && index === 39 ? "ferry" : places[index % places.length];
    const visit = { ...block("errand", 0, 0, "Socialize", place), start: clock(start), end: clock(start + 30) };
    return { variantId: `errand${index}`, ...overlay({ flags: [`asked${index}`] }, visit) };
  };
  const blocks = [block("day", 7, 23, "Socialize", "home"), block("night", 23, 7, "Sleep", "home")];
  return {
    locations: [
      { locationId: "home", bindingType: "Home" },
      ...[...places, "ferry"].map((locationId) => ({ locationId, bindingType: "Custom", capacity: 1 })),
    ],
    routes: [
      ...places.map((to, index) => ({ from: "home", to, minutes: 2 + index })),
      { from: "home", to: "ferry", minutes: 15, oneWay: true },
      { from: "ferry", to: "home", minutes: 31, oneWay: true },
    ],
    npcs: [{ npcId: "puck", schedule: { blocks, variants: times(40, errand) } }],
    expectations: [{ expectationId: "home_by_ten", locationId: "home", start: "22:00", end: "07:00" }],
  };
}
