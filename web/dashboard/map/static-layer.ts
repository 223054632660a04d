// The part of the map that does not move with the playhead: areas, routes, places and their names.
import { svg, type TemplateResult } from "lit";
import type { Replay } from "../../views/replay.js";
import type { Box, Layout, Point } from "./layout.js";
import { MIN_RADIUS_FOR_TEXT } from "./npc-markers.js";

export type Projection = (point: Point) => Point;

const LETTER_WIDTH = 5.7;
const LABEL_HEIGHT = 12;
/** In letters. A name is cut to the first length at which it fits. */
const LABEL_LENGTHS = [20, 14, 9];
const MAX_LABELS = 120;
const DISTRICT_MARGIN = 25;

function shortened(text: string, letters: number): string {
  const all = [...text];
  return all.length > letters ? `${all.slice(0, Math.max(1, letters - 1)).join("")}…` : text;
}

/** A tile's frame is drawn just inside its box. A district's box only bounds its places, so its frame gets a margin. */
function areaFrame(
  replay: Replay,
  area: Layout["areas"][number],
  isCell: boolean,
  project: Projection,
): TemplateResult {
  const margin = isCell ? -1.5 : DISTRICT_MARGIN;
  const [left, top] = project([area.x, area.y]);
  const [right, bottom] = project([area.x + area.width, area.y + area.height]);
  const [x, y] = [left - margin, top - margin];
  const [width, height] = [Math.max(0, right + margin - x), Math.max(0, bottom + margin - y)];
  const name = shortened(replay.withoutPrefix(area.name), Math.floor((width - 4) / LETTER_WIDTH));
  return svg`<g class="area"><title>${area.name}</title><rect x=${x} y=${y} width=${width} height=${height} rx="5"></rect>
    <text x=${x + 4} y=${y + 11}>${name}</text></g>`;
}

/** Puts each name under its place, or else over it. A name that fits in neither position is hidden at this zoom. */
function labels(replay: Replay, points: ReadonlyMap<string, Point>, frame: Box, radius: number): TemplateResult[] {
  const visible = [...points].filter(([, [x, y]]) => x > 0 && y > 0 && x < frame.width && y < frame.height);
  const named = visible.filter(([id]) => replay.places.get(id)?.bindingType);
  if (named.length > MAX_LABELS) return [];
  const taken: Box[] = named.map(([, [x, y]]) => ({ x: x - 5, y: y - 5, width: 10, height: 10 }));
  const isFree = (a: Box): boolean =>
    taken.every((b) => a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height);
  return named.flatMap(([id, [x, y]]) => {
    const name = replay.placeName(id);
    const area = replay.withoutPrefix(replay.places.get(id)?.area ?? "");
    // The area's frame already shows its name.
    const ownName = area && name.startsWith(`${area} `) ? name.slice(area.length + 1) : name;
    const candidates = LABEL_LENGTHS.flatMap((letters) => {
      const text = shortened(ownName, letters);
      const width = text.length * LETTER_WIDTH;
      const left = Math.max(4, Math.min(x - width / 2, frame.width - width - 4));
      return [y + radius + 1, y - radius - 1 - LABEL_HEIGHT].map((top) => ({
        text,
        x: left,
        y: top,
        width,
        height: LABEL_HEIGHT,
      }));
    });
    const position = candidates.find(isFree);
    if (!position) return [];
    taken.push(position);
    return svg`<text class="name" x=${position.x + position.width / 2} y=${position.y + 10}>${position.text}</text>`;
  });
}

export function staticLayer(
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
    const isDrawnFull = place?.bindingType && radius >= MIN_RADIUS_FOR_TEXT;
    const size = isDrawnFull ? radius / 2 : 1.5;
    return svg`<rect class=${isDrawnFull ? "place" : "junction"} x=${x - size} y=${y - size} width=${2 * size}
      height=${2 * size} rx=${place?.indoor ? 1.5 : size}><title>${replay.placeName(id)}</title></rect>`;
  });
  return svg`${layout.areas.map((area) => areaFrame(replay, area, layout.isTiled, project))}<path class="roads" d=${roads.join("")}></path>
    ${places}${layout.isTiled && radius < MIN_RADIUS_FOR_TEXT ? [] : labels(replay, points, frame, radius)}`;
}
