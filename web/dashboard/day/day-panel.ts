// The lower panel: the timeline, with its toolbar, status banner and legend.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Maximize2, Search, ZoomIn, ZoomOut } from "lucide";
import { icon, iconButton } from "../../views/icons.js";
import type { Replay } from "../../views/replay.js";
import "../../views/timeline/timeline.js";
import { playbackControls } from "../../views/playback-controls.js";
import type { Timeline, TimelineListener } from "../../views/timeline/timeline.js";
import { engine } from "../engine/client.js";
import { STRIP_HEIGHT } from "../log/log-strip.js";
import { addToTownMenu } from "../panels/add-to-town.js";
import { fieldValue, type Option, segmented } from "../panels/controls.js";
import { goToBreach } from "../state/navigate.js";
import type { Panels } from "../state/panels.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { playbackContextOf } from "../state/subject.js";
import { dayBanners } from "./banners.js";
import { blockEditorOf } from "./blocks/block-editor.js";
import { editToggle } from "./blocks/edit-toggle.js";
import { laneEditor } from "./blocks/lane-editor.js";
import { lockBanner } from "./blocks/locks.js";
import { reachDialog } from "./blocks/reach-dialog.js";
import { lanesOf, legendOf, logOnShow } from "./lanes.js";
import { scenarioTools } from "./scenario-tools.js";
import { trackEditor } from "./track-editor.js";

const LANES: Option<Panels["lanes"]>[] = [
  ["npcs", "NPCs"],
  ["places", "Places"],
];

export function timelineElement(): Timeline | null {
  return document.querySelector<Timeline>("town-clock-timeline");
}

function laneTools(session: Session): TemplateResult {
  const { panels } = session;
  return html`<div class="group lanes" role="group" aria-label="View">
    ${editToggle(session)} ${addToTownMenu(session)}
    ${segmented("Lanes", LANES, panels.lanes, (lanes) => setState(panels, { lanes }))}
    <label class="search">${icon(Search)}<input id="search" type="search" placeholder="Search" aria-label="Search the lanes"
      .value=${panels.search} @input=${(event: Event) => setState(panels, { search: fieldValue(event) })}></label>
  </div>`;
}

function day(session: Session, replay: Replay): TemplateResult {
  const { playback, panels, npcId } = session;
  const rows = lanesOf(session, replay);
  const emptyText = panels.search ? `Nothing is called “${panels.search}”.` : "Nobody has a day to show.";
  const listener: TimelineListener = {
    seek: (minute) => playback.seek(minute),
    choose: (id) => session.choose(id),
    showBreach: (span) => goToBreach(session, span),
  };
  return html`${keyed(
    session,
    html`<town-clock-timeline class="greyed-when-stale" .replay=${replay} .rows=${rows} .minute=${playback.minute} .npcId=${npcId}
      .highlight=${panels.highlight} .editor=${trackEditor(session, replay)} 
      .laneEditor=${laneEditor(session)} .extraRowHeight=${logOnShow(session) ? STRIP_HEIGHT : 0} .listener=${listener}></town-clock-timeline>`,
  )}
    ${rows.length === 0 ? html`<p class="hint no-lanes" role="status">${emptyText}</p>` : nothing}
    <div class="footer">
      ${legendOf(session, replay)}
      <span class="button-group">
        ${iconButton(ZoomOut, "Zoom out", () => timelineElement()?.zoom(2), { key: "S" })}
        ${iconButton(ZoomIn, "Zoom in", () => timelineElement()?.zoom(0.5), { key: "W" })}
        ${iconButton(Maximize2, "Show the whole run", () => timelineElement()?.fit(), { key: "F" })}
      </span>
    </div>`;
}

export function dayPanel(session: Session): TemplateResult {
  const { replay } = session;
  const editor = blockEditorOf(session);
  editor.sync();
  const cancel = (): void =>
    (session.logCheck?.isRunning && !session.analysis.isBusy ? session.logCheck : engine).cancel();
  return html`<section class="panel timeline-panel" aria-label="Timeline" aria-busy=${editor.isBusy}>
    <div class="toolbar">
      ${replay && playbackControls(playbackContextOf(session, replay))} ${scenarioTools(session, replay)} ${replay && laneTools(session)}
    </div>
    ${dayBanners(session)} ${lockBanner(session)}
    ${
      session.isBusy && !session.preview
        ? html`<div class="busy-indicator"><progress aria-label="Working out the day"></progress>Working out the day…
            <button type="button" @click=${cancel}>Cancel</button></div>`
        : nothing
    }
    ${replay && day(session, replay)} ${reachDialog(editor.question)}
  </section>`;
}
