#include "rules/plan.h"

enum {
  PLACE_LIFETIME = 7 * TC_DAY, /* How far into a gap an NPC stays at its last block's place. */
  LONGEST_LEAD = TC_DAY,       /* `arriveBy` sets off at most this early. */
  LONGEST_JITTER = TC_DAY / 2 - 1,
  /* Jitter and a lead together move a boundary by less than this. */
  MARGIN = 2 * TC_DAY,
  LOOKAHEAD = PLACE_LIFETIME + MARGIN,
};

TcTags tc_planned_tags(const TcContract *contract, const TcBlock *block) {
  TcTags tags = contract->activities.items[tc_planned_activity(block)].tags;
  return block ? tc_tags_or(block->activity_tag, block->behavior_tag, tags) : tags;
}

/* Moves `after_next` to `next`, joined with the spans that continue its occurrence. A gap may go on for ever, so it is
 * followed only so far. */
static void read_ahead(TcPlanCursor *plan) {
  TcAuthoredSpan *next = &plan->next;
  *next = plan->after_next;
  int far_enough = tc_max(next->start, plan->sought_minute) + LOOKAHEAD;
  for (;;) {
    plan->after_next = tc_authored_span_at(&plan->authored, next->end);
    if (!tc_same_occurrence(plan->after_next.occurrence, next->occurrence) || next->end >= far_enough) return;
    next->end = plan->after_next.end;
  }
}

static int jitter_of(const TcPlanCursor *plan) {
  return plan->authored.conditions ? plan->actor->npc->schedule.jitter : 0;
}

/* How far jitter may cut into a span. Each end can take just under half, so at least a minute of it is left. */
static int jitter_into(const TcPlanCursor *plan, TcAuthoredSpan span) {
  return tc_min(tc_min(jitter_of(plan), LONGEST_JITTER), (span.end - span.start - 1) / 2);
}

/* The minute at which `current` gives way to the next occurrence. */
static int boundary_after(TcPlanCursor *plan, TcAuthoredSpan current) {
  TcAuthoredSpan next = plan->next;
  const TcBlock *block = next.occurrence.block;
  int minute = next.start;
  if (jitter_of(plan))
    minute += tc_jitter(plan->authored.conditions, plan->authored.pins, plan->actor->npc, next.start,
                        current.occurrence.block, block, jitter_into(plan, current), jitter_into(plan, next));
  if (block && block->arrive_by && next.start <= plan->place_expires_at) {
    int lead = tc_travel_minutes(&plan->world->router, tc_planned_place(&plan->stretch), block->place);
    if (lead != TC_UNREACHABLE) minute -= tc_min(lead, LONGEST_LEAD);
  }
  return minute;
}

/* Moves to the next stretch, which is empty if the one after it sets off early enough. */
static void step(TcPlanCursor *plan) {
  TcStretch *stretch = &plan->stretch;
  TcAuthoredSpan current = plan->next;
  const TcBlock *block = current.occurrence.block;
  stretch->start = stretch->end;
  stretch->occurrence = current.occurrence;
  if (block) stretch->place_block = block;
  plan->place_expires_at = block ? TC_NEVER : current.start + PLACE_LIFETIME;
  /* This gap goes on past what was read, so stop short of where an unseen block could reach back to. */
  plan->must_seek = !block && !plan->after_next.occurrence.block;
  if (plan->must_seek) {
    stretch->end = current.end - MARGIN;
    return;
  }
  read_ahead(plan);
  stretch->end = tc_max(stretch->start, boundary_after(plan, current));
}

/* For a cursor that starts in a gap: finds the block before the gap, and so the gap's true start. Spans can only be
 * read forwards, so it goes back a day at a time. */
static void look_back(TcPlanCursor *plan) {
  int from = plan->next.start;
  for (int end = from; end > from - PLACE_LIFETIME && !plan->stretch.place_block; end -= TC_DAY) {
    for (int minute = end - TC_DAY; minute < end;) {
      TcAuthoredSpan span = tc_authored_span_at(&plan->authored, minute);
      minute = span.end;
      if (!span.occurrence.block) continue;
      plan->stretch.place_block = span.occurrence.block;
      plan->next.start = span.end;
    }
  }
  if (!plan->stretch.place_block) plan->next.start = from - PLACE_LIFETIME;
}

static void seek(TcPlanCursor *plan, int minute) {
  if (!plan->actor->has_blocks) {
    plan->stretch = (TcStretch){.start = minute, .end = TC_NEVER};
    plan->place_expires_at = TC_NEVER;
    return;
  }
  /* The first stretch's length is not known, so its end may get the wrong jitter. Start far enough back that such an
   * end cannot reach the minute. */
  int from = jitter_of(plan) ? minute - 3 * jitter_of(plan) - 1 : minute;
  plan->sought_minute = minute;
  plan->must_seek = false;
  plan->stretch = (TcStretch){.start = from, .end = from};
  plan->after_next = tc_authored_span_at(&plan->authored, from);
  read_ahead(plan);
  if (!plan->next.occurrence.block) look_back(plan);
  tc_plan_advance(plan, minute);
}

void tc_plan_advance(TcPlanCursor *plan, int minute) {
  TcStretch *stretch = &plan->stretch;
  TC_ASSERT(minute >= stretch->start && minute < TC_NEVER);
  while (stretch->end <= minute) {
    if (plan->must_seek) {
      seek(plan, minute);
      return;
    }
    step(plan);
  }
  if (minute >= plan->place_expires_at) {
    stretch->place_block = NULL;
  } else if (plan->place_expires_at < stretch->end) {
    stretch->end = plan->place_expires_at;
    plan->must_seek = true;
  }
  TC_ASSERT(stretch->start <= minute && minute < stretch->end);
}

/* With no variants and no conditions. */
static void init_cursor(TcPlanCursor *plan, TcWorld *world, const TcActor *actor) {
  *plan = (TcPlanCursor){
      .world = world, .actor = actor, .authored = {.calendar = &world->contract->calendar, .actor = actor}};
}

void tc_plan_seek(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcConditions *conditions,
                  int minute) {
  init_cursor(plan, world, actor);
  plan->authored.conditions = conditions;
  plan->authored.pins = tc_pins_of(conditions, actor->npc);
  plan->authored.replacements = actor->replacements;
  plan->authored.overlays = actor->overlays;
  seek(plan, minute);
}

void tc_plan_seek_layer(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcLayer *layer, int minute) {
  init_cursor(plan, world, actor);
  if (layer->variant && layer->variant->mode == TC_OVERLAY) plan->authored.overlays = (TcLayers){layer, 1};
  if (layer->variant && layer->variant->mode == TC_REPLACE) plan->authored.replacements = (TcLayers){layer, 1};
  seek(plan, minute);
}
