/* From the blocks as written to stretches: gaps, jitter and `arriveBy`. */
#include "rules/plan.h"

enum {
  WEEK = 7 * TC_DAY,
  LONGEST_LEAD = TC_DAY, /* `arriveBy` sets off at most this early. */
  /* Jitter and a lead together move a boundary by less than this. */
  MARGIN = 2 * TC_DAY,
  LOOKAHEAD = WEEK + MARGIN,
};

TcTags tc_planned_tags(const TcContract *contract, const TcBlock *block) {
  TcTags tags = contract->activities.items[tc_planned_activity(block)].tags;
  return block ? tc_tags_or(block->activity_tag, block->behavior_tag, tags) : tags;
}

/* Takes the piece after the next stretch, and joins to it those of the same occurrence. A gap may go on for ever, so
 * it is followed only so far. */
static TcAuthoredSpan take_written(TcPlanCursor *plan) {
  TcAuthoredSpan written = plan->after_next;
  int far_enough = tc_max(written.start, plan->horizon) + LOOKAHEAD;
  for (;; written.end = plan->after_next.end) {
    plan->after_next = tc_authored_span_at(plan, written.end, NULL);
    if (!tc_same_occurrence(plan->after_next.occurrence, written.occurrence) || written.end >= far_enough)
      return written;
  }
}

static int jitter_of(const TcPlanCursor *plan) { return plan->conditions ? plan->actor->npc->schedule.jitter : 0; }

static int boundary_after(TcPlanCursor *plan, TcAuthoredSpan current) {
  TcAuthoredSpan next = plan->next;
  int minute = next.start, jitter = jitter_of(plan);
  /* Each end may take just under half of a stretch, so at least a minute of it is left. */
  if (jitter)
    minute +=
        tc_jitter(plan->conditions, plan->pins, plan->actor->npc, next.start, current.occurrence.block,
                  next.occurrence.block, tc_min(tc_min(jitter, TC_DAY / 2 - 1), (current.end - current.start - 1) / 2),
                  tc_min(tc_min(jitter, TC_DAY / 2 - 1), (next.end - next.start - 1) / 2));
  const TcBlock *block = next.occurrence.block;
  if (block && block->arrive_by && next.start <= plan->lapse) {
    int lead = tc_travel_minutes(&plan->world->router, tc_planned_place(&plan->stretch), block->place);
    if (lead != TC_UNREACHABLE) minute -= tc_min(lead, LONGEST_LEAD);
  }
  return minute;
}

static void step(TcPlanCursor *plan) {
  TcStretch *stretch = &plan->stretch;
  TcAuthoredSpan current = plan->next;
  stretch->start = stretch->end;
  stretch->occurrence = current.occurrence;
  if (current.occurrence.block) stretch->place_block = current.occurrence.block;
  plan->lapse = current.occurrence.block ? TC_NEVER : current.start + WEEK;
  plan->is_cut_short = !current.occurrence.block && !plan->after_next.occurrence.block;
  if (plan->is_cut_short) {
    stretch->end = current.end - MARGIN;
    return;
  }
  plan->next = take_written(plan);
  stretch->end = tc_max(stretch->start, boundary_after(plan, current));
}

/* For a gap in which the cursor starts: finds the block before it, and so its true start. */
static void look_back(TcPlanCursor *plan) {
  int from = plan->next.start;
  for (int end = from; end > from - WEEK && !plan->stretch.place_block; end -= TC_DAY) {
    for (TcAuthoredSpan piece = {.end = end - TC_DAY}; piece.end < end;) {
      piece = tc_authored_span_at(plan, piece.end, NULL);
      if (!piece.occurrence.block) continue;
      plan->stretch.place_block = piece.occurrence.block;
      plan->next.start = piece.end;
    }
  }
  if (!plan->stretch.place_block) plan->next.start = from - WEEK;
}

static void seek(TcPlanCursor *plan, int minute) {
  if (!plan->actor->has_blocks) {
    plan->stretch = (TcStretch){.start = minute, .end = TC_NEVER};
    plan->lapse = TC_NEVER;
    return;
  }
  /* Far enough back that the first stretch, whose length is not known, cannot be jittered as far as the minute. */
  int from = minute - 3 * jitter_of(plan) - (jitter_of(plan) > 0);
  plan->horizon = minute;
  plan->is_cut_short = false;
  plan->stretch = (TcStretch){.start = from, .end = from};
  plan->after_next = tc_authored_span_at(plan, from, NULL);
  plan->next = take_written(plan);
  if (!plan->next.occurrence.block) look_back(plan);
  tc_plan_advance(plan, minute);
}

void tc_plan_advance(TcPlanCursor *plan, int minute) {
  TcStretch *stretch = &plan->stretch;
  while (stretch->end <= minute) {
    if (plan->is_cut_short) {
      seek(plan, minute);
      return;
    }
    step(plan);
  }
  if (minute >= plan->lapse) {
    stretch->place_block = NULL;
  } else if (plan->lapse < stretch->end) {
    stretch->end = plan->lapse;
    plan->is_cut_short = true;
  }
}

void tc_plan_seek(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcConditions *conditions,
                  int minute) {
  *plan = (TcPlanCursor){.world = world,
                         .actor = actor,
                         .conditions = conditions,
                         .pins = tc_pins_of(conditions, actor->npc),
                         .replacements = actor->replacements,
                         .overlays = actor->overlays};
  seek(plan, minute);
}

void tc_plan_seek_layer(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcLayer *layer, int minute) {
  *plan = (TcPlanCursor){.world = world, .actor = actor};
  if (layer->variant)
    *(layer->variant->mode == TC_OVERLAY ? &plan->overlays : &plan->replacements) = (TcLayers){layer, 1};
  seek(plan, minute);
}
