import type { Category } from "./entry.js";
import { list, sampleContract } from "./sample.js";

function interrupted(event: string, ...more: string[]): string {
  return sampleContract({ more: [...more, '"time": "12:00"', '"currentLocationId": "hut"', list("events", event)] });
}

export const INTERRUPTION: Category = {
  title: "Interruptions and entities",
  entries: [
    {
      code: "interruption-id-missing",
      severity: "error",
      summary: "An event has no id.",
      explanation: "Commands name the event that caused them, and a game resolves an event by its id.",
      fix: "Add an `interruptionId`.",
      example: {
        check: "evaluate interruption",
        input: interrupted('{ "type": "Combat" }'),
        fix: ['"type"', '"interruptionId": "wolves", "type"'],
      },
    },
    {
      code: "interruption-not-supported",
      severity: "warning",
      summary: "An event is sent to an entity that cannot respond to it.",
      explanation:
        "The event is ignored. An Object responds to no events, an Enemy ignores a PlayerInteraction, and only the type NPC responds to one with `dialogue`.",
      fix: "Send another kind of event, or change the entity's type.",
      example: {
        check: "evaluate interruption",
        input: interrupted(
          '{ "interruptionId": "hello", "type": "PlayerInteraction" }',
          '"entity": { "type": "Enemy" }',
        ),
        fix: ["Enemy", "NPC"],
      },
    },
    {
      code: "entity-cannot-follow-schedule",
      severity: "error",
      summary: "An entity with no behaviors has a schedule.",
      explanation: "An Object runs no behaviors, so the game would never carry out its blocks.",
      fix: "Remove the schedule, or make the entity an NPC, a SemiNPC or an Enemy.",
      example: {
        check: "validate",
        input: sampleContract({ more: ['"entity": { "type": "Object" }'] }),
        fix: ["Object", "SemiNPC"],
      },
    },
    {
      code: "entity-starts-inert",
      severity: "warning",
      summary: "An entity has a schedule, and does not start its behavior.",
      explanation:
        "An NPC or a SemiNPC starts inert if it has `item`, an `animId` below 0, or Shop or CaravanBadge as its `interactType`. It stands still until the game starts it.",
      fix: "Give the schedule to a separate NPC, or remove what makes this one inert.",
      example: {
        check: "validate",
        input: sampleContract({ more: ['"entity": { "type": "NPC", "interactType": "Shop" }'] }),
        fix: [', "interactType": "Shop"', ""],
      },
    },
  ],
};
