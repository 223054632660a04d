/** An NPC's stretches under one story: first as written, then given places, then moved by jitter and `arriveBy`. */
import { blocksOf, placeNamesOf } from "../../support/records.js";
import { DAY } from "../../support/time.js";
import { windowOf } from "./calendar.js";
import { placeNamed } from "./places.js";
import { best } from "./ranking.js";

const WEEK = 7 * DAY;
const LONGEST_NEAREST_CHAIN = 64;

/** Far enough back for a gap's place; and for a chain of Nearest blocks before that, and a gap before the chain. */
const firstDayOf = (npc) => (blocksOf(npc).some(({ pick }) => pick === "Nearest") ? -26 : -10);

/** One day's occurrences of the blocks that it follows. */
function occurrencesOn({ calendar, npc: { schedule }, variantsOn, counts }, day) {
  const applying = variantsOn(day).filter(({ blocks }) => blocks?.length);
  const replacement = best(
    applying.filter(({ mode }) => mode === "Replace"),
    ({ priority }) => [priority],
  );
  return [replacement, ...applying.filter(({ mode }) => mode === "Overlay")].flatMap((variant) =>
    (variant ?? schedule).blocks.flatMap((block, index) => {
      const { start, end } = windowOf(calendar, block);
      const layer =
        variant?.mode === "Overlay" ? [1, variant.priority, -schedule.variants.indexOf(variant)] : [0, 0, 0];
      const ranks = [...layer, block.priority, day * DAY + start];
      const occurrence = { block, variant, start: day * DAY + start, end: day * DAY + end, ranks, index, day };
      return counts(block, day) ? [occurrence] : [];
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

function edgesOf({ block: { everyMinutes = DAY }, start, end }) {
  const intervals = Math.ceil((end - start) / everyMinutes);
  return [...Array.from({ length: intervals }, (_, interval) => start + interval * everyMinutes), end];
}

/** An id is the same under any story, so that a hold can outlast a change. */
function stretchAt(occurrences, minute) {
  const occurrence = activeAmong(occurrences, minute);
  if (!occurrence) return { id: "gap" };
  const { block, variant, day, start } = occurrence;
  const interval = Math.floor((minute - start) / (block.everyMinutes ?? DAY));
  return { id: `${variant?.variantId} ${block.blockId} ${day} ${interval}`, occurrence, interval };
}

/** Each knows the last before it that has a place of its own, as `anchor`. */
function writtenStretches(plan) {
  const stretches = [];
  let yesterdays = [];
  for (let day = firstDayOf(plan.npc); day < plan.days + 3; day++) {
    const todays = plan.npc.schedule ? occurrencesOn(plan, day) : [];
    const occurrences = [...todays, ...yesterdays];
    const edges = [day * DAY, ...occurrences.flatMap(edgesOf)].filter((edge) => Math.floor(edge / DAY) === day);
    for (const minute of edges.sort((a, b) => a - b)) {
      const [last, { id, occurrence, interval }] = [stretches.at(-1), stretchAt(occurrences, minute)];
      if (last?.id === id) continue;
      if (last) last.writtenEnd = minute;
      const anchor = last?.occurrence && placeNamesOf(last.occurrence.block).length ? last : last?.anchor;
      stretches.push({ id, occurrence, interval, writtenStart: minute, writtenEnd: Infinity, anchor });
      if (occurrence) occurrence.firstStretch ??= stretches.at(-1);
    }
    yesterdays = todays;
  }
  return stretches;
}

const anchorAt = ({ anchor }, minute) => (anchor && minute < anchor.writtenEnd + WEEK ? anchor : undefined);

/** The place that is planned at a minute of a stretch, or null for nowhere. */
export const plannedPlace = (stretch, minute) => stretch.place ?? anchorAt(stretch, minute)?.place ?? null;

/** Null for a gap, and for an absent block with no exit. A choice of Nearest on `day` has been traced to a chain of `length`. */
function ownPlace(plan, { occurrence, interval }, day = occurrence?.day, length = 1) {
  const ids = occurrence ? placeNamesOf(occurrence.block).map((name) => placeNamed(plan.npc, name)) : [];
  if (!ids.length) return null;
  if (occurrence.block.pick === "Random") return plan.drawn(occurrence, interval);
  if (occurrence.block.pick !== "Nearest") return ids[interval % ids.length];

  const before = anchorAt(occurrence.firstStretch, occurrence.firstStretch.writtenStart - 1);
  if (!before) return ids[0];
  const isTooFarBack = length === LONGEST_NEAREST_CHAIN || before.occurrence.start < day * DAY - WEEK;
  if (before.occurrence.block.pick === "Nearest" && isTooFarBack) return ids[0];
  const from = ownPlace(plan, before, day, length + 1);
  return best(ids, (id) => [-Math.min(plan.roads.minutes(from, id), 1e9)]);
}

function jitterBetween({ npc, shift }, last, next) {
  if (!shift) return 0;
  const { writtenStart, writtenEnd } = shift === "Earliest" ? last : next;
  const minutes = Math.min(npc.schedule.jitterMinutes, Math.floor((writtenEnd - writtenStart - 1) / 2));
  return shift === "Earliest" ? -minutes : minutes;
}

function leadBetween({ npc, roads }, last, next) {
  if (
    !next.occurrence?.block.arriveBy ||
    next.occurrence.block.teleport ||
    !next.place ||
    (last.occurrence && !last.place)
  )
    return 0;
  const walk = roads.walkMinutes(plannedPlace(last, next.writtenStart - 1), next.place, npc);
  return walk === Infinity ? 0 : Math.min(walk, DAY);
}

/** Joins two parts of one stretch, when `arriveBy` has removed the stretch between them. */
function joined(stretches) {
  const result = [];
  for (const stretch of stretches) {
    if (stretch.occurrence && stretch.id === result.at(-1)?.id) result.at(-1).end = stretch.end;
    else result.push(stretch);
  }
  return result;
}

/**
 * The stretches from well before day 0 to well after `plan.days`. `variantsOn(day)` gives the variants that apply,
 * `counts(block, day)` whether a block does, `drawn(occurrence, interval)` a Random block's place, and `shift` which
 * way all jitter goes.
 */
export function stretchesOf(plan) {
  const stretches = writtenStretches(plan);
  for (const [index, stretch] of stretches.entries()) {
    Object.assign(stretch, { place: ownPlace(plan, stretch), start: stretch.writtenStart, end: Infinity });
    const last = stretches[index - 1];
    if (!last) continue;
    const moved = stretch.writtenStart + jitterBetween(plan, last, stretch) - leadBetween(plan, last, stretch);
    stretch.start = Math.max(last.start, moved);
    last.end = stretch.start;
  }
  return joined(stretches.filter(({ start, end }) => start < end));
}
