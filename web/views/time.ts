// Arithmetic and formatting for minutes of a run, which count from the start of its first game day. Parsing a time is
// the core's job.
import type { CalendarDay, MinuteRange, SimulationResult } from "../../wasm/api/types/simulation.js";

export const DAY = 1440;
/** 09:00, when most NPCs are awake. */
const DEFAULT_CLOCK = 9 * 60;

/** What is needed to put a run's minutes on a clock and a calendar. */
export type RunClock = Pick<SimulationResult, "dayStart" | "days" | "minutes">;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function covers(range: MinuteRange, minute: number): boolean {
  return range.start <= minute && minute < range.end;
}

export function overlaps(a: MinuteRange, b: MinuteRange): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Binary search of sorted ranges: the index of the first that ends after `minute`. */
export function indexAt(ranges: readonly MinuteRange[], minute: number): number {
  let low = 0;
  for (let high = ranges.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((ranges[middle] as MinuteRange).end > minute) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** 850 is "14:10", and 1500 is "25:00". */
export function hoursAndMinutes(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function clockAt(run: RunClock, minute: number): string {
  return hoursAndMinutes((run.dayStart + minute) % DAY);
}

export function rangeText(run: RunClock, range: MinuteRange): string {
  if (range.end === range.start) return clockAt(run, range.start);
  const days = Math.floor((range.end - range.start) / DAY);
  const suffix = range.end - range.start > DAY ? ` (+${days}d)` : "";
  return `${clockAt(run, range.start)}–${clockAt(run, range.end).replace("00:00", "24:00")}${suffix}`;
}

/** The minute of the game day at which the playhead starts. */
export function defaultMinute(run: RunClock): number {
  return (DEFAULT_CLOCK - run.dayStart + DAY) % DAY;
}

/** Counted from 1, as a scenario counts it. */
export function dayOf(minute: number): number {
  return Math.floor(minute / DAY) + 1;
}

export function calendarDayAt(run: RunClock, minute: number): CalendarDay | undefined {
  return run.days[dayOf(minute) - 1];
}

export function dateText(day: CalendarDay | undefined): string {
  return day ? `${day.weekday}, ${day.season} ${day.date}` : "";
}

export function momentText(run: RunClock, minute: number): string {
  return `${dateText(calendarDayAt(run, minute))}, ${clockAt(run, minute)}`;
}
