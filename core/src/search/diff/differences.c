/* Where two timelines differ in what an NPC does. Ids of blocks, variants and rules are only names, and do not count.
 */
#include "search/diff/diff.h"

static bool is_same_place(const TcRuns *runs, int old_place, int new_place) {
  const TcSymbol *a = tc_place_id(runs->contracts[TC_OLDER], old_place),
                 *b = tc_place_id(runs->contracts[TC_NEWER], new_place);
  return a && b ? a->hash == b->hash && !strcmp(a->text, b->text) : a == b;
}

static bool is_same_word(const char *a, const char *b) {
  return a && b ? !strcmp(a, b) || tc_equal_ignoring_case(a, b) : a == b;
}

static bool are_same_tags(TcTags a, TcTags b) {
  return is_same_word(a.activity, b.activity) && is_same_word(a.behavior, b.behavior);
}

static bool is_same_plan(const TcRuns *runs, const TcDecision *a, const TcDecision *b) {
  const TcContract *const *contracts = runs->contracts;
  const TcBlock *x = a->occurrence.block, *y = b->occurrence.block;
  return !x == !y &&
         is_same_place(runs, a->place_block ? a->place_block->place : TC_NONE,
                       b->place_block ? b->place_block->place : TC_NONE) &&
         is_same_word(tc_activity_name(contracts[TC_OLDER], x), tc_activity_name(contracts[TC_NEWER], y)) &&
         are_same_tags(tc_planned_tags(contracts[TC_OLDER], x), tc_planned_tags(contracts[TC_NEWER], y));
}

typedef struct {
  const TcSegment *old, *new;
  int end;
  TcDepth depth;
} Moment;

static Moment moment_at(const TcRuns *runs, int minute, int end) {
  const TcSegment *old = tc_segment_at(runs, TC_OLDER, minute), *new = tc_segment_at(runs, TC_NEWER, minute);
  const TcDecision *a = &old->decision, *b = &new->decision;
  Moment moment = {.old = old, .new = new, .end = tc_max(minute + 1, tc_min(end, tc_min(old->end, new->end)))};
  /* A plan that is paused in both shows nothing. */
  bool is_paused = a->state == b->state && a->state >= TC_STATE_INTERRUPTED;
  if (is_paused
          ? !is_same_place(runs, a->target, b->target) || !are_same_tags(tc_decision_tags(runs->contracts[TC_OLDER], a),
                                                                         tc_decision_tags(runs->contracts[TC_NEWER], b))
          : a->state != b->state)
    moment.depth = TC_DEPTH_RESPONSE;
  if ((moment.depth || !is_paused) && !is_same_plan(runs, a, b)) moment.depth = TC_DEPTH_PLAN;
  if (!moment.depth && (tc_is_moving(a, old->start) != tc_is_moving(b, new->start) ||
                        !is_same_place(runs, tc_segment_place(old), tc_segment_place(new))))
    moment.depth = TC_DEPTH_TRAVEL;
  return moment;
}

TcDifference tc_find_difference(const TcRuns *runs, int start, int end) {
  TcDifference difference = {0};
  for (int minute = start; minute < end;) {
    Moment moment = moment_at(runs, minute, end);
    /* Two walks to one place look alike, but the difference is not over until both have ended. */
    if (difference.depth && !moment.depth && !tc_is_moving(&moment.new->decision, moment.new->start)) break;
    if (moment.depth) {
      if (!difference.depth) difference.start = minute;
      if (moment.depth > difference.depth) difference.core.start = minute;
      if (moment.depth >= difference.depth) difference.core.end = moment.end;
      difference.depth = moment.depth > difference.depth ? moment.depth : difference.depth;
      difference.end = moment.end;
    }
    minute = moment.end;
  }
  return difference;
}

static uint64_t cause_of(const TcDecision *decision, TcDepth depth) {
  if (depth == TC_DEPTH_PLAN) return tc_mix(tc_address_key(decision->place_block), !decision->occurrence.block);
  if (depth == TC_DEPTH_TRAVEL) return tc_pair_key(tc_next_place(decision->trip.origin), decision->target);
  bool has_rule = decision->outcome == TC_RULE_WINS;
  return tc_mix(has_rule ? tc_address_key(decision->rule) : tc_hash_of(decision->cause),
                has_rule ? (uint32_t)decision->target : 0);
}

bool tc_explain_difference(TcMap *explained, const TcRuns *runs, TcDifference difference, int day) {
  bool is_new = false;
  for (int minute = difference.core.start; minute < difference.core.end;) {
    Moment moment = moment_at(runs, minute, difference.core.end);
    minute = moment.end;
    if (moment.depth != difference.depth) continue;
    uint64_t key =
        tc_mix(tc_address_key(runs->timelines[TC_NEWER].actor), cause_of(&moment.old->decision, moment.depth));
    key = tc_mix(key, cause_of(&moment.new->decision, moment.depth));
    is_new |= tc_map_add(explained, tc_mix(key, (uint64_t)day), 0) == TC_NONE;
    tc_map_add(explained, tc_mix(key, 0), 0);
  }
  return is_new;
}
