// Draws what the map shows only while the town is being edited.
import { html, nothing, svg } from "lit";
import { Scan } from "lucide";
import { iconButton } from "../../views/icons.js";
import type { Point } from "./geometry.js";
import type { PlaceEditor } from "./place-editor.js";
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
    .map(({ from, to }) => (from === locationId ? to : from))
    .filter((id) => !sheet.isAtlas || sheet.areaOf(id) === area);
  return drawn(sheet.pointOf(position, area), neighbours);
}

function hintText(sheet: Sheet, { carried, link }: PlaceEditor): string {
  if (link) return "Let go on the route's other end";
  if (!carried || carried.by === "dropped") return "Drag to move · Shift-drag for a route · Double-click to add";
  const keys = carried.by === "keys" ? "Arrows move · Enter drops · Escape cancels" : "Escape cancels";
  const { locationId, area, position } = carried;
  return `${keys} · ${sheet.replay.placeName(locationId)} at ${sheet.planOf(area)?.tileText(position) ?? position.join(", ")}`;
}

/** As in stage.css. */
export const EDIT_BAR_HEIGHT = 26;

export function editBar(sheet: Sheet, editor: PlaceEditor): unknown {
  if (!editor.isOn) return nothing;
  return html`<div class="map-bar">
    <p aria-live=${editor.isCarriedByKeys ? "polite" : "off"}>${hintText(sheet, editor)}</p>
    ${editor.isHoldingStill && !sheet.isAtlas ? iconButton(Scan, "Fit the map to its places", () => editor.refit(), { class: "small" }) : nothing}
  </div>`;
}

export function placeActions(editor: PlaceEditor, locationId: string | null, pickUp: (id: string) => void): unknown {
  if (!editor.isOn || locationId === null) return nothing;
  return html`<div class="place-actions" role="group" aria-label="Change this place">
    <button type="button" @click=${() => pickUp(locationId)}>Move</button>
    <button type="button" @click=${() => editor.addRoute(locationId)}>Route…</button>
    <button type="button" @click=${() => editor.rename(locationId)}>Rename…</button>
  </div>`;
}
