/* The faults that one NPC has by itself. */
#include "checks/gaps.h"
#include "checks/timeline.h"
#include "checks/trips.h"
#include "rules/binding.h"
#include "rules/explain.h"
#include "search/verify/verify.h"

void tc_note_gap(TcVerification *verification, const TcIssue *issue) {
  if (issue->code != TC_SCHEDULE_GAP) return;
  tc_map_add(&verification->gap_ends, issue->span.at, 0);
  if (issue->related) tc_map_add(&verification->gap_ends, issue->related->span.at, 0);
}

/* Segments of one occurrence of one block, or of one gap. */
typedef struct {
  TcVerification *verification;
  TcIssues *issues;
  const TcCompiledScenario *script;
  const TcActor *actor;
  const TcSegment *first, *last;
  const TcBlock *before, *after; /* `after` is NULL at the end of the run, or before a gap. */
} Spell;

static bool is_marked(const Spell *gap, TcSourceOffset at) {
  return tc_map_get(&gap->verification->gap_ends, at) != TC_NONE;
}

/* Whether it is part of a gap that has been reported: one with either of its ends, or a day with no blocks. */
static bool is_explained(const Spell *gap) {
  if (is_marked(gap, gap->before->end.at) || (gap->after && is_marked(gap, gap->after->start.at))) return true;
  TcPlanCursor plan;
  tc_plan_seek(&plan, gap->verification->side.world, gap->actor, &gap->script->conditions, gap->first->start);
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

static TcIssue *check_gap(const Spell *gap) {
  const TcBlock *before = gap->before, *after = gap->after;
  const TcCalendar *calendar = &gap->verification->side.world->contract->calendar;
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

static TcIssue *check_trip(const Spell *spell) {
  TcWorld *world = spell->verification->side.world;
  const TcBlock *block = spell->first->decision.occurrence.block, *before = spell->before;
  for (const TcSegment *segment = spell->first; segment <= spell->last; segment++)
    if (segment->decision.state != TC_STATE_SCHEDULED || !tc_is_moving(&segment->decision, segment->start)) return NULL;
  TcTraveller traveller = tc_on_open_roads(&world->router, spell->actor->npc);
  int minutes = tc_walk_minutes(&traveller, before->place, block->place),
      length = spell->last->end - spell->first->start;
  /* If the walk from the planned place is short enough, the weather or an earlier fault is to blame. */
  if (minutes < length || minutes == TC_UNREACHABLE || !block->location || !before->location ||
      world->contract->has_invalid_route)
    return NULL;
  return tc_report_long_trip(
      spell->issues, world, spell->actor, before,
      &(TcStretch){
          .start = spell->first->start, .end = spell->last->end, .occurrence = {.block = block}, .place_block = block},
      NULL);
}

static void check_spells(Spell spell, const TcTimeline *timeline) {
  const TcSegment *end = timeline->items + timeline->count;
  for (spell.first = timeline->items; spell.first < end; spell.first = spell.last + 1) {
    const TcBlock *block = spell.first->decision.occurrence.block;
    for (spell.last = spell.first; spell.last + 1 < end && spell.last[1].decision.occurrence.block == block;)
      spell.last++;
    bool is_last = spell.last + 1 == end;
    spell.after = is_last ? NULL : spell.last[1].decision.occurrence.block;
    TcIssue *issue = !spell.before ? NULL : !block ? check_gap(&spell) : is_last ? NULL : check_trip(&spell);
    if (issue) issue->minute = spell.first->start;
    spell.before = spell.last->decision.place_block;
  }
}

/* Whether it only follows from a fault that has been reported. */
static bool is_cascading_issue(TcVerification *verification, TcIssue *issue, const TcTimeline *timeline) {
  int npc = timeline->actor->npc->index, index = TC_UPPER_BOUND(*timeline, end, issue->minute);
  if (tc_map_get(&verification->validated, issue->key) != TC_NONE) return false;
  /* `home-missing` stands for the lack of a shelter. */
  if (issue->code != TC_NO_ROUTE)
    return (issue->code == TC_SHELTER_TARGET_MISSING || issue->code == TC_INDOOR_TARGET_MISSING) &&
           tc_lacks_home(timeline->actor);
  /* From a place with no way out, every other is out of reach. If an interruption led there, the fault is known by that
   * place. */
  if (index && timeline->items[index - 1].decision.state == TC_STATE_INTERRUPTED &&
      timeline->items[index].decision.state != TC_STATE_INTERRUPTED)
    issue->key = tc_mix(TC_NO_ROUTE, tc_pair_key(npc, timeline->items[index - 1].decision.target));
  return verification->standings[npc].lacks_route ||
         tc_map_get(&verification->witnessed.seen_keys, issue->key) != TC_NONE;
}

void tc_judge_npc(TcVerification *verification, TcIssues *issues, const TcCompiledScenario *script,
                  const TcTimeline *timeline) {
  TcWorld *world = verification->side.world;
  TcStanding standing = verification->standings[timeline->actor->npc->index];
  int first = issues->list.count, kept = first;
  tc_check_timeline(issues, world, script, timeline);
  for (int i = first; i < issues->list.count; i++) {
    TcIssue *issue = issues->list.items[i];
    if (!is_cascading_issue(verification, issue, timeline)) issues->list.items[kept++] = issue;
  }
  issues->list.count = kept;
  if (!standing.has_faulty_plan)
    check_spells((Spell){.verification = verification, .issues = issues, .script = script, .actor = timeline->actor},
                 timeline);
  tc_say_days(issues, first, &world->contract->calendar, script);
}

typedef struct {
  TcInquiry inquiry;
  bool is_silent;
  TcMap played; /* Outcomes' keys. */
} Alone;

static void judge(TcInquiry *inquiry, TcIssues *issues, const TcCompiledScenario *script, const TcTimeline *timeline) {
  tc_note_winners(inquiry->verification, script, timeline);
  if (!((Alone *)inquiry)->is_silent) tc_judge_npc(inquiry->verification, issues, script, timeline);
}

static void visit(TcQuestion *question) {
  Alone *alone = (Alone *)question;
  question->could_show = true;
  for (TcOutcomes outcomes = tc_outcomes(question, question->cast.items, 1); tc_next_outcome(&outcomes);)
    if (question->stage >= TC_STAGE_SURVEY || tc_map_add(&alone->played, outcomes.key, 0) == TC_NONE)
      tc_examine(&alone->inquiry, &question->trial);
}

void tc_sweep_npc(TcVerification *verification, const TcActor *actor, bool is_silent) {
  TcSearch *search = verification->search;
  /* Where all roads run both ways, what is in reach does not depend on where along one the NPC is. */
  Alone alone = {.inquiry = {.question = {.search = search,
                                          .world = verification->side.world,
                                          .visit = visit,
                                          .needs_minutes = verification->has_one_way_route && !is_silent},
                             .verification = verification,
                             .judge = judge},
                 .is_silent = is_silent,
                 .played = {.arena = search->asked}};
  tc_add_member(&alone.inquiry.question, verification->side, actor);
  tc_sweep(&alone.inquiry.question);
  verification->standings[actor->npc->index].is_swept |= !search->is_partial;
}
