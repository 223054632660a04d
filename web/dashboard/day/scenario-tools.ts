// The part of the timeline's toolbar that chooses, edits and keeps the scenario.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { type IconNode, Redo2, Trash2, Undo2 } from "lucide";
import { icon, iconButton } from "../../views/icons.js";
import type { Replay } from "../../views/replay.js";
import { type Option, type OptionGroup, select } from "../panels/controls.js";
import type { Direction } from "../state/history.js";
import { sameJson } from "../state/memo.js";
import { notify } from "../state/notices.js";
import type { Session } from "../state/session.js";
import type { WhatIf } from "../state/work.js";
import { addMenu } from "./add-menu.js";
import { calendar } from "./calendar.js";
import { saveMenu } from "./save-scenario.js";

const PLAIN = "plain";
/** A scenario that is neither the contract's nor a what-if. */
const FOUND = "found";
const LOG = "log";

/** The picker's value for what is on screen: PLAIN, FOUND, LOG, a what-if's id, or the index of a contract's scenario. */
function pickedValue({ scenario, refusal, whatIf, replay, analysis, selection }: Session): string {
  if (selection.selected.playsLog && !refusal) return LOG;
  if (whatIf) return whatIf.id;
  if (scenario === null || refusal) return PLAIN;
  const authored = (replay ?? analysis.parsed)?.description.scenarios ?? [];
  const index = authored.findIndex((own) => own.scenarioId === scenario || sameJson(own, scenario));
  if (index >= 0) return `${index}`;
  return typeof scenario === "string" ? PLAIN : FOUND;
}

function scenarioPicker(session: Session): TemplateResult {
  const { whatIfs, log } = session.work;
  const authored = (session.replay ?? session.analysis.parsed)?.description.scenarios ?? [];
  const picked = pickedValue(session);
  const options: (Option | OptionGroup)[] = [
    [PLAIN, "A plain day"],
    ...authored.map((own, index): Option => [`${index}`, own.name ?? own.scenarioId ?? `Scenario ${index + 1}`]),
  ];
  if (log) options.push([LOG, `Log: ${log.name}`]);
  if (picked === FOUND) options.push([FOUND, session.selection.selected.title ?? "The finding's day"]);
  if (whatIfs.length > 0)
    options.push({ heading: "Your what-ifs", options: whatIfs.map(({ id, name }) => [id, name]) });
  const choose = (value: string): void => {
    const chosen = authored[Number(value)];
    if (value === LOG) session.selection.playLog();
    else if (whatIfs.some(({ id }) => id === value)) session.selection.playWhatIf(value);
    else session.selection.play(chosen?.scenarioId ?? chosen ?? null);
  };
  return select("Scenario", options, picked, choose, "scenario");
}

/** Its name stays the same, and its tooltip, which is also its description, names the step. */
function historyButton(session: Session, direction: Direction, symbol: IconNode, name: string, key: string): unknown {
  const label = session.history.next(direction)?.step.label;
  return html`<button type="button" class="icon-button" aria-label=${name} title="${name}${label ? `: ${label}` : ""} (${key})"
    ?disabled=${label === undefined} @click=${() => session.undoRedo(direction)}>${icon(symbol)}</button>`;
}

function historyButtons(session: Session): unknown {
  if (!session.history.next("undo") && !session.history.next("redo")) return nothing;
  return html`<span class="button-group">
    ${historyButton(session, "undo", Undo2, "Undo", "Ctrl+Z")}
    ${historyButton(session, "redo", Redo2, "Redo", "Ctrl+Shift+Z")}</span>`;
}

function discardButton(session: Session, whatIf: WhatIf): TemplateResult {
  return iconButton(Trash2, "Discard this what-if", () => {
    session.selection.discard(whatIf);
    notify(`Discarded “${whatIf.name}”.`, session.undoOffer("Bring it back"));
  });
}

export function scenarioTools(session: Session, replay: Replay | undefined): unknown {
  const { selection, npcId, work, history } = session;
  const { whatIf, selected } = selection;
  const steps = [history.next("undo")?.step.label, history.next("redo")?.step.label];
  return guard([session, replay, session.analysis.parsed, selected, work.whatIfs, work.log, npcId, ...steps], () => {
    const isUnsaved = session.whatIf !== undefined || [FOUND, LOG].includes(pickedValue(session));
    return html`<div class="group" role="group" aria-label="Scenario">
      ${scenarioPicker(session)}
      ${replay && html`${calendar(session, replay)} ${addMenu(session, replay)}`}
      ${historyButtons(session)} ${replay && isUnsaved ? saveMenu(session) : nothing} ${whatIf && discardButton(session, whatIf)}
    </div>`;
  });
}
