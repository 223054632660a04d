// Names dates and stretches of the calendar.
import type { CalendarDescription, YearDay } from "../../../wasm/api/index.js";

export function yearOf({ seasons, daysPerSeason }: CalendarDescription, day: number): number {
  return Math.floor((day - 1) / (seasons.length * daysPerSeason)) + 1;
}

/** False for a year that is too long to be shown at once. */
export function isWholeYear({ seasons, daysPerSeason }: CalendarDescription, days: readonly YearDay[]): boolean {
  return days.length === seasons.length * daysPerSeason;
}

export function bySeason(days: readonly YearDay[]): YearDay[][] {
  const seasons: YearDay[][] = [];
  for (const day of days) {
    if (day.date === 1 || seasons.length === 0) seasons.push([]);
    seasons.at(-1)?.push(day);
  }
  return seasons;
}
