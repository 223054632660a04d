// The <town-clock-timeline> element: a ruler, the scenario's tracks, and a scrolling list of rows. Only the visible
// rows are rendered, and moving the playhead redraws no lane.
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { ExpectationSpan, MinuteRange } from "../../../wasm/api/types/simulation.js";
import { followDrag } from "../drag.js";
import { MeasuredElement } from "../measured-element.js";
import type { Replay } from "../replay.js";
import { clamp, clockAt, covers, DAY, momentText, overlaps } from "../time.js";
import { Dock } from "./dock.js";
import { type ExpectationListener, ExpectationTrack } from "./expectation-track.js";
import { type LaneEditor, npcRow, type Row } from "./rows.js";
import { dateLabel, Ruler } from "./ruler.js";
import { Scale } from "./scale.js";
import { readOnlyChip, stackedChips, type Track, type TrackEditor, trackRow, tracksOf } from "./tracks.js";

export interface TimelineListener {
  seek(minute: number): void;
  choose(npcId: string): void;
  /** A broken expectation was clicked. */
  showBreach(span: ExpectationSpan): void;
}

const ROW_HEIGHT = 28;
const EDITABLE_ROW_HEIGHT = 42;
/** Below each of these widths, in pixels, the labels get less room. */
const COMPACT_WIDTH = 900;
const NARROW_WIDTH = 560;
/** Rows drawn beyond each edge, so that scrolling shows no blank. */
const OVERSCAN = 6;
const MIN_VIEW_MINUTES = 30;
/** A longer run opens on one day. */
const MAX_INITIAL_VIEW_MINUTES = 3 * DAY;

export class Timeline extends MeasuredElement {
  static override properties = {
    replay: { attribute: false },
    rows: { attribute: false },
    minute: { attribute: false },
    npcId: { attribute: false },
    highlight: { attribute: false },
    editor: { attribute: false },
    laneEditor: { attribute: false },
    extraRowHeight: { attribute: false },
    listener: { attribute: false },
  };

  declare replay: Replay;
  declare rows: readonly Row[];
  declare minute: number;
  declare npcId: string | null;
  declare highlight: MinuteRange | null | undefined;
  declare editor: TrackEditor | undefined;
  declare laneEditor: LaneEditor | undefined;
  /** Room for what rows draw beneath their lanes, in pixels. */
  declare extraRowHeight: number | undefined;
  declare listener: TimelineListener;

  #scale = new Scale(0, DAY, 1);
  #tracks: Track[] = [];
  #expectations!: ExpectationTrack;
  #showsKept = false;
  readonly #expectationListener: ExpectationListener = {
    scrub: (press) => this.#scrub(press),
    showBreach: (span) => this.listener.showBreach(span),
    toggle: () => {
      this.#showsKept = !this.#showsKept;
      this.requestUpdate();
    },
  };
  #firstRow = 0;
  /** The indexes of the rows that were mostly in view after the last scroll. */
  #rowsInView = { start: 0, end: Infinity };
  #heightRevealedAt = 0;
  #ruler!: Ruler;
  readonly #dock = new Dock(this);
  #holdsTracks = false;
  #gutter = 0;
  #gutterMeasuredAtWidth = 0;

  /** Zooms about a minute, by default the playhead. If that is out of view, it zooms about the middle. */
  zoom(factor: number, about = this.minute): void {
    const { start, length } = this.#scale;
    const pivot = covers(this.#scale, about) ? about : start + length / 2;
    const newLength = Math.max(MIN_VIEW_MINUTES, length * factor);
    this.#show(pivot - ((pivot - start) * newLength) / length, newLength);
  }

  /** Moves the view by a fraction of its width. */
  pan(fraction: number): void {
    this.#show(this.#scale.start + fraction * this.#scale.length);
  }

  fit(): void {
    this.#show(0, this.replay.run.minutes);
  }

  get #labelWidth(): number {
    if (this.width < NARROW_WIDTH) return 96;
    return this.width < COMPACT_WIDTH ? 132 : 232;
  }

  get #rowHeight(): number {
    return (this.laneEditor ? EDITABLE_ROW_HEIGHT : ROW_HEIGHT) + (this.extraRowHeight ?? 0);
  }

  #holdTrackHeights(holds: boolean): void {
    for (const track of this.querySelectorAll<HTMLElement>(".scroll-content > .track"))
      track.style.cssText = holds ? `overflow:hidden;height:${track.offsetHeight}px` : "";
  }

  #part(name: string): HTMLElement {
    return this.querySelector(`.${name}`) as HTMLElement;
  }

  #show(start: number, length = this.#scale.length): void {
    const { minutes } = this.replay.run;
    const shown = Math.min(length, minutes);
    const first = clamp(start, 0, minutes - shown);
    this.#scale = new Scale(first, first + shown, this.#scale.width);
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { minutes } = this.replay.run;
    // Measure the scrollbar and margin only after a resize, because reading `offsetWidth` forces a layout.
    if (this.hasUpdated && this.width !== this.#gutterMeasuredAtWidth) {
      this.#gutterMeasuredAtWidth = this.width;
      this.#gutter = this.width - this.#part("scroll-content").offsetWidth;
      this.#dock.measure(this.#part("dock"), this.#part("chosen-anchor"));
    }
    const width = Math.max(1, this.width - this.#gutter - this.#labelWidth);
    if (width !== this.#scale.width) this.#scale = new Scale(this.#scale.start, this.#scale.end, width);
    const isDragging = this.laneEditor?.isDragging ?? false;
    if (isDragging !== this.#holdsTracks) this.#holdTrackHeights(isDragging);
    this.#holdsTracks = isDragging;
    if (changed.has("replay")) {
      this.#tracks = tracksOf(this.replay);
      this.#expectations = new ExpectationTrack(this.replay);
      this.#ruler = new Ruler(this.replay.run, this);
      if (changed.get("replay")?.run.minutes !== minutes)
        this.#show(0, minutes > MAX_INITIAL_VIEW_MINUTES ? DAY : minutes);
    }
    if ((changed.has("minute") || changed.has("replay")) && !covers(this.#scale, this.minute)) {
      const { length } = this.#scale;
      this.#show(length >= DAY ? this.minute - (this.minute % DAY) : this.minute - length / 4);
    }
  }

  protected override updated(changed: PropertyValues<this>): void {
    // Scrolling would take the lane from under the pointer.
    if (this.#holdsTracks) return;
    const hasOtherHeight =
      changed.has("extraRowHeight") || (changed.has("laneEditor") && !changed.get("laneEditor") !== !this.laneEditor);
    const hasOtherRows = hasOtherHeight || (changed.has("rows") && changed.get("rows")?.[0]?.key !== this.rows[0]?.key);
    const hasNewHighlight = changed.has("highlight") && this.highlight;
    // A resize, or a track that grows, must not push the chosen row out of view. The user's own scrolling may.
    const hasMoved = changed.has("replay") || this.height !== this.#heightRevealedAt;
    this.#heightRevealedAt = this.height;
    if (!hasOtherRows && !changed.has("npcId") && !hasNewHighlight) {
      if (hasMoved && covers(this.#rowsInView, this.#chosenIndex)) this.#reveal(this.#chosenIndex);
      else if (hasMoved) this.#scrolled();
      return;
    }
    // If they do not all fit, the rows that are revealed last stay in view.
    this.#revealAll((row) => row.isWanted ?? false);
    this.#revealAll((row) => this.#isChosen(row));
  }

  get #chosenIndex(): number {
    return this.rows.findIndex((row) => this.#isChosen(row));
  }

  #isChosen(row: Row): boolean {
    return row.isChosen ?? (this.npcId !== null && (row.shows?.(this.npcId, this.minute) ?? false));
  }

  #revealAll(matches: (row: Row) => boolean): void {
    const indexes = this.rows.flatMap((row, index) => (matches(row) ? [index] : []));
    for (const index of indexes.reverse()) this.#reveal(index);
  }

  #reveal(index: number): void {
    const scroller = this.#part("scroller");
    const top = this.#part("rows").offsetTop + index * this.#rowHeight;
    const highest = top - this.#part("pinned").offsetHeight;
    scroller.scrollTop = clamp(
      scroller.scrollTop,
      Math.min(highest, top + this.#rowHeight - scroller.clientHeight),
      highest,
    );
    this.#scrolled();
  }

  #scrolled(): void {
    const { scrollTop, clientHeight } = this.#part("scroller");
    const rowAt = (y: number): number => (scrollTop + y - this.#part("rows").offsetTop) / this.#rowHeight;
    const first = Math.floor(rowAt(0));
    const [start, end] = [Math.round(rowAt(this.#part("pinned").offsetHeight)), Math.round(rowAt(clientHeight))];
    if (first === this.#firstRow && start === this.#rowsInView.start && end === this.#rowsInView.end) return;
    this.#firstRow = first;
    this.#rowsInView = { start, end };
    this.requestUpdate();
  }

  /** Returns a function from a drag's `dx` to the minute under the pointer, clamped to the view. */
  #minuteUnder(event: MouseEvent): (dx?: number) => number {
    const { left, width } = this.#part("ruler").getBoundingClientRect();
    const { start, end, length } = this.#scale;
    return (dx = 0) =>
      clamp(Math.round(start + ((event.clientX + dx - left) / width) * length), Math.ceil(start), Math.ceil(end) - 1);
  }

  #scrub(press: PointerEvent, row?: Row): void {
    if (press.button !== 0) return;
    const minuteAt = this.#minuteUnder(press);
    const pick = (): void => {
      this.listener.seek(minuteAt());
      this.#choose(row, minuteAt());
    };
    // A touch may be the start of a scroll, so it seeks only when the finger lifts.
    const isTouch = press.pointerType === "touch";
    if (!isTouch) pick();
    followDrag(press, {
      move: (dx) => this.listener.seek(minuteAt(dx)),
      end(outcome) {
        if (isTouch && outcome === "clicked") pick();
      },
    });
  }

  #choose(row: Row | undefined, minute = this.minute): void {
    const npcId = row?.npcAt?.(minute);
    if (row?.choose) row.choose();
    else if (npcId !== undefined) this.listener.choose(npcId);
  }

  #wheel(event: WheelEvent): void {
    const sideways = event.shiftKey ? event.deltaX || event.deltaY : event.deltaX;
    if (event.ctrlKey || event.metaKey)
      this.zoom(2 ** clamp(event.deltaY / 100, -0.5, 0.5), this.#minuteUnder(event)());
    else if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY)) this.pan(sideways / this.#scale.width);
    else return;
    event.preventDefault();
  }

  #rulerKey(event: KeyboardEvent): void {
    const { minutes } = this.replay.run;
    const target = { Home: 0, End: minutes - 1, PageUp: this.minute + 60, PageDown: this.minute - 60 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.listener.seek(target);
  }

  async #rowKey(event: KeyboardEvent, from: number): Promise<void> {
    const last = this.rows.length - 1;
    const target = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: last }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = clamp(target, 0, last);
    this.#choose(this.rows[index]);
    await this.#goToRow(index);
  }

  /** Scrolls the page too, if it must. */
  async #goToRow(index: number): Promise<void> {
    this.#reveal(index);
    await this.updateComplete;
    const label = this.querySelector<HTMLElement>(`[data-row="${index}"]`);
    label?.focus({ preventScroll: true });
    label?.scrollIntoView({ block: "nearest" });
  }

  #row(row: Row, index: number, isTabStop: boolean): TemplateResult {
    const isChosen = this.#isChosen(row);
    return html`<div class="row ${row.kind ?? ""} ${isChosen ? "chosen" : ""}"
      .style=${`top:${index * this.#rowHeight}px;height:${this.#rowHeight}px`}>
      <button type="button" class="row-label" data-row=${index} tabindex=${isTabStop ? 0 : -1} title=${row.label}
        aria-current=${isChosen} @click=${() => this.#choose(row)}
        @keydown=${(event: KeyboardEvent) => this.#rowKey(event, index)}
      ><b>${row.label}</b> <small>${row.note?.(this.minute)}</small></button>
      <div class="lane" @pointerdown=${(press: PointerEvent) => this.#scrub(press, row)}>
        ${guard([row, this.#scale], () => row.lane?.(this.#scale))} ${this.laneEditor?.draw(row, this.#scale)}
      </div>
    </div>`;
  }

  #rows(chosenIndex: number): TemplateResult {
    const visibleCount = Math.ceil(this.height / this.#rowHeight);
    const first = Math.max(0, Math.min(this.#firstRow, this.rows.length - visibleCount) - OVERSCAN);
    const shown = this.rows.slice(first, first + visibleCount + 2 * OVERSCAN);
    const tabStop = shown.find((row) => this.#isChosen(row)) ?? shown[0];
    const anchor = chosenIndex < 0 ? "inset-block:0" : `top:${(chosenIndex + 0.5) * this.#rowHeight}px`;
    return html`<div class="rows" role="group" aria-label="Lanes" .style=${`height:${this.rows.length * this.#rowHeight}px`}>
      <i class="chosen-anchor" .style=${anchor}></i>
      ${repeat(
        shown,
        (row) => row.key,
        (row, offset) => this.#row(row, first + offset, row === tabStop),
      )}
    </div>`;
  }

  /** A copy of the chosen lane, for as long as the real one cannot be seen. */
  #dockedLane(index: number, playhead: string): unknown {
    const { replay, npcId } = this;
    const isSeen = this.#dock.isLaneOnScreen && (index < 0 || covers(this.#rowsInView, index));
    if (!this.#dock.isEnabled || isSeen || npcId === null) return nothing;
    const row = this.rows[index] ?? npcRow(replay, npcId);
    return html`<div class="docked-lane" role="group" aria-label="Chosen lane">
      <button type="button" title="Go to this lane" @click=${() => this.#goToRow(Math.max(0, index))}>
        <b>${row.label}</b> <small>${clockAt(replay.run, this.minute)}</small>
      </button>
      <div class="lane" @pointerdown=${(press: PointerEvent) => this.#scrub(press)}>
        ${guard([this.rows[index], replay, npcId, this.#scale], () => row.lane?.(this.#scale))}
        <i class="playhead" .style=${playhead}></i>
      </div>
    </div>`;
  }

  #track(track: Track): unknown {
    const scale = this.#scale;
    const editable = this.editor?.draw(track, scale);
    if (!editable && track.chips.length === 0) return nothing;
    const lane =
      editable ?? stackedChips(track.chips, scale, (chip, style) => readOnlyChip(this.replay, chip, scale, style));
    return trackRow(track.label, track.label, lane, (press) => editable || this.#scrub(press));
  }

  #overview(): unknown {
    const { minutes } = this.replay.run;
    const { start, length } = this.#scale;
    if (length >= minutes) return nothing;
    const drag = (press: PointerEvent): void => {
      const { left, width } = this.#part("overview").getBoundingClientRect();
      const pressed = ((press.clientX - left) / width) * minutes;
      const from = covers(this.#scale, pressed) ? start : pressed - length / 2;
      this.#show(from);
      followDrag(press, { move: (dx) => this.#show(from + (dx / width) * minutes) });
    };
    return html`<div class="overview" title="The part of the run that is in view" @pointerdown=${drag}>
      <i .style=${new Scale(0, minutes, 1).styleOf(this.#scale)}></i>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { run } = this.replay;
    const scale = this.#scale;
    const playhead = covers(scale, this.minute) ? `left:${scale.percent(this.minute)}%` : "display:none";
    const highlight =
      this.highlight && overlaps(this.highlight, scale) ? scale.styleOf(this.highlight) : "display:none";
    const chosenIndex = this.#dock.isEnabled ? this.#chosenIndex : -1;
    const tracks = (isPinned: boolean): unknown =>
      guard([this.#tracks, scale, this.editor], () =>
        this.#tracks.filter((track) => (track.kind !== "closure") === isPinned).map((track) => this.#track(track)),
      );
    return html`<div class="frame ${this.width < COMPACT_WIDTH ? "compact" : ""}"
      .style=${`--label:${this.#labelWidth}px;--lane:${scale.width}px`}>
      <div class="scroller" @scroll=${() => this.#scrolled()} @wheel=${(event: WheelEvent) => this.#wheel(event)}>
        <div class="scroll-content">
          <div class="overlay grid">${guard([run, scale], () => this.#ruler.gridLines(scale))}</div>
          <div class="pinned">
            <div class="track">
              <span class="track-label today">${dateLabel(run, this.minute)}</span>
              <div class="lane ruler" role="slider" tabindex="0" aria-label="Time" aria-valuemin="0"
                aria-valuemax=${run.minutes - 1} aria-valuenow=${this.minute}
                aria-valuetext=${momentText(run, this.minute)}
                @pointerdown=${(press: PointerEvent) => this.#scrub(press)}
                @keydown=${(event: KeyboardEvent) => this.#rulerKey(event)}>
                ${this.#ruler.labels(scale, this.minute)}
                <span class="playhead-label" .style=${`--at:${scale.percent(this.minute)}%`}
                  ?hidden=${!covers(scale, this.minute)}>${clockAt(run, this.minute)}</span>
              </div>
            </div>
            ${tracks(true)}
          </div>
          ${tracks(false)}
          ${guard([this.#expectations, scale, this.#showsKept], () => this.#expectations.draw(scale, this.#showsKept, this.#expectationListener))}
          ${this.#rows(chosenIndex)}
          <div class="overlay"><i class="highlight" .style=${highlight}></i></div>
          <div class="overlay top"><i class="playhead" .style=${playhead}></i></div>
        </div>
      </div>
      ${this.#overview()}
      <div class="dock">${this.#dockedLane(chosenIndex, playhead)}</div>
    </div>`;
  }
}

// A docs site may run the embed's script more than once.
if (!customElements.get("town-clock-timeline")) customElements.define("town-clock-timeline", Timeline);
