import type { Category } from "./entry.js";
import { allDay, HOME, list, record, schedule } from "./sample.js";

const MAP = record(list("locations", HOME));
const MARA = record('"npcId": "mara"', schedule(allDay("Idle", "hut")));

export const PARTS: Category = {
  title: "Many files and tables",
  entries: [
    {
      code: "include-missing",
      severity: "error",
      summary: "An include matches no file.",
      explanation:
        "No file matches the path, or the file lacks the `sheet` or `pointer` that the include names. A path starts from the folder of the file that names it, and letter case counts. You also get this if a root file is passed without its other files, as in the embed. Until it is fixed, ids that the missing part might declare are not reported as unknown.",
      fix: "Correct the path, or remove the include. Where only one file can be given, give the one that `townclock bundle` writes.",
      example: {
        check: "validate",
        input: {
          "townclock.json": '{ "include": ["map.json", "npc/*.json"] }',
          "map.json": MAP,
          "npcs/mara.json": MARA,
        },
        fix: ["npc/*", "npcs/*"],
      },
    },
    {
      code: "include-outside",
      severity: "error",
      summary: "An include leads out of the town's folder.",
      explanation:
        "The path is absolute, or leads out of the root file's folder, by `..` or through a link. It is not read, so that a contract from someone else cannot put your other files into a report or a log.",
      fix: "Move the file into the town's folder, or pass `--root` with a folder that holds both.",
      example: {
        check: "validate",
        input: {
          "townclock.json": '{ "include": ["/art/map.json", "mara.json"] }',
          "map.json": MAP,
          "mara.json": MARA,
        },
        fix: ["/art/map.json", "map.json"],
      },
    },
    {
      code: "table-unreadable",
      severity: "error",
      summary: "A table cannot be read, or its columns do not say what it holds.",
      explanation:
        "The file is damaged or does not match its extension, a quote in it is never closed, or no row near its top is a header that Townclock knows.",
      fix: "Do as the message says. If your headers differ from Townclock's, include the table with `into` and `fieldNames`.",
      example: {
        check: "validate",
        input: { "week.csv": "Who,When,What,Where\nmara,08:00,Work,forge\nmara,20:00,Sleep,hut" },
        fix: ["Who,When,What,Where", "NPC,Start,Activity,Place"],
      },
    },
    {
      code: "part-not-included",
      severity: "warning",
      summary: "A file holds a part of a town, and nothing includes it.",
      explanation:
        "`validate` found this file in a folder. It has locations, routes, rules or the like but no NPCs, so it cannot be checked alone, and no other file there includes it.",
      fix: "List it under `include` in the town's root file, or delete it if it is left over.",
      example: {
        check: "validate",
        input: {
          "town.json": record('"include": ["mara.json"]', list("locations", HOME)),
          "mara.json": MARA,
          "woods.json": record(list("locations", '{ "locationId": "glade", "bindingType": "Outdoor" }')),
        },
        fix: ['["mara.json"]', '["mara.json", "woods.json"]'],
      },
    },
    {
      code: "name-suspect",
      severity: "warning",
      summary: "A name that nothing declares looks like a typo.",
      explanation:
        "There are three cases. With `infer`, or in a table by itself, an undeclared location or activity is one letter away from a more common one, and the difference is not just a digit. Or the contract has no `knownFlags`, and two flags are that close. Or a name in a table's NPC column has no block, as happens with a heading or a total.",
      fix: "Correct the name. If it is intended, declare it under `locations`, `activities` or `knownFlags`.",
      example: {
        check: "validate",
        input: {
          "week.csv":
            "NPC,Start,Activity,Place\nmara,08:00,Work,forge\nmara,13:00,Work,forge\nmara,15:00,Work,froge\nmara,20:00,Sleep,hut",
        },
        fix: ["froge", "forge"],
      },
    },
  ],
};
