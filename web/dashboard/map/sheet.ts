// The whole town at one zoom, in pixels, like a sheet of paper that the panel shows a part of. Panning only slides it.
import RBush, { type BBox } from "rbush";
import type { Replay } from "../../views/replay.js";
import { clamp } from "../../views/time.js";
import { boxAround, contains, grown, type Point, perAxis } from "./geometry.js";
import type { Layout } from "./layout.js";
import { roundedTo, type Scale, scaleIn, toLayout } from "./scale.js";

const MARGIN: Point = [56, 30];
const TILED_MARGIN: Point = [5, 5];
/** How far a map with given positions may be stretched out of shape to fill the panel. */
const MAX_STRETCH = 1.7;
const DISTRICT_MARGIN = 25;
const TILE_GAP = 3;
/** How near to the edge of the sheet, or of its tile, a place can be put. */
const EDGE = 12;
/** The strip at the top of an area's frame that holds its name. */
export const TITLE_HEIGHT = 14;
/** The room that is left around a tile's places, for markers and names, when the tile is large. */
const MAX_TILE_PADDING = 32;
/** A smaller marker could not hold two letters. */
const MIN_MARKER_RADIUS = 8;
const MAX_MARKER_RADIUS = 9.5;
/** With more NPCs than this in a dense view, an SVG element for each marker would make scrubbing slow. */
const MAX_MARKED_NPCS = 200;

/** A place that NPCs can be sent to, unlike a junction. Its box is the room for one marker. */
export interface Site extends BBox {
  locationId: string;
  point: Point;
}

export interface AreaFrame extends BBox {
  name: string;
}

/** The size that the layout's unit square is drawn at. */
function extentOf({ aspect }: Layout, [across, down]: Point): Point {
  if (aspect === null) return [across, down];
  return [Math.min(across, down * aspect * MAX_STRETCH), Math.min(down, (across / aspect) * MAX_STRETCH)];
}

/** Moves a point of a tile inwards, clear of the tile's name and edges. */
function padded([x, y]: Point, tile: BBox): Point {
  const [width, height] = [tile.maxX - tile.minX, tile.maxY - tile.minY];
  const padding = (size: number): number => Math.min(size / 3, clamp(size / 8, 11, MAX_TILE_PADDING));
  const [side, bottom] = [padding(width), padding(height)];
  const top = Math.min(height - bottom - 1, bottom + TITLE_HEIGHT);
  return [
    tile.minX + side + ((x - tile.minX) / width) * (width - 2 * side),
    tile.minY + top + ((y - tile.minY) / height) * (height - top - bottom),
  ];
}

export class Sheet {
  /** Never less than the panel's. */
  readonly size: Point;
  readonly points: Map<string, Point>;
  readonly frames: AreaFrame[] = [];
  readonly sites = new RBush<Site>();
  /** True where places are too close for each to have a marker's room. */
  readonly isDense: boolean;
  /** True where NPCs are drawn as plain dots. */
  readonly hasDots: boolean;
  readonly markerRadius: number;
  readonly #extent: Point;
  /** As the layout's scales are keyed. Empty unless it is tiled. */
  readonly #tiles = new Map<string, BBox>();

  constructor(
    /** A later one with the same places and routes may take its place. */
    public replay: Replay,
    readonly layout: Layout,
    panel: Point,
    zoom: number,
  ) {
    const margin = layout.isTiled ? TILED_MARGIN : MARGIN;
    const fitted = extentOf(
      layout,
      perAxis((axis) => Math.max(1, panel[axis] - 2 * margin[axis])),
    );
    const extent = perAxis((axis) => fitted[axis] * zoom);
    this.size = perAxis((axis) => Math.max(panel[axis], extent[axis] + 2 * margin[axis]));
    this.#extent = extent;
    const project = (point: Point): Point => this.#project(point);
    const keys = [...layout.scales.keys()];

    this.points = new Map([...layout.points].map(([id, point]) => [id, project(point)]));
    for (const [index, { name, locationIds, x, y, width, height }] of layout.areas.entries()) {
      const [[minX, minY], [maxX, maxY]] = [project([x, y]), project([x + width, y + height])];
      const box = { minX, minY, maxX, maxY };
      this.frames.push({ name, ...grown(box, layout.isTiled ? -TILE_GAP / 2 : DISTRICT_MARGIN) });
      if (!layout.isTiled) continue;
      this.#tiles.set(keys[index] ?? "", box);
      for (const id of locationIds) this.points.set(id, padded(project(layout.points.get(id) as Point), box));
    }

    const roomyRadius = Math.sqrt((extent[0] * extent[1]) / this.points.size) / 6;
    this.isDense = roomyRadius < MIN_MARKER_RADIUS - 1;
    this.hasDots = this.isDense && replay.npcIds.length > MAX_MARKED_NPCS;
    this.markerRadius = clamp(roomyRadius, MIN_MARKER_RADIUS, MAX_MARKER_RADIUS);
    this.sites.load(
      [...this.points]
        .filter(([locationId]) => replay.places.get(locationId)?.bindingType)
        .map(([locationId, point]) => ({ locationId, point, ...boxAround(point, this.markerRadius) })),
    );
  }

  #project(point: Point): Point {
    return perAxis((axis) => this.size[axis] / 2 + (point[axis] - 0.5) * this.#extent[axis]);
  }

  /** Where a `position` in an area is drawn. */
  pointOf(position: Point, area: string | null): Point {
    const point = this.#project(toLayout(scaleIn(this.layout, area) as Scale, position));
    const tile = this.#tiles.get(area ?? "");
    return tile ? padded(point, tile) : point;
  }

  /** The roundest `position` in an area that is drawn within `leeway` pixels of a point, or of the area's edge. */
  positionAt(point: Point, area: string | null, leeway: number): Point {
    const { minX, minY, maxX, maxY } = grown(this.#tiles.get(area ?? "") ?? this.bounds, -EDGE);
    const within = [clamp(point[0], minX, maxX), clamp(point[1], minY, maxY)] as const;
    const [origin, one] = [this.pointOf([0, 0], area), this.pointOf([1, 1], area)];
    return perAxis((axis) => {
      const pixels = one[axis] - origin[axis];
      return roundedTo((within[axis] - origin[axis]) / pixels, leeway / Math.abs(pixels));
    });
  }

  /** The area that a new place at this point would be in. */
  areaAt(point: Point): string | null {
    const tile = [...this.#tiles].find(([, box]) => contains(box, point))?.[0];
    return (this.layout.isTiled ? tile : this.frames.findLast((frame) => contains(frame, point))?.name) || null;
  }

  get bounds(): BBox {
    return { minX: 0, minY: 0, maxX: this.size[0], maxY: this.size[1] };
  }
}
