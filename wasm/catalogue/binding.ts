import type { Category, Example } from "./entry.js";
import { allDay, HOME, list, record, sampleContract } from "./sample.js";

/** An NPC who spends the day at a second place, which is written with `fields`. */
function dayAt(place: string, activity: string, fields: string, fix: Example["fix"], blockFields = ""): Example {
  const locations = [HOME, `{ "locationId": "${place}", ${fields} }`];
  return {
    check: "validate",
    input: sampleContract({ locations, blocks: [allDay(activity, place, blockFields)] }),
    fix,
  };
}

function npcWithBench(npcId: string, capacity: number): string {
  const seat = `{ "locationId": "bench", "bindingType": "TavernSeat", "capacity": ${capacity} }`;
  return `{ "npcId": "${npcId}", "registry": { ${list("locations", seat)} } }`;
}

export const BINDING: Category = {
  title: "Locations",
  entries: [
    {
      code: "registry-npc-mismatch",
      severity: "error",
      summary: "An NPC's registry or schedule names another NPC.",
      explanation:
        "The NPC, its `registry` and its `schedule` may each carry an `npcId`, and they must agree. When they do not, one was probably copied from someone else.",
      fix: "Make the ids the same, or keep only the NPC's own.",
      example: {
        check: "validate",
        input: sampleContract({ more: ['"registry": { "npcId": "bram" }'] }),
        fix: ['"bram"', '"mara"'],
      },
    },
    {
      code: "home-missing",
      severity: "error",
      summary: "An NPC eats or sleeps, and has no Home.",
      explanation:
        "An NPC with an Eat or Sleep block needs a Home that it can use: one that is available, and not exclusive to someone else. The block itself may be elsewhere.",
      fix: "Add a Home to the NPC's registry or to the shared `locations`. If it has one, make that available and open to this NPC.",
      example: {
        check: "validate",
        input: sampleContract({
          locations: ['{ "locationId": "hut", "bindingType": "Shelter" }'],
          blocks: [allDay("Sleep", "hut")],
        }),
        fix: ["Shelter", "Home"],
      },
    },
    {
      code: "workplace-missing",
      severity: "error",
      summary: "An NPC works, and has no Workplace.",
      explanation: "An NPC with a Work block needs a Workplace that is available, and not exclusive to someone else.",
      fix: "Give the place of work the type Workplace, or add one. If it has that type, make it available and open to this NPC.",
      example: dayAt("forge", "Work", '"bindingType": "Custom"', ["Custom", "Workplace"]),
    },
    {
      code: "tavern-seat-missing",
      severity: "error",
      summary: "An NPC visits the tavern, and has no seat.",
      explanation:
        "An NPC with a TavernVisit block needs a TavernSeat that is available, and not exclusive to someone else.",
      fix: "Add a TavernSeat, or make one available and open to this NPC. Or give the block another activity, such as Socialize.",
      example: dayAt("inn", "TavernVisit", '"bindingType": "Shelter"', ["Shelter", "TavernSeat"]),
    },
    {
      code: "location-unknown",
      severity: "error",
      summary: "A block names a place that the NPC does not know.",
      explanation:
        "The id is neither in the NPC's own registry nor in the shared `locations`. Another NPC's own locations do not count, and nor do waypoints. Each of a block's `locationIds`, and an event's target, is checked in the same way.",
      fix: "Correct the id, or add the location. If several NPCs go there, put it in the shared list.",
      example: {
        check: "validate",
        input: sampleContract({ blocks: [allDay("Idle", "Hut")] }),
        fix: ['"Hut"', '"hut"'],
      },
    },
    {
      code: "location-not-owned",
      severity: "error",
      summary: "A block is at a place that is exclusive to someone else.",
      explanation: "Only its `ownerNpcId` may use an exclusive location. One with no owner can be used by nobody.",
      fix: "Send the NPC elsewhere, make it the owner, or remove `exclusive`.",
      example: dayAt("garden", "Leisure", '"bindingType": "Outdoor", "exclusive": true', [
        '"exclusive": true',
        '"exclusive": true, "ownerNpcId": "mara"',
      ]),
    },
    {
      code: "activity-unsupported",
      severity: "error",
      summary: "A place does not allow the block's activity.",
      explanation:
        "A location with `supportedActivities` allows only those, and an empty list allows none. Without the key it allows any.",
      fix: "Add the activity to the location's list, or move the block.",
      example: dayAt("forge", "Eat", '"bindingType": "Workplace", "supportedActivities": ["Work"]', [
        '["Work"]',
        '["Work", "Eat"]',
      ]),
    },
    {
      code: "interaction-tag-mismatch",
      severity: "error",
      summary: "A block asks for an interaction that its place does not offer.",
      explanation:
        "A block's `interactionTag` says what the NPC must find there, such as an anvil or a chair. The location has another tag, or none.",
      fix: "Give both the same tag, or remove the block's, so that it uses the location's.",
      example: dayAt(
        "forge",
        "Work",
        '"bindingType": "Workplace", "interactionTag": "Use.Anvil"',
        ["Use.Oven", "Use.Anvil"],
        '"interactionTag": "Use.Oven"',
      ),
    },
    {
      code: "location-duplicate",
      severity: "error",
      summary: "Two locations of one registry have the same id.",
      explanation:
        "An NPC's registry is its own locations followed by the shared ones. If an id appears twice in it, a block could mean either.",
      fix: "Rename one of the two, or delete the copy.",
      example: {
        check: "validate",
        input: sampleContract({ locations: [HOME, '{ "locationId": "hut", "bindingType": "Shelter" }'] }),
        fix: ['"hut", "bindingType": "Shelter"', '"porch", "bindingType": "Shelter"'],
      },
    },
    {
      code: "location-unavailable",
      severity: "error",
      summary: "A block is at a place that is not available.",
      explanation: "No block, event or weather rule can send an NPC to a location whose `available` is false.",
      fix: "Make the location available, or send the NPC elsewhere.",
      example: dayAt("garden", "Leisure", '"bindingType": "Outdoor", "available": false', ["false", "true"]),
    },
    {
      code: "sleeps-outdoors",
      severity: "warning",
      summary: "An NPC that has a Home sleeps outdoors.",
      explanation:
        "A Sleep block is at an Outdoor location, though the NPC has a Home that it can use. The place was probably copied from the block before.",
      fix: "Send the block to the Home. If the NPC is meant to camp out, list the warning under `ignore`.",
      example: dayAt("garden", "Sleep", '"bindingType": "Outdoor"', [
        '"Sleep", "locationId": "garden"',
        '"Sleep", "locationId": "hut"',
      ]),
    },
    {
      code: "location-conflict",
      severity: "warning",
      summary: "Two NPCs describe one place differently.",
      explanation:
        "An id in two NPCs' own registries is one place, but the two entries disagree on its type, owner, exclusivity or capacity.",
      fix: "Write the place once, in the shared `locations`, or make the entries agree. If they are two places, give them two ids.",
      example: {
        check: "validate",
        input: record(list("npcs", npcWithBench("mara", 2), npcWithBench("bram", 4))),
        fix: ['"capacity": 4', '"capacity": 2'],
      },
    },
  ],
};
