// The map's buttons, in the panel's heading.
import { html, type TemplateResult } from "lit";
import { type IconNode, LocateFixed, Users, ZoomIn, ZoomOut } from "lucide";
import { icon, iconButton } from "../../views/icons.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { mapStateOf } from "./map-state.js";
import { ROSTER_BUTTON_ID } from "./roster.js";

function toggle(id: string, node: IconNode, label: string, isOn: boolean, action: () => void): TemplateResult {
  return html`<button type="button" id=${id} class="icon-button map-toggle" aria-label=${label} title=${label}
    aria-pressed=${isOn} @click=${action}>${icon(node)}</button>`;
}

export function mapTools(session: Session): TemplateResult {
  const state = mapStateOf(session);
  const { camera, listing } = state;
  const toggleRoster = (): void => {
    const { replay, npcId, playback } = session;
    const segment = npcId === null ? undefined : replay?.segmentAt(npcId, playback.minute);
    setState(state, {
      listing: listing ? null : { locationId: segment?.locationId ?? null, isAway: segment?.state === "Absent" },
    });
  };
  return html`<span class="button-group">
    ${toggle("map-follow", LocateFixed, "Follow the chosen NPC", camera.isFollowing, () => camera.setFollowing(!camera.isFollowing))}
    ${iconButton(ZoomOut, "Zoom the map out", () => camera.zoomTo(camera.zoom / 2))}
    ${iconButton(ZoomIn, "Zoom the map in", () => camera.zoomTo(camera.zoom * 2))}
    ${toggle(ROSTER_BUTTON_ID, Users, "Who is where", listing !== null, toggleRoster)}
  </span>`;
}
