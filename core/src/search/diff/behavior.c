#include "search/diff/behavior.h"

#include "base/issues.h"
#include "rules/weather.h"

TcBehavior tc_behavior_of(const TcContract *contract, const TcPlanned *planned, int minute, const TcAction *action) {
  bool is_in_town = action->state != TC_STATE_ABSENT;
  return (TcBehavior){.contract = contract,
                      .state = action->state,
                      .block = is_in_town ? planned->occurrence.block : NULL,
                      .place_block = is_in_town ? tc_place_block_at(planned, minute) : NULL,
                      .rule = action->rule,
                      .target = action->target,
                      .standing_place = action->sighting.toward == TC_NONE ? action->sighting.place : TC_NONE,
                      .is_moving = action->sighting.is_moving};
}

static TcBehavior behavior_in(const TcContract *contract, const TcSegment *segment) {
  const TcDecision *decision = &segment->decision;
  return (TcBehavior){.contract = contract,
                      .state = decision->state,
                      .block = decision->occurrence.block,
                      .place_block = decision->place_block,
                      .rule = tc_winning_rule(decision),
                      .event = decision->event,
                      .hold_cause = decision->state == TC_STATE_HELD ? decision->cause : NULL,
                      .target = decision->target,
                      .standing_place = tc_segment_place(segment),
                      .is_moving = tc_is_moving(decision, segment->start)};
}

static bool is_same_place(const TcBehavior *behaviors, int old_place, int new_place) {
  const TcSymbol *a = tc_place_id(behaviors[TC_OLDER].contract, old_place),
                 *b = tc_place_id(behaviors[TC_NEWER].contract, new_place);
  return a && b ? a->hash == b->hash && !strcmp(a->text, b->text) : a == b;
}

static bool is_same_word(const char *a, const char *b) {
  return a && b ? !strcmp(a, b) || tc_equal_ignoring_case(a, b) : a == b;
}

static bool are_same_tags(TcTags a, TcTags b) {
  return is_same_word(a.activity, b.activity) && is_same_word(a.behavior, b.behavior);
}

static bool is_same_plan(const TcBehavior *behaviors) {
  const TcBehavior *a = &behaviors[TC_OLDER], *b = &behaviors[TC_NEWER];
  return !a->block == !b->block &&
         is_same_place(behaviors, a->place_block ? a->place_block->place : TC_NONE,
                       b->place_block ? b->place_block->place : TC_NONE) &&
         is_same_word(tc_activity_name(a->contract, a->block), tc_activity_name(b->contract, b->block)) &&
         are_same_tags(tc_planned_tags(a->contract, a->block), tc_planned_tags(b->contract, b->block));
}

static TcTags tags_of(const TcBehavior *behavior) {
  return tc_tags_in_state(behavior->contract, behavior->state, behavior->event, behavior->rule, behavior->block);
}

TcDepth tc_compare_behaviors(const TcBehavior *behaviors) {
  const TcBehavior *a = &behaviors[TC_OLDER], *b = &behaviors[TC_NEWER];
  /* A plan that is paused in both shows nothing. */
  bool is_paused = a->state == b->state && a->state >= TC_STATE_INTERRUPTED;
  bool responds_alike = is_paused
                            ? is_same_place(behaviors, a->target, b->target) && are_same_tags(tags_of(a), tags_of(b))
                            : a->state == b->state;
  if (!(is_paused && responds_alike) && !is_same_plan(behaviors)) return TC_DEPTH_PLAN;
  if (!responds_alike) return TC_DEPTH_RESPONSE;
  bool is_same_spot = a->is_moving == b->is_moving && is_same_place(behaviors, a->standing_place, b->standing_place);
  return is_same_spot ? TC_SAME : TC_DEPTH_TRAVEL;
}

static uint64_t cause_in(const TcBehavior *behavior, TcDepth depth) {
  if (depth == TC_DEPTH_PLAN) return tc_mix(tc_address_key(behavior->place_block), !behavior->block);
  if (depth == TC_DEPTH_TRAVEL) return (uint32_t)behavior->target;
  if (behavior->rule) return tc_mix(tc_rule_effect(behavior->rule), (uint32_t)behavior->target);
  return tc_mix(behavior->state, tc_hash_of(behavior->event ? behavior->event->id.symbol : behavior->hold_cause));
}

uint64_t tc_cause_of(const TcBehavior *behaviors, TcDepth depth) {
  return tc_mix(tc_mix(depth, cause_in(&behaviors[TC_OLDER], depth)), cause_in(&behaviors[TC_NEWER], depth));
}

/* Minutes in which neither version changes. */
typedef struct {
  TcBehavior behaviors[TC_SIDES];
  int end;
  TcDepth depth;
} Minutes;

static Minutes minutes_from(const TcRuns *runs, int minute, int end) {
  Minutes minutes = {.end = end};
  for (int side = 0; side < TC_SIDES; side++) {
    const TcSegment *segment = tc_segment_at(runs, side, minute);
    minutes.behaviors[side] = behavior_in(runs->contracts[side], segment);
    minutes.end = tc_max(minute + 1, tc_min(minutes.end, segment->end));
  }
  minutes.depth = tc_compare_behaviors(minutes.behaviors);
  return minutes;
}

TcDifference tc_find_difference(const TcRuns *runs, int start, int end) {
  TcDifference difference = {0};
  for (int minute = start; minute < end;) {
    Minutes now = minutes_from(runs, minute, end);
    /* Two walks to one place look alike, but the difference is not over until both have ended. */
    if (difference.depth && !now.depth && !now.behaviors[TC_NEWER].is_moving) break;
    if (now.depth) {
      if (!difference.depth) difference.start = minute;
      if (now.depth > difference.depth) difference.core.start = minute;
      if (now.depth >= difference.depth) difference.core.end = now.end;
      difference.depth = now.depth > difference.depth ? now.depth : difference.depth;
      difference.end = now.end;
    }
    minute = now.end;
  }
  return difference;
}

int tc_find_cause(const TcRuns *runs, TcWindow minutes, uint64_t cause) {
  for (int minute = minutes.start; minute < minutes.end;) {
    Minutes now = minutes_from(runs, minute, minutes.end);
    if (now.depth && (!cause || cause == tc_cause_of(now.behaviors, now.depth))) return minute;
    minute = now.end;
  }
  return TC_NO_MINUTE;
}

bool tc_explain_difference(TcMap *explained, const TcRuns *runs, TcDifference difference, int day) {
  const TcNpc *npc = runs->timelines[TC_NEWER].actor->npc;
  bool is_new = false;
  for (int minute = difference.core.start; minute < difference.core.end;) {
    Minutes now = minutes_from(runs, minute, difference.core.end);
    minute = now.end;
    if (now.depth != difference.depth) continue;
    uint64_t cause = tc_cause_of(now.behaviors, now.depth);
    is_new |= tc_map_add(explained, tc_explained_key(npc, cause, day), 0) == TC_NONE;
    tc_map_add(explained, tc_explained_key(npc, cause, 0), 0);
  }
  return is_new;
}
