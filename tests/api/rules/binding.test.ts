import { expect, test } from "vitest";
import { codes, townclock } from "../../support/engine.js";
import { block, findings, smithy } from "../../support/smithy.js";

const bind = (edit) => townclock.evaluateLocationBinding(smithy(edit));
const set = Object.assign;

test("a bound block takes its location's tag, and needs a reservation where room is limited", () => {
  expect(bind().boundLocations).toMatchObject([
    {
      blockId: "work",
      bindingType: "Workplace",
      interactionTag: "Use.Anvil",
      owned: false,
      requiresReservation: false,
    },
    { blockId: "ale", bindingType: "TavernSeat", interactionTag: null, ownerNpcId: null, requiresReservation: true },
    { blockId: "bed", bindingType: "Home", ownerNpcId: "ivo", owned: true, requiresReservation: true },
  ]);
});

test.each([
  [
    "a registry for someone else",
    (c) => set(c, { registry: { npcId: "Ivo" } }),
    ["registry-npc-mismatch /registry/npcId"],
  ],
  ["a schedule for someone else", (c) => set(c.schedule, { npcId: "una" }), ["registry-npc-mismatch /schedule/npcId"]],
  [
    "no Home",
    (_, { place }) => set(place("cottage"), { bindingType: "Shelter" }),
    ["home-missing /schedule/blocks/2/activity"],
  ],
  [
    "no Workplace",
    (_, { place }) => set(place("smithy"), { bindingType: "Custom" }),
    ["workplace-missing /schedule/blocks/0/activity"],
  ],
  [
    "no TavernSeat",
    (_, { place }) => set(place("stool"), { bindingType: "Custom" }),
    ["tavern-seat-missing /schedule/blocks/1/activity"],
  ],
  [
    "an unknown place",
    (_, { blocks }) => set(blocks[0], { locationId: "Smithy" }),
    ["location-unknown /schedule/blocks/0/locationId"],
  ],
  [
    "a waypoint as a place",
    (_, { blocks }) => set(blocks[0], { locationId: "cross" }),
    ["location-unknown /schedule/blocks/0/locationId"],
  ],
  [
    "a Home that is another's",
    (_, { place }) => set(place("cottage"), { ownerNpcId: "una" }),
    ["home-missing /schedule/blocks/2/activity", "location-not-owned /schedule/blocks/2/locationId"],
  ],
  [
    "an exclusive place with no owner",
    (_, { place }) => set(place("stool"), { exclusive: true }),
    ["tavern-seat-missing /schedule/blocks/1/activity", "location-not-owned /schedule/blocks/1/locationId"],
  ],
  [
    "a place that is shut",
    (_, { place }) => set(place("smithy"), { available: false }),
    ["workplace-missing /schedule/blocks/0/activity", "location-unavailable /schedule/blocks/0/locationId"],
  ],
  [
    "an unsupported activity",
    (_, { place }) => set(place("smithy"), { supportedActivities: ["Eat"] }),
    ["activity-unsupported /schedule/blocks/0/activity"],
  ],
  [
    "a place that supports nothing",
    (_, { place }) => set(place("smithy"), { supportedActivities: [] }),
    ["activity-unsupported /schedule/blocks/0/activity"],
  ],
  [
    "another tag",
    (_, { blocks }) => set(blocks[0], { interactionTag: "Use.Loom" }),
    ["interaction-tag-mismatch /schedule/blocks/0/interactionTag"],
  ],
  [
    "a tag where there is none",
    (_, { blocks }) => set(blocks[1], { interactionTag: "Use.Mug" }),
    ["interaction-tag-mismatch /schedule/blocks/1/interactionTag"],
  ],
  ["a tag in another case", (_, { blocks }) => set(blocks[0], { interactionTag: "USE.anvil" }), []],
  ["another's place that is open to all", (_, { place }) => set(place("smithy"), { ownerNpcId: "una" }), []],
  ["a shared id twice", (c) => c.locations.push({ ...c.locations[2] }), ["location-duplicate /locations/5/locationId"]],
  [
    "an own id that is shared too",
    (c) => set(c, { registry: { locations: [c.locations[2]] } }),
    ["location-duplicate /registry/locations/0/locationId"],
  ],
])("%s", (_name, edit, expected) => {
  expect(findings(bind(edit))).toEqual(expected);
  expect(findings(townclock.validate(smithy(edit)))).toEqual(expected);
});

test("a block with a fault is not bound, and the others are", () => {
  const { boundLocations } = bind((_, { blocks }) => set(blocks[1], { locationId: "pew" }));
  expect(boundLocations.map(({ blockId }) => blockId)).toEqual(["work", "bed"]);
});

test("a missing Home is reported once, in place of no-shelter", () => {
  const homeless = smithy((contract, { place, blocks }) => {
    set(place("cottage"), { bindingType: "Custom" });
    set(place("barn"), { bindingType: "Custom" });
    set(blocks[1], { activity: "Eat" });
    contract.routes = [];
  });
  expect(codes(townclock.validate(homeless))).toEqual(["home-missing"]);
});

test("between NPCs, a shared fault is reported once, and own lists that disagree are a warning", () => {
  const lodger = (npcId, capacity) => ({
    npcId,
    registry: { locations: [{ locationId: "loft", bindingType: "Home", capacity }] },
    schedule: { blocks: [block("bed 00:00-24:00 Sleep loft")] },
  });
  const well = { locationId: "well", bindingType: "Outdoor" };
  const result = townclock.validate({
    locations: [well, well],
    npcs: [lodger("a", 3), lodger("b", 3), lodger("c", 2)],
  });
  expect(result.issues).toMatchObject([
    { code: "location-duplicate", npcId: null },
    { code: "location-conflict", npcId: "c", severity: "warning" },
  ]);
});
