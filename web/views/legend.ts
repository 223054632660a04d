import { html, nothing, type TemplateResult } from "lit";
import { humanize } from "./labels.js";
import type { Replay } from "./replay.js";

function entry(kind: string, label: string, style = ""): TemplateResult {
  return html`<li><span class="swatch ${kind}" .style=${style}></span>${label}</li>`;
}

function activitiesIn(replay: Replay): string[] {
  const activities = new Set<string>();
  for (const timeline of replay.timelines.values()) {
    for (const segment of timeline) if (segment.state === "Scheduled") activities.add(segment.activity);
  }
  return [...activities];
}

export function npcLegend(replay: Replay, { marksCrowds = false } = {}): TemplateResult {
  return html`<div class="legend">
    <ul aria-label="Colours">
      ${activitiesIn(replay).map((activity) => entry("stay", humanize(activity), replay.tint(activity)))}
    </ul>
    <ul aria-label="Shapes">
      ${entry("plan", "Planned")} ${entry("travel", "Walking")} ${entry("interrupted", "Interrupted")}
      ${entry("held", "Held")} ${entry("idle", "No plan")}
      ${marksCrowds ? entry("crowded", "Over capacity") : nothing}
    </ul>
  </div>`;
}

export function placeLegend(): TemplateResult {
  return html`<div class="legend">
    <ul aria-label="Shapes">${entry("stay", "Occupied")} ${entry("over-capacity", "Over capacity")}</ul>
  </div>`;
}
