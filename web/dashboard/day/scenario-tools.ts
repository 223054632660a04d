// The part of the timeline's toolbar that chooses, edits and keeps the scenario.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Redo2, Trash2, Undo2 } from "lucide";
import { iconButton } from "../../views/icons.js";
import type { Replay } from "../../views/replay.js";
import { type Option, type OptionGroup, select } from "../panels/controls.js";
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

/** The picker's value for what is on screen: PLAIN, FOUND, a what-if's id, or the index of a contract's scenario. */
function pickedValue({ scenario, refusal, whatIf, replay, analysis }: Session): string {
  if (whatIf) return whatIf.id;
  if (scenario === null || refusal) return PLAIN;
  const authored = (replay ?? analysis.parsed)?.description.scenarios ?? [];
  const index = authored.findIndex((own) => own.scenarioId === scenario || sameJson(own, scenario));
  if (index >= 0) return `${index}`;
  return typeof scenario === "string" ? PLAIN : FOUND;
}

function scenarioPicker(session: Session): TemplateResult {
  const { whatIfs } = session.work;
  const authored = (session.replay ?? session.analysis.parsed)?.description.scenarios ?? [];
  const picked = pickedValue(session);
  const options: (Option | OptionGroup)[] = [
    [PLAIN, "A plain day"],
    ...authored.map((own, index): Option => [`${index}`, own.name ?? own.scenarioId ?? `Scenario ${index + 1}`]),
  ];
  if (picked === FOUND) options.push([FOUND, "The finding's day"]);
  if (whatIfs.length > 0)
    options.push({ heading: "Your what-ifs", options: whatIfs.map(({ id, name }) => [id, name]) });
  const choose = (value: string): void => {
    const chosen = authored[Number(value)];
    if (whatIfs.some(({ id }) => id === value)) session.selection.playWhatIf(value);
    else session.selection.play(chosen?.scenarioId ?? chosen ?? null);
  };
  return select("Scenario", options, picked, choose, "scenario");
}

function historyButtons({ selection }: Session): unknown {
  const { undo, redo } = selection.history;
  if (undo.length + redo.length === 0) return nothing;
  return html`<span class="button-group">
    ${iconButton(Undo2, "Undo", () => selection.undoRedo("undo"), { key: "Ctrl+Z", disabled: undo.length === 0 })}
    ${iconButton(Redo2, "Redo", () => selection.undoRedo("redo"), { key: "Ctrl+Shift+Z", disabled: redo.length === 0 })}</span>`;
}

function discardButton({ selection }: Session, whatIf: WhatIf): TemplateResult {
  return iconButton(Trash2, "Discard this what-if", () => {
    selection.discard(whatIf);
    const step = selection.history.undo.at(-1);
    notify(`Discarded “${whatIf.name}”.`, {
      holds: () => selection.history.undo.at(-1) === step,
      action: { label: "Bring it back", run: () => selection.undoRedo("undo") },
    });
  });
}

export function scenarioTools(session: Session, replay: Replay | undefined): unknown {
  const { selection, npcId, work } = session;
  const { whatIf, selected, history } = selection;
  return guard([session, replay, session.analysis.parsed, selected, work.whatIfs, npcId, history.undo.length], () => {
    const isUnsaved = session.whatIf !== undefined || pickedValue(session) === FOUND;
    return html`<div class="group" role="group" aria-label="Scenario">
      ${scenarioPicker(session)}
      ${replay && html`${calendar(session, replay)} ${addMenu(session, replay)}`}
      ${historyButtons(session)} ${replay && isUnsaved ? saveMenu(session) : nothing} ${whatIf && discardButton(session, whatIf)}
    </div>`;
  });
}
