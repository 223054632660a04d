import { DAY, minutesOf, modulo } from "../../support/time.js";

/** A written time as minutes from the start of its game day. */
export function dayMinute(calendar, time) {
  const sinceStart = minutesOf(time) - minutesOf(calendar.dayStart);
  return minutesOf(time) >= DAY ? sinceStart : modulo(sinceStart, DAY);
}

/** With no start it starts with the game day, and with no end it ends with it. */
export function windowOf(calendar, { start, end }) {
  if (!start || !end)
    return { start: start ? dayMinute(calendar, start) : 0, end: (end && dayMinute(calendar, end)) || DAY };
  if (start === "00:00" && end === "24:00") return { start: 0, end: DAY };
  const first = dayMinute(calendar, start);
  return { start: first, end: first + (modulo(minutesOf(end) - minutesOf(start), DAY) || DAY) };
}

export function dateOf({ weekdays, seasons, daysPerSeason }, day) {
  return {
    weekday: weekdays[modulo(day - 1, weekdays.length)],
    season: seasons[modulo(Math.floor((day - 1) / daysPerSeason), seasons.length)],
    date: modulo(day - 1, daysPerSeason) + 1,
  };
}

export const allows = (list, value) => !list || list.includes(value);
