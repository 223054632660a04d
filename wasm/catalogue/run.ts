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
        "In a game they would overlap or push each other about. A TavernSeat holds one unless it says otherwise. NPCs who are only passing through are not counted.",
      fix: "Give the place a higher `capacity`, or change the block, weather rule or event that sends one of them there.",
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
      code: "expectation-failed",
      severity: "warning",
      summary: "Nobody is where an expectation wants them.",
      explanation:
        "For at least a minute of the expectation's window, its NPC (or anyone, if it names none) is not at its location. Time on the road is the usual cause. `verify` reports this as an error.",
      fix: "If the NPC is still on the road, start its block earlier, or give it `arriveBy` if it has none. If a block, the weather or an event has the NPC elsewhere, change that, or narrow the expectation with its times or its `when`.",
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
