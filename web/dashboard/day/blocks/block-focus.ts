// Keeps the keyboard's focus on the selected block while its lane is redrawn, which may replace or remove its button.

import { clamp, covers } from "../../../views/time.js";
import type { Timeline } from "../../../views/timeline/timeline.js";
import type { BlockEditor } from "./block-editor.js";
import { find, isInRun } from "./lane.js";

const SELECTED = ".block[aria-current=true]";

export function focusBlockForm(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".block-form :is(input, .lock-note .link)")?.focus());
}

/** Deselects the block, and goes back to its lane's name, from which the arrows lead to other lanes. */
export function leaveBlock(editor: BlockEditor, event?: Event): void {
  editor.select(null);
  const row = (event?.target as Element | undefined)?.closest(".row") ?? document.querySelector(".row.chosen");
  row?.querySelector<HTMLElement>(".row-label")?.focus({ preventScroll: true });
}

async function drawnTimeline(): Promise<Timeline | null> {
  // The page is drawn first, and hands the timeline what has changed.
  await Promise.resolve();
  const timeline = document.querySelector<Timeline>("town-clock-timeline");
  await timeline?.updateComplete;
  return timeline;
}

/** The row's gap or block at a minute. */
function itemAt(row: Element, minute: number): HTMLElement | undefined {
  const items = [...row.querySelectorAll<HTMLElement>(".blocks > button")];
  return items.find(({ dataset }) => Number(dataset.end) > minute) ?? items.at(-1);
}

/** The up and down arrows go to what the next lane has at the same time. */
export function moveBetweenLanes(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const from = event.target as HTMLElement;
  const rows = [...document.querySelectorAll(".row:has(.blocks > button)")];
  const row = rows[rows.findIndex((other) => other.contains(from)) + step];
  if (row) itemAt(row, (Number(from.dataset.start) + Number(from.dataset.end)) / 2)?.focus();
}

/** Call it as the page is about to be drawn. */
export async function keepBlockFocus(editor: BlockEditor): Promise<void> {
  const before = document.activeElement;
  const wasOnLane = Boolean(before?.closest(".blocks"));
  const isWanted = editor.wantsFocus && !editor.isBusy;
  if (!wasOnLane && !isWanted) return;
  if (isWanted) editor.wantsFocus = false;
  const timeline = await drawnTimeline();
  const { selected, session } = editor;
  const lane = selected && editor.lane(selected.npcId);
  const own = lane && find(lane, selected);
  // The button of a block that has gone may have been drawn again for another.
  if (selected && !timeline?.querySelector(SELECTED)) timeline?.querySelector<HTMLElement>(".block:focus")?.blur();
  const isLost = document.activeElement === document.body;
  if (lane && own && isLost && isInRun(lane, own) && !timeline?.querySelector(SELECTED)) {
    // The edit took it out of view, and the view follows the playhead.
    if (!covers(own, session.playback.minute)) session.playback.seek(clamp(own.start, 0, own.end));
    await drawnTimeline();
  }
  const block = timeline?.querySelector<HTMLElement>(SELECTED);
  const row = timeline?.querySelector(".row.chosen");
  if (block && (isLost || isWanted || document.activeElement?.closest(".blocks"))) block.focus({ preventScroll: true });
  else if (row && (isLost || isWanted)) {
    const minute = selected?.start ?? Number((before as HTMLElement).dataset.end) - 1;
    (itemAt(row, minute) ?? row.querySelector<HTMLElement>(".row-label"))?.focus({ preventScroll: true });
  }
}
