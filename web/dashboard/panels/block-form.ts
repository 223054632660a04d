// The inspector while editing: the selected block's fields, where it comes from, and whom a change is for.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Copy, type IconNode, Plus, Scissors, Trash2 } from "lucide";
import type { BlockDescription, BlockFields } from "../../../wasm/api/index.js";
import { icon } from "../../views/icons.js";
import { humanize } from "../../views/labels.js";
import { covers } from "../../views/time.js";
import { type BlockEditor, blockEditorOf, type Intent } from "../day/blocks/block-editor.js";
import { leaveBlock } from "../day/blocks/block-focus.js";
import { copying, deleting, returning, setting, splitMinute, splitting } from "../day/blocks/change-block.js";
import { showsBlocks } from "../day/blocks/edit-toggle.js";
import { fillGap } from "../day/blocks/gestures.js";
import {
  type Bookmark,
  find,
  gapsOf,
  type Lane,
  type Occurrence,
  timesText,
  variantOf,
  weekdaysOf,
} from "../day/blocks/lane.js";
import { listSource, whyLocked } from "../day/blocks/locks.js";
import { type Edge, neighboursAt } from "../day/blocks/moves.js";
import { choicesFor, needsAsking, type Reach, reachFor } from "../day/blocks/reach.js";
import { retiming } from "../day/blocks/typed-time.js";
import { blockName, placeText } from "../day/blocks/wording.js";
import { notify } from "../state/notices.js";
import { setState } from "../state/redraw.js";
import type { Session } from "../state/session.js";
import type { Done } from "../state/span-queue.js";
import { blockPlaceField } from "./block-place-field.js";
import { checkedField } from "./checked-field.js";
import { checkbox, LIST, type Option, selectField } from "./controls.js";
import { type SourceLink, sourceLinks } from "./source-links.js";

interface Form {
  editor: BlockEditor;
  lane: Lane;
  own: Occurrence;
  at: Bookmark;
  /** What was chosen and is not yet written. */
  pending: BlockFields;
  /** The block with those. */
  shown: BlockDescription;
}

const SWITCHES = [
  ["arriveBy", "Arrive by the start", "now sets off early, to arrive on time", "now sets off at its start"],
  ["teleport", "Teleport", "now gets there at once", "now walks there"],
  ["ignoreWeather", "Ignore weather", "now ignores the weather", "now heeds the weather"],
] as const;

function set({ editor, at }: Form, fields: BlockFields, news: string, done?: Done): void {
  editor.do({ ...setting(at, fields, news), done });
}

function clockText(lane: Lane, minute: number): string {
  return timesText(lane, { start: minute, end: minute });
}

function timeField({ editor, lane, own, at }: Form, edge: Edge, label: string): TemplateResult {
  return checkedField(label, clockText(lane, own[edge]), (text, done) =>
    editor.do({ ...retiming(at, edge, text, !editor.movesNeighbours), done }),
  );
}

function priorityField(form: Form): TemplateResult {
  const apply = (text: string, done: Done): void => {
    const priority = Number(text);
    if (Number.isInteger(priority)) set(form, { priority }, `now has priority ${priority}`, done);
    else done("This must be a whole number.");
  };
  return checkedField("Priority", form.own.block.priority, apply, { step: 1 });
}

function activityField(form: Form): TemplateResult {
  const options = form.lane.replay.description.activities.map((name): Option => [name, humanize(name)]);
  return selectField("Activity", options, form.shown.activity, (activity) =>
    set(form, { activity }, `is now ${humanize(activity)}`),
  );
}

function placeField(form: Form): TemplateResult {
  const { editor, lane, own, pending } = form;
  return blockPlaceField(lane, own, {
    isForEveryone: reachFor(lane, own, editor.answerFor(lane, own)) === "everyone",
    pending: pending.locationId,
    choose: (locationId, name) => set(form, { locationId }, `is now at ${name}`),
  });
}

function daysField(form: Form): TemplateResult {
  const weekdays = weekdaysOf(form.lane);
  const chosen = form.shown.days ?? weekdays;
  const toggle = (weekday: string): void => {
    const days = weekdays.filter((other) => chosen.includes(other) !== (other === weekday));
    if (days.length === 0) notify("A block needs at least one day. Delete it instead.", { topic: "edit" });
    else if (days.length === weekdays.length) set(form, { days: null }, "is now on every day");
    else set(form, { days }, `is now on ${LIST.format(days)}`);
  };
  return html`<div class="segmented weekdays wide" role="group" aria-label="Days">
    ${weekdays.map(
      (weekday) =>
        html`<button type="button" aria-pressed=${chosen.includes(weekday)} @click=${() => toggle(weekday)}>${weekday}</button>`,
    )}
  </div>`;
}

function switches(form: Form): TemplateResult {
  const { editor, lane, own, shown } = form;
  const sendAway = (isAway: boolean): void =>
    editor.do(isAway ? setting(form.at, { absent: true }, "is now out of town") : returning(form.at));
  const hasNeighbours = neighboursAt(lane, own, "start").length + neighboursAt(lane, own, "end").length > 0;
  const neighbours = (movesNeighbours: boolean): void => setState(editor, { movesNeighbours });
  return html`<div class="switches wide">
    ${SWITCHES.map(([key, label, on, off]) => checkbox(label, shown[key], (isOn) => set(form, { [key]: isOn }, isOn ? on : off)))}
    ${checkbox("Away", shown.absent, sendAway)}
    ${hasNeighbours || !editor.movesNeighbours ? checkbox("Move neighbours too", editor.movesNeighbours, neighbours) : nothing}
  </div>`;
}

function reachField({ editor, lane, own }: Form): unknown {
  const neighbours = [...neighboursAt(lane, own, "start"), ...neighboursAt(lane, own, "end")];
  const choices = choicesFor(lane, own, neighbours);
  if (choices.length < 2) return nothing;
  const answer = editor.answerFor(lane, own);
  const isOpen = !answer && needsAsking(own, choices);
  const options = choices.map(({ reach, label }): Option => [reach, label]);
  const value = choices.find(({ reach }) => reach === answer)?.reach ?? reachFor(lane, own, answer);
  const choose = (reach: string): void => editor.remember(lane, own, reach as Reach);
  return html`<div class="reach wide">
    ${selectField("Changes are for", isOpen ? [["", "Ask me"], ...options] : options, isOpen ? "" : value, choose)}
  </div>`;
}

function origin({ lane, own }: Form, link: SourceLink): TemplateResult {
  const { block } = own;
  const variant = variantOf(lane, block.variantId);
  const routine = lane.replay.description.routines.find(({ routineId }) => routineId === block.routineId);
  const circumstances = [
    variant?.condition,
    variant && variant.chance < 1 && `by a chance of ${variant.chance}`,
    variant?.mode === "Overlay" && "over the rest of the day",
  ].filter(Boolean);
  const isPlayed = lane.occurrences.includes(own);
  return html`<p class="hint">Block ${link(block.blockId, block.source)}${
    variant &&
    html`, from the variant ${link(variant.variantId, variant.source)}${circumstances.length > 0 ? ` (${circumstances.join(", ")})` : ""}`
  }${routine && html`, from the routine ${link(routine.routineId, routine.source)}`}.
    ${block.condition && `Only ${block.condition}.`} ${isPlayed ? nothing : html`<b>It does not play on the days shown.</b>`}</p>`;
}

function actions({ editor, lane, own, at }: Form): TemplateResult {
  const { minute } = editor.session.playback;
  const split = splitMinute(lane, own, minute);
  const button = (symbol: IconNode, label: string, key: string, make: () => Intent): TemplateResult => {
    const act = (): void => {
      editor.wantsFocus = true;
      editor.do(make());
    };
    return html`<button type="button" title="${label} (${key})" @click=${act}>${icon(symbol)}${label}</button>`;
  };
  return html`<div class="block-actions">
    ${split === undefined ? nothing : button(Scissors, `Split at ${clockText(lane, split)}`, "X", () => splitting(at, minute))}
    ${button(Copy, "Copy", "C", () => copying(at))} ${button(Trash2, "Delete", "Del", () => deleting(at))}
  </div>`;
}

function fields(form: Form): TemplateResult {
  return html`<div class="fields thirds">
      ${timeField(form, "start", "Start")} ${timeField(form, "end", "End")} ${priorityField(form)}
      ${activityField(form)} <div class="place">${placeField(form)}</div>
      ${daysField(form)} ${switches(form)} ${reachField(form)}
    </div>
    ${actions(form)}`;
}

function lockNote({ lane, own }: Form, reason: string, link: SourceLink): TemplateResult {
  const place = placeText(lane, own.block);
  return html`<p>${timesText(lane, own)}${place && `, at ${place}`}</p>
    <p class="lock-note">${reason} ${link("Show its source", own.block.source)}</p>`;
}

/** Undefined unless one of this NPC's blocks is selected. */
export function blockForm(session: Session, npcId: string): unknown {
  const editor = blockEditorOf(session);
  const at = editor.selected;
  const lane = showsBlocks(session) && at?.npcId === npcId ? editor.lane(npcId) : undefined;
  const own = lane && at && find(lane, at);
  if (!own) return;
  const waiting = editor.pendingFor(npcId).filter((intent) => intent.at === at);
  const pending: BlockFields = Object.assign({}, ...waiting.map((intent) => intent.fields));
  const form: Form = { editor, lane, own, at, pending, shown: { ...own.block, ...pending } };
  const link = sourceLinks(session, lane.played, "after");
  const lock = whyLocked(session, own.block);
  const backToLane = ({ key }: KeyboardEvent): unknown => key === "Escape" && setState(editor, { wantsFocus: true });
  // Text that was typed for one block must not stay in the fields of another.
  return keyed(
    at,
    html`<div class="block-form" role="form" aria-labelledby="block-title" @keydown=${backToLane}>
      <div class="title-row">
        <div><h2 id="block-title">${lane.replay.npcName(npcId)}: ${blockName(own.block)}</h2>${origin(form, link)}</div>
        <button type="button" @click=${() => leaveBlock(editor)}>Done</button>
      </div>
      ${lock ? lockNote(form, lock, link) : fields(form)}
    </div>`,
  );
}

/** With no block selected, says how to begin, and offers to fill a gap. */
export function editingHint(session: Session, npcId: string): unknown {
  const editor = blockEditorOf(session);
  const lane = showsBlocks(session) ? editor.lane(npcId) : undefined;
  if (!lane) return nothing;
  const { minute } = session.playback;
  const gaps = gapsOf(lane, { start: minute, end: Infinity });
  const gap = gaps.find((other) => covers(other, minute) && !whyLocked(session, listSource(lane, other.variantId)));
  return html`<div class="title-row editing-hint">
    <p class="hint">${gap ? "No block is planned at this time." : "Click a block on a lane to see its fields."}</p>
    ${gap && html`<button type="button" @click=${() => fillGap({ editor, lane }, gap)}>${icon(Plus)}Add a block</button>`}
  </div>`;
}
