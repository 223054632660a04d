import type { Category, Example } from "./entry.js";
import { FORGE, HOME, list, sampleContract, WORK_AND_SLEEP } from "./sample.js";

const TOWN = sampleContract({ locations: [HOME, FORGE], blocks: WORK_AND_SLEEP });

function sighting(day: number, time: string, place: string): string {
  return `{ "day": ${day}, "time": "${time}", "npcId": "mara", "locationId": "${place}" }`;
}

function example(rows: string[], fix: Example["fix"], town = TOWN): Example {
  return { check: "check-log", input: { "town.json": town, "game.jsonl": rows.join("\n") }, fix };
}

const WOLVES = '{ "day": 1, "time": "09:00", "interruptionId": "wolves", "type": "Combat" }';
const WOLVES_END = '{ "day": 1, "time": "09:30", "interruptionId": "wolves", "resolved": true }';

/** Each has a block at 23:00 too, so all twenty chances are open at once. */
const WHIMS = Array.from(
  { length: 20 },
  (_, index) =>
    `{ "variantId": "whim${index}", "mode": "Overlay", "chance": 0.5, "blocks": [{ "blockId": "w", "start": "${index}:00", "end": "${index}:30", "activity": "Idle", "locationId": "hut" }, { "blockId": "x", "start": "23:${10 + index}", "end": "23:${11 + index}", "activity": "Idle", "locationId": "hut" }] }`,
);
const WHIMSICAL_TOWN = TOWN.replace(
  '"schedule": { ',
  `"schedule": { ${list("variants", ...WHIMS).replaceAll("\n", "\n  ")}, `,
);

export const LOG: Category = {
  title: "Checking a game's log",
  entries: [
    {
      code: "log-mismatch",
      severity: "error",
      summary: "The game had an NPC somewhere else than the contract does.",
      explanation:
        "No outcome of the NPC's chance, jitter and picks has it where these sightings do, within the tolerance. The message says where it should have been at the first of them, and why, for the outcome that fits its sightings best. An unbroken run of wrong sightings is one issue.",
      fix: "Look in the game for why the NPC did not go, such as an interruption that never ended or a blocked door. If the game is right, correct the contract, or log the weather, event or flag that sent the NPC there. If its walks only take a little longer, raise the tolerance.",
      example: example(
        [sighting(1, "07:00", "hut"), sighting(1, "09:00", "hut")],
        ['"09:00", "npcId": "mara", "locationId": "hut"', '"09:00", "npcId": "mara", "locationId": "forge"'],
      ),
    },
    {
      code: "log-empty",
      severity: "error",
      summary: "A log has no sightings, so nothing was checked.",
      explanation:
        "It is an error so that a game that logged nothing does not look like one that did all that it should.",
      fix: "Have the game write a row with `day`, `time`, `npcId` and `locationId` for each NPC, now and then.",
      example: example(
        ['{ "day": 1, "time": "07:00", "weatherType": "Fog" }'],
        ['"Fog" }', `"Fog" }\n${sighting(1, "07:00", "hut")}`],
      ),
    },
    {
      code: "log-row-ignored",
      severity: "warning",
      summary: "A row of a log says nothing that can be used.",
      explanation:
        "It is the last line and was cut short, or it ends an event that no row starts, or it has no sighting, weather, event or change of the story. The other rows are still checked.",
      fix: "Log the start of each event as well as its end. Keep other messages out of the log, or list this code under `ignore`.",
      example: example([WOLVES_END, sighting(1, "10:00", "forge")], [WOLVES_END, `${WOLVES}\n${WOLVES_END}`]),
    },
    {
      code: "log-event-unresolved",
      severity: "warning",
      summary: "An event in a log never ends.",
      explanation:
        "The log goes on for over a day after it starts. The event is taken to last all that time, so an NPC that never goes back to its schedule looks right.",
      fix: "Log a row with the same `interruptionId` and `resolved` when it ends. If the game never ends it, that is the fault to fix.",
      example: example([WOLVES, sighting(2, "10:00", "forge")], ['"Combat" }', `"Combat" }\n${WOLVES_END}`]),
    },
    {
      code: "log-search-incomplete",
      severity: "warning",
      summary: "An NPC's day has too many outcomes to try them all.",
      explanation:
        "This takes many chances or picks that all stay open at once, such as twenty overlays that each have a block early and late in the day. The NPC's mismatches are against the best outcome that was found, and one that was not tried may fit better. `exhaustive` is then false.",
      fix: "Log the NPC more often, or pin some of its `chances` or `picks` in a scenario.",
      example: example([sighting(1, "23:45", "forge")], ['"23:45"', '"19:45"'], WHIMSICAL_TOWN),
    },
  ],
};
