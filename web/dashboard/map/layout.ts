// Decides where each place goes on the map. A `position` in the contract is kept; other places get a layered graph
// layout, or a grid. Areas that have separate coordinates are tiled side by side, as all are in a town with floor plans.
import dagre from "@dagrejs/dagre";
import type { RouteDescription } from "../../../wasm/api/index.js";
import { type Area, areDistricts, byArea, districts, idsOf, type MapPlace, type Points, positioned } from "./areas.js";
import { atlasOf } from "./atlas.js";
import { type Box, bounds, type Point } from "./geometry.js";
import { type Scale, scaleOf } from "./scale.js";

export type MapRoute = Pick<RouteDescription, "from" | "to">;

/** All coordinates are from 0 to 1. The map scales them to its own size. */
export interface Layout {
  points: Points;
  areas: Area[];
  /** One for each tile, by its area and in the order of `areas`; or else one for all, under "". */
  scales: Map<string, Scale>;
  /** True when each area is drawn as a separate map, in a cell of a grid. Its places reach the cell's edges. */
  isTiled: boolean;
  /** Width divided by height, when every place has a position. */
  aspect: number | null;
  /** In a town with floor plans, the width and height of the whole, in their tiles. */
  atlasSize?: Point;
}

const UNIT_BOX: Box = { x: 0, y: 0, width: 1, height: 1 };
/** Beyond this many places, a layered layout takes seconds and reads no better than a grid. */
const MAX_LAYERED_PLACES = 300;

function fitToBox(points: Points, box: Box): Points {
  const from = bounds(points.values());
  const share = (offset: number, size: number): number => (size > 0 ? offset / size : 0.5);
  return new Map(
    [...points].map(([id, [x, y]]) => [
      id,
      [box.x + share(x - from.x, from.width) * box.width, box.y + share(y - from.y, from.height) * box.height],
    ]),
  );
}

function gridColumns(count: number): number {
  return Math.ceil(Math.sqrt(count));
}

function grid(ids: readonly string[]): Points {
  const columns = gridColumns(ids.length);
  return new Map(ids.map((id, index) => [id, [index % columns, Math.floor(index / columns)]]));
}

function autoLayout(ids: readonly string[], routes: readonly MapRoute[]): Points {
  // Nodes are numbered, because dagre keeps them in plain objects, where an id such as "__proto__" is not safe.
  const numbers = new Map(ids.map((id, index) => [id, `${index}`]));
  const edges = routes.filter(({ from, to }) => from !== to && numbers.has(from) && numbers.has(to));
  if (edges.length === 0 || ids.length > MAX_LAYERED_PLACES || edges.length > 2 * MAX_LAYERED_PLACES) return grid(ids);
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: "LR", nodesep: 10, ranksep: 20 });
  for (const number of numbers.values()) graph.setNode(number, { width: 40, height: 20 });
  for (const { from, to } of edges) graph.setEdge(`${numbers.get(from)}`, `${numbers.get(to)}`, {});
  dagre.layout(graph);
  return new Map([...numbers].map(([id, number]) => [id, [graph.node(number).x, graph.node(number).y]]));
}

/** Places with a position keep it; the others are laid out to their right. */
function arrange(places: readonly MapPlace[], routes: readonly MapRoute[], box: Box): Points {
  const given = positioned(places);
  const unpositioned = autoLayout(idsOf(places.filter((place) => !place.position)), routes);
  if (given.size === 0 || unpositioned.size === 0) return fitToBox(given.size > 0 ? given : unpositioned, box);
  const share = Math.max(0.25, Math.min(0.75, given.size / places.length));
  return new Map([
    ...fitToBox(given, { ...box, width: box.width * (share - 0.06) }),
    ...fitToBox(unpositioned, { ...box, x: box.x + box.width * (share + 0.06), width: box.width * (0.94 - share) }),
  ]);
}

function tiled(groups: ReadonlyMap<string, MapPlace[]>, routes: readonly MapRoute[], cells: [string, Box][]): Layout {
  const layout: Layout = { points: new Map(), areas: [], scales: new Map(), isTiled: true, aspect: null };
  for (const [name, cell] of cells) {
    const own = groups.get(name) ?? [];
    for (const [id, point] of arrange(own, routes, cell)) layout.points.set(id, point);
    layout.areas.push({ name: name || "Elsewhere", locationIds: idsOf(own), ...cell });
    layout.scales.set(name, scaleOf(positioned(own), layout.points, cell));
  }
  return layout;
}

/** `planSizes` has the width and height of each area's floor plan. */
export function layOut(
  places: readonly MapPlace[],
  routes: readonly MapRoute[],
  planSizes: readonly [area: string, size: Point][] = [],
  atlasAspect = 1,
): Layout {
  const groups = byArea(places);
  if (planSizes.length > 0) {
    const { size, cells } = atlasOf(
      new Map(planSizes),
      new Map([...groups].map(([name, own]) => [name, own.length])),
      atlasAspect,
    );
    const inUnitSquare = [...cells].map(([name, { x, y, width, height }]): [string, Box] => [
      name,
      { x: x / size[0], y: y / size[1], width: width / size[0], height: height / size[1] },
    ]);
    return { ...tiled(groups, routes, inUnitSquare), atlasSize: size };
  }
  if (groups.size <= 1 || areDistricts([...groups.values()])) {
    const points = arrange(places, routes, UNIT_BOX);
    const { width, height } = bounds(positioned(places).values());
    return {
      points,
      areas: districts(places, points),
      scales: new Map([["", scaleOf(positioned(places), points, UNIT_BOX)]]),
      isTiled: false,
      aspect: places.every((place) => place.position) && width * height > 0 ? width / height : null,
    };
  }
  const columns = gridColumns(groups.size);
  const [width, height] = [1 / columns, 1 / Math.ceil(groups.size / columns)];
  const cells = [...groups.keys()].map((name, index): [string, Box] => [
    name,
    { x: (index % columns) * width, y: Math.floor(index / columns) * height, width, height },
  ]);
  return tiled(groups, routes, cells);
}
