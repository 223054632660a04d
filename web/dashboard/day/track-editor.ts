// Makes the weather and event tracks editable, by pointer and by keyboard. A drag only moves a preview; the scenario
// changes when the pointer is released.
import { html, nothing, type TemplateResult } from "lit";
import type { MinuteRange } from "../../../wasm/api/index.js";
import { followDrag } from "../../views/drag.js";
import type { Replay } from "../../views/replay.js";
import { clamp, rangeText } from "../../views/time.js";
import type { Scale } from "../../views/timeline/scale.js";
import { type Chip, chipContent, chipTitle, stackedChips, type TrackEditor } from "../../views/timeline/tracks.js";
import { deleteSpan, editSpan } from "../panels/span-form.js";
import { memo } from "../state/memo.js";
import { setState } from "../state/redraw.js";
import type { SpanRef } from "../state/scenario-edits.js";
import type { Session } from "../state/session.js";
import { addEvent, addWeather } from "./add-menu.js";

type DragHandle = "start" | "end" | "whole";

/** The preview of where a dragged span would land. */
interface Ghost extends MinuteRange {
  track: SpanRef["track"];
}

/** In minutes. */
const SNAP = 5;
/** Within this many pixels of an edge, a drag moves that edge alone. */
const EDGE = 6;
const HINTS = { weather: "Drag here to add rain", event: "Drag here to add a fight" };

const dragging: { ghost: Ghost | null } = { ghost: null };

function snapped(minutes: number): number {
  return Math.round(minutes / SNAP) * SNAP;
}

function handleAt(x: number, { left, right, width }: DOMRect): DragHandle {
  const edge = Math.min(EDGE, width / 4);
  if (x - left < edge) return "start";
  return right - x < edge ? "end" : "whole";
}

function shifted({ start, end }: MinuteRange, handle: DragHandle, by: number, length: number): MinuteRange {
  if (handle === "start") return { start: clamp(start + by, 0, end - 1), end };
  if (handle === "end") return { start, end: clamp(end + by, start + 1, Math.max(length, end)) };
  const shift = clamp(by, -start, Math.max(0, length - end));
  return { start: start + shift, end: end + shift };
}

/** Previews `rangeAt(dx)` during a drag and calls `drop` at its end. A press without movement calls `click`. */
function drag(
  press: PointerEvent,
  track: Ghost["track"],
  rangeAt: (dx: number) => MinuteRange,
  drop: (range: MinuteRange) => void,
  click: () => void,
): void {
  followDrag(press, {
    move: (dx) => setState(dragging, { ghost: { ...rangeAt(dx), track } }),
    end(outcome) {
      const { ghost } = dragging;
      setState(dragging, { ghost: null });
      if (outcome === "clicked") click();
      else if (outcome === "dragged" && ghost && ghost.end > ghost.start) drop({ start: ghost.start, end: ghost.end });
    },
  });
}

function chipButton(session: Session, replay: Replay, chip: Chip, scale: Scale, style: string): TemplateResult {
  const ref = { track: chip.track, index: chip.index } as SpanRef;
  const { minutes } = replay.run;
  const { span } = session.panels;
  const open = (): void => {
    setState(session.panels, { span: ref });
    requestAnimationFrame(() => document.getElementById("span-title")?.focus());
  };
  const press = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    event.stopPropagation();
    const handle = handleAt(event.clientX, event.currentTarget.getBoundingClientRect());
    const rangeAt = (dx: number): MinuteRange => shifted(chip, handle, snapped(scale.minutesIn(dx)), minutes);
    drag(event, ref.track, rangeAt, (range) => editSpan(session, ref, () => range), open);
  };
  const key = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -SNAP, ArrowRight: SNAP }[event.key];
    if (by) editSpan(session, ref, (range) => shifted(range, event.shiftKey ? "end" : "whole", by, minutes));
    else if (event.key === "Delete" || event.key === "Backspace") deleteSpan(session, ref);
    else return;
    event.preventDefault();
  };
  const title = chipTitle(replay, chip);
  // `press` handles pointer clicks. A click with `detail` 0 comes from the keyboard.
  return html`<button type="button" class="chip ${chip.track} ${chip.className}" aria-label=${title} title=${title} .style=${style}
    aria-expanded=${span?.track === ref.track && span.index === ref.index}
    @pointerdown=${press} @keydown=${key} @click=${(event: MouseEvent) => event.detail === 0 && open()}
  >${chipContent(chip, scale)}</button>`;
}

const editorFor = memo(
  (session: Session, replay: Replay, ghost: Ghost | null, _selected: SpanRef | null): TrackEditor => ({
    draw({ kind, chips }, scale) {
      if (kind === "expectation") return undefined;
      const create = (press: PointerEvent & { currentTarget: HTMLElement }): void => {
        const offset = press.clientX - press.currentTarget.getBoundingClientRect().left;
        const minuteAt = (dx: number): number =>
          clamp(snapped(scale.start + scale.minutesIn(offset + dx)), 0, replay.run.minutes);
        drag(
          press,
          kind,
          (dx) => ({ start: minuteAt(Math.min(0, dx)), end: minuteAt(Math.max(0, dx)) }),
          (range) => (kind === "weather" ? addWeather(session, "Rain", range) : addEvent(session, "Combat", range)),
          () => session.playback.seek(minuteAt(0)),
        );
      };
      return html`<div class="editable" @pointerdown=${create}>
        ${chips.length === 0 ? html`<span class="hint">${HINTS[kind]}</span>` : nothing}
        ${stackedChips(chips, scale, (chip, style) => chipButton(session, replay, chip, scale, style))}
        ${ghost?.track === kind ? html`<div class="ghost" .style=${scale.styleOf(ghost)}><span>${rangeText(replay.run, ghost)}</span></div>` : nothing}
      </div>`;
    },
  }),
);

/** The timeline redraws its tracks when it gets a new editor, so one is made only when they would look different. */
export function trackEditor(session: Session, replay: Replay): TrackEditor {
  return editorFor(session, replay, dragging.ghost, session.panels.span);
}
