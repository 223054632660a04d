import { DAY } from "../../support/time.js";
import { allows, dateOf, windowOf } from "./calendar.js";

const WEEK = 7 * DAY;

/** The first item whose list of ranks is the highest. */
export function best(items, ranksOf) {
  const beats = (a, b) => a.map((rank, index) => rank - b[index]).find((lead) => lead) > 0;
  return items.reduce((winner, item) => (beats(ranksOf(item), ranksOf(winner)) ? item : winner), items[0]);
}

/** One day's occurrences of the blocks that it follows. `day` counts from the run's first, which is 0. */
export function occurrencesOn(calendar, schedule, day, startDay, applying) {
  const replacement = best(
    applying.filter(({ mode }) => mode === "Replace"),
    ({ priority }) => [priority],
  );
  const { weekday } = dateOf(calendar, startDay + day);
  return [replacement, ...applying.filter(({ mode }) => mode === "Overlay")].flatMap((variant) =>
    (variant ?? schedule).blocks.flatMap((block, index) => {
      const { start, end } = windowOf(calendar, block);
      const layer =
        variant?.mode === "Overlay" ? [1, variant.priority, -schedule.variants.indexOf(variant)] : [0, 0, 0];
      const occurrence = { block, variant, start: day * DAY + start, end: day * DAY + end };
      const ranks = [...layer, block.priority, occurrence.start];
      return allows(block.days, weekday) ? [{ ...occurrence, ranks, index, day }] : [];
    }),
  );
}

function activeAmong(occurrences, minute) {
  const covering = occurrences.filter(({ start, end }) => start <= minute && minute < end);
  // Two days' different lists have no first listed, so the later day's block wins a tie.
  const isOneList = (a) => covering.every((b) => `${a.ranks}` !== `${b.ranks}` || a.variant === b.variant);
  if (covering.length < 2) return covering[0];
  return best(covering, (one) => [...one.ranks, isOneList(one) ? -one.index : one.day]);
}

/** The place that is planned at a minute of a stretch, or null for nowhere. */
export const plannedPlace = (stretch, minute) =>
  stretch.block?.locationId ?? (minute < stretch.written + WEEK ? stretch.lastPlace : null);

/** Joins two parts of one occurrence, when `arriveBy` has removed the stretch between them. */
function joined(stretches) {
  const result = [];
  for (const stretch of stretches) {
    if (stretch.occurrence && stretch.occurrence === result.at(-1)?.occurrence) result.at(-1).end = stretch.end;
    else result.push(stretch);
  }
  return result;
}

/** The stretches from well before day 0 to well after `days`. `variantsOn(day)` gives those that apply. */
export function stretchesOf({ calendar }, roads, schedule, { startDay, days }, variantsOn) {
  const stretches = [];
  let yesterdays = [];
  for (let day = -10; day < days + 2; day++) {
    const todays = schedule ? occurrencesOn(calendar, schedule, day, startDay, variantsOn(day)) : [];
    const occurrences = [...todays, ...yesterdays];
    const edges = new Set(occurrences.flatMap(({ start, end }) => [start, end]));
    for (let minute = day * DAY; minute < (day + 1) * DAY; minute++) {
      if (stretches.length && !edges.has(minute)) continue;
      const occurrence = activeAmong(occurrences, minute);
      const last = stretches.at(-1);
      if (last && last.occurrence === occurrence) continue;
      const lastPlace = last ? plannedPlace(last, minute - 1) : null;
      const walk = occurrence?.block.arriveBy ? roads.minutes(lastPlace, occurrence.block.locationId) : 0;
      const start = last ? Math.max(last.start, minute - (walk === Infinity ? 0 : Math.min(walk, DAY))) : minute;
      if (last) last.end = start;
      stretches.push({ ...occurrence, occurrence, written: minute, start, end: Infinity, lastPlace });
    }
    yesterdays = todays;
  }
  return joined(stretches.filter(({ start, end }) => start < end));
}
