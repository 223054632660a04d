// The timeline's time axis: tick labels and grid lines, at a step that suits the zoom.
import { html, type TemplateResult } from "lit";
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
const DATE_LABEL_WIDTH = 104;
const PLAYHEAD_LABEL_HALF_WIDTH = 24;
const LETTER_WIDTH = 6.4;

/** The minutes that get a label: round times on the clock, or the starts of days. */
function ticks(run: RunClock, scale: Scale): number[] {
  const minStep = scale.minutesIn(run.minutes > DAY ? DATE_LABEL_WIDTH : CLOCK_LABEL_WIDTH);
  const step = STEPS.find((minutes) => minutes >= minStep) ?? run.minutes;
  // Ticks count from the last full hour, so that a day's start is a tick whenever it is a round time.
  const origin = step < DAY ? -(run.dayStart % 60) : 0;
  const minutes: number[] = [];
  for (let minute = origin + Math.ceil((scale.start - origin) / step) * step; minute < scale.end; minute += step) {
    minutes.push(minute);
  }
  return minutes;
}

/** A label that the playhead's label would overlap is left blank. */
export function rulerLabels(run: RunClock, scale: Scale, playhead: number): TemplateResult[] {
  return ticks(run, scale).map((minute) => {
    const isDate = run.minutes > DAY && minute % DAY === 0;
    const text = isDate ? dateText(calendarDayAt(run, minute)) : clockAt(run, minute);
    const distance = (playhead - minute) / scale.minutesIn(1);
    const isCovered =
      distance > -PLAYHEAD_LABEL_HALF_WIDTH && distance < PLAYHEAD_LABEL_HALF_WIDTH + text.length * LETTER_WIDTH + 4;
    return html`<span class="tick ${isDate ? "date" : ""}" .style=${`left:${scale.percent(minute)}%`}>${isCovered ? "" : text}</span>`;
  });
}

export function gridLines(run: RunClock, scale: Scale): TemplateResult[] {
  return ticks(run, scale).map(
    (minute) => html`<i class=${minute % DAY ? "" : "day"} .style=${`left:${scale.percent(minute)}%`}></i>`,
  );
}
