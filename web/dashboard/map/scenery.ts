import { svg, type TemplateResult } from "lit";
import type { Replay } from "../../views/replay.js";
import type { Box, Layout, Point } from "./layout.js";

export type Projection = (point: Point) => Point;

const LETTER_WIDTH = 5.7;
const LABEL_HEIGHT = 12;
const LONGEST_LABEL = 20;
const MOST_LABELS = 250;
const AREA_MARGIN = 9;

function shortened(text: string, letters: number): string {
  const all = [...text];
  return all.length > letters ? `${all.slice(0, Math.max(1, letters - 1)).join("")}…` : text;
}

function areaFrame(area: Layout["areas"][number], project: Projection): TemplateResult {
  const [left, top] = project([area.x, area.y]);
  const [right, bottom] = project([area.x + area.width, area.y + area.height]);
  const width = right - left + 2 * AREA_MARGIN;
  const y = top - AREA_MARGIN - LABEL_HEIGHT;
  return svg`<g class="area"><title>${area.name}</title>
    <rect x=${left - AREA_MARGIN} y=${y} width=${width} height=${bottom + AREA_MARGIN - y} rx="6"></rect>
    <text x=${left - AREA_MARGIN + 5} y=${y + 11}>${shortened(area.name, Math.floor((width - 6) / LETTER_WIDTH))}</text></g>`;
}

/** Names go under their places, or over them. One that fits in neither spot waits for a closer zoom. */
function labels(replay: Replay, points: ReadonlyMap<string, Point>, frame: Box, radius: number): TemplateResult[] {
  const inSight = [...points].filter(([, [x, y]]) => x > 0 && y > 0 && x < frame.width && y < frame.height);
  const named = inSight.filter(([id]) => replay.places.get(id)?.bindingType);
  if (named.length > MOST_LABELS) return [];
  const taken: Box[] = named.map(([, [x, y]]) => ({ x: x - 5, y: y - 5, width: 10, height: 10 }));
  const isFree = (a: Box): boolean =>
    taken.every((b) => a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height);
  return named.flatMap(([id, [x, y]]) => {
    const text = shortened(replay.placeName(id), LONGEST_LABEL);
    const width = text.length * LETTER_WIDTH;
    const left = Math.max(2, Math.min(x - width / 2, frame.width - width - 2));
    const spots = [y + radius + 1, y - radius - 1 - LABEL_HEIGHT].map((top) => ({
      x: left,
      y: top,
      width,
      height: LABEL_HEIGHT,
    }));
    const spot = spots.find(isFree);
    if (!spot) return [];
    taken.push(spot);
    return svg`<text class="name" x=${left + width / 2} y=${spot.y + 10}>${text}</text>`;
  });
}

/** What stands still: areas, routes, places and their names. */
export function scenery(
  replay: Replay,
  layout: Layout,
  project: Projection,
  points: ReadonlyMap<string, Point>,
  frame: Box,
  radius: number,
): TemplateResult {
  const roads = replay.description.routes.map(({ from, to }) =>
    points.has(from) && points.has(to) ? `M${points.get(from)}L${points.get(to)}` : "",
  );
  const places = [...points].map(([id, [x, y]]) => {
    const place = replay.places.get(id);
    const size = place?.bindingType ? Math.min(5, radius * 0.5) : 2;
    return svg`<rect class=${place?.bindingType ? "place" : "junction"} x=${x - size} y=${y - size} width=${2 * size}
      height=${2 * size} rx=${place?.indoor ? 1.5 : size}><title>${replay.placeName(id)}</title></rect>`;
  });
  return svg`${layout.areas.map((area) => areaFrame(area, project))}<path class="roads" d=${roads.join("")}></path>
    ${places}${labels(replay, points, frame, radius)}`;
}
