/** Small random edits to a small town. Any of them may happen to change what nobody does. */
import { randomFrom } from "../support/random.js";
import { blocksOf, lengthOf, minuteAt, timeAt } from "./schedules.js";
import { ACTIVITIES, drafting, FLAGS, PLACES, randomClosure, randomRule, randomWhen } from "./small-town.js";
import { THEMES } from "./themes.js";

const toggle = (record, key) => record && Object.assign(record, { [key]: !record[key] });
const assign = (record, fields) => record && Object.assign(record, fields);

/** What an edit can choose from. A choice is undefined where the town has nothing of the kind. */
function choices(contract, draft) {
  const among =
    (records) =>
    (test = () => true) =>
      draft.pick(records.filter(test));
  const blocks = blocksOf(contract).flatMap(({ block }) => (block.blockId === "rest" ? [] : [block]));
  return {
    ...draft,
    draft,
    contract,
    npc: among(contract.npcs),
    block: among(blocks),
    variant: among(contract.npcs.flatMap(({ schedule }) => schedule.variants)),
    route: among(contract.routes),
    rule: among([contract, ...contract.npcs].flatMap(({ weatherRules = [] }) => weatherRules)),
    location: (id) => contract.locations.find(({ locationId }) => locationId === id),
    expectation: among(contract.expectations),
  };
}

function moved(contract, record, key, minutes) {
  assign(record, record && { [key]: timeAt(contract, minuteAt(contract, record[key]) + minutes) });
}

const isLong = (record) => record.start && lengthOf(record) > 1;
const hasOnePlace = ({ locationId }) => locationId;

export const EDITS = {
  "a block's place": ({ block, pick }) => assign(block(hasOnePlace), { locationId: pick(PLACES) }),
  "a block's start": ({ block, contract }) => moved(contract, block(isLong), "start", 1),
  "a block's end": ({ block, contract }) => moved(contract, block(isLong), "end", -1),
  "a block's activity": ({ block, pick }) => assign(block(), { activity: pick(ACTIVITIES) }),
  "a block's tag": ({ block }) => assign(block(), { behaviorTag: "Behavior.Odd" }),
  "a block's priority": ({ block }) =>
    assign(
      block(({ priority }) => priority),
      { priority: -2 },
    ),
  "a block's condition": ({ block, draft }) => assign(block(), { when: randomWhen(draft) }),
  arriveBy: ({ block }) => toggle(block(), "arriveBy"),
  ignoreWeather: ({ block }) => toggle(block(), "ignoreWeather"),
  "a block's absence": ({ block }) =>
    toggle(
      block(({ activity, locationId }) => activity && locationId),
      "absent",
    ),
  "an exit": ({ block, pick }) =>
    assign(
      block(({ absent }) => absent),
      { locationId: pick(PLACES) },
    ),
  "the order of stops": ({ block }) => block(({ locationIds }) => locationIds)?.locationIds.reverse(),
  "a pick": ({ block }) =>
    assign(
      block(({ pick }) => pick === "InOrder"),
      { pick: "Nearest" },
    ),
  "an interval": ({ block, int }) =>
    assign(
      block(({ pick }) => pick === "InOrder"),
      { everyMinutes: int(4, 9) },
    ),
  "a variant's condition": ({ variant, draft }) => assign(variant(), { when: randomWhen(draft) }),
  "a variant's priority": ({ variant, int }) => assign(variant(), { priority: int(-1, 2) }),
  "a variant's mode": ({ variant }) =>
    assign(
      variant(({ blocks, mode }) => blocks && !mode),
      { mode: "Overlay" },
    ),
  "a variant's absence": ({ variant }) =>
    toggle(
      variant(({ blocks }) => blocks),
      "absent",
    ),
  "a chance": ({ variant }) =>
    assign(
      variant(({ chance }) => chance),
      { chance: 0.6 },
    ),
  "the order of variants": ({ npc }) => npc().schedule.variants.reverse(),
  "one variant fewer": ({ npc }) => {
    const { schedule } = npc();
    // The pins of a variant that is gone could not be played.
    if (!/"chance"|"Random"/.test(JSON.stringify(schedule.variants.at(-1) ?? {}))) schedule.variants.pop();
  },
  presentWhen: ({ npc, draft }) => assign(npc(), { presentWhen: randomWhen(draft) }),
  speed: ({ npc, pick }) => assign(npc(), { speed: pick([0.5, 0.99, 1.01, 3]) }),
  jitter: ({ npc }) => {
    const { schedule } = npc(({ schedule }) => schedule.jitterMinutes) ?? {};
    if (schedule) schedule.jitterMinutes--;
  },
  "an NPC's own place": ({ npc, pick }) => assign(npc(), { places: { post: pick(PLACES) } }),
  "an NPC's tags": ({ npc }) =>
    assign(
      npc(({ npcId }) => npcId !== "ada"),
      { tags: ["guard", "child"] },
    ),
  "an NPC's rules": ({ npc, draft, theme }) => theme.weather && assign(npc(), { weatherRules: [randomRule(draft, 2)] }),
  "a route's minutes": ({ route, int, theme }) => assign(route(), { minutes: int(1, theme.reach + 1) }),
  "a one-way route": ({ route }) => toggle(route(), "oneWay"),
  "a new closure": ({ route, draft }) => assign(route(), { closed: [randomClosure(draft)] }),
  "one closure fewer": ({ route }) => route(({ closed }) => closed?.length > 1)?.closed.pop(),
  "a new route": ({ contract, shuffled }) => {
    const [from, to] = shuffled([...PLACES, "pit"]);
    if (contract.routes.length) contract.routes.push({ from, to, minutes: 1 });
  },
  unitsPerMinute: ({ contract }) => assign(contract, { unitsPerMinute: 1 }),
  "a shelter's priority": ({ location, pick }) => assign(location("pit"), { priority: pick([-1, 1]) }),
  "a place's roof": ({ location, pick }) => toggle(location(pick(["bench", "gate"])), "indoor"),
  "a place's type": ({ location }) => assign(location("pit"), { bindingType: "Home" }),
  "a place's owner": ({ location }) => assign(location("pit"), { exclusive: true, ownerNpcId: "ada" }),
  "a place's area": ({ location, pick }) => assign(location("gate"), { area: pick(["north", "south"]) }),
  "a place's availability": ({ location }) => toggle(location("ruin"), "available"),
  "a capacity": ({ location, pick, int }) => assign(location(pick(["yard", "porch", "gate"])), { capacity: int(1, 3) }),
  "a rule's response": ({ rule, pick }) => assign(rule(), { response: pick(["StayIndoors", "None"]) }),
  "a rule's priority": ({ rule, int }) => assign(rule(), { priority: int(39, 43) }),
  "a rule's threshold": ({ rule, theme }) => theme.sampled && assign(rule(), { maxTemperature: 1 }),
  "a rule's hours": ({ rule, someTimes }) => assign(rule(), someTimes()),
  "what a weather type is like": ({ contract }) => assign(contract.weatherTypes[0], { like: "Snow" }),
  exclusiveFlags: ({ contract, theme }) =>
    theme.story && assign(contract, { exclusiveFlags: contract.exclusiveFlags.length ? [] : [FLAGS] }),
  "an expectation's hours": ({ expectation, someTimes }) => assign(expectation(), someTimes()),
  "an expectation's condition": ({ expectation, draft }) =>
    assign(expectation(), { when: randomWhen(draft, { ofMinute: true }) }),
};

/** A copy with the named edit, or else any that the town has room for. Undefined if it has none for it. */
export function edited(seed, contract, theme, name = undefined) {
  const random = randomFrom(seed * 7919);
  for (let tries = 0; tries < 20; tries++) {
    const copy = structuredClone(contract);
    EDITS[name ?? random.pick(Object.keys(EDITS))](choices(copy, drafting(random, THEMES[theme], copy)));
    if (JSON.stringify(copy) !== JSON.stringify(contract)) return copy;
  }
}

/** Edits that change what nobody does, in any town. */
export const REWORDINGS = {
  "the order of NPCs, routes and expectations": ({ npcs, routes, expectations }) => {
    for (const list of [npcs, routes, expectations]) list.reverse();
  },
  "the ids of blocks and variants": (contract) => {
    for (const { block } of blocksOf(contract)) block.blockId += "_2";
    for (const variant of contract.npcs.flatMap(({ schedule }) => schedule.variants)) variant.variantId += "_2";
  },
  "the game's data": (contract) => {
    for (const record of [...contract.npcs, ...contract.locations, ...blocksOf(contract).map(({ block }) => block)])
      record.data = { animation: "wave" };
  },
  "a condition put inside anyOf": ({ npcs }) => {
    for (const variant of npcs.flatMap(({ schedule }) => schedule.variants)) variant.when = { anyOf: [variant.when] };
  },
  "each priority raised alike": ({ npcs }) => {
    for (const variant of npcs.flatMap(({ schedule }) => schedule.variants)) variant.priority += 5;
  },
  "a route turned round": ({ routes }) => {
    for (const route of routes.filter(({ oneWay }) => !oneWay)) [route.from, route.to] = [route.to, route.from];
  },
  "a place that nobody goes to": ({ locations, routes }) => {
    locations.push({ locationId: "shed", bindingType: "Custom" });
    if (routes.length) routes.push({ from: "square", to: "shed", minutes: 1 });
  },
};
