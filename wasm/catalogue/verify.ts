import type { Category } from "./entry.js";
import { allDay, block, FORGE, HOME, list, record, sampleContract } from "./sample.js";

function variant(id: string, when: string): string {
  return `{ "variantId": "${id}", "when": ${when}, ${list("blocks", allDay("Leisure", "hut"))} }`;
}

export const VERIFY: Category = {
  title: "Searching every day",
  entries: [
    {
      code: "variant-never-wins",
      severity: "warning",
      summary: "A variant is never used.",
      explanation:
        "Its conditions never hold together, as when a date never falls on its weekday or two of its flags exclude each other; or another variant wins whenever they do. A variant that one of the contract's scenarios pins counts as used.",
      fix: "If its conditions never hold, correct its `when`. If another variant wins, give the narrower one the higher `priority`. Or remove it.",
      example: {
        check: "verify",
        input: record(
          '"npcId": "mara"',
          list("locations", HOME),
          `"schedule": ${record(
            list("blocks", allDay("Idle", "hut")),
            list("variants", variant("weekend", '{ "days": ["Weekend"] }'), variant("market", '{ "days": ["Sat"] }')),
          )}`,
        ),
        fix: ['"market"', '"market", "priority": 1'],
      },
    },
    {
      code: "block-never-wins",
      severity: "warning",
      summary: "A block is never the active one.",
      explanation:
        "Other blocks cover all of it whenever it could start, or its list is never used on any of its `days`. If variants replace the base blocks on every day, that is reported once for all of them.",
      fix: "Correct its times or its `days`, or remove it. A higher `priority` wins over the blocks of its own list, but not over a variant's.",
      example: {
        check: "verify",
        input: sampleContract({
          blocks: [allDay("Idle", "hut"), block("lunch", "12:00", "13:00", "Eat", "hut", '"priority": -1')],
        }),
        fix: ['"priority": -1', '"priority": 1'],
      },
    },
    {
      code: "rule-never-wins",
      severity: "warning",
      summary: "A weather rule never decides anything.",
      explanation:
        "In every weather that it matches another rule comes first, or no NPC that has the rule is ever doing one of its `duringActivities` at its time of day. A shared rule counts as used if it wins for any NPC.",
      fix: "If another rule comes first, give the narrower one the higher `priority`. If no NPC ever meets its conditions, correct them. Or remove it.",
      example: {
        check: "verify",
        input: sampleContract({
          more: [
            list(
              "weatherRules",
              '{ "ruleId": "cold", "maxTemperature": 5, "response": "None" }',
              '{ "ruleId": "bitter", "maxTemperature": -10, "response": "StayIndoors" }',
            ),
          ],
        }),
        fix: ['"bitter"', '"bitter", "priority": 60'],
      },
    },
    {
      code: "event-strands-npc",
      severity: "warning",
      summary: "An NPC is not back on its plan a day after a scenario's event.",
      explanation:
        "The event has `returnToSchedule` off and the plan does not change for a day, or the way back from where it leaves the NPC is missing or too long. Sheltering from the weather counts as being back.",
      fix: "If the event has `returnToSchedule` off, turn it on. Otherwise add a route back, or shorten it.",
      example: {
        check: "verify",
        input: sampleContract({
          locations: [HOME, FORGE],
          more: [
            list(
              "routes",
              '{ "from": "hut", "to": "forge", "minutes": 5, "oneWay": true }',
              '{ "from": "forge", "to": "hut", "minutes": 2000, "oneWay": true }',
            ),
            list(
              "scenarios",
              `{ ${list("events", '{ "interruptionId": "errand", "type": "Custom", "targetLocationId": "forge", "start": "09:00", "end": "10:00" }')} }`,
            ),
          ],
        }),
        fix: ["2000", "20"],
      },
    },
  ],
};
