export const DAY = 1440;
export const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
export const SEASONS = ["Spring", "Summer", "Fall", "Winter"];

export const modulo = (value, period) => ((value % period) + period) % period;

/** Minutes after midnight as "07:30". Hours run on past 24. */
export const clock = (minutes) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");

export const minutesOf = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
