export const MINUTES_PER_DAY = 24 * 60;

/** Which of a run's days a minute is in, from 0. */
export function dayIndex(minute: number): number {
  return Math.floor(minute / MINUTES_PER_DAY);
}

/** What the clock shows at a minute of a run. */
export function clockText(minute: number, dayStart: number): string {
  const ofDay = (minute + dayStart) % MINUTES_PER_DAY;
  return [Math.floor(ofDay / 60), ofDay % 60].map((part) => String(part).padStart(2, "0")).join(":");
}
