import type { Category, Example } from "./entry.js";
import { list, record } from "./sample.js";

/** A loft five tiles wide, with a wall across it and a way out at the bottom. */
const LOFT = `<map width="5" height="4" tilewidth="16" tileheight="16">
  <properties><property name="Warp" value="2 4 Town 30 60"/></properties>
  <tileset firstgid="1" name="indoors"/>
  <layer name="Buildings" width="5" height="4">
    <data encoding="csv">
      0,0,0,0,0,
      1,1,1,1,1,
      0,0,0,0,0,
      0,0,0,0,0
    </data>
  </layer>
</map>`;

/** A content pack that adds the loft, and gives Mira this script. Its fix replaces `from` with `to`. */
function loftPack(script: string, from: string, to: string): Example {
  const changes = [
    '{ "Action": "EditData", "Target": "Data/Locations", "Entries": { "Mill_Loft": { "CreateOnLoad": { "MapPath": "Maps/Mill_Loft" } } } }',
    '{ "Action": "Load", "Target": "Maps/Mill_Loft", "FromFile": "loft.tmx" }',
    '{ "Action": "Load", "Target": "Characters/schedules/Mira", "FromFile": "mira.json" }',
  ];
  const input = {
    "content.json": record('"Format": "2.0.0"', list("Changes", ...changes)),
    "mira.json": record(`"spring": "${script}"`),
    "loft.tmx": LOFT,
  };
  return { check: "import stardew", input, fix: [from, to] };
}

const START = "0 Mill_Loft 0 3 2";

export const STARDEW_MAPS: Category = {
  title: "Stardew Valley maps",
  entries: [
    {
      code: "stardew-tile-off-map",
      severity: "warning",
      summary: "A point's tile is outside its map.",
      explanation:
        "The game finds no path, says nothing, and leaves the NPC where it was. One step off an open edge can be walked to, and is not reported.",
      fix: "Correct the tile or the map's name. The top left tile is 0,0.",
      example: loftPack(`${START}/900 Mill_Loft 4 12 2`, "4 12 2", "4 2 2"),
    },
    {
      code: "stardew-tile-unreachable",
      severity: "warning",
      summary: "No path leads to a point's tile.",
      explanation:
        "The tile is walled in, or one map on the way cannot be crossed. The game always leaves a map by its first exit to the next, even if another could be reached. If a patch's condition decides it, the message names that.",
      fix: "Move the tile, open a path, or give the day the condition of the patch that opens it.",
      example: loftPack(`${START}/900 Mill_Loft 4 0 2`, "4 0 2", "4 2 2"),
    },
    {
      code: "stardew-tile-blocked",
      severity: "warning",
      summary: "An NPC stands on a blocked tile.",
      explanation:
        "The game lets a walk end on a wall or on furniture, which is how NPCs sit and sleep. This tile has no animation, here or in any other point, so it may be a typo.",
      fix: "Move the tile by one, or add the animation.",
      example: loftPack(`${START}/900 Mill_Loft 4 1 2`, "4 1 2", "4 2 2"),
    },
    {
      code: "stardew-no-warp",
      severity: "warning",
      summary: "NPCs have no way from one map to another.",
      explanation:
        "NPCs follow the map properties `Warp` and `NPCWarp`, and doors. They do not follow a `TouchAction`, and never walk to, from or through the farm, the backwoods, a cellar or a location with `ExcludeFromNpcPathfinding`.",
      fix: "Add a warp, with `AddWarps` if the map is the game's, or start the day there with a time of 0.",
      example: loftPack("0 Town 30 61 2/900 Mill_Loft 4 2 2", "0 Town 30 61", "0 Mill_Loft 0 3"),
    },
    {
      code: "stardew-old-exit",
      severity: "warning",
      summary: "A point uses the bus stop's exit from before 1.6.",
      explanation:
        "A spouse used to go home by `BusStop -1 23`. The map is ten tiles wider in 1.6, and that tile is no longer on the road.",
      fix: "Use `BusStop 9 23`, or `bed`.",
      example: loftPack(`${START}/1800 BusStop -1 23 3`, "-1 23", "9 23"),
    },
  ],
};
