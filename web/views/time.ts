import type { CalendarDay, MinuteRange, SimulationResult } from "../../wasm/api/types/simulation.js";

export const DAY = 1440;
/** Where the playhead starts: by then a town is up and about. */
export const FIRST_TIME = "09:00";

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

/** In ranges that are in order, the place of the first one that ends after `minute`. */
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
  const days = Math.floor((range.end - range.start) / DAY);
  const suffix = range.end - range.start > DAY ? ` (+${days}d)` : "";
  return `${clockAt(run, range.start)}–${clockAt(run, range.end).replace("00:00", "24:00")}${suffix}`;
}

/** The minute at which the clock shows `text` ("14:10", "7am") on a day counted from 1, or null if it is no time. */
export function minuteOf(run: RunClock, text: string, day = 1): number | null {
  const match = /^(\d{1,2})(?::([0-5]\d))?(?::00)?\s*(?:([ap])m)?$/i.exec(text.trim());
  if (!match) return null;
  const [, hourText, minuteText, half] = match;
  let hour = Number(hourText);
  if (half ? hour < 1 || hour > 12 : hour > 47 || minuteText === undefined) return null;
  if (half) hour = (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  const sinceStart = hour * 60 + Number(minuteText ?? 0) - run.dayStart;
  return (day - 1) * DAY + (sinceStart < 0 ? sinceStart + DAY : sinceStart);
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
