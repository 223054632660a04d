// Makes the weather, event and story tracks editable, by pointer and by keyboard. A drag only moves a preview; the scenario
// changes when the pointer is released.
import { html, nothing, type TemplateResult } from "lit";
import type { MinuteRange } from "../../../wasm/api/index.js";
import { followDrag } from "../../views/drag.js";
import type { Replay } from "../../views/replay.js";
import { clamp, rangeText } from "../../views/time.js";
import type { Scale } from "../../views/timeline/scale.js";
import { chipContent, chipTitle, stackedChips, type TrackEditor } from "../../views/timeline/tracks.js";
import { deleteSpan, focusForm } from "../panels/span-form.js";
import { memo } from "../state/memo.js";
import { setState } from "../state/redraw.js";
import type { SpanRef } from "../state/scenario-edits.js";
import type { Session } from "../state/session.js";
import { editSpans, moving, shownSpans } from "../state/span-queue.js";
import type { Spans, Track } from "../state/spans.js";
import { addEvent, addStoryChange, addWeather, hasStory } from "./add-menu.js";
import { keepFocus } from "./bar-focus.js";
import { type Bar, eventBars, nameOf, storyBars, weatherBars } from "./bars.js";

type DragHandle = "start" | "end" | "whole";

/** The preview of where a dragged span would land. */
interface Ghost extends MinuteRange {
  track: Track;
}

/** In minutes. */
const SNAP = 5;
/** Within this many pixels of an edge, a drag moves that edge alone. */
const EDGE = 6;
const HINTS = {
  weather: "Drag here to add rain",
  event: "Drag here to add a fight",
  story: "Drag here to move the story on",
};
const GAP_TITLE = "No spell lies here, and a scenario cannot go back to having no weather. Drag to add rain.";

const barsOf = { weather: memo(weatherBars), event: memo(eventBars), story: memo(storyBars) };
const ADDERS: Record<Track, (session: Session, range: MinuteRange) => void> = {
  weather: (session, range) => addWeather(session, "Rain", range),
  event: (session, range) => addEvent(session, "Combat", range),
  story: (session, { start }) => addStoryChange(session, start),
};
const dragging: { ghost: Ghost | null } = { ghost: null };

function snapped(minutes: number): number {
  return Math.round(minutes / SNAP) * SNAP;
}

function handleAt(x: number, { left, right, width }: DOMRect): DragHandle {
  const edge = Math.min(EDGE, width / 4);
  if (x - left < edge) return "start";
  return right - x < edge ? "end" : "whole";
}

/** A span may reach past the run's end. Its end is then dragged from there, and it may be moved further past it. */
function shifted({ start, end }: MinuteRange, handle: DragHandle, by: number, length: number): MinuteRange {
  const shownEnd = Math.min(end, length);
  if (handle === "start") return { start: clamp(start + by, 0, shownEnd - 1), end };
  if (handle === "end") return { start, end: end > length && by >= 0 ? end : clamp(shownEnd + by, start + 1, length) };
  const shift = clamp(by, -start, end > length || end === start ? length - 1 - start : length - end);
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
      else if (outcome === "dragged" && ghost && (track === "story" || ghost.end > ghost.start))
        drop({ start: ghost.start, end: ghost.end });
    },
  });
}

function barButton(session: Session, replay: Replay, bar: Bar, scale: Scale, style: string): TemplateResult {
  const label = chipTitle(replay, bar);
  const classes = `chip ${bar.track} ${bar.className}`;
  if (!bar.owner) {
    return html`<div class="${classes} gap" role="img" aria-label=${label} title="${label}. ${GAP_TITLE}"
      .style=${style}>${chipContent(bar, scale)}</div>`;
  }
  const { span, whole } = bar.owner;
  const { minutes } = replay.run;
  const shownEnd = Math.min(whole.end, minutes);
  const selected = session.panels.span;
  const hasLength = span.track !== "story";
  // An edge where the span goes on, under other weather or out of view, is no handle.
  const isHandle = {
    start: hasLength && bar.start === whole.start && bar.start >= scale.start,
    end: hasLength && bar.end >= shownEnd && shownEnd <= Math.ceil(scale.end),
    whole: true,
  };
  const shift = (handle: DragHandle, by: number): void =>
    editSpans(
      session,
      moving(span, (old, { run }) => shifted(old, handle, by, run.minutes)),
    );
  const open = (): void => {
    setState(session.panels, { span });
    requestAnimationFrame(focusForm);
  };
  const press = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    event.stopPropagation();
    const pressed = handleAt(event.clientX, event.currentTarget.getBoundingClientRect());
    const handle = isHandle[pressed] ? pressed : "whole";
    const rangeAt = (dx: number): MinuteRange => shifted(whole, handle, snapped(scale.minutesIn(dx)), minutes);
    const drop = (range: MinuteRange): void =>
      editSpans(
        session,
        moving(span, () => range),
      );
    drag(event, span.track, rangeAt, drop, open);
  };
  const key = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const by = { ArrowLeft: -SNAP, ArrowRight: SNAP }[event.key];
    if (by) shift(event.shiftKey && hasLength ? "end" : "whole", by);
    else if (event.key === "Delete" || event.key === "Backspace") deleteSpan(session, span);
    else return;
    event.preventDefault();
  };
  const isPart = bar.start !== whole.start || bar.end !== whole.end;
  // `press` handles pointer clicks. A click with `detail` 0 comes from the keyboard.
  return html`<button type="button" data-span=${nameOf(span)} .style=${style} aria-label=${label}
    class="${classes} ${isHandle.start ? "has-start" : ""} ${isHandle.end ? "has-end" : ""}"
    title=${isPart ? `${label}, part of ${rangeText(replay.run, whole)}` : label}
    aria-expanded=${selected !== null && "id" in selected && nameOf(selected) === nameOf(span)}
    @pointerdown=${press} @keydown=${key} @click=${(event: MouseEvent) => event.detail === 0 && open()}
  >${chipContent(bar, scale)}</button>`;
}

const editorFor = memo(
  (session: Session, replay: Replay, spans: Spans, ghost: Ghost | null, _selected: SpanRef | null): TrackEditor => ({
    draw({ kind, chips }, scale) {
      if (kind === "expectation" || kind === "closure") return undefined;
      if (kind === "story" && chips.length === 0 && !hasStory(replay)) return undefined;
      const bars = barsOf[kind](spans, chips, replay);
      void keepFocus(session, kind, bars);
      const create = (press: PointerEvent & { currentTarget: HTMLElement }): void => {
        const offset = press.clientX - press.currentTarget.getBoundingClientRect().left;
        const minuteAt = (dx: number): number =>
          clamp(snapped(scale.start + scale.minutesIn(offset + dx)), 0, replay.run.minutes);
        const rangeAt = (dx: number): MinuteRange => {
          if (kind !== "story") return { start: minuteAt(Math.min(0, dx)), end: minuteAt(Math.max(0, dx)) };
          const minute = Math.min(minuteAt(dx), replay.run.minutes - 1);
          return { start: minute, end: minute };
        };
        drag(
          press,
          kind,
          rangeAt,
          (range) => ADDERS[kind](session, range),
          () => session.playback.seek(minuteAt(0)),
        );
      };
      return html`<div class="editable" @pointerdown=${create}>
        ${chips.length === 0 ? html`<span class="hint">${HINTS[kind]}</span>` : nothing}
        ${stackedChips(bars, scale, (bar, style) => barButton(session, replay, bar, scale, style))}
        ${ghost?.track === kind ? html`<div class="ghost" .style=${scale.styleOf(ghost)}><span>${rangeText(replay.run, ghost)}</span></div>` : nothing}
      </div>`;
    },
  }),
);

/** The timeline redraws its tracks when it gets a new editor, so one is made only when they would look different. */
export function trackEditor(session: Session, replay: Replay): TrackEditor {
  return editorFor(session, replay, shownSpans(session, replay), dragging.ghost, session.panels.span);
}
