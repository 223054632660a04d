import type { Category } from "./entry.js";
import { allDay, FORGE, HOME, list, record, sampleContract, schedule, WORK_AND_SLEEP } from "./sample.js";

const npcAtBench = (npcId: string): string => `{ "npcId": "${npcId}", ${schedule(allDay("TavernVisit", "bench"))} }`;

export const RUN: Category = {
  title: "Playing a day",
  entries: [
    {
      code: "over-capacity",
      severity: "warning",
      summary: "A place has more NPCs at it than its capacity.",
      explanation:
        "In a game they would overlap or push each other about. Unless it gives a `capacity`, a place with `slots` holds one NPC for each, and any other TavernSeat holds one. NPCs who are only passing through are not counted.",
      fix: "Give the place a higher `capacity` or more `slots`, or change the block, weather rule or event that sends one of them there. In a contract imported from a mod, move one of them by a tile, or change a time, at the line that the issue names.",
      example: {
        check: "simulate",
        input: record(
          list("locations", HOME, '{ "locationId": "bench", "bindingType": "TavernSeat" }'),
          list("npcs", npcAtBench("mara"), npcAtBench("bram")),
        ),
        fix: ['"TavernSeat"', '"TavernSeat", "capacity": 2'],
      },
    },
    {
      code: "route-closed",
      severity: "warning",
      summary: "An NPC waits, because every way to its target is closed.",
      explanation:
        "There is a way when all routes are open, but a `closed` entry shuts each one in this minute. The NPC waits where it is until one opens. `validate` takes every route as open, so only a run shows this.",
      fix: "Add a way round, or change the times of the closure or of the block. If the wait is intended, list it under `ignore`.",
      example: {
        check: "simulate",
        input: sampleContract({
          locations: [HOME, FORGE],
          blocks: WORK_AND_SLEEP,
          more: [
            list(
              "routes",
              '{ "from": "hut", "to": "forge", "minutes": 10, "closed": [{ "start": "19:00", "end": "06:00" }] }',
            ),
          ],
        }),
        fix: ["19:00", "21:00"],
      },
    },
    {
      code: "expectation-failed",
      severity: "warning",
      summary: "Something that must always be true of the town is not.",
      explanation:
        "In the expectation's window, too few or too many of its NPCs match it, or they match for too long or too short a time, or they meet or part when they must not. The message says who, when and why. Time on the road is the usual cause, and an NPC that is away matches nothing. `verify` reports this as an error.",
      fix: "If the NPC is still on the road, start its block earlier, or give it `arriveBy` if it has none. If a block, the weather, an event or a closed route has the NPC in the wrong place, change that, or narrow the expectation with its times or its `when`.",
      example: {
        check: "simulate",
        input: sampleContract({
          locations: [HOME, FORGE],
          blocks: WORK_AND_SLEEP,
          more: [
            list("routes", '{ "from": "hut", "to": "forge", "minutes": 10 }'),
            list(
              "expectations",
              '{ "expectationId": "open", "locationId": "forge", "start": "08:00", "end": "20:00" }',
            ),
          ],
        }),
        fix: ['"Work"', '"Work", "arriveBy": true'],
      },
    },
  ],
};
