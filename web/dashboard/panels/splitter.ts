// The draggable divider between the upper panels and the timeline.
import { html, type TemplateResult } from "lit";
import { followDrag } from "../../views/drag.js";
import { clamp } from "../../views/time.js";
import { setState } from "../state/redraw.js";

const MIN_PERCENT = 15;
const MAX_PERCENT = 80;
const KEY_STEP = 5;
/** In pixels: the header, toolbars and tracks together, and one lane. */
const FIXED_HEIGHT = 290;
const LANE_HEIGHT = 28;

const split: { percent: number | null } = { percent: null };

/** The upper panels' share of the window's height. Until the user drags it, it depends on the number of lanes. */
export function upperPercent(lanes: number): number {
  const neededPercent = ((FIXED_HEIGHT + lanes * LANE_HEIGHT) / innerHeight) * 100;
  return split.percent ?? clamp(Math.round(100 - neededPercent), 40, 56);
}

function resize(percent: number): void {
  setState(split, { percent: clamp(percent, MIN_PERCENT, MAX_PERCENT) });
}

export function splitter(percent: number): TemplateResult {
  const press = (event: PointerEvent): void => {
    event.preventDefault();
    followDrag(event, { move: (_, dy) => resize(percent + (dy / innerHeight) * 100) });
  };
  const key = ({ key }: KeyboardEvent): void =>
    resize(percent + ({ ArrowUp: -KEY_STEP, ArrowDown: KEY_STEP }[key] ?? 0));
  return html`<div class="splitter" role="separator" tabindex="0" aria-label="Height of the upper panels" aria-orientation="horizontal"
    aria-valuemin=${MIN_PERCENT} aria-valuemax=${MAX_PERCENT} aria-valuenow=${Math.round(percent)} @pointerdown=${press} @keydown=${key}></div>`;
}
