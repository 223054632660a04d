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
import { keepBlockFocus } from "./block-focus.js";
import { showsBlocks } from "./edit-toggle.js";
import { blockKey, fillGap, type LaneView, pressBlock, pressGap, selectBlock } from "./gestures.js";
import { find, gapsOf, type Lane, type Occurrence, timesText, variantOf } from "./lane.js";
import { listSource, whyLocked } from "./locks.js";
import { blockName, placeText } from "./wording.js";

/** In pixels. With less for a day, blocks are too small to take hold of, and too many to draw. */
const MIN_DAY_WIDTH = 90;
const MIN_LABEL_WIDTH = 26;
const MIN_HINT_WIDTH = 170;
const MAX_LEVEL = 2;

/** For each block, how many it lies over, and its place from the bottom up. Those beneath stay in reach. */
function stacked(lane: Lane, shown: readonly Occurrence[]): Map<Occurrence, { level: number; order: number }> {
  const isOverlay = ({ block }: Occurrence): number => Number(variantOf(lane, block.variantId)?.mode === "Overlay");
  const stack = new Map<Occurrence, { level: number; order: number }>();
  for (const own of shown.toSorted((a, b) => isOverlay(a) - isOverlay(b) || a.block.priority - b.block.priority)) {
    let level = 0;
    for (const [other, beneath] of stack) if (overlaps(own, other)) level = Math.max(level, beneath.level + 1);
    stack.set(own, { level: Math.min(level, MAX_LEVEL), order: stack.size });
  }
  return stack;
}

function tooltipOf({ block }: Occurrence, label: string, lock: string | undefined): string {
  const lines = [
    label,
    block.variantId !== null && `From the variant “${block.variantId}”`,
    block.routineId !== null && `From the routine “${block.routineId}”`,
    lock,
  ];
  return lines.filter(Boolean).join("\n");
}

function blockButton(view: LaneView, own: Occurrence, stacking: string, isSelected: boolean): TemplateResult {
  const { editor, lane, scale } = view;
  const { block } = own;
  const place = placeText(lane, block);
  const label = `${blockName(block)}${place && ` ${block.absent ? "by" : "at"} ${place}`}, ${timesText(lane, own)}`;
  const lock = whyLocked(editor.session, block);
  // An edge that is out of view is no handle.
  const [hasStart, hasEnd] = [own.start >= Math.floor(scale.start), own.end <= Math.ceil(scale.end)];
  const grip = (edge: string, isShown: boolean): unknown =>
    isShown && !lock ? html`<i data-grip=${edge}></i>` : nothing;
  const classes = Object.entries({ locked: lock, absent: block.absent, "cut-start": !hasStart, "cut-end": !hasEnd });
  const text = html`${lock ? icon(Lock) : nothing}<span>${blockName(block)} <small>${place}</small></span>`;
  return html`<button type="button" class="block tinted ${classes.flatMap(([name, holds]) => (holds ? name : [])).join(" ")}"
    .style=${scale.styleOf(own) + lane.replay.tint(block.activity) + stacking} data-end=${own.end}
    tabindex=${lane.npcId === editor.session.npcId ? 0 : -1} aria-label=${label} aria-current=${isSelected}
    title=${tooltipOf(own, label, lock)} @pointerdown=${(press: PointerEvent) => pressBlock(view, own, press)}
    @focus=${() => isSelected || selectBlock(view, own)} @keydown=${(event: KeyboardEvent) => blockKey(view, own, event)}
  >${scale.widthOf(own) >= MIN_LABEL_WIDTH ? text : nothing}${grip("start", hasStart)}${grip("end", hasEnd)}</button>`;
}

function gapButton(view: LaneView, gap: FollowedList): TemplateResult {
  const { editor, lane, scale } = view;
  const lock = whyLocked(editor.session, listSource(lane, gap.variantId));
  const hasHint = !lock && scale.widthOf(gap) >= MIN_HINT_WIDTH;
  // `pressGap` handles the pointer's clicks. A click with `detail` 0 comes from the keyboard.
  return html`<button type="button" class="gap ${lock ? "locked" : ""}" .style=${scale.styleOf(gap)} data-end=${gap.end}
    tabindex=${lane.npcId === editor.session.npcId ? 0 : -1} aria-label="Add a block in the gap ${timesText(lane, gap)}"
    title=${lock ?? "Drag to draw a block"} @pointerdown=${(press: PointerEvent) => pressGap(view, gap, press)}
    @focus=${() => editor.selected && editor.select(null)} @click=${({ detail }: MouseEvent) => detail === 0 && fillGap(view, gap)}
    @dblclick=${() => fillGap(view, gap)}
  >${hasHint ? html`<span>Drag to draw a block</span>` : nothing}</button>`;
}

/** The times of what is being dragged, above it. */
function readout({ lane, scale }: LaneView, range: MinuteRange, classes: string): TemplateResult {
  const side = range.start > (scale.start + scale.end) / 2 ? "late" : "";
  return html`<div class="${classes} ${side}" .style=${scale.styleOf(range)}><span>${timesText(lane, range)}</span></div>`;
}

function layer(view: LaneView, selected: Occurrence | undefined): TemplateResult {
  const { editor, lane, scale } = view;
  const shown = lane.occurrences.filter((own) => overlaps(own, scale));
  const stack = stacked(lane, shown);
  const items = [...shown, ...gapsOf(lane, scale)].sort((a, b) => a.start - b.start);
  const keyOf = (item: Occurrence | FollowedList): string =>
    "block" in item ? JSON.stringify([item.block.variantId, item.block.blockId, item.day]) : `${item.start}`;
  const draw = (item: Occurrence | FollowedList): TemplateResult => {
    if (!("block" in item)) return gapButton(view, item);
    const { level = 0, order = 0 } = stack.get(item) ?? {};
    return blockButton(view, item, `--level:${level};z-index:${order}`, item === selected);
  };
  const isDragged = editor.gesture?.npcId === lane.npcId && editor.gesture.shift;
  return html`<div class="blocks" role="group" aria-label="Blocks of ${lane.replay.npcName(lane.npcId)}">
      ${repeat(items, keyOf, draw)}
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
