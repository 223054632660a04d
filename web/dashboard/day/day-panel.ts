// The lower panel: the timeline, with its toolbar, status banner and legend.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { Maximize2, Redo2, Search, Undo2, ZoomIn, ZoomOut } from "lucide";
import { icon, iconButton } from "../../views/icons.js";
import { npcLegend, placeLegend } from "../../views/legend.js";
import type { Replay } from "../../views/replay.js";
import "../../views/timeline/timeline.js";
import { playbackControls } from "../../views/playback-controls.js";
import type { Timeline, TimelineListener } from "../../views/timeline/timeline.js";
import { engine } from "../engine/client.js";
import { fieldValue, type Option, segmented, select } from "../panels/controls.js";
import type { Panels } from "../state/panels.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import { addMenu } from "./add-menu.js";
import { calendar } from "./calendar.js";
import { lanesOf } from "./lanes.js";
import { saveMenu } from "./save-scenario.js";
import { trackEditor } from "./track-editor.js";

const LANES: Option<Panels["lanes"]>[] = [
  ["npcs", "NPCs"],
  ["places", "Places"],
];

export function timelineElement(): Timeline | null {
  return document.querySelector<Timeline>("town-clock-timeline");
}

function scenarioPicker(session: Session): TemplateResult {
  const { scenario } = session;
  const authored = (session.replay ?? session.analysis.parsed)?.description.scenarios ?? [];
  const options: Option[] = [
    ["plain", "A plain day"],
    ...authored.map((own, index): Option => [`${index}`, own.name ?? own.scenarioId ?? `Scenario ${index + 1}`]),
  ];
  const index = authored.findIndex((own) => own === scenario || (scenario !== null && own.scenarioId === scenario));
  const isOther = scenario !== null && index < 0;
  if (isOther) options.push(["other", typeof scenario === "string" ? `${scenario} (missing)` : "Unsaved scenario"]);
  const choose = (value: string): void => {
    const chosen = authored[Number(value)];
    if (value !== "other") session.setScenario(chosen?.scenarioId ?? chosen ?? null);
  };
  const unlisted = isOther ? "other" : "plain";
  return select("Scenario", options, index < 0 ? unlisted : `${index}`, choose, "scenario");
}

function scenarioTools(session: Session, replay: Replay | undefined): unknown {
  const { history, scenario, npcId } = session;
  const hasHistory = history.undo.length + history.redo.length > 0;
  return guard(
    [session, replay, session.analysis.parsed, scenario, npcId, history.undo.length],
    () =>
      html`<div class="group" role="group" aria-label="Scenario">
      ${scenarioPicker(session)}
      ${replay && html`${calendar(session, replay)} ${addMenu(session, npcId === null ? "Everyone" : replay.npcName(npcId))}`}
      ${
        hasHistory
          ? html`<span class="button-group">${iconButton(Undo2, "Undo", () => session.undoRedo("undo"), { key: "Ctrl+Z", disabled: history.undo.length === 0 })}
              ${iconButton(Redo2, "Redo", () => session.undoRedo("redo"), { key: "Ctrl+Shift+Z", disabled: history.redo.length === 0 })}</span>`
          : nothing
      }
      ${replay && session.hasOwnScenario ? saveMenu(session) : nothing}
    </div>`,
  );
}

function laneTools({ panels }: Session): TemplateResult {
  return html`<div class="group lanes" role="group" aria-label="View">
    ${segmented("Lanes", LANES, panels.lanes, (lanes) => setState(panels, { lanes }))}
    <label class="search">${icon(Search)}<input id="search" type="search" placeholder="Search" aria-label="Search the lanes"
      .value=${panels.search} @input=${(event: Event) => setState(panels, { search: fieldValue(event) })}></label>
  </div>`;
}

/** A banner for when the engine failed, or the run on screen is from an older text or scenario. */
function statusBanner({ analysis, replay }: Session): unknown {
  const failure = analysis.failure ?? analysis.occupancyFailure;
  if (failure) {
    const heading = analysis.failure ? "The day was not worked out." : "The places were not counted.";
    return html`<div class="banner" role="status"><span><b>${heading}</b> ${failure.message}</span>
      <button type="button" @click=${() => analysis.retry()}>Try again</button></div>`;
  }
  if (!analysis.isStale) return nothing;
  const cause = analysis.parsed?.description.calendar
    ? "This scenario cannot be played"
    : "The text cannot be read as a contract";
  const message = replay ? html`<b>Stale.</b> ${cause}, so this is the last good day.` : `${cause}.`;
  return html`<div class="banner" role="status"><span>${message}
    See Issues for why.</span></div>`;
}

function day(session: Session, replay: Replay): TemplateResult {
  const { playback, panels, npcId, analysis } = session;
  const rows = lanesOf(session, replay);
  const emptyText = panels.search ? `Nothing is called “${panels.search}”.` : "Nobody has a day to show.";
  const listener: TimelineListener = { seek: (minute) => playback.seek(minute), choose: (id) => session.choose(id) };
  return html`${keyed(
    session,
    html`<town-clock-timeline class="greyed-when-stale" .replay=${replay} .rows=${rows} .minute=${playback.minute} .npcId=${npcId}
      .highlight=${panels.highlight} .editor=${trackEditor(session, replay)} .listener=${listener}></town-clock-timeline>`,
  )}
    ${rows.length === 0 ? html`<p class="hint no-lanes" role="status">${emptyText}</p>` : nothing}
    <div class="footer">
      ${guard([replay, analysis.occupancy], () => (analysis.occupancy ? placeLegend() : npcLegend(replay)))}
      <span class="button-group">
        ${iconButton(ZoomOut, "Zoom out", () => timelineElement()?.zoom(2), { key: "S" })}
        ${iconButton(ZoomIn, "Zoom in", () => timelineElement()?.zoom(0.5), { key: "W" })}
        ${iconButton(Maximize2, "Show the whole run", () => timelineElement()?.fit(), { key: "F" })}
      </span>
    </div>`;
}

export function dayPanel(session: Session): TemplateResult {
  const { replay, playback, npcId } = session;
  return html`<section class="panel timeline-panel" aria-label="Timeline">
    <div class="toolbar">
      ${replay && playbackControls({ replay, playback, npcId })} ${scenarioTools(session, replay)} ${replay && laneTools(session)}
    </div>
    ${statusBanner(session)}
    ${
      session.isBusy
        ? html`<div class="busy-indicator"><progress aria-label="Working out the day"></progress>Working out the day…
            <button type="button" @click=${() => engine.cancel()}>Cancel</button></div>`
        : nothing
    }
    ${replay && day(session, replay)}
  </section>`;
}
