// The draggable divider between the upper panels and the timeline.
import { html, type TemplateResult } from "lit";
import { followDrag } from "../../views/drag.js";
import { clamp } from "../../views/time.js";
import { setState } from "../state/redraw.js";

const [LEAST, MOST, KEY_STEP] = [15, 80, 5];

/** The pixels that the page needs besides the upper panels and the lanes, and those of a lane. */
const [CHROME, LANE] = [290, 28];

const split: { percent: number | null } = { percent: null };

/** The upper panels' share of the window's height. Until the user drags it, it depends on the number of lanes. */
export function upperPercent(lanes: number): number {
  return split.percent ?? clamp(Math.round(100 - ((CHROME + lanes * LANE) / innerHeight) * 100), 40, 56);
}

function resize(percent: number): void {
  setState(split, { percent: clamp(percent, LEAST, MOST) });
}

export function splitter(percent: number): TemplateResult {
  const press = (event: PointerEvent): void => {
    event.preventDefault();
    followDrag(event, { move: (_, dy) => resize(percent + (dy / innerHeight) * 100) });
  };
  const key = ({ key }: KeyboardEvent): void =>
    resize(percent + ({ ArrowUp: -KEY_STEP, ArrowDown: KEY_STEP }[key] ?? 0));
  return html`<div class="splitter" role="separator" tabindex="0" aria-label="Height of the upper panels" aria-orientation="horizontal"
    aria-valuemin=${LEAST} aria-valuemax=${MOST} aria-valuenow=${Math.round(percent)} @pointerdown=${press} @keydown=${key}></div>`;
}
