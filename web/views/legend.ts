import { html, nothing, type TemplateResult } from "lit";
import { isWaiting } from "../../wasm/api/is-waiting.js";
import type { Segment } from "../../wasm/api/types/simulation.js";
import { humanize } from "./labels.js";
import type { Replay } from "./replay.js";

function entry(kind: string, label: string, style = ""): TemplateResult {
  return html`<li><span class="swatch ${kind}" .style=${style}></span>${label}</li>`;
}

function activitiesIn(replay: Replay): string[] {
  const activities = new Set<string>();
  for (const timeline of replay.timelines.values()) {
    for (const { state, activity } of timeline) if (state === "Scheduled" && activity) activities.add(activity);
  }
  return [...activities];
}

interface LegendOptions {
  marksCrowds?: boolean;
  showsBlocks?: boolean;
  /** Another list, after the shapes. */
  more?: unknown;
}

export function npcLegend(replay: Replay, { marksCrowds, showsBlocks, more }: LegendOptions = {}): TemplateResult {
  const has = (test: (segment: Segment) => boolean): boolean =>
    [...replay.timelines.values()].some((timeline) => timeline.some(test));
  return html`<div class="legend">
    <ul aria-label="Colours">
      ${activitiesIn(replay).map((activity) => entry("stay", humanize(activity), replay.tint(activity)))}
    </ul>
    <ul aria-label="Shapes">
      ${entry("plan", showsBlocks ? "What happens" : "Planned")} ${entry("travel", "Walking")} ${entry("interrupted", "Interrupted")}
      ${entry("held", "Held")} ${entry("idle", "No plan")}
      ${has(({ state }) => state === "Absent") ? entry("away", "Away") : nothing}
      ${has(isWaiting) ? entry("waiting", "No way through") : nothing}
      ${marksCrowds ? entry("crowded", "Over capacity") : nothing}
    </ul>${more}
  </div>`;
}

export function placeLegend({ description }: Replay): TemplateResult {
  return html`<div class="legend">
    <ul aria-label="Shapes">${entry("stay", "Occupied")} ${entry("over-capacity", "Over capacity")}
      ${description.places.some(({ slots }) => slots.length > 0) ? entry("unseated", "No seat") : nothing}</ul>
  </div>`;
}
