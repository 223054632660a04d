// What the pointer and the keys do to the blocks and gaps of a lane.
import type { FollowedList, MinuteRange } from "../../../../wasm/api/index.js";
import { followDrag } from "../../../views/drag.js";
import { clamp, DAY } from "../../../views/time.js";
import type { Scale } from "../../../views/timeline/scale.js";
import { notify } from "../../state/notices.js";
import { showSourceOf } from "../../state/version.js";
import { adding, defaultRange } from "./add-block.js";
import type { BlockEditor, Intent } from "./block-editor.js";
import { focusBlockForm, leaveBlock } from "./block-focus.js";
import { copying, deleting, shifting, splitting } from "./change-block.js";
import { type Bookmark, bookmarkOf, find, type Lane, type Occurrence } from "./lane.js";
import { listSource, type Written, whyLocked } from "./locks.js";
import { type Grip, grippedMinute, type Shift, SNAP, snapped } from "./moves.js";

/** A lane as it is drawn. */
export interface LaneView {
  editor: BlockEditor;
  lane: Lane;
  scale: Scale;
}

/** Says why, and returns true, if what is written there cannot be changed. */
function refuses({ editor: { session }, lane }: Omit<LaneView, "scale">, written: Written) {
  const reason = whyLocked(session, written);
  const run = (): void => showSourceOf(session, lane.played, written.source);
  if (reason) notify(reason, { topic: "edit", action: { label: "Show its source", run } });
  return reason !== undefined;
}

/** Keeps the bookmark of a block that is selected already, since intents that are waiting will update that one. */
export function selectBlock({ editor, lane }: LaneView, own: Occurrence): Bookmark {
  const { selected } = editor;
  const known = selected?.npcId === lane.npcId && find(lane, selected) === own;
  const at = known ? selected : bookmarkOf(lane, own);
  editor.select(at);
  return at;
}

/** Gives the minute under the pointer, `dx` pixels from the press. */
function minuteUnder({ scale }: LaneView, press: MouseEvent): (dx?: number) => number {
  const { left } = ((press.target as Element).closest(".lane") as Element).getBoundingClientRect();
  return (dx = 0) => scale.start + scale.minutesIn(press.clientX + dx - left);
}

/** Follows a drag, and makes a new gesture only when its `key` changes. A click moves the playhead. */
function followGesture(
  { editor, lane }: LaneView,
  press: PointerEvent,
  pressedMinute: number,
  gestureAt: (dx: number, event: PointerEvent) => { key: string; make(): Intent } | undefined,
  click: () => void,
): void {
  press.stopPropagation();
  // Safari does not focus a button that is clicked, and the keys should work next.
  if (press.pointerType === "mouse") (press.currentTarget as HTMLElement).focus({ preventScroll: true });
  let lastKey: string | undefined;
  followDrag(press, {
    move(dx, _, event) {
      const gesture = gestureAt(dx, event);
      if (gesture && gesture.key !== lastKey) editor.drag(gesture.make());
      lastKey = gesture?.key;
    },
    end(outcome) {
      editor.endDrag(outcome === "dragged");
      if (outcome !== "clicked") return;
      editor.session.playback.seek(snapped(lane, pressedMinute));
      click();
    },
  });
}

/** Stops the block short of leaving the range, in which it can still be seen and taken hold of. */
function keptIn({ start, end }: MinuteRange, own: Occurrence, grip: Grip, minute: number): number {
  const behind = grip === "whole" ? own.end - own.start : 0;
  return clamp(minute, grip === "start" ? -Infinity : start + SNAP - behind, grip === "end" ? Infinity : end - SNAP);
}

export function pressBlock(view: LaneView, own: Occurrence, press: PointerEvent): void {
  const { editor, lane, scale } = view;
  if (editor.gesture) return;
  const grip = ((press.target as HTMLElement).dataset.grip ?? "whole") as Grip;
  const from = grippedMinute(own, grip);
  let at: Bookmark | null | undefined;
  const gestureAt = (dx: number, { altKey }: PointerEvent) => {
    if (at === undefined) {
      const selected = selectBlock(view, own);
      at = refuses(view, own.block) ? null : selected;
    }
    const held = at;
    if (!held) return;
    const by = scale.minutesIn(dx);
    // A block that is off the grid can still be put back where it was.
    const minute = Math.abs(by) < SNAP / 2 ? from : snapped(lane, keptIn(scale, own, grip, from + by));
    const isAlone = altKey || !editor.movesNeighbours;
    return { key: `${minute} ${isAlone}`, make: () => shifting(held, { grip, to: () => minute, isAlone }) };
  };
  followGesture(view, press, minuteUnder(view, press)(), gestureAt, () => selectBlock(view, own));
}

export function pressGap(view: LaneView, gap: FollowedList, press: PointerEvent): void {
  const { editor, lane } = view;
  if (editor.gesture) return;
  const minuteAt = minuteUnder(view, press);
  const inGap = (dx: number): number => clamp(snapped(lane, minuteAt(dx)), gap.start, gap.end);
  const choose = (): void => {
    editor.select(null);
    editor.session.choose(lane.npcId);
  };
  let isRefused: boolean | undefined;
  const gestureAt = (dx: number) => {
    if (isRefused === undefined) choose();
    isRefused ??= refuses(view, listSource(lane, gap.variantId));
    if (isRefused) return;
    const [from, to] = [inGap(0), clamp(inGap(dx), inGap(0) - DAY, inGap(0) + DAY)];
    const range = { ...gap, start: Math.min(from, to), end: Math.max(from, to) };
    const nothing: Intent = { npcId: lane.npcId, prepare: async () => undefined };
    return { key: `${to}`, make: () => (from === to ? nothing : adding(editor, lane.npcId, range)) };
  };
  followGesture(view, press, minuteAt(), gestureAt, choose);
}

export function fillGap(view: Omit<LaneView, "scale">, gap: FollowedList): void {
  const { editor, lane } = view;
  const isAdding = editor.pendingFor(lane.npcId).some(({ drawn }) => drawn);
  if (isAdding || refuses(view, listSource(lane, gap.variantId))) return;
  editor.wantsFocus = true;
  editor.do(adding(editor, lane.npcId, defaultRange(lane, gap, editor.session.playback.minute)));
}

function gripOf({ shiftKey, ctrlKey, metaKey }: KeyboardEvent): Grip {
  if (shiftKey) return "end";
  return ctrlKey || metaKey ? "start" : "whole";
}

function nudge({ editor, lane }: LaneView, own: Occurrence, at: Bookmark, event: KeyboardEvent): void {
  const isLater = event.key === "ArrowRight";
  const grip = gripOf(event);
  const isAlone = event.altKey || !editor.movesNeighbours;
  const run = { start: 0, end: lane.replay.run.minutes };
  const step = (from: number): number =>
    keptIn(run, own, grip, isLater ? snapped(lane, from + SNAP, Math.floor) : snapped(lane, from - SNAP, Math.ceil));
  // A key that is held repeats faster than a large town is played, so the repeats that are waiting become one.
  const isLike = ({ at: other, shift }: Intent): boolean =>
    event.repeat && other === at && shift?.grip === grip && shift.isAlone === isAlone;
  const earlier = editor.withdraw(isLike)?.shift;
  const shift: Shift = { grip, isAlone, to: (from) => step(earlier ? earlier.to(from) : from) };
  editor.do(shifting(at, shift));
}

export function blockKey(view: LaneView, own: Occurrence, event: KeyboardEvent): void {
  const { editor, lane } = view;
  // The selection may be a moment ahead of the focus, as after a copy.
  const at = editor.selected?.npcId === lane.npcId ? editor.selected : selectBlock(view, own);
  const isArrow = event.key === "ArrowLeft" || event.key === "ArrowRight";
  if (event.defaultPrevented || editor.gesture || (!isArrow && (event.ctrlKey || event.metaKey || event.altKey)))
    return;
  const changes: Record<string, (() => Intent) | undefined> = {
    x: () => splitting(at, editor.session.playback.minute),
    c: () => copying(at),
    delete: () => deleting(at),
    backspace: () => deleting(at),
  };
  const change = changes[event.key.toLowerCase()];
  if (event.key === "Enter") focusBlockForm();
  else if (event.key === "Escape") leaveBlock(editor, event);
  else if (!isArrow && !change) return;
  else if (!refuses(view, own.block)) {
    if (isArrow) nudge(view, own, at, event);
    else if (change && !event.repeat) editor.do(change());
  }
  event.preventDefault();
}
