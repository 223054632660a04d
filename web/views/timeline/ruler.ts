// The timeline's time axis: tick labels and grid lines, at a step that suits the zoom.
import { html, type TemplateResult } from "lit";
import { TextMeter } from "../text-meter.js";
import { calendarDayAt, clockAt, DAY, dateText, type RunClock } from "../time.js";
import type { Scale } from "./scale.js";

const STEPS = [
  1,
  5,
  10,
  15,
  30,
  60,
  120,
  180,
  360,
  720,
  ...[1, 2, 7, 14, 28, 112, 448, 1792].map((days) => days * DAY),
];
const CLOCK_LABEL_WIDTH = 52;
const MIN_DATE_LABEL_WIDTH = 104;
const PLAYHEAD_LABEL_HALF_WIDTH = 24;
/** From a tick to its text. */
const TICK_PADDING = 5;

/** The playhead's date. Where it must wrap, it does so after the weekday. */
export function dateLabel(run: RunClock, minute: number): TemplateResult | undefined {
  const day = calendarDayAt(run, minute);
  return day && html`${day.weekday}, <span>${day.season} ${day.date}</span>`;
}

/** Making one works out the page's styles, which is too slow for each replay of a drag. */
const meters = new WeakMap<Element, TextMeter>();

export class Ruler {
  readonly #meter: TextMeter;
  /** The room that each label needs. A calendar's names can be of any length. */
  readonly #labelWidth: number;

  constructor(
    private readonly run: RunClock,
    host: Element,
  ) {
    this.#meter = meters.get(host) ?? new TextMeter(host, "600 11px");
    meters.set(host, this.#meter);
    const longest = run.days.map(dateText).reduce((a, b) => (b.length > a.length ? b : a), "");
    const dateWidth = Math.max(MIN_DATE_LABEL_WIDTH, this.#meter.width(longest) + 2 * TICK_PADDING);
    this.#labelWidth = run.minutes > DAY ? dateWidth : CLOCK_LABEL_WIDTH;
  }

  /** A label that the playhead's label or the ruler's end would cut is left blank. */
  labels(scale: Scale, playhead: number): TemplateResult[] {
    const { run } = this;
    const xOf = (minute: number): number => (minute - scale.start) / scale.minutesIn(1);
    return this.#ticks(scale).map((minute) => {
      const isDate = run.minutes > DAY && minute % DAY === 0;
      const text = isDate ? dateText(calendarDayAt(run, minute)) : clockAt(run, minute);
      const [left, right] = [xOf(minute), xOf(minute) + TICK_PADDING + this.#meter.width(text)];
      const isCovered =
        left < xOf(playhead) + PLAYHEAD_LABEL_HALF_WIDTH && xOf(playhead) - PLAYHEAD_LABEL_HALF_WIDTH < right;
      return html`<span class="tick ${isDate ? "date" : ""}" .style=${`left:${scale.percent(minute)}%`}
        >${isCovered || right > scale.width ? "" : text}</span>`;
    });
  }

  gridLines(scale: Scale): TemplateResult[] {
    return this.#ticks(scale).map(
      (minute) => html`<i class=${minute % DAY ? "" : "day"} .style=${`left:${scale.percent(minute)}%`}></i>`,
    );
  }

  /** The minutes that get a label: round times on the clock, or the starts of days. */
  #ticks(scale: Scale): number[] {
    const minStep = scale.minutesIn(this.#labelWidth);
    const step = STEPS.find((minutes) => minutes >= minStep) ?? this.run.minutes;
    // Ticks count from the last full hour, so that a day's start is a tick whenever it is a round time.
    const origin = step < DAY ? -(this.run.dayStart % 60) : 0;
    const minutes: number[] = [];
    for (let minute = origin + Math.ceil((scale.start - origin) / step) * step; minute < scale.end; minute += step) {
      minutes.push(minute);
    }
    return minutes;
  }
}
