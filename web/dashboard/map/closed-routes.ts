// The routes that close: which are closed at the playhead, how they are drawn, and what their tooltips say.
import { nothing, svg } from "lit";
import type { ClosureSpan } from "../../../wasm/api/index.js";
import { routeLabel } from "../../views/labels.js";
import type { Replay } from "../../views/replay.js";
import { clamp, covers, rangeText } from "../../views/time.js";
import type { Point } from "./geometry.js";
import type { Sheet } from "./sheet.js";
import { along, outline, type Spot, type Stretch, spotOn } from "./ways.js";

/** In pixels: half the width of the cross on a closed route, and how far from a route still counts as on it. */
const CROSS_RADIUS = 4;
const REACH = 7;

export function closuresAt({ run }: Replay, minute: number): ClosureSpan[] {
  return run.closures.filter((closure) => covers(closure, minute));
}

function distanceTo(stretch: Stretch, [x, y]: Point): number {
  const [[fromX, fromY], [toX, toY]] = [stretch.from, stretch.to];
  const [dx, dy] = [toX - fromX, toY - fromY];
  const [nearX, nearY] = along(stretch, clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 0, 1));
  return Math.hypot(x - nearX, y - nearY);
}

function cross([x, y]: Point): string {
  const size = 2 * CROSS_RADIUS;
  return `M${x - CROSS_RADIUS} ${y - CROSS_RADIUS}l${size} ${size}m0 ${-size}l${-size} ${size}`;
}

/** A closed route is broken into dashes and crossed out, so that it does not depend on colour. */
export function closedRoutes(sheet: Sheet, closures: readonly ClosureSpan[]): unknown {
  const routes = closures.flatMap(({ index }) => sheet.replay.description.routes[index] ?? []);
  const ways = routes.map((route) => sheet.ways.ofRoute(route)).filter((way) => way.length > 0);
  if (ways.length === 0) return nothing;
  const roads = ways.map(outline).join("");
  const crosses = ways.map((way) => cross((spotOn(way, 0.5) as Spot).point)).join("");
  return svg`<g class="closed-routes"><path class="clearing" d=${roads + crosses}></path>
    <path class="dashes" d=${roads}></path><path class="crosses" d=${crosses}></path></g>`;
}

export function closuresText(replay: Replay, closures: readonly ClosureSpan[]): string {
  return closures.length === 0 ? "" : `. Closed: ${closures.map((closure) => routeLabel(replay, closure)).join(", ")}`;
}

/** For a point on a route that ever closes: whether it is closed, and when it closes. */
export function routeTooltip(sheet: Sheet, closures: readonly ClosureSpan[], point: Point): string | undefined {
  const { replay } = sheet;
  const [nearest] = replay.description.routes
    .flatMap((route, index) => {
      const way = route.closed.length > 0 ? sheet.ways.ofRoute(route) : [];
      return way.map((stretch) => ({ ...route, index, distance: distanceTo(stretch, point) }));
    })
    .sort((a, b) => a.distance - b.distance);
  if (!nearest || nearest.distance > REACH) return undefined;
  const closure = closures.find(({ index }) => index === nearest.index);
  const status = closure ? `closed ${rangeText(replay.run, closure)}` : "open";
  return [`${routeLabel(replay, nearest)}: ${status}`, ...nearest.closed.map((when) => `Closes ${when}`)].join("\n");
}
