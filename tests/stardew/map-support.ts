import { tmx } from "../support/stardew-map.mjs";
import { edit, importPack } from "./support.js";

export { tmx };

/** A wall with no door shuts off the top row. The way out is at the bottom. */
export const LOFT_ROWS = [".......", "#######", ".......", ".......", "###.###"];
export const loft = (rows = LOFT_ROWS, Warp = "3 5 Town 30 60") => tmx(rows, { properties: { Warp } });

export const editMap = (name, more) => ({ Action: "EditMap", Target: `Maps/${name}`, ...more });
export const removing = (X, Y) => ({ MapTiles: [{ Position: { X, Y }, Layer: "Buildings", Remove: true }] });
export const building = (X, Y, more = { SetTilesheet: "sheet", SetIndex: 1 }) => ({
  MapTiles: [{ Position: { X, Y }, Layer: "Buildings", ...more }],
});

/** The patches that add a location for each name, from a file of that name. */
export const adding = (names) => [
  {
    Action: "EditData",
    Target: "Data/Locations",
    Entries: Object.fromEntries(names.map((name) => [name, { CreateOnLoad: { MapPath: `Maps\\${name}` } }])),
  },
  ...names.map((name) => ({ Action: "Load", Target: `Maps/${name}`, FromFile: `${name}.tmx` })),
];

/** A pack with these maps by name, in which Mira has this script, or these entries. */
export function importMaps(script, maps = { Loft: loft() }, changes = [], { files = {}, content } = {}) {
  const mapFiles = Object.fromEntries(Object.entries(maps).map(([name, text]) => [`${name}.tmx`, text]));
  const entries = typeof script === "string" ? { spring: script } : script;
  const names = Object.keys(maps);
  return importPack([...(names.length ? adding(names) : []), edit(entries), ...changes], content, {
    ...mapFiles,
    ...files,
  });
}

/** The one route, with its path as "map x,y x,y". */
export function walkOf({ town }) {
  const [{ minutes, path = [] }, ...others] = town.routes;
  if (others.length) throw new Error(`There are ${town.routes.length} routes.`);
  return { minutes, path: path.map(({ area, points }) => `${area} ${points.join(" ")}`) };
}
