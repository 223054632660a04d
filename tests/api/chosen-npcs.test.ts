// With `npcIds`, a result must be the whole one less the other NPCs' timelines and events.
import { describe, expect, test } from "vitest";
import { codes, townclock } from "../support/engine.js";
import { randomFrom, seeds } from "../support/random.js";
import { FEATURES, randomTown } from "../support/random-town.js";
import { locationsOf } from "../support/records.js";

function only(npcIds, whole) {
  const isChosen = ({ npcId }) => npcIds.includes(npcId);
  const events = whole.events.filter((event) => event.npcId === null || isChosen(event));
  return { ...whole, events, npcs: whole.npcs.filter(isChosen) };
}

/** Returns the whole result. */
function expectSameAsFiltered(contract, scenario, choices, what) {
  const { town } = townclock.open(contract);
  const whole = town.simulate(scenario);
  for (const npcIds of choices) expect(town.simulate(scenario, { npcIds }), what).toEqual(only(npcIds, whole));
  town.release();
  return whole;
}

/** In a random town everyone can matter. Here most causes of that are gone, so that one alone often decides. */
function quieten({ contract, scenario }, { chance }) {
  const seldomKept = (items = []) => items.filter(() => chance(0.15));
  scenario.events = seldomKept(scenario.events);
  contract.expectations = seldomKept(contract.expectations);
  for (const location of locationsOf(contract).filter(() => chance(0.8))) {
    if (location.bindingType === "TavernSeat") location.bindingType = "Custom";
    delete location.capacity;
    delete location.slots;
  }
  for (const key of ["oneWay", "closed"].filter(() => chance(0.8)))
    for (const route of contract.routes) delete route[key];
  if (chance(0.3)) contract.routes = [];
}

describe.each([
  ["busy", 150, () => {}],
  ["quiet", 600, quieten],
])("in %s random towns", (_name, count, change) => {
  test("chosen NPCs get what the whole run gives them, with the same issues, seats and expectations", () => {
    const wholes = seeds(count).map((seed) => {
      const random = randomFrom(seed);
      const town = randomTown(seed, { faults: seed % 2 === 0, npcCount: 5, features: FEATURES });
      change(town, random);
      const npcIds = town.contract.npcs.map(({ npcId }) => npcId);
      const choices = [[], [random.pick(npcIds)], random.some(npcIds)];
      return expectSameAsFiltered(town.contract, town.scenario, choices, `seed ${seed}`);
    });
    expect(wholes.flatMap(codes)).toEqual(
      expect.arrayContaining(["over-capacity", "expectation-failed", "no-route", "route-closed"]),
    );
    expect(wholes.some(({ npcs }) => npcs.some(({ timeline }) => timeline.some(({ slotId }) => slotId)))).toBe(true);
    expect(wholes.some(({ expectations }) => expectations.some(({ reason }) => reason?.includes(" At ")))).toBe(true);
  });
});

const allDay = (locationId, more) => [{ start: "00:00", end: "24:00", activity: "Idle", locationId, ...more }];
const town = (npcs, inn) => ({ locations: [{ locationId: "inn", bindingType: "Home", ...inn }], npcs });
const guests = (...ids) => ids.map((npcId) => ({ npcId, schedule: { blocks: allDay("inn") } }));

test("two others who share an imported spot are still reported", () => {
  const npcs = guests("ada", "bo", "cy");
  for (const { npcId, schedule } of npcs)
    schedule.blocks[0].importedFrom = { file: `${npcId}.json`, key: "spring", line: 1, column: 1 };
  const whole = expectSameAsFiltered(town(npcs, { capacity: 1 }), {}, [["ada"], []]);
  expect(whole.issues.map(({ message }) => message).join()).toContain('Both bo (under "spring") and cy');
});

test("NPCs come in the contract's order, once each, and two with one id both come", () => {
  const { npcs } = townclock.simulate(town(guests("bo", 7, "ada", "bo")), null, { npcIds: ["ada", "bo", "ada", 7] });
  expect(npcs.map(({ npcId }) => npcId)).toEqual(["bo", "7", "ada", "bo"]);
});

test.each(["adda", "", "ada\0"])("the unknown id %j is an error, and the others are played", (id) => {
  const result = townclock.simulate(town(guests("ada", "bo")), null, { npcIds: [id, "bo"] });
  expect([result.valid, codes(result)]).toEqual([false, ["unknown-reference"]]);
  expect(result.npcs.map(({ npcId }) => npcId)).toEqual(["bo"]);
});

test.each([
  ["ada", 'The option "npcIds" must be a list of NPC ids, but it is the text "ada".'],
  [["ada", null], 'The option "npcIds[1]" must be an NPC\'s id, but it is null.'],
])("npcIds of %j is refused, in the shape of any other refusal", (npcIds, message) => {
  const result = townclock.simulate(town(guests("ada")), null, { npcIds });
  expect(result).toEqual({ ...townclock.simulate("{"), issues: [expect.objectContaining({ message })] });
});

describe("a seat that only ada lists", () => {
  const seat = { locationId: "nook", bindingType: "TavernSeat" };
  const ada = { npcId: "ada", registry: { locations: [seat] }, schedule: { blocks: allDay("nook") } };
  const walk = [...allDay("inn"), ...allDay("mill", { start: "12:00", priority: 1 })];
  const contractWith = (bo, more) => ({
    locations: ["inn", "mill"].map((locationId) => ({ locationId, bindingType: "Home" })),
    npcs: [ada, { npcId: "bo", schedule: { blocks: walk }, ...bo }],
    ...more,
  });
  const event = { interruptionId: "hail", type: "Custom", npcId: "bo", start: "12:05", end: "13:00" };
  const routes = ["inn", "mill"].map((to) => ({ from: "nook", to, minutes: 5 }));

  test.each([
    ["bo plans to be there", contractWith({ schedule: { blocks: allDay("nook") } }), []],
    ["bo is stopped there on his way", contractWith({}, { routes }), [event]],
    [
      "bo lists it too, and is sent there",
      contractWith({ registry: { locations: [seat] } }),
      [{ ...event, targetLocationId: "nook" }],
    ],
  ])("is still seen to be crowded if %s", (_how, contract, events) => {
    expect(codes(expectSameAsFiltered(contract, { events }, [["ada"], ["bo"]]))).toContain("over-capacity");
  });
});

test("an NPC that cannot matter is not played, and so counts toward no limit", () => {
  const npcs = guests(...Array.from({ length: 14_000 }, (_, index) => `n${index}`));
  for (const npc of npcs)
    npc.registry = { locations: [{ locationId: npc.npcId, bindingType: "Shelter", capacity: 1 }] };
  const scenario = { days: 3660, weather: [{ start: "12:00", weatherType: "Rain" }] };
  const play = (inn) => townclock.simulate(town(npcs, inn), scenario, { npcIds: ["n9"] });
  expect(play({})).toMatchObject({ valid: true, npcs: [{ npcId: "n9" }] });
  expect(play({ capacity: 14_000 }).issues.at(-1).message).toContain("50,000,000 decisions");
});
