// The whole town at one zoom, in pixels, like a sheet of paper that the panel shows a part of. Panning only slides it.
import RBush, { type BBox } from "rbush";
import type { Replay } from "../../views/replay.js";
import { clamp } from "../../views/time.js";
import { byArea } from "./areas.js";
import { type Detail, detailOf, pointsOnPlan } from "./atlas-places.js";
import { boxAround, contains, grown, nearest, type Point, perAxis, sizeOf, within } from "./geometry.js";
import type { Layout } from "./layout.js";
import { PlacedPlan } from "./placed-plan.js";
import { roundedTo, type Scale, scaleIn, toLayout } from "./scale.js";
import { Ways } from "./ways.js";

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
/** Among floor plans, a smaller frame goes without its name, which would leave no room for the plan. */
const MIN_TITLED_FRAME: Point = [46, 34];
const MAX_ZOOM = 64;
/** The side of a tile when a floor plan is zoomed all the way in. */
const MAX_TILE_SIZE = 48;

/** A place that NPCs can be sent to, unlike a junction. Its box is the room for one marker. */
export interface Site extends BBox {
  locationId: string;
  point: Point;
}

export interface AreaFrame extends BBox {
  name: string;
  hasTitle: boolean;
}

/** The size that the layout's unit square is drawn at. */
function extentOf({ aspect, atlasSize }: Layout, [across, down]: Point): Point {
  if (atlasSize) return perAxis((axis) => atlasSize[axis] * Math.min(across / atlasSize[0], down / atlasSize[1]));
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
  /** By area. */
  readonly plans = new Map<string, PlacedPlan>();
  readonly ways: Ways;
  readonly maxZoom: number;
  readonly sites = new RBush<Site>();
  /** True where places are too close for each to have a marker's room. */
  readonly isDense: boolean;
  /** True where NPCs are drawn as plain dots. */
  readonly hasDots: boolean;
  readonly markerRadius: number;
  readonly #extent: Point;
  /** As the layout's scales are keyed. Empty unless it is tiled. */
  readonly #tiles = new Map<string, BBox>();
  readonly #details = new Map<string, Detail>();
  readonly #areasWithPositions: ReadonlySet<string | null>;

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
    const { atlasSize } = layout;
    const { places, floorPlans } = replay.description;
    const plans = new Map(floorPlans.map((plan) => [plan.area, plan]));
    this.maxZoom = atlasSize ? Math.max(4, (MAX_TILE_SIZE * atlasSize[0]) / fitted[0]) : MAX_ZOOM;
    this.#areasWithPositions = new Set(places.filter(({ position }) => position).map(({ area }) => area));

    this.points = new Map([...layout.points].map(([id, point]) => [id, project(point)]));
    for (const [index, { name, locationIds, x, y, width, height }] of layout.areas.entries()) {
      const [[minX, minY], [maxX, maxY]] = [project([x, y]), project([x + width, y + height])];
      const box = { minX, minY, maxX, maxY };
      const inset = Math.min(TILE_GAP / 2, ...sizeOf(box).map((side) => (atlasSize ? side / 16 : Infinity)));
      const hasTitle = !atlasSize || (maxX - minX >= MIN_TITLED_FRAME[0] && maxY - minY >= MIN_TITLED_FRAME[1]);
      const frame = { name, hasTitle, ...grown(box, layout.isTiled ? -inset : DISTRICT_MARGIN) };
      this.frames.push(frame);
      if (!layout.isTiled) continue;
      const key = keys[index] ?? "";
      this.#tiles.set(key, box);
      const plan = atlasSize && plans.get(key);
      const room = { ...frame, minY: frame.minY + (hasTitle ? TITLE_HEIGHT : 0) };
      if (plan) this.plans.set(key, new PlacedPlan(plan, room));
      for (const id of locationIds) this.points.set(id, padded(project(layout.points.get(id) as Point), box));
    }

    if (atlasSize) this.#placeOnAtlas();

    const roomyRadius = Math.sqrt((extent[0] * extent[1]) / this.points.size) / 6;
    const isDense = roomyRadius < MIN_MARKER_RADIUS - 1;
    this.isDense = isDense && !atlasSize;
    this.hasDots = isDense && replay.npcIds.length > MAX_MARKED_NPCS;
    this.markerRadius = clamp(roomyRadius, MIN_MARKER_RADIUS, MAX_MARKER_RADIUS);
    this.sites.load(
      [...this.points]
        .filter(([locationId]) => replay.places.get(locationId)?.bindingType && this.detailOf(locationId) !== "nothing")
        .map(([locationId, point]) => ({ locationId, point, ...boxAround(point, this.markerRadius) })),
    );
    this.ways = new Ways(this);
  }

  #placeOnAtlas(): void {
    for (const [area, places] of byArea([...this.replay.places.values()])) {
      const [plan, cell] = [this.plans.get(area), this.#tiles.get(area)];
      if (!cell) continue;
      for (const place of places) this.#details.set(place.locationId, detailOf(place, places.length, cell, plan));
      for (const [locationId, point] of plan ? pointsOnPlan(places, plan) : []) this.points.set(locationId, point);
    }
  }

  /** How much of a place is shown at this zoom. */
  detailOf(locationId: string): Detail {
    return this.#details.get(locationId) ?? "name";
  }

  /** True in a town with floor plans. */
  get isAtlas(): boolean {
    return this.layout.atlasSize !== undefined;
  }

  areaOf(locationId: string): string | null {
    return this.replay.places.get(locationId)?.area ?? null;
  }

  planOf(area: string | null): PlacedPlan | undefined {
    return this.plans.get(area ?? "");
  }

  frameAt(point: Point): AreaFrame | undefined {
    return this.frames.findLast((frame) => contains(frame, point));
  }

  frameNearest(point: Point): AreaFrame | undefined {
    return nearest(
      this.frames.map((frame) => ({ frame, point: within(frame, point) })),
      point,
    )?.frame;
  }

  /** Whether a position in this area means anything on the sheet. */
  hasPositionsIn(area: string): boolean {
    return this.plans.has(area) || (this.#areasWithPositions.has(area) && scaleIn(this.layout, area) !== undefined);
  }

  #project(point: Point): Point {
    return perAxis((axis) => this.size[axis] / 2 + (point[axis] - 0.5) * this.#extent[axis]);
  }

  /** Where a `position` in an area is drawn. */
  pointOf(position: Point, area: string | null): Point {
    const plan = this.planOf(area);
    if (plan) return plan.pointOf(position);
    const point = this.#project(toLayout(scaleIn(this.layout, area) as Scale, position));
    const tile = this.#tiles.get(area ?? "");
    return tile ? padded(point, tile) : point;
  }

  /** The same, but never outside the area. */
  pointWithin(position: Point, area: string): Point {
    return within(this.#tiles.get(area) ?? this.bounds, this.pointOf(position, area));
  }

  /**
   * The roundest `position` in an area that is drawn within `leeway` pixels of a point, or of the area's edge. On a
   * floor plan, the nearest tile.
   */
  positionAt(point: Point, area: string | null, leeway: number): Point {
    const plan = this.planOf(area);
    if (plan) return plan.nearestTile(point);
    const inside = within(grown(this.#tiles.get(area ?? "") ?? this.bounds, -EDGE), point);
    const [origin, one] = [this.pointOf([0, 0], area), this.pointOf([1, 1], area)];
    return perAxis((axis) => {
      const pixels = one[axis] - origin[axis];
      return roundedTo((inside[axis] - origin[axis]) / pixels, leeway / Math.abs(pixels));
    });
  }

  /** The area that a new place at this point would be in. */
  areaAt(point: Point): string | null {
    const tile = [...this.#tiles].find(([, box]) => contains(box, point))?.[0];
    return (this.layout.isTiled ? tile : this.frameAt(point)?.name) || null;
  }

  get bounds(): BBox {
    return { minX: 0, minY: 0, maxX: this.size[0], maxY: this.size[1] };
  }
}
