import type { Category } from "./entry.js";

function map(tiles: string): Record<string, string> {
  return {
    "yard.tmx": `<map width="4" height="1" tilewidth="16" tileheight="16">
  <layer name="Walls" width="4" height="1">
    <data encoding="csv">${tiles}</data>
  </layer>
  <objectgroup name="Places">
    <object name="hut" x="8" y="8"/>
    <object name="well" x="56" y="8"/>
  </objectgroup>
</map>`,
  };
}

export const MAPS: Category = {
  title: "Maps",
  entries: [
    {
      code: "map-unreadable",
      severity: "error",
      summary: "A map cannot be read.",
      explanation:
        "The file is damaged, does not match its extension, stores its tiles in an unsupported format, or links to a missing tileset or template. Nothing is taken from it. For `import tiled`, a missing tileset is only a warning.",
      fix: "Do as the message says. Saving the map again from Tiled, with its Tile Layer Format set to CSV, fixes most of these.",
      example: { check: "import tiled", input: map("0,0,0"), fix: ["0,0,0", "0,0,0,0"] },
    },
    {
      code: "object-unreachable",
      severity: "error",
      summary: "No NPC can walk to an object of a map.",
      explanation:
        "It is walled in, off the map, or on blocked tiles with no floor beside them. It is still written as a location, with no route to the rest of the town. A whole map that cannot be reached is one warning.",
      fix: "Open a way in the blocked layers, move the object, or add a door. If it is not a place, clear its name.",
      example: { check: "import tiled", input: map("0,0,1,0"), fix: ["0,0,1,0", "0,0,0,0"] },
    },
  ],
};
