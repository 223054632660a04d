#include "search/diff/wording.h"

#include "contract/schedule_records.h"
#include "search/diff/fingerprint.h"

enum { MOST_STOPS = 3 };
/* Each says more than the last, for two things that would otherwise read the same. */
enum { PLAIN, WITH_TAGS, WITH_WHEREABOUTS };

typedef struct {
  TcArena *arena;
  const TcRuns *runs;
  int detail;
} Wording;

static const char *doing_at(const Wording *wording, int side, int minute) {
  static const char *const responses[] = {"sheltering", "staying indoors", "out of doors"};
  const TcContract *contract = wording->runs->contracts[side];
  const TcSegment *segment = tc_segment_at(wording->runs, side, minute);
  const TcDecision *decision = &segment->decision;
  const TcSymbol *target = tc_place_id(contract, decision->target),
                 *place = tc_place_id(contract, tc_segment_place(segment));
  if (decision->state == TC_STATE_ABSENT) return "away";
  TcText text = {.arena = wording->arena};
  if (decision->event)
    tc_format(&text, "interrupted by %s", TC_QUOTE_ID(decision->cause));
  else
    tc_append(&text, decision->state == TC_STATE_INTERRUPTED ? responses[decision->rule->response]
                     : decision->state == TC_STATE_HELD      ? "left waiting"
                     : decision->state == TC_STATE_IDLE      ? "nothing planned"
                     : decision->occurrence.block->is_absent ? "leaving town"
                                                             : tc_activity_name(contract, decision->occurrence.block));
  if (target) tc_format(&text, " at %s", TC_QUOTE_ID(target));
  TcTags tags = tc_decision_tags(contract, decision);
  if (wording->detail == WITH_TAGS) tc_format(&text, " with tags %s and %s", tags.activity, tags.behavior);
  if (wording->detail == WITH_WHEREABOUTS && (place != target || !place))
    tc_format(&text, place ? " but still at %s" : " but on the road", TC_QUOTE_ID(place));
  return tc_text_string(&text);
}

static const char *doings(const Wording *wording, int side, TcWindow window) {
  TcText text = {.arena = wording->arena};
  const char *last = "";
  for (int minute = window.start, stops = 0; minute < window.end && stops <= MOST_STOPS;
       minute = tc_max(minute + 1, tc_segment_at(wording->runs, side, minute)->end)) {
    const char *doing = doing_at(wording, side, minute);
    if (!strcmp(doing, last)) continue;
    tc_format(&text, stops == MOST_STOPS ? " and so on" : stops ? ", then %s" : "%s", last = doing);
    stops++;
  }
  return tc_text_string(&text);
}

/* Whether one side goes on through the window with what came before it, and the other has started on what comes after.
 */
static bool lingers(const Wording *wording, int side, TcWindow window, const char *const says[TC_SIDES]) {
  return window.start && !strcmp(says[side], doing_at(wording, !side, window.start - 1)) &&
         !strcmp(says[!side], doing_at(wording, side, window.end));
}

void tc_word_difference(TcArena *arena, TcNpcChange *change, const TcRuns *runs, TcDifference difference) {
  const TcCalendar *calendar = &runs->contracts[TC_NEWER]->calendar;
  TcWindow window = difference.core;
  Wording wording = {.arena = arena, .runs = runs, .detail = PLAIN};
  const char *says[TC_SIDES];
  do {
    for (int side = 0; side < TC_SIDES; side++) says[side] = doings(&wording, side, window);
  } while (!strcmp(says[TC_OLDER], says[TC_NEWER]) && wording.detail++ < WITH_WHEREABOUTS);
  change->before = says[TC_OLDER];
  change->after = says[TC_NEWER];

  int start = tc_clock_at(calendar, window.start), end = tc_clock_at(calendar, window.end);
  bool is_later = lingers(&wording, TC_NEWER, window, says);
  if (difference.depth == TC_DEPTH_RESPONSE) {
    /* It goes with the weather, not with the clock. */
    window.end = window.start + 1;
    change->what =
        tc_arena_format(arena, "%s, was %s", doings(&wording, TC_NEWER, window), doings(&wording, TC_OLDER, window));
  } else if (is_later || lingers(&wording, TC_OLDER, window, says)) {
    change->what = tc_arena_format(arena, "%s until %s, was %s", says[is_later], TC_CLOCK(is_later ? end : start),
                                   TC_CLOCK(is_later ? start : end));
  } else {
    const char *hours =
        tc_arena_format(arena, end - start < TC_DAY ? "from %s to %s" : "all day", TC_CLOCK(start), TC_CLOCK(end));
    change->what = tc_arena_format(arena, "%s, %s; was %s", hours, says[TC_NEWER], says[TC_OLDER]);
  }
}

/* A variant that is the same but for its chance would otherwise read as new blocks. */
bool tc_word_chance(TcArena *arena, TcNpcChange *change, const TcSide *sides, const TcRuns *runs, int minute) {
  for (int side = 0; side < TC_SIDES; side++) {
    const TcBlock *block = tc_segment_at(runs, side, minute)->decision.occurrence.block;
    const TcVariant *variants[TC_SIDES];
    if (!block || !(variants[side] = block->variant)) continue;
    variants[!side] = tc_namesake_of(runs->contracts[!side], runs->timelines[!side].actor->npc, block->variant);
    if (!variants[!side] || variants[TC_OLDER]->chance == variants[TC_NEWER]->chance) continue;
    TcVariant as_likely = *variants[TC_OLDER];
    as_likely.chance = variants[TC_NEWER]->chance;
    if (tc_fingerprint(&sides[TC_OLDER], &tc_variant_type, &as_likely) !=
        tc_fingerprint(&sides[TC_NEWER], &tc_variant_type, variants[TC_NEWER]))
      continue;
    change->what =
        tc_arena_format(arena, "variant %s has a chance of %s, was %s", TC_QUOTE_ID(block->variant->id.symbol),
                        TC_NUMBER(as_likely.chance), TC_NUMBER(variants[TC_OLDER]->chance));
    return true;
  }
  return false;
}

bool tc_word_walk(TcArena *arena, TcNpcChange *change, const TcRuns *runs, int minute) {
  const TcTrip *old = &tc_segment_at(runs, TC_OLDER, minute - 1)->decision.trip,
               *new = &tc_segment_at(runs, TC_NEWER, minute - 1)->decision.trip;
  const TcSymbol *from = tc_place_id(runs->contracts[TC_NEWER], new->origin.place),
                 *old_from = tc_place_id(runs->contracts[TC_OLDER], old->origin.place);
  if (old->departure != new->departure || old->arrival == new->arrival || new->origin.toward != TC_NONE || !from ||
      tc_hash_of(old_from) != from->hash || new->destination == new->origin.place ||
      old->destination == old->origin.place)
    return false;
  change->what = tc_arena_format(arena, "the walk from %s to %s takes %s, was %d", TC_QUOTE_ID(from),
                                 TC_QUOTE_ID(tc_place_id(runs->contracts[TC_NEWER], new->destination)),
                                 TC_MINUTES(new->arrival - new->departure), old->arrival - old->departure);
  return true;
}
