#include "search/verify/stretches.h"

#include "checks/gaps.h"
#include "checks/trips.h"
#include "rules/explain.h"

/* Segments of one occurrence of one block, or of one gap. */
typedef struct {
  TcVerification *verification;
  TcIssues *issues;
  const TcCompiledScenario *compiled;
  const TcActor *actor;
  const TcSegment *first, *last;
  const TcBlock *before; /* The block or stop that it comes from, or NULL. */
  const TcBlock *after;  /* NULL at the end of the run, or before a gap or an absence. */
} Stretch;

static bool is_marked(const Stretch *gap, TcSourceOffset at) {
  return tc_map_get(&gap->verification->gap_ends, at) != TC_NONE;
}

/* Whether it is part of a gap that has been reported: one with either of its ends, or a day with no blocks. */
static bool is_explained(const Stretch *gap) {
  if (is_marked(gap, gap->before->end.at) || (gap->after && is_marked(gap, gap->after->start.at))) return true;
  TcPlanCursor plan;
  tc_plan_seek(&plan, gap->verification->world, gap->actor, &gap->compiled->conditions, gap->first->start);
  /* An overlay only cuts a gap in pieces. */
  plan.authored.overlays.count = 0;
  TcAuthoredSpan beneath = tc_authored_span_at(&plan.authored, gap->last->end - 1);
  while (!beneath.occurrence.block && beneath.end < gap->last->end + TC_DAY)
    beneath = tc_authored_span_at(&plan.authored, beneath.end);
  if (beneath.occurrence.block && is_marked(gap, beneath.occurrence.block->start.at)) return true;
  for (int day = gap->first->start / TC_DAY - 1; day <= (gap->last->end - 1) / TC_DAY; day++) {
    const TcVariant *variant = tc_plan_main_layer(&plan.authored, day)->variant;
    if (is_marked(gap, variant ? variant->blocks.at : gap->actor->npc->schedule.blocks.at)) return true;
  }
  return false;
}

static TcIssue *check_gap(const Stretch *gap) {
  const TcBlock *before = gap->before, *after = gap->after;
  const TcCalendar *calendar = &gap->verification->world->contract->calendar;
  const TcSymbol *npc = tc_actor_id(gap->actor);
  int start = gap->first->start, length = gap->last->end - start;
  TcIssueKey key = tc_gap_key(npc, before, after);
  if ((!after && length < TC_DAY) || !tc_mark_seen(gap->issues, key)) return NULL;
  /* Validation's own gap still gets its witness here. */
  if (tc_map_get(&gap->verification->validated, key) == TC_NONE && is_explained(gap)) return NULL;
  TcText text = {.arena = gap->issues->arena};
  tc_format(&text, "%s ", TC_TIME_AT(calendar, start));
  if (length < TC_DAY)
    tc_format(&text, "to %s, after ", TC_TIME_AT(calendar, start + length));
  else
    tc_append(&text, "for a day or more, after ");
  tc_describe_block(&text, before);
  TcIssue *issue = tc_report(gap->issues, TC_SCHEDULE_GAP, before->end.at, npc, "%s has nothing planned from %s.",
                             TC_ID(npc), tc_text_string(&text));
  issue->key = key;
  if (after) issue->duration = length;
  if (after) tc_relate(gap->issues, issue, after->start.at, "Block %s comes next.", TC_QUOTE_ID(after->id.symbol));
  return issue;
}

static TcIssue *check_trip(const Stretch *stretch) {
  TcWorld *world = stretch->verification->world;
  const TcBlock *block = stretch->first->decision.place_block, *before = stretch->before;
  for (const TcSegment *segment = stretch->first; segment <= stretch->last; segment++)
    if (segment->decision.state != TC_STATE_SCHEDULED || !tc_is_moving(&segment->decision, segment->start)) return NULL;
  TcTraveller traveller = tc_on_open_roads(&world->router, stretch->actor->npc);
  int minutes = tc_walk_minutes(&traveller, before->place, block->place),
      length = stretch->last->end - stretch->first->start;
  /* If the walk from the planned place is short enough, the weather or an earlier fault is to blame. */
  if (minutes < length || minutes == TC_UNREACHABLE || !block->location || !before->location ||
      world->contract->has_invalid_route)
    return NULL;
  return tc_report_long_trip(stretch->issues, world, stretch->actor, before,
                             &(TcStretch){.start = stretch->first->start,
                                          .end = stretch->last->end,
                                          .occurrence = stretch->first->decision.occurrence,
                                          .place_block = block},
                             NULL);
}

static bool is_away(const TcSegment *segment) { return segment->decision.state == TC_STATE_ABSENT; }

static bool goes_on(const TcSegment *segment) {
  const TcDecision *now = &segment->decision, *next = &segment[1].decision;
  return now->occurrence.block == next->occurrence.block && is_away(segment) == is_away(segment + 1) &&
         (!now->occurrence.block || now->place_block == next->place_block);
}

static TcIssue *check_stretch(const Stretch *stretch, const TcSegment *next) {
  if (!stretch->before || is_away(stretch->first)) return NULL;
  if (!stretch->first->decision.occurrence.block) return check_gap(stretch);
  /* One that is cut short by the end of the run, or by leaving town, says nothing of the plan. */
  bool is_whole = next && !(is_away(next) && !next->decision.absence.block) &&
                  !(is_away(next) && stretch->first->decision.occurrence.block->is_absent);
  return is_whole ? check_trip(stretch) : NULL;
}

void tc_check_stretches(TcVerification *verification, TcIssues *issues, const TcCompiledScenario *compiled,
                        const TcTimeline *timeline) {
  Stretch stretch = {.verification = verification, .issues = issues, .compiled = compiled, .actor = timeline->actor};
  const TcSegment *end = timeline->items + timeline->count;
  for (stretch.first = timeline->items; stretch.first < end; stretch.first = stretch.last + 1) {
    for (stretch.last = stretch.first; stretch.last + 1 < end && goes_on(stretch.last);) stretch.last++;
    const TcSegment *next = stretch.last + 1 < end ? stretch.last + 1 : NULL;
    stretch.after = !next ? NULL : is_away(next) ? next->decision.absence.block : next->decision.occurrence.block;
    TcIssue *issue = check_stretch(&stretch, next);
    if (issue) issue->minute = stretch.first->start;
    const TcDecision *last = &stretch.last->decision;
    stretch.before = is_away(stretch.last) ? last->absence.block : last->place_block;
  }
}
