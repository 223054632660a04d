// Draws each NPC's authored blocks over its lane while editing is on, with the gaps between them.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { Lock } from "lucide";
import type { FollowedList, MinuteRange } from "../../../../wasm/api/index.js";
import { icon } from "../../../views/icons.js";
import { DAY, overlaps } from "../../../views/time.js";
import type { LaneEditor } from "../../../views/timeline/rows.js";
import type { Scale } from "../../../views/timeline/scale.js";
import type { Session } from "../../state/session.js";
import { whyNotEditable } from "../../state/town-edits.js";
import { type BlockEditor, blockEditorOf } from "./block-editor.js";
import { keepBlockFocus, moveBetweenLanes } from "./block-focus.js";
import { showsBlocks } from "./edit-toggle.js";
import { blockKey, fillGap, type LaneView, pressBlock, pressGap, selectBlock } from "./gestures.js";
import { find, gapsOf, type Occurrence, timesText } from "./lane.js";
import { listSource, whyLocked } from "./locks.js";
import { type Stacking, stacked } from "./stacking.js";
import { blockName, placeText } from "./wording.js";

/** In pixels. With less for a day, blocks are too small to take hold of, and too many to draw. */
const MIN_DAY_WIDTH = 90;
const MIN_LABEL_WIDTH = 26;
const MIN_PLACE_WIDTH = 90;
const MIN_HINT_WIDTH = 170;
const GAP_HINT = "Drag to draw a block";

function tooltipOf({ block }: Occurrence, label: string, lock: string | undefined): string {
  const lines = [
    label,
    block.variantId !== null && `From the variant “${block.variantId}”`,
    block.routineId !== null && `From the routine “${block.routineId}”`,
    lock,
  ];
  return lines.filter(Boolean).join("\n");
}

function blockButton(view: LaneView, own: Occurrence, stacking: Stacking, isSelected: boolean): TemplateResult {
  const { editor, lane, scale } = view;
  const { block } = own;
  const places = placeText(lane, block);
  const place = places && ` ${block.absent ? "by" : "at"} ${places}`;
  const label = `${blockName(block)}${place}, ${timesText(lane, own)}`;
  const lock = whyLocked(editor.session, block);
  // An edge that is out of view is no handle.
  const [hasStart, hasEnd] = [own.start >= Math.floor(scale.start), own.end <= Math.ceil(scale.end)];
  const grip = (edge: string, isShown: boolean): unknown =>
    isShown && !lock ? html`<i data-grip=${edge}></i>` : nothing;
  const classes = Object.entries({ locked: lock, absent: block.absent, "cut-start": !hasStart, "cut-end": !hasEnd });
  const { level, order, clear } = stacking;
  const room = scale.widthOf(clear);
  const indent = Math.max(0, scale.widthOf({ start: own.start, end: clear.start }));
  const layering = `--level:${level};z-index:${order};padding-left:${room >= MIN_LABEL_WIDTH ? indent : 0}px`;
  const placeLabel = room >= MIN_PLACE_WIDTH ? html`<small>${place}</small>` : nothing;
  const text = html`${lock ? icon(Lock) : nothing}<span>${blockName(block)}</span>${placeLabel}`;
  return html`<button type="button" class="block tinted ${classes.flatMap(([name, holds]) => (holds ? name : [])).join(" ")}"
    .style=${scale.styleOf(own) + lane.replay.tint(block.activity) + layering} data-start=${Math.max(own.start, scale.start)} data-end=${Math.min(own.end, scale.end)}
    tabindex=${lane.npcId === editor.session.npcId ? 0 : -1} aria-label=${label} aria-current=${isSelected}
    title=${tooltipOf(own, label, lock)} @pointerdown=${(press: PointerEvent) => pressBlock(view, own, press)}
    @focus=${() => isSelected || selectBlock(view, own)} @keydown=${(event: KeyboardEvent) => blockKey(view, own, event)}
  >${room >= MIN_LABEL_WIDTH ? text : nothing}${grip("start", hasStart)}${grip("end", hasEnd)}</button>`;
}

function gapButton(view: LaneView, gap: FollowedList): TemplateResult {
  const { editor, lane, scale } = view;
  const lock = whyLocked(editor.session, listSource(lane, gap.variantId));
  const choose = (): void => {
    editor.selected = null;
    editor.session.choose(lane.npcId);
  };
  const hasHint = !lock && scale.widthOf(gap) >= MIN_HINT_WIDTH;
  // `pressGap` handles the pointer's clicks. A click with `detail` 0 comes from the keyboard.
  return html`<button type="button" class="gap ${lock ? "locked" : ""}" .style=${scale.styleOf(gap)} data-start=${gap.start} data-end=${gap.end}
    tabindex=${lane.npcId === editor.session.npcId ? 0 : -1} aria-label="Gap ${timesText(lane, gap)}${lock ? "" : `. ${GAP_HINT}, or press Enter`}"
    title=${lock ?? GAP_HINT} @pointerdown=${(press: PointerEvent) => pressGap(view, gap, press)}
    @focus=${choose} @click=${({ detail }: MouseEvent) => detail === 0 && fillGap(view, gap)}
    @dblclick=${() => fillGap(view, gap)}
  >${hasHint ? html`<span>${GAP_HINT}</span>` : nothing}</button>`;
}

function daysAway({ lane, scale }: LaneView): TemplateResult[] {
  const starts = [0, ...lane.lists.map(({ end }) => end)];
  return starts
    .map((start, index) => ({ start, end: lane.lists[index]?.start ?? lane.replay.run.minutes }))
    .filter((range) => range.start < range.end && overlaps(range, scale))
    .map((range) => html`<span class="hint" .style=${scale.styleOf(range)}>Away all day</span>`);
}

/** The times of what is being dragged, above it. */
function readout({ lane, scale }: LaneView, range: MinuteRange, classes: string): TemplateResult {
  const side = range.start > (scale.start + scale.end) / 2 ? "late" : "";
  return html`<div class="${classes} ${side}" .style=${scale.styleOf(range)}><span>${timesText(lane, range)}</span></div>`;
}

function layer(view: LaneView, selected: Occurrence | undefined): TemplateResult {
  const { editor, lane, scale } = view;
  const inTown = lane.lists.filter((list) => overlaps(list, scale));
  const shown = lane.occurrences.filter((own) => overlaps(own, scale) && inTown.some((list) => overlaps(own, list)));
  const stack = stacked(lane, shown, scale);
  const items = [...shown, ...gapsOf(lane, scale)].sort((a, b) => a.start - b.start);
  const keyOf = (item: Occurrence | FollowedList): string =>
    "block" in item ? `${lane.npc.blocks.indexOf(item.block)} ${item.day}` : `${item.start}`;
  const draw = (item: Occurrence | FollowedList): TemplateResult =>
    "block" in item ? blockButton(view, item, stack.get(item) as Stacking, item === selected) : gapButton(view, item);
  const isDragged = editor.gesture?.npcId === lane.npcId && editor.gesture.shift;
  return html`<div class="blocks" role="group" aria-label="Blocks of ${lane.replay.npcName(lane.npcId)}"
      @keydown=${moveBetweenLanes}>
      ${repeat(items, keyOf, draw)} ${daysAway(view)}
    </div>
    ${editor.pendingFor(lane.npcId).map(({ drawn }) => (drawn ? readout(view, drawn, "ghost") : nothing))}
    ${isDragged && selected ? readout(view, selected, "ghost readout") : nothing}`;
}

function drawLane(editor: BlockEditor, npcId: string, scale: Scale): unknown {
  const { selected, session } = editor;
  const lane = editor.lane(npcId);
  const isChosen = npcId === session.npcId;
  if (scale.minutesIn(MIN_DAY_WIDTH) > DAY)
    return isChosen ? html`<span class="hint zoom-hint">Zoom in to change blocks</span>` : nothing;
  if (!lane) return html`<div class="blocks"></div>`;
  const own = isChosen && selected?.npcId === npcId ? find(lane, selected) : undefined;
  const pending = editor.pendingFor(npcId).at(-1);
  return guard([lane, scale, own, isChosen, pending, whyNotEditable(session)], () =>
    layer({ editor, lane, scale }, own),
  );
}

export function laneEditor(session: Session): LaneEditor | undefined {
  if (!showsBlocks(session)) return;
  const editor = blockEditorOf(session);
  void keepBlockFocus(editor);
  return {
    isDragging: editor.gesture !== null,
    draw: ({ editableNpcId }, scale) =>
      editableNpcId === undefined ? nothing : drawLane(editor, editableNpcId, scale),
  };
}
