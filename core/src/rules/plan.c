#include "rules/plan.h"

#include "rules/stops.h"
#include "rules/trip.h"

enum {
  LONGEST_LEAD = TC_DAY, /* `arriveBy` sets off at most this early. */
  LONGEST_JITTER = TC_DAY / 2 - 1,
  /* Jitter and a lead together move a boundary by less than this. */
  MARGIN = 2 * TC_DAY,
  LOOKAHEAD = TC_PLACE_LIFETIME + MARGIN,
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

int tc_jitter_into(const TcNpc *npc, TcAuthoredSpan span) {
  return tc_min(tc_min(npc->schedule.jitter, LONGEST_JITTER), (span.end - span.start - 1) / 2);
}

int tc_lead_minutes(TcWorld *world, const TcNpc *npc, int from, int to) {
  TcTraveller traveller = tc_on_open_roads(&world->router, npc);
  int minutes = tc_walk_minutes(&traveller, from, to);
  return minutes == TC_UNREACHABLE ? 0 : tc_min(minutes, LONGEST_LEAD);
}

/* The minute at which `current` gives way to the next occurrence. */
static int boundary_after(TcPlanCursor *plan, TcAuthoredSpan current) {
  TcAuthoredSpan next = plan->next;
  const TcNpc *npc = plan->actor->npc;
  int lead = 0;
  if (tc_sets_off_early(current.occurrence.block, plan->place_expires_at, next))
    lead = tc_lead_minutes(plan->world, npc, tc_planned_place(&plan->stretch),
                           tc_planned_stop(&plan->authored, &plan->world->router, next.occurrence)->place);
  if (!jitter_of(plan)) return next.start - lead;
  TcBoundary boundary = {.minute = next.start,
                         .before = current.occurrence.block,
                         .after = next.occurrence,
                         .earlier = tc_jitter_into(npc, current),
                         .later = tc_jitter_into(npc, next),
                         .lead = lead};
  return next.start - lead + tc_jitter(plan->authored.conditions, plan->authored.pins, npc, &boundary);
}

/* Moves to the next stretch, which is empty if the one after it sets off early enough. */
static void step(TcPlanCursor *plan) {
  TcStretch *stretch = &plan->stretch;
  TcAuthoredSpan current = plan->next;
  const TcBlock *block = current.occurrence.block;
  stretch->start = stretch->end;
  stretch->occurrence = current.occurrence;
  if (tc_gives_place(block)) {
    stretch->place_block = tc_planned_stop(&plan->authored, &plan->world->router, current.occurrence);
    plan->place_expires_at = TC_NEVER;
  } else if (plan->place_expires_at == TC_NEVER) {
    plan->place_expires_at = current.start + TC_PLACE_LIFETIME;
  }
  /* This gap goes on past what was read, so stop short of where an unseen block could reach back to. */
  plan->must_seek = !block && !plan->after_next.occurrence.block;
  if (plan->must_seek) {
    stretch->end = current.end - MARGIN;
    return;
  }
  read_ahead(plan);
  stretch->end = tc_max(stretch->start, boundary_after(plan, current));
}

/* For a cursor that starts where no block gives a place: finds the last that did, and a gap's true start. */
static void look_back(TcPlanCursor *plan) {
  int from = plan->next.start;
  TcAuthoredSpan last = tc_last_span_before(&plan->authored, from, false);
  if (!plan->next.occurrence.block) plan->next.start = last.occurrence.block ? last.end : from - TC_PLACE_LIFETIME;
  if (last.occurrence.block && !tc_gives_place(last.occurrence.block))
    last = tc_last_span_before(&plan->authored, from, true);
  plan->place_expires_at = last.occurrence.block ? last.end + TC_PLACE_LIFETIME : from;
  if (last.occurrence.block)
    plan->stretch.place_block = tc_planned_stop(&plan->authored, &plan->world->router, last.occurrence);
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
  if (!tc_gives_place(plan->next.occurrence.block)) look_back(plan);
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
      .world = world, .actor = actor, .story_end = TC_NEVER, .authored = {.contract = world->contract, .actor = actor}};
}

static void seek_in_story(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcConditions *conditions,
                          const TcStoryState *story, int minute) {
  init_cursor(plan, world, actor);
  plan->authored = tc_authored_plan(world->contract, actor, conditions, story);
  seek(plan, minute);
}

void tc_plan_seek(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcConditions *conditions,
                  int minute) {
  int story_end = TC_NEVER;
  seek_in_story(plan, world, actor, conditions, tc_story_at(&conditions->story, minute, &story_end), minute);
  if (actor->has_conditions) plan->story_end = story_end;
}

int tc_first_place(const TcPlanCursor *plan) {
  const TcConditions *conditions = plan->authored.conditions;
  if (plan->authored.story == conditions->story.states.items) return tc_planned_place(&plan->stretch);
  TcPlanCursor unchanged;
  seek_in_story(&unchanged, plan->world, plan->actor, conditions, conditions->story.states.items, 0);
  return tc_planned_place(&unchanged.stretch);
}

void tc_plan_seek_layer(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcLayer *layer,
                        const TcMap *assumed, int minute) {
  init_cursor(plan, world, actor);
  plan->authored.assumed = assumed;
  if (layer->variant && layer->variant->mode == TC_OVERLAY) plan->authored.overlays = (TcLayers){layer, 1};
  if (layer->variant && layer->variant->mode == TC_REPLACE) plan->authored.replacements = (TcLayers){layer, 1};
  seek(plan, minute);
}
