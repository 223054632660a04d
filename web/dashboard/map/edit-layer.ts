// Draws what the map shows only while the town is being edited.
import { html, nothing, svg } from "lit";
import type { Replay } from "../../views/replay.js";
import type { Point } from "./geometry.js";
import type { Carried, PlaceEditor } from "./place-editor.js";
import { scaleIn } from "./scale.js";
import type { Sheet } from "./sheet.js";

/** The place that is being carried, with its routes; or the route that is being drawn. */
export function ghost(sheet: Sheet, { carried, link }: PlaceEditor): unknown {
  const { points, replay, markerRadius, layout } = sheet;
  const drawn = ([x, y]: Point, ends: readonly string[]): unknown => {
    const lines = ends.map((id) => (points.has(id) ? `M${points.get(id)}L${x},${y}` : ""));
    return svg`<g class="ghost"><path d=${lines.join("")}></path><circle cx=${x} cy=${y} r=${markerRadius * 0.75}></circle></g>`;
  };
  if (link) return drawn(link.end, [link.from]);
  if (!carried || !scaleIn(layout, carried.area)) return nothing;
  const { locationId, position, area } = carried;
  const neighbours = replay.description.routes
    .filter(({ from, to }) => from === locationId || to === locationId)
    .map(({ from, to }) => (from === locationId ? to : from));
  return drawn(sheet.pointOf(position, area), neighbours);
}

function carryingText(replay: Replay, { locationId, position, by }: Carried): string {
  const keys = by === "keys" ? "Arrows move it, Enter drops it, Escape puts it back." : "Escape puts it back.";
  return `${replay.placeName(locationId)} at ${position.join(", ")}. ${keys}`;
}

export function editHint(replay: Replay, { isOn, carried, link }: PlaceEditor, [width, height]: Point): unknown {
  if (!isOn) return nothing;
  const resting = link
    ? "Let go on the route's other end."
    : "Drag to move · Shift-drag for a route · Double-click to add";
  const text = carried && carried.by !== "dropped" ? carryingText(replay, carried) : resting;
  return html`<p class="map-hint" aria-live=${carried?.by === "keys" ? "polite" : "off"} .style=${`top:${height}px;max-width:${width}px`}>${text}</p>`;
}

export function placeActions(editor: PlaceEditor, locationId: string | null, pickUp: (id: string) => void): unknown {
  if (!editor.isOn || locationId === null) return nothing;
  return html`<div class="place-actions" role="group" aria-label="Change this place">
    <button type="button" @click=${() => pickUp(locationId)}>Move</button>
    <button type="button" @click=${() => editor.addRoute(locationId)}>Route…</button>
    <button type="button" @click=${() => editor.rename(locationId)}>Rename…</button>
  </div>`;
}
