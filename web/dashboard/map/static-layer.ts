// Draws what does not move with the playhead: areas, routes, places and their names.
import { svg, type TemplateResult } from "lit";
import type { Point } from "./geometry.js";
import type { Label } from "./labels.js";
import type { Sheet } from "./sheet.js";

const JUNCTION_RADIUS = 1.5;

function circle([x, y]: Point, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function square([x, y]: Point, radius: number): string {
  return `M${x - radius} ${y - radius}h${2 * radius}v${2 * radius}h${-2 * radius}z`;
}

/** One path for each kind of thing, so that thousands of places stay cheap to draw. */
export function ground({ replay, points, frames }: Sheet): TemplateResult {
  const roads = replay.description.routes.map(({ from, to }) =>
    points.has(from) && points.has(to) ? `M${points.get(from)}L${points.get(to)}` : "",
  );
  const areas = frames.map(
    ({ minX, minY, maxX, maxY }) => svg`<rect class="area" x=${minX} y=${minY} width=${Math.max(0, maxX - minX)}
      height=${Math.max(0, maxY - minY)} rx="5"></rect>`,
  );
  return svg`${areas}<path class="roads" d=${roads.join("")}></path>`;
}

export function placeMarks({ replay, points, isDense, markerRadius }: Sheet): TemplateResult {
  let [places, junctions] = ["", ""];
  for (const [locationId, point] of points) {
    const place = replay.places.get(locationId);
    if (!place?.bindingType || isDense) junctions += circle(point, JUNCTION_RADIUS);
    else places += (place.indoor ? square : circle)(point, markerRadius / 2);
  }
  return svg`<path class="junctions" d=${junctions}></path><path class="places" d=${places}></path>`;
}

export function labelText({ text, point: [x, y], locationId }: Label, isCovered: boolean): TemplateResult {
  return svg`<text class=${locationId === null ? "name of-area" : "name"} x=${x} y=${y} ?hidden=${isCovered}>${text}</text>`;
}
