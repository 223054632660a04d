// Where a route runs on the sheet, and so where an NPC on it is: along its `path`, or else straight from end to end.
import type { Leg, PathLeg, RouteDescription, Segment } from "../../../wasm/api/index.js";
import { type Point, perAxis } from "./geometry.js";
import type { Sheet } from "./sheet.js";

/** A straight part of a way. */
export interface Stretch {
  from: Point;
  to: Point;
  /** Its share of the time is this over the way's whole length. */
  length: number;
  /** It cannot be drawn, and whoever is on it is shown at the last point that could. */
  isUnseen: boolean;
}

export interface Spot {
  point: Point;
  isUnseen: boolean;
}

type Ends = Pick<RouteDescription, "from" | "to">;

export function along({ from, to }: Stretch, share: number): Point {
  return perAxis((axis) => from[axis] + (to[axis] - from[axis]) * share);
}

export function spotOn(way: readonly Stretch[], share: number): Spot | undefined {
  let ahead = share * way.reduce((sum, { length }) => sum + length, 0);
  for (const stretch of way) {
    if (ahead <= stretch.length || stretch === way.at(-1))
      return { point: along(stretch, Math.min(1, ahead / stretch.length || 0)), isUnseen: stretch.isUnseen };
    ahead -= stretch.length;
  }
}

/** For an SVG path. */
export function outline(way: readonly Stretch[]): string {
  const seen = way.filter(({ isUnseen }) => !isUnseen);
  return seen.map(({ from, to }, index) => `${seen[index - 1]?.to === from ? "" : `M${from}`}L${to}`).join("");
}

function reversed(path: readonly PathLeg[]): PathLeg[] {
  return path.map(({ area, points }) => ({ area, points: points.toReversed() })).reverse();
}

export class Ways {
  /** By their ends, in each direction that they can be walked. */
  readonly #routes = new Map<string, RouteDescription[]>();
  readonly #ofLeg = new WeakMap<Leg, Stretch[]>();

  constructor(private readonly sheet: Sheet) {
    const { routes } = sheet.replay.description;
    if (!routes.some(({ path }) => path.length > 0)) return;
    for (const route of routes) {
      const { from, to, oneWay } = route;
      for (const key of [`${from}\0${to}`, ...(oneWay ? [] : [`${to}\0${from}`])])
        this.#routes.set(key, [...(this.#routes.get(key) ?? []), route]);
    }
  }

  ofRoute(route: RouteDescription): Stretch[] {
    return this.#traced(route, route.path);
  }

  /** All that an NPC has to walk in a segment. */
  ofWalk(npcId: string, { legs }: Segment): Stretch[] {
    return (legs ?? []).flatMap((leg) => this.#wayOf(npcId, leg));
  }

  /** Where an NPC is. `position` is the playhead, with its fraction. */
  spotOf(npcId: string, segment: Segment, position: number): Spot | undefined {
    if (segment.locationId !== null) {
      const point = this.sheet.points.get(segment.locationId);
      return point && { point, isUnseen: false };
    }
    let ahead = segment.moving ? position - segment.start : 0;
    for (const leg of segment.legs ?? []) {
      ahead += leg.travelled;
      if (ahead <= leg.minutes) return spotOn(this.#wayOf(npcId, leg), leg.minutes > 0 ? ahead / leg.minutes : 0);
      ahead -= leg.minutes;
    }
  }

  #wayOf(npcId: string, leg: Leg): Stretch[] {
    const way = this.#ofLeg.get(leg) ?? this.#traced(leg, this.#pathOf(npcId, leg));
    this.#ofLeg.set(leg, way);
    return way;
  }

  /** A leg names only its ends. Of several routes between them, it is the one that takes about as long. */
  #pathOf(npcId: string, { from, to, minutes }: Leg): readonly PathLeg[] {
    const speed = this.sheet.replay.npcs.get(npcId)?.speed ?? 1;
    const misfit = (route: RouteDescription): number => Math.abs(Math.ceil(route.minutes / speed) - minutes);
    const [route] = this.#routes.get(`${from}\0${to}`)?.toSorted((a, b) => misfit(a) - misfit(b)) ?? [];
    if (!route) return [];
    return route.from === from ? route.path : reversed(route.path);
  }

  #traced(ends: Ends, path: readonly PathLeg[]): Stretch[] {
    const { sheet } = this;
    const [start, end] = [sheet.points.get(ends.from), sheet.points.get(ends.to)];
    if (!start || !end) return [];
    if (!path.some(({ area }) => sheet.hasPositionsIn(area))) {
      // A straight line from one area to another would lead over the plans that happen to lie between.
      const isUnseen = sheet.isAtlas && sheet.areaOf(ends.from) !== sheet.areaOf(ends.to);
      return [{ from: start, to: isUnseen ? start : end, length: 1, isUnseen }];
    }
    let from = start;
    return path.flatMap(({ area, points }) => {
      const isUnseen = !sheet.hasPositionsIn(area);
      return points.map((position, index) => {
        const to = isUnseen ? from : sheet.pointWithin(position, area);
        // Each leg starts with a stretch of no length, so the step through a warp is no line and takes no time.
        const [x, y] = points[index - 1] ?? position;
        const stretch = {
          from: index > 0 ? from : to,
          to,
          length: Math.hypot(position[0] - x, position[1] - y),
          isUnseen,
        };
        from = to;
        return stretch;
      });
    });
  }
}
