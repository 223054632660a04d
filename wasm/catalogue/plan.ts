import type { Category } from "./entry.js";
import { allDay, block, FORGE, HOME, list, sampleContract, WORK_AND_SLEEP } from "./sample.js";

function dayAndNight(dayEnd: string): string {
  return sampleContract({
    blocks: [block("day", "08:00", dayEnd, "Idle", "hut"), block("night", "20:00", "08:00", "Sleep", "hut")],
  });
}

function commuter(route: string, blocks = WORK_AND_SLEEP): string {
  return sampleContract({
    locations: [HOME, FORGE],
    blocks,
    more: [list("routes", `{ "from": "hut", "to": "forge", ${route} }`)],
  });
}

export const PLAN: Category = {
  title: "The day's plan",
  entries: [
    {
      code: "blocks-overlap",
      severity: "error",
      summary: "Two blocks claim the same minute.",
      explanation:
        "They are in the same list and have the same priority, so nothing says which the designer meant. A block that runs past midnight can overlap the next day's first. Two blocks that both have a `when` overlap only if some day has both.",
      fix: "Move a start or an end. If one block is meant to cut into the other, give it a higher `priority`. If they are for different days, give them `days` or conditions that exclude each other.",
      example: { check: "validate", input: dayAndNight("21:00"), fix: ["21:00", "20:00"] },
    },
    {
      code: "schedule-empty",
      severity: "error",
      summary: "A schedule has no blocks.",
      explanation: "Neither the base nor any variant gives the NPC anything to do, so it is never anywhere.",
      fix: "Add a block. For a prop or a counter that has no day, leave `schedule` out.",
      example: {
        check: "validate",
        input: sampleContract({ blocks: ["// to do"] }),
        fix: ["// to do", allDay("Idle", "hut")],
      },
    },
    {
      code: "schedule-gap",
      severity: "warning",
      summary: "For a while, no block is active.",
      explanation:
        "In a gap the NPC idles at the place of its last block. Players see someone who stands about for no reason.",
      fix: "Extend a block or add one. If the gap is intended, list it under `ignore`.",
      example: { check: "validate", input: dayAndNight("18:00"), fix: ["18:00", "20:00"] },
    },
    {
      code: "no-route",
      severity: "error",
      summary: "There is no way from one place to the next.",
      explanation:
        "Once a contract has routes, NPCs travel only along them. With no path even when every route is open, the NPC stays where it is and misses the block.",
      fix: "Add the missing route. If a `oneWay` route is in the way, turn it round or open it both ways.",
      example: { check: "validate", input: commuter('"minutes": 10, "oneWay": true'), fix: [', "oneWay": true', ""] },
    },
    {
      code: "path-through-unavailable",
      severity: "warning",
      summary: "An NPC walks through a place that is not available.",
      explanation:
        "A location that is not `available` cannot be a target, but its routes stay open, and the quickest way between two blocks leads through it.",
      fix: "Give its routes a `closed` entry, and make sure that there is a way round. If walking through is intended, make the place available, or a waypoint.",
      example: {
        check: "validate",
        input: sampleContract({
          locations: [HOME, FORGE, '{ "locationId": "ruin", "bindingType": "Custom", "available": false }'],
          blocks: WORK_AND_SLEEP,
          more: [
            list(
              "routes",
              '{ "from": "hut", "to": "ruin", "minutes": 5 }',
              '{ "from": "ruin", "to": "forge", "minutes": 5 }',
              '{ "from": "hut", "to": "forge", "minutes": 20 }',
            ),
          ],
        }),
        fix: ['"ruin", "minutes": 5', '"ruin", "minutes": 5, "closed": [{}]'],
      },
    },
    {
      code: "travel-too-long",
      severity: "warning",
      summary: "A block is over before the NPC gets there.",
      explanation:
        "The trip takes at least as long as the block lasts, or as one stop of a patrol does, so the NPC turns round on the road. The time is at the NPC's own `speed`.",
      fix: "Lengthen the block or shorten the route. Or set `arriveBy`, so that the NPC leaves early. If it is already set, lengthen the previous block, since the NPC cannot leave before that block starts.",
      example: {
        check: "validate",
        input: commuter('"minutes": 40', [
          block("errand", "08:00", "08:30", "Work", "forge"),
          block("rest", "08:30", "08:00", "Idle", "hut"),
        ]),
        fix: ['"Work"', '"Work", "arriveBy": true'],
      },
    },
    {
      code: "tag-malformed",
      severity: "warning",
      summary: "A block's or an activity's tag is not a dotted name.",
      explanation:
        "A gameplay tag is names joined by dots, with no spaces, such as `Behavior.Smith.Hammer`. A game is unlikely to match anything else.",
      fix: "Remove the spaces and any stray dots.",
      example: {
        check: "validate",
        input: sampleContract({ blocks: [allDay("Idle", "hut", '"behaviorTag": "Sit down"')] }),
        fix: ["Sit down", "Behavior.SitDown"],
      },
    },
  ],
};
