/** A Stardew Valley map in TMX, drawn as text. */

/** For each sign: its tile in the Back layer, and in the Buildings layer. */
const TILES = { ".": [1, 0], "#": [1, 2], "=": [3, 0], x: [4, 0], b: [1, 5], " ": [0, 0] };
const TILE_PROPERTIES = { 3: { Type: "Stone" }, 4: { NoPath: "T" }, 5: { NPCPassable: "T" } };

function propertiesOf(values) {
  const properties = Object.entries(values).map(([name, value]) => `<property name="${name}" value="${value}"/>`);
  return `<properties>${properties.join("")}</properties>`;
}

/**
 * `.` is floor, `#` a wall, `=` a stone road, `x` has NoPath and `b` is a bridge. `own` gives Buildings tiles their own
 * properties, by "x,y". `layers` names those to write.
 */
export function tmx(rows, { properties = {}, own = {}, layers = ["Back", "Buildings"] } = {}) {
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const tiles = Object.entries(TILE_PROPERTIES).map(([id, of]) => `<tile id="${id - 1}">${propertiesOf(of)}</tile>`);
  const layer = (name) => {
    const lines = rows.map((row) => [...row].map((sign) => TILES[sign][name === "Back" ? 0 : 1]).join());
    return `<layer name="${name}" ${size}><data encoding="csv">\n${lines.join(",\n")}\n</data></layer>`;
  };
  const objects = Object.entries(own).map(([tile, of], index) => {
    const [x, y] = tile.split(",").map((number) => number * 16);
    return `<object id="${index + 1}" name="TileData" x="${x}" y="${y}" width="16" height="16">${propertiesOf(of)}</object>`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" ${size} tilewidth="16" tileheight="16">
${propertiesOf(properties)}
<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="8" columns="8">${tiles.join("")}</tileset>
${layers.map(layer).join("\n")}
<objectgroup name="Buildings">${objects.join("\n")}</objectgroup>
</map>`;
}
