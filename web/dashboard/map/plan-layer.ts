// Draws the floor plans in view. A plan is cut into patches, each with one path for each kind of tile, so the work
// depends on the size of the panel and not on that of the plan.
import { svg, type TemplateResult } from "lit";
import type { BBox } from "rbush";
import type { FloorPlan } from "../../../wasm/api/index.js";
import { overlap, type Point } from "./geometry.js";
import type { PlacedPlan } from "./placed-plan.js";
import type { Sheet } from "./sheet.js";

const KINDS = { ".": "floor", "#": "wall", "+": "warp" };
/** How many tiles a patch samples each way. */
const PATCH_SIDE = 128;
/** In pixels. Of smaller tiles, only every second, fourth and so on is sampled. */
const MIN_SAMPLE_SIZE = 0.5;
/** Smaller tiles are blended, as snapping them to pixels would lose whole walls. */
const MIN_CRISP_SIZE = 1.5;
const MIN_SIZE_FOR_GRID = 12;

const patches = new WeakMap<FloorPlan, Map<string, TemplateResult[]>>();

/** A rectangle for each run of one kind in a row. */
function trace({ rows }: FloorPlan, [left, top]: Point, step: number): TemplateResult[] {
  const paths = new Map<string, string>();
  for (let y = top; y < Math.min(rows.length, top + PATCH_SIDE * step); y += step) {
    const row = rows[y] as string;
    const right = Math.min(row.length, left + PATCH_SIDE * step);
    for (let start = left, x = left; start < right; start = x) {
      const tile = row[start] as string;
      while (x < right && row[x] === tile) x += step;
      paths.set(tile, `${paths.get(tile) ?? ""}M${start} ${y}h${x - start}v${step}h${start - x}z`);
    }
  }
  return Object.entries(KINDS).flatMap(([tile, kind]) =>
    paths.has(tile) ? svg`<path class=${kind} d=${paths.get(tile)}></path>` : [],
  );
}

function patchAt(plan: FloorPlan, corner: Point, step: number): TemplateResult[] {
  const traced = patches.get(plan) ?? new Map<string, TemplateResult[]>();
  const key = `${corner} ${step}`;
  const patch = traced.get(key) ?? trace(plan, corner, step);
  patches.set(plan, traced.set(key, patch));
  return patch;
}

/** Lines between the tiles, to count them by. */
function gridLines([left, top]: Point, [right, bottom]: Point): string {
  let lines = "";
  for (let x = left; x <= right + 1; x++) lines += `M${x} ${top}V${bottom + 1}`;
  for (let y = top; y <= bottom + 1; y++) lines += `M${left} ${y}H${right + 1}`;
  return lines;
}

function planIn(placed: PlacedPlan, view: BBox): TemplateResult {
  const { plan, tileSize, corner } = placed;
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(MIN_SAMPLE_SIZE / tileSize)));
  const side = PATCH_SIDE * step;
  const [first, last] = [placed.nearestTile([view.minX, view.minY]), placed.nearestTile([view.maxX, view.maxY])];
  const shown = [];
  for (let y = first[1] - (first[1] % side); y <= last[1]; y += side)
    for (let x = first[0] - (first[0] % side); x <= last[0]; x += side) shown.push(patchAt(plan, [x, y], step));
  return svg`<g class="floor-plan ${tileSize >= MIN_CRISP_SIZE ? "crisp" : ""}" data-area=${plan.area}
    transform="translate(${corner.join(" ")}) scale(${tileSize})">${shown}
    <path class="tile-grid" d=${tileSize >= MIN_SIZE_FOR_GRID ? gridLines(first, last) : ""}></path></g>`;
}

export function floorPlans({ plans }: Sheet, view: BBox): TemplateResult[] {
  return [...plans.values()].filter(({ room }) => overlap(room, view)).map((placed) => planIn(placed, view));
}
