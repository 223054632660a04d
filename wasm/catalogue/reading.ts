import type { Category } from "./entry.js";
import { allDay, block, HOME, list, sampleContract } from "./sample.js";

export const READING: Category = {
  title: "Reading",
  entries: [
    {
      code: "json-syntax",
      severity: "error",
      summary: "The file is not JSON.",
      explanation:
        "Until the syntax is fixed, only other syntax errors in the file are reported. Comments, trailing commas and UTF-16 are all accepted. The usual causes are a missing comma, curly or single quotes, a lone backslash, and a merge conflict.",
      fix: "Correct the text as the message says.",
      example: {
        check: "validate",
        input: sampleContract({ locations: ['{ "locationId": "hut" "bindingType": "Home" }'] }),
        fix: ['"hut" "bindingType"', '"hut", "bindingType"'],
      },
    },
    {
      code: "not-a-contract",
      severity: "error",
      summary: "The JSON is something other than a contract.",
      explanation:
        "A contract is an object with `npcs`, `schedule` or `entity` at its top, or with an `include` of files that have those. This document has none of them. When a folder or a glob brings in such a file, `validate` skips it, unless it looks like a contract with a misspelt key.",
      fix: "Check that this is the right file, and that its NPCs are under `npcs`.",
      example: { check: "validate", input: '{ "villagers": [{ "npcId": "mara" }] }', fix: ["villagers", "npcs"] },
    },
    {
      code: "unsupported-version",
      severity: "error",
      summary: "The file is in a format version that this release cannot read.",
      explanation: "A later format may give fields new meanings, so Townclock does not guess at it.",
      fix: "Update Townclock, or set `formatVersion` to 1 if the number is a typo.",
      example: {
        check: "validate",
        input: sampleContract({ more: ['"formatVersion": 2'] }),
        fix: ['"formatVersion": 2', '"formatVersion": 1'],
      },
    },
    {
      code: "limit-exceeded",
      severity: "error",
      summary: "The input or its result is too large.",
      explanation:
        "Townclock takes up to 64 MiB in a document, 64 levels of nesting, 100,000 NPCs, 20,000 files and 250,000 rows in a town, 1,024 bytes in an id or tag, 3,660 days in a scenario and 1,000,000 segments in a result. The message names the limit that was passed, or says that memory ran out.",
      fix: "Keep within the limit that the message names. If memory or a result is the limit, split the contract, or play fewer days at a time.",
      example: {
        check: "validate",
        input: sampleContract({ more: [list("scenarios", '{ "scenarioId": "long", "days": 5000 }')] }),
        fix: ["5000", "112"],
      },
    },
    {
      code: "missing-field",
      severity: "error",
      summary: "A required field is absent.",
      explanation:
        "The record cannot be used without this field. `null` and an empty string count as absent. Some fields depend on others: a block needs an `activity` and a `locationId` or `locationIds` unless it is `absent`, and a route needs `minutes` unless both its ends have a position and the contract has `unitsPerMinute`.",
      fix: "Add the field. If it seems to be there, check the spelling of its key.",
      example: {
        check: "validate",
        input: sampleContract({ locations: [HOME, '{ "locationId": "well" }'] }),
        fix: ['"well"', '"well", "bindingType": "Outdoor"'],
      },
    },
    {
      code: "invalid-value",
      severity: "error",
      summary: "A value has the wrong type, or is out of range.",
      explanation:
        "The field does not take this value: it may be an unknown name, an impossible time, or a list where a record belongs. The message says what the field takes.",
      fix: "Write a value that the message says the field takes.",
      example: {
        check: "validate",
        input: sampleContract({ blocks: [allDay("Leasure", "hut")] }),
        fix: ["Leasure", "Leisure"],
      },
    },
    {
      code: "duplicate-key",
      severity: "error",
      summary: "One record gives a field twice.",
      explanation:
        "JSON readers disagree on which of the two counts, so a game and Townclock could see different towns. Two spellings of one key, such as `start` and `startTime`, are duplicates too.",
      fix: "Keep the one that is right, and delete the other.",
      example: {
        check: "validate",
        input: sampleContract({
          locations: ['{ "locationId": "hut", "bindingType": "Home", "binding_type": "Shelter" }'],
        }),
        fix: [', "binding_type": "Shelter"', ""],
      },
    },
    {
      code: "duplicate-id",
      severity: "error",
      summary: "Two records of one list have the same id.",
      explanation:
        "Results and other records name NPCs, blocks, variants, rules, events, scenarios, expectations, variables and waypoints by id, so each must be the only one of its kind in its list. This often follows a copy and paste.",
      fix: "Rename one of the two, or delete the copy.",
      example: {
        check: "validate",
        input: sampleContract({
          blocks: [block("rest", "08:00", "20:00", "Idle", "hut"), block("rest", "20:00", "08:00", "Sleep", "hut")],
        }),
        fix: ['"rest", "start": "20:00"', '"sleep", "start": "20:00"'],
      },
    },
    {
      code: "unknown-reference",
      severity: "error",
      summary: "An id names something that does not exist.",
      explanation:
        "A route, a condition, a scenario, an expectation or the call itself names a place, an NPC, a variant, a scenario or a variable that the contract lacks. Or it gives a variable a value that is not among its `values`, or names a flag outside `knownFlags`. Ids compare exactly, letter case included.",
      fix: "Correct the id, or declare what it names.",
      example: {
        check: "validate",
        input: sampleContract({
          more: [
            list("waypoints", '{ "waypointId": "square" }'),
            list("routes", '{ "from": "hut", "to": "sqaure", "minutes": 5 }'),
          ],
        }),
        fix: ["sqaure", "square"],
      },
    },
    {
      code: "unknown-key",
      severity: "warning",
      summary: "Townclock does not know this key.",
      explanation:
        "Its value is not read. If the key is a misspelling, the field that was meant keeps its default without your knowing. In a `when`, that makes the condition hold on more days than were meant.",
      fix: "Correct the key. For data of your own, start the key with `x-`, `_` or `$`, or use the `data` of an NPC, a block or a location.",
      example: {
        check: "validate",
        input: sampleContract({ locations: ['{ "locationId": "hut", "bindingType": "Home", "capcity": 2 }'] }),
        fix: ["capcity", "capacity"],
      },
    },
    {
      code: "empty-condition",
      severity: "warning",
      summary: "A condition can never hold.",
      explanation:
        "An empty list matches nothing, and neither does a range whose minimum is above its maximum. Whatever the condition guards never happens.",
      fix: "Fill the list, or swap the range's ends. To match everything, leave the condition out.",
      example: {
        check: "validate",
        input: sampleContract({
          more: [list("weatherRules", '{ "ruleId": "wet", "weatherTypes": [], "response": "StayIndoors" }')],
        }),
        fix: ["[]", '["Rain", "Storm"]'],
      },
    },
    {
      code: "ignore-unused",
      severity: "warning",
      summary: "An `ignore` entry silences nothing.",
      explanation:
        "The warning that it was written for is gone, or the entry's `npcId` or `pointer` no longer matches. Left in place, it could hide a new mistake.",
      fix: "Delete the entry, or correct what it points at.",
      example: {
        check: "validate",
        input: sampleContract({ more: ['"ignore": [{ "code": "schedule-gap", "reason": "She has nights off." }]'] }),
        fix: ['{ "code": "schedule-gap", "reason": "She has nights off." }', ""],
      },
    },
  ],
};
