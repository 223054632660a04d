import type { Category, Example } from "./entry.js";
import { allDay, FORGE, HOME, list, sampleContract } from "./sample.js";

const CHAPEL = '{ "locationId": "chapel", "bindingType": "Shelter" }';

/** An NPC whose only location is an outdoor forge. The fix adds a second one. */
function forgeOnly(rule: string | null, added: string): Example {
  const more = rule ? [list("weatherRules", rule)] : [];
  const input = sampleContract({ locations: [FORGE], blocks: [allDay("Work", "forge")], more });
  return { check: "validate", input, fix: [FORGE, `${FORGE},\n    ${added}`] };
}

function request(place: string, weather: string, fix: Example["fix"]): Example {
  const more = ['"time": "12:00"', `"currentLocationId": "${place}"`, `"weather": { ${weather} }`];
  return { check: "evaluate weather", input: sampleContract({ more }), fix };
}

export const WEATHER: Category = {
  title: "Weather",
  entries: [
    {
      code: "shelter-target-missing",
      severity: "error",
      summary: "A SeekShelter response has nowhere to send the NPC.",
      explanation:
        "The NPC has no Shelter or Home that it can use, or the rule's `targetLocationId` is unknown or one that the NPC cannot use. It would stay out in the weather.",
      fix: "If the rule has a target, name one that the NPC can use. Otherwise add a Shelter, or let the NPC use an existing one.",
      example: forgeOnly('{ "ruleId": "wet", "weatherTypes": ["Rain"], "response": "SeekShelter" }', CHAPEL),
    },
    {
      code: "indoor-target-missing",
      severity: "error",
      summary: "A StayIndoors response has nowhere to send the NPC.",
      explanation:
        "The NPC has no Home or Shelter that it can use, or the rule's `targetLocationId` is unknown or one that the NPC cannot use.",
      fix: "If the rule has a target, name one that the NPC can use. Otherwise add a Home, or let the NPC use an existing one.",
      example: forgeOnly('{ "ruleId": "cold", "weatherTypes": ["Snow"], "response": "StayIndoors" }', HOME),
    },
    {
      code: "outdoor-target-missing",
      severity: "error",
      summary: "A GoOutside response has nowhere to send the NPC.",
      explanation:
        "The NPC has no Outdoor location that it can use, or the rule's `targetLocationId` is unknown or one that the NPC cannot use.",
      fix: "If the rule has a target, name one that the NPC can use. Otherwise add an Outdoor location, or let the NPC use an existing one.",
      example: forgeOnly(
        '{ "ruleId": "fine", "weatherTypes": ["Sunny"], "response": "GoOutside" }',
        '{ "locationId": "green", "bindingType": "Outdoor" }',
      ),
    },
    {
      code: "no-shelter",
      severity: "warning",
      summary: "The built-in weather rules have nowhere to send an NPC.",
      explanation:
        "Unless you write rules of your own, rain, storms and cold send every NPC to a Shelter or a Home. This NPC can use neither.",
      fix: "Add one, or let the NPC use an existing one. For an NPC that does not mind the weather, set `weatherRules` to an empty list.",
      example: forgeOnly(null, CHAPEL),
    },
    {
      code: "weather-id-missing",
      severity: "error",
      summary: "A request's weather has no id.",
      explanation: "The event that a weather response raises is named after `weatherId`, so a request must give one.",
      fix: "Add a `weatherId`. Any name will do.",
      example: request("hut", '"weatherType": "Rain"', ['"weatherType"', '"weatherId": "shower", "weatherType"']),
    },
    {
      code: "current-location-missing",
      severity: "error",
      summary: "A request does not say where the NPC is.",
      explanation:
        "The answer depends on `currentLocationId`. It is absent, or is neither in the NPC's registry nor a waypoint.",
      fix: "Give the id of the location or waypoint at which the NPC stands.",
      example: request("field", '"weatherId": "shower", "weatherType": "Rain"', ["field", "hut"]),
    },
    {
      code: "command-invalid",
      severity: "error",
      summary: "A command would carry a malformed tag.",
      explanation:
        "The tags of a weather rule or an event go to the game in a command. Each must be names joined by dots, with no spaces.",
      fix: "Correct the tag, or leave it out to get the default.",
      example: {
        check: "validate",
        input: sampleContract({
          more: [list("weatherRules", '{ "ruleId": "hide", "response": "StayIndoors", "behaviorTag": "Run home" }')],
        }),
        fix: ["Run home", "Behavior.RunHome"],
      },
    },
  ],
};
