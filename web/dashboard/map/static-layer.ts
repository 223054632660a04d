// Draws what does not move with the playhead: areas, routes, places and their names.
import { svg, type TemplateResult } from "lit";
import { clamp } from "../../views/time.js";
import type { Point } from "./geometry.js";
import type { Label } from "./labels.js";
import type { Sheet } from "./sheet.js";
import { outline } from "./ways.js";

const JUNCTION_RADIUS = 1.5;

function circle([x, y]: Point, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function square([x, y]: Point, radius: number): string {
  return `M${x - radius} ${y - radius}h${2 * radius}v${2 * radius}h${-2 * radius}z`;
}

export function areaFrames({ frames }: Sheet): TemplateResult[] {
  return frames.map(
    ({ minX, minY, maxX, maxY }) => svg`<rect class="area" x=${minX} y=${minY} width=${Math.max(0, maxX - minX)}
      height=${Math.max(0, maxY - minY)} rx=${Math.min(5, Math.max(0, maxY - minY) / 10)}></rect>`,
  );
}

/** One path for each kind of thing, so that thousands of places stay cheap to draw. */
export function roads(sheet: Sheet): TemplateResult {
  // Among floor plans, routes would be a web over the floor, so only those that are being walked are shown.
  const routes = sheet.isAtlas ? [] : sheet.replay.description.routes;
  return svg`<path class="roads" d=${routes.map((route) => outline(sheet.ways.ofRoute(route))).join("")}></path>`;
}

export function placeMarks(sheet: Sheet): TemplateResult {
  const { replay, points, isDense, markerRadius } = sheet;
  let [places, junctions] = ["", ""];
  for (const [locationId, point] of points) {
    const place = replay.places.get(locationId);
    const plan = sheet.planOf(place?.area ?? null);
    const isCrowdedOut = sheet.detailOf(locationId) === "nothing";
    if (plan && isCrowdedOut) continue;
    const radius = plan ? clamp(plan.tileSize * 0.28, 2, markerRadius / 2) : markerRadius / 2;
    if (!place?.bindingType || isDense || isCrowdedOut) junctions += circle(point, JUNCTION_RADIUS);
    else places += (place.indoor ? square : circle)(point, radius);
  }
  return svg`<path class="junctions" d=${junctions}></path><path class="places" d=${places}></path>`;
}

export function labelText({ text, point: [x, y], locationId }: Label, isCovered: boolean): TemplateResult {
  return svg`<text class=${locationId === null ? "name of-area" : "name"} x=${x} y=${y} ?hidden=${isCovered}>${text}</text>`;
}
