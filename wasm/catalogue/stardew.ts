import type { Category, Example } from "./entry.js";
import { list, record } from "./sample.js";

const DAY = "900 Town 30 60 2/2200 Saloon 10 20 0";

function scripts(entries: Record<string, string>): string {
  return JSON.stringify(entries, null, 2);
}

/** One schedule file with no content pack, whose fix replaces `from` with `to`. */
function looseFile(entries: Record<string, string>, from: string, to: string): Example {
  return { check: "import stardew", input: { "Mira.json": scripts(entries) }, fix: [from, to] };
}

function patch(action: string, rest: string, target = "Characters/schedules/Mira"): string {
  return `{ "Action": "${action}", "Target": "${target}", ${rest} }`;
}

const LOAD = patch("Load", '"FromFile": "mira.json"');

/** A content pack with these changes and one schedule file, whose fix replaces `from` with `to`. */
function pack(changes: string[], from: string, to: string, script = DAY, format = "2.0.0"): Example {
  const input = {
    "content.json": record(`"Format": "${format}"`, list("Changes", ...changes)),
    "mira.json": scripts({ spring: script }),
  };
  return { check: "import stardew", input, fix: [from, to] };
}

export const STARDEW: Category = {
  title: "Stardew Valley import",
  entries: [
    {
      code: "stardew-no-schedule",
      severity: "error",
      summary: "The files hold no schedule.",
      explanation:
        "No patch targets an asset under `Characters/schedules`, and no loose file has scripts for values. Inside a content pack, only the files that `content.json` leads to are read.",
      fix: "Give the mod's folder, its `content.json` or its schedule files, and check the patches' `Target`.",
      example: pack(
        [patch("Load", '"FromFile": "mira.json"', "Characters/Mira")],
        "Characters/",
        "Characters/schedules/",
      ),
    },
    {
      code: "stardew-pack-invalid",
      severity: "error",
      summary: "Content Patcher refuses the whole content pack.",
      explanation:
        "`content.json` has no `Format`, one that never existed, or one too old for its `DynamicTokens`, `CustomLocations` or settings. The import continues, so that you see the other findings too. A `Format` above 2.9.0 is only a warning, as a later Content Patcher may have it.",
      fix: "Set `Format` to the version of Content Patcher that you test with.",
      example: pack([LOAD], '"1.0.4"', '"2.0.0"', DAY, "1.0.4"),
    },
    {
      code: "stardew-file-missing",
      severity: "warning",
      summary: "A FromFile names no file of the content pack.",
      explanation:
        "Content Patcher logs a warning and skips the patch. Paths start at the folder of `content.json`, in included files too, and cannot leave it.",
      fix: "Correct the path. If the file is optional, add a `HasFile` condition.",
      example: pack([patch("Load", '"FromFile": "mria.json"')], "mria", "mira"),
    },
    {
      code: "stardew-include-cycle",
      severity: "warning",
      summary: "A file includes itself, directly or through others.",
      explanation: "Content Patcher logs a warning and skips the Include that closes the cycle.",
      fix: "Remove that Include.",
      example: pack(
        ['{ "Action": "Include", "FromFile": "content.json" }', LOAD],
        '{ "Action": "Include", "FromFile": "content.json" },',
        "",
      ),
    },
    {
      code: "stardew-load-conflict",
      severity: "error",
      summary: "Two files load one NPC's schedule.",
      explanation:
        "When two Load patches apply at once and neither has a `Priority`, Content Patcher applies neither, and nor does the contract. It is a warning when both depend on flags, which may never be set together, and for loose files, whose NPC is only guessed from their names.",
      fix: "Give the patches conditions that exclude each other, or a `Priority`, or make one an EditData. For loose files, import the `content.json` that loads them.",
      example: pack(
        [LOAD, patch("Load", '"FromFile": "mira.json", "When": { "Season": "winter" }')],
        '"When"',
        '"Priority": "High", "When"',
      ),
    },
    {
      code: "stardew-patch-invalid",
      severity: "warning",
      summary: "A patch has no effect.",
      explanation:
        "Content Patcher refuses the patch, one of its edits, a setting or a dynamic token. The cause is a field that is missing or not allowed, a token that does not exist, a `When` value that the token never has, or a feature newer than the pack's `Format`. The contract leaves it out too. A misspelt `Target`, and edits to a schedule that no patch loads, are silently ignored. Only patches that affect schedules are checked.",
      fix: "Write the patch as the message says.",
      example: pack([LOAD, patch("Edit", '"Entries": { "rain": "GOTO spring" }')], '"Edit"', '"EditData"'),
    },
    {
      code: "stardew-script-invalid",
      severity: "error",
      summary: "The game cannot read a script.",
      explanation:
        "A time, x or y is not a whole number or is missing, the script is empty, a command comes after a point, or a walk starts on tile 0,0. The game throws away every point and tries no other key, so the NPC stands still all day. It is a warning under a key that nothing leads to.",
      fix: "Write each point as `time map x y facing`, with `/` between points.",
      example: looseFile({ spring: "9:00 Town 30 60 2" }, "9:00", "900"),
    },
    {
      code: "stardew-square-invalid",
      severity: "error",
      summary: "A square_ animation has no size.",
      explanation: "The game reads the width and height when the NPC arrives, and throws an error then.",
      fix: "Write `square_WIDTH_HEIGHT`, with `_FACING` after it if you want one.",
      example: looseFile({ spring: "900 Town 30 60 2 square_3x3" }, "3x3", "3_3"),
    },
    {
      code: "stardew-goto-missing",
      severity: "error",
      summary: "A script leads to a key that does not exist.",
      explanation:
        "After a leading `GOTO` the game uses `spring` instead. After `MAIL` or `NOT friendship`, or with no `spring`, the NPC stands still all day.",
      fix: "Correct the key, or add it in a patch that applies whenever this one does.",
      example: looseFile({ spring: DAY, rain: "GOTO sprng" }, "sprng", "spring"),
    },
    {
      code: "stardew-goto-cycle",
      severity: "error",
      summary: "Keys lead to each other in a cycle.",
      explanation:
        "The NPC stands still all day. A cycle can also run through the game's own fallback, as when `spring` starts with `NOT friendship`.",
      fix: "Give one of the keys points of its own.",
      example: looseFile({ spring: DAY, Mon: "GOTO Tue", Tue: "GOTO Mon" }, "GOTO Mon", "GOTO spring"),
    },
    {
      code: "stardew-time-duplicate",
      severity: "error",
      summary: "Two points leave at the same time.",
      explanation:
        "The game throws the whole script away. An arrival time counts too, when the walk would have to start at or before the previous departure. It is a warning where that depends on the lengths of two walks.",
      fix: "Move one of the times.",
      example: looseFile({ spring: "900 Town 30 60 2/900 Saloon 10 20 0" }, "900 Saloon", "1900 Saloon"),
    },
    {
      code: "stardew-not-checked",
      severity: "warning",
      summary: "Part of a schedule depends on something outside the files.",
      explanation:
        "It is a token from another mod or from a `content.json` that was not given, or a key of a schedule that the mod only edits. It may be correct. A condition becomes a flag, and a point that cannot be read is left out of the contract.",
      fix: "If you gave only part of the mod, import all of it, with its `content.json` and `manifest.json`. Check what is left in the game.",
      example: pack(
        [LOAD, patch("EditData", '"Entries": { "Mon": "900 {{LocationName}} 10 20" }')],
        "{{LocationName}}",
        "Saloon",
      ),
    },
    {
      code: "stardew-key-duplicate",
      severity: "warning",
      summary: "A schedule has one key twice.",
      explanation:
        "Of two in one object, the last is kept. Two that differ in letter case, in a loaded file or in two patches, are both kept. The game then logs an error, and finds each key only in its own spelling, such as `Mon` and `spring`.",
      fix: "Remove or rename one of them.",
      example: looseFile({ spring: DAY, Mon: "900 Beach 40 20 2", mon: "900 Forest 50 20 2" }, '"mon"', '"Tue"'),
    },
    {
      code: "stardew-key-unused",
      severity: "warning",
      summary: "The game never picks a key.",
      explanation:
        "It has none of the forms that the game looks for, or other keys come first on all its days, and no `GOTO` leads to it. `spring` and `default` are never reported.",
      fix: "Rename or remove it. If another mod looks for the key, leave it.",
      example: looseFile({ spring: DAY, Monday: "900 Beach 40 20 2" }, "Monday", "Mon"),
    },
    {
      code: "stardew-entry-overwritten",
      severity: "warning",
      summary: "A later patch always replaces a script.",
      explanation:
        "Whenever this EditData applies, a later one of the same pack sets the same key, so this script never plays. Replacing a key of a loaded file, or of another pack, is not reported.",
      fix: "Give the later patch a `When`, or put the more specific patch last.",
      example: pack(
        [
          LOAD,
          patch("EditData", '"Entries": { "Mon": "900 Beach 40 20 2" }'),
          patch("EditData", '"Entries": { "Mon": "900 Forest 50 20 2" }, "When": {}'),
        ],
        '"When": {}',
        '"When": { "Season": "fall" }',
      ),
    },
    {
      code: "stardew-token-ignored",
      severity: "warning",
      summary: "A loaded file has a token.",
      explanation:
        "Content Patcher hands a loaded file to the game unchanged, so the braces become part of a name or a number. The contract leaves out what the token hides.",
      fix: "Load a file that holds `{}`, and add the entries in an EditData. Or write the value out.",
      example: pack([LOAD], "{{Pub}}", "Saloon", "900 {{Pub}} 10 20 0"),
    },
    {
      code: "stardew-dialogue-missing",
      severity: "warning",
      summary: "A point's dialogue names a key that does not exist.",
      explanation:
        "The mod loads the asset before the colon, and no patch gives it the key after it. Keys are case-sensitive. Assets of the game and of mods that were not given are not checked.",
      fix: "Correct the key, or add the line.",
      example: {
        check: "import stardew",
        input: {
          "content.json": record(
            '"Format": "2.0.0"',
            list("Changes", LOAD, patch("Load", '"FromFile": "lines.json"', "Strings/schedules/Mira")),
          ),
          "mira.json": scripts({ spring: '900 Town 30 60 2 "Strings\\schedules\\Mira:helo"' }),
          "lines.json": scripts({ hello: "Good morning!" }),
        },
        fix: [":helo", ":hello"],
      },
    },
    {
      code: "stardew-step-ignored",
      severity: "warning",
      summary: "The game skips part of a script.",
      explanation:
        "Nothing after a `GOTO` is read, and a first point with `MAIL` anywhere in it is taken for that command.",
      fix: "Remove the points, or put them under the key that the `GOTO` names.",
      example: looseFile({ spring: DAY, rain: "GOTO spring/2300 Town 31 60 2" }, "/2300 Town 31 60 2", ""),
    },
    {
      code: "stardew-time-skipped",
      severity: "warning",
      summary: "The clock never shows a point's time.",
      explanation:
        "The clock goes from 610 to 2600 in tens of minutes, and a point fires only on an exact match. The next walk is still planned from the skipped point. 600 may or may not fire; the contract plays it.",
      fix: "Use a time that the clock shows. One in the morning is 2500, and 0 sets where the day starts.",
      example: looseFile({ spring: "915 Town 30 60 2" }, "915", "910"),
    },
    {
      code: "stardew-time-order",
      severity: "warning",
      summary: "A point's time is earlier than the one before it.",
      explanation: "Points fire by the clock, but each walk is planned from the point written before it.",
      fix: "Put the points in order of time.",
      example: looseFile({ spring: "1300 Town 30 60 2/800 Saloon 10 20 0" }, "800", "2000"),
    },
    {
      code: "stardew-walk-too-long",
      severity: "warning",
      summary: "The NPC is still walking when its next point is due.",
      explanation:
        "Even with nothing in the way, the walk delays the next point by 30 minutes or more; or by ten, if it takes at least twice the time allowed for it. The delay can carry on through the day. Guessed walking times never cause this.",
      fix: "Leave more time: an NPC walks about 13 tiles in ten minutes.",
      example: looseFile({ spring: "0 Town 5 55 2/900 Town 110 90 2/910 Saloon 10 20 0" }, "910", "1200"),
    },
    {
      code: "stardew-field-missing",
      severity: "warning",
      summary: "A point seems to have lost a coordinate.",
      explanation:
        "It has two numbers, the second is from 0 to 3, and most of the mod's points give a facing. The game reads that facing as y, and sends the NPC to the map's top edge.",
      fix: "Add the missing number. If the tile is right, add a facing.",
      example: looseFile({ spring: "900 Town 30 2/2200 Saloon 10 20 0" }, "30 2", "30 60 2"),
    },
    {
      code: "stardew-field-extra",
      severity: "warning",
      summary: "A point has a field too many.",
      explanation:
        "An extra number shifts the fields after it. A missing slash hides a whole point, and dialogue needs its quotes, with a space before them.",
      fix: "Remove the field, or add the slash.",
      example: looseFile({ spring: "900 Town 30 60 2 2200 Saloon 10 20 0" }, " 2200", "/2200"),
    },
    {
      code: "stardew-facing-invalid",
      severity: "warning",
      summary: "A facing is not from 0 to 3.",
      explanation: "The game accepts it, and leaves the NPC facing the way that it walked.",
      fix: "Use 0 for up, 1 for right, 2 for down or 3 for left.",
      example: looseFile({ spring: "900 Town 30 60 4" }, "60 4", "60 3"),
    },
    {
      code: "stardew-tile-outlier",
      severity: "warning",
      summary: "A coordinate is far outside the others on its map.",
      explanation:
        "It is negative, beyond any map of its kind, or over twice as large as any other that the mod uses there. The game finds no way to a tile that is off the map.",
      fix: "Check the tile in the map editor.",
      example: looseFile({ spring: "900 Town 30 60 2/1500 Town 322 62 2" }, "322", "32"),
    },
    {
      code: "stardew-map-unknown",
      severity: "warning",
      summary: "A map's name is unknown, or looks like a typo.",
      explanation:
        "It nearly matches one of the game's maps, one that the mod adds, or one that is used far more often; or the mod does not define it, although it has the mod's prefix or the mod requires no other mods. Names are case-sensitive, and the game finds no way to or from a map that does not exist. It is also reported when `bed` leads to a point that names no map.",
      fix: "Correct the name.",
      example: looseFile({ spring: "900 town 30 60 2" }, "town", "Town"),
    },
    {
      code: "stardew-map-locked",
      severity: "warning",
      summary: "A day has nothing to fall back on while one of its maps is locked.",
      explanation:
        "Railroad, JojaMart and CommunityCenter are each closed for part of the game. The game then uses the map's `_Replacement`, or else switches the whole day to `default` or `spring`. Here that is missing or goes to a locked map too, so the NPC stands still. A day that also needs another flag is not reported.",
      fix: "Add `JojaMart_Replacement` or `Railroad_Replacement`, or a `default` that avoids the map.",
      example: looseFile(
        { spring: "900 JojaMart 10 20 2" },
        '"spring"',
        '"JojaMart_Replacement": "SeedShop 10 20 2", "spring"',
      ),
    },
    {
      code: "stardew-animation-unknown",
      severity: "warning",
      summary: "The mod does not define an animation that it uses.",
      explanation:
        "The name nearly matches one in the mod's `Data/animationDescriptions`, or starts with its own NPC's name and is not there. The game skips it.",
      fix: "Correct the name, or add the animation.",
      example: pack(
        [LOAD, patch("EditData", '"Entries": { "mira_read": "16/17/16" }', "Data/animationDescriptions")],
        "mira_raed",
        "mira_read",
        "900 Town 30 60 2 mira_raed",
      ),
    },
  ],
};
