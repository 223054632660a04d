// Writes a map, given in the shape of Tiled's JSON, in each way that Tiled saves one.
import { deflateSync, gzipSync } from "node:zlib";

export const TILE = 16;

/** A point in the middle of a tile. */
export const point = (name, x, y, fields = {}) => ({ name, x: (x + 0.5) * TILE, y: (y + 0.5) * TILE, ...fields });
export const box = (name, x, y, width, height, fields = {}) => ({
  name,
  x: x * TILE,
  y: y * TILE,
  width: width * TILE,
  height: height * TILE,
  ...fields,
});
export const having = (values) => ({ properties: Object.entries(values).map(([name, value]) => ({ name, value })) });

/** In the rows, # is a wall, a small letter a point of that name, and a capital such a point on a wall. */
export function sketch(rows, objects = [], fields = {}) {
  const size = { width: rows[0].length, height: rows.length };
  const data = [...rows.join("")].map((sign) => (/[#A-Z]/.test(sign) ? 1 : 0));
  const letters = rows.flatMap((row, y) =>
    [...row.matchAll(/[a-z]/gi)].map((found) => point(found[0], found.index, y)),
  );
  return {
    type: "map",
    ...size,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets: [],
    layers: [
      { type: "tilelayer", name: "Walls", ...size, data },
      { type: "objectgroup", name: "Places", objects: [...letters, ...objects] },
    ],
    ...fields,
  };
}

const PACKERS = { base64: (bytes) => bytes, zlib: deflateSync, gzip: gzipSync };
const packed = (data, format) => PACKERS[format](Buffer.from(Uint32Array.from(data).buffer)).toString("base64");
const encodingOf = (format) => ({
  ...(format !== "xml" && { encoding: format === "csv" ? "csv" : "base64" }),
  ...((format === "zlib" || format === "gzip") && { compression: format }),
});

export function tmj(map, format = "csv") {
  const pack = (key, value) => {
    if (format === "csv") return value;
    if (key === "data") return packed(value, format);
    return value?.type === "tilelayer" ? { ...value, ...encodingOf(format) } : value;
  };
  return JSON.stringify(map, pack, 1);
}

const escaped = (value) => String(value).replace(/[&<>"\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function element(name, fields, children = []) {
  const { properties = [], ...rest } = fields;
  const attributes = Object.entries(rest).filter(([, value]) => typeof value !== "object" && value !== undefined);
  const tag = [name, ...attributes.map(([key, value]) => `${key}="${escaped(value)}"`)].join(" ");
  const list = properties.map((property) => element("property", property));
  const inner = [...(list.length > 0 ? [element("properties", {}, list)] : []), ...children];
  return inner.length > 0 ? `<${tag}>\n${inner.join("\n")}\n</${name}>` : `<${tag}/>`;
}

function objectElement({ ellipse, ...object }) {
  const lines = ["polygon", "polyline"].filter((kind) => object[kind]);
  const shapes = lines.map((kind) => element(kind, { points: object[kind].map(({ x, y }) => `${x},${y}`).join(" ") }));
  return element("object", object, ellipse ? ["<ellipse/>"] : shapes);
}

function tileLines(data, format) {
  if (format === "xml") return data.map((gid) => element("tile", gid ? { gid } : {}));
  return [format === "csv" ? data.join(",") : packed(data, format)];
}

function layerElement({ type, ...layer }, format) {
  const each = (list, write) => list.map((item) => write(item, format));
  if (type === "group") return element(type, layer, each(layer.layers, layerElement));
  if (type === "objectgroup") return element(type, layer, each(layer.objects, objectElement));
  const chunks = layer.chunks?.map((chunk) => element("chunk", chunk, tileLines(chunk.data, format)));
  return element("layer", layer, [element("data", encodingOf(format), chunks ?? tileLines(layer.data, format))]);
}

export function tsx({ type: _, ...tileset }) {
  return element(
    "tileset",
    tileset,
    tileset.tiles?.map((tile) => element("tile", tile)),
  );
}

export function tmx({ type: _, infinite, ...map }, format = "csv") {
  const children = [...map.tilesets.map(tsx), ...map.layers.map((layer) => layerElement(layer, format))];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("map", { ...map, infinite: infinite ? 1 : 0 }, children)}\n`;
}

/** The map as the file `name`, in every format. */
export const everyFormat = (map, name = "town") => [
  ...["csv", "xml", "base64", "zlib", "gzip"].map((format) => ({ path: `${name}.tmx`, content: tmx(map, format) })),
  ...["csv", "base64", "zlib", "gzip"].map((format) => ({ path: `${name}.tmj`, content: tmj(map, format) })),
];
