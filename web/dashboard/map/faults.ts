// Marks the tiles that issues are about.
import { html, nothing, svg, type TemplateResult } from "lit";
import type { BBox } from "rbush";
import type { Issue } from "../../../wasm/api/index.js";
import { tileOf } from "../state/issue-tile.js";
import { boxAround, contains, type Point, sizeOf } from "./geometry.js";
import type { Sheet } from "./sheet.js";

const BADGE_RADIUS = 6.5;
/** Half the side of the square around a tile that is itself too small to see. */
const MIN_HALF_SIDE = 2;
/** More would hide the plan, and be slow to draw. */
const MAX_MARKS_IN_VIEW = 200;
const MAX_ISSUES_NAMED = 3;

export interface Fault {
  /** All on one tile. The chosen one is first, and then errors. */
  issues: [Issue, ...Issue[]];
  isChosen: boolean;
  /** As in "Town 3, 4 (wall)". */
  where: string;
  point: Point;
  halfSide: number;
  /** The middle of the sign, which is at a corner so that an NPC on the tile can still be seen. */
  badge: Point;
}

/** The most important come first. */
export function faultsOn(sheet: Sheet, issues: readonly Issue[], chosen: Issue | undefined): Fault[] {
  const errorsFirst = issues.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  const faults = new Map<string, Fault>();
  for (const issue of chosen ? [chosen, ...errorsFirst.filter((other) => other !== chosen)] : errorsFirst) {
    const tile = tileOf(issue, sheet.replay);
    const plan = tile && sheet.plans.get(tile.area);
    if (!plan) continue;
    const where = `${tile.area} ${plan.tileText([tile.x, tile.y])}`;
    const point = plan.pointOf([tile.x, tile.y]);
    const halfSide = Math.max(MIN_HALF_SIDE, plan.tileSize / 2);
    const reach = halfSide + BADGE_RADIUS / 2;
    const badge: Point = [point[0] + reach, point[1] - reach];
    const fault = faults.get(where);
    if (fault) fault.issues.push(issue);
    else faults.set(where, { issues: [issue], isChosen: issue === chosen, where, point, halfSide, badge });
  }
  return [...faults.values()];
}

export function faultsIn(faults: readonly Fault[], view: BBox): Fault[] {
  return faults.filter(({ point }) => contains(view, point)).slice(0, MAX_MARKS_IN_VIEW);
}

export function faultWithBadgeAt(faults: readonly Fault[], point: Point): Fault | undefined {
  return faults.find(({ badge }) => contains(boxAround(badge, BADGE_RADIUS), point));
}

export function faultWithTileAt(faults: readonly Fault[], point: Point): Fault | undefined {
  return faults.find((fault) => contains(boxAround(fault.point, fault.halfSide), point));
}

export function faultText({ issues, where }: Fault): string {
  const named = issues.slice(0, MAX_ISSUES_NAMED);
  const lines = named.map(({ severity, message }) => `${severity === "error" ? "Error" : "Warning"}: ${message}`);
  const more = issues.length - named.length;
  return [where, ...lines, ...(more > 0 ? [`And ${more.toLocaleString("en")} more`] : [])].join("\n");
}

/** A disc with a cross for an error, and a triangle for a warning, as in the list of issues. */
function mark(fault: Fault): TemplateResult {
  const { issues, isChosen, point, halfSide, badge } = fault;
  const { severity } = issues[0];
  const sign =
    severity === "error"
      ? svg`<circle r=${BADGE_RADIUS}></circle><path class="glyph" d="M-2.3 -2.3l4.6 4.6m0 -4.6l-4.6 4.6"></path>`
      : svg`<path d="M0 -7.5l7.5 13h-15z"></path><path class="glyph" d="M0 -2.6v2.8m0 2.7v.1"></path>`;
  return svg`<g class="fault ${severity}" role="img" aria-label=${faultText(fault)} aria-current=${isChosen}>
    ${isChosen ? svg`<circle class="ring" cx=${point[0]} cy=${point[1]} r=${halfSide * 1.5 + 14}></circle>` : nothing}
    <rect x=${point[0] - halfSide} y=${point[1] - halfSide} width=${2 * halfSide} height=${2 * halfSide}></rect>
    <g class="sign" transform="translate(${badge.join(" ")})">${sign}</g></g>`;
}

/** It lies over the map and not in it, as what is inside an image has no name of its own. */
export function faultLayer(faults: readonly Fault[], view: BBox): unknown {
  if (faults.length === 0) return nothing;
  const [width, height] = sizeOf(view);
  return html`<svg class="fault-layer" role="group" aria-label="Faults on the map" width=${width} height=${height}
    viewBox="${view.minX} ${view.minY} ${width} ${height}">${faults.toReversed().map(mark)}</svg>`;
}
