/* The faults that take several NPCs: too many at a place, or nobody where an expectation wants them. Each NPC is played
 * alone, and offers the minutes in which it is there, or away. */
#include "checks/capacity.h"
#include "checks/expectations.h"
#include "search/verify/meeting.h"
#include "search/verify/verify.h"

typedef TC_LIST(const TcWhen *) Whens;

typedef struct {
  TcInquiry inquiry;
  int place;
  bool is_rough;  /* It asks only whether there could be a fault. */
  int needed;     /* Parties, for the fault. */
  Whens *drawn;   /* For each member, what can bring it to the place; NULL stands for any day. */
  TcArena *visit; /* Holds the offers. */
  TcOffers offers;
  TC_LIST(TcWindow) windows; /* Each outcome's, with an empty one after them. */
  TcMap windows_by_outcome;
} Together;

void tc_judge_place(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *script,
                    const TcOccupancy *occupancy, int place) {
  const TcPlaceOccupancy *there = tc_occupancy_of(occupancy, place);
  if (there) tc_check_capacity(issues, contract, script, there);
}

void tc_judge_expectation(const TcVerification *verification, TcIssues *issues, const TcCompiledScenario *script,
                          const TcOccupancy *occupancy, const TcExpectation *expectation) {
  TcWorld *world = verification->side.world;
  TcExpectationSpans spans = {0};
  if (tc_was_seen(issues, tc_issue_key(TC_EXPECTATION_FAILED, NULL, expectation->record.at))) return;
  tc_trace_expectation(issues->arena, verification->search->scratch, &spans, world, script, occupancy, expectation);
  tc_check_expectations(issues, verification->search->scratch, world, script, occupancy, &spans);
}

static void judge(TcInquiry *inquiry, TcIssues *issues, const TcCompiledScenario *script, const TcTimeline *timelines) {
  const TcQuestion *question = &inquiry->question;
  const TcContract *contract = inquiry->verification->side.world->contract;
  TcOccupancy occupancy =
      tc_count_occupancy(question->search->played, contract, timelines, question->cast.count, TC_CHECKED_PLACES);
  if (question->expectation)
    tc_judge_expectation(inquiry->verification, issues, script, &occupancy, question->expectation);
  else
    tc_judge_place(issues, contract, script, &occupancy, ((Together *)inquiry)->place);
}

static void meet(TcQuestion *question) {
  if (question->stage == TC_STAGE_SURVEY)
    question->could_show = true;
  else
    question->is_settled = ((Together *)question)->is_rough || tc_examine((TcInquiry *)question, &question->trial);
}

/* In a survey or a rough sweep: whether it might, had the weather changed at another minute. */
static bool counts(const Together *together, const TcActor *actor, const TcSegment *segment) {
  const TcQuestion *question = &together->inquiry.question;
  const TcDecision *decision = &segment->decision;
  bool is_there = tc_segment_place(segment) == together->place;
  if (question->expectation) return !is_there;
  if (is_there || (question->stage != TC_STAGE_SURVEY && !together->is_rough)) return is_there;
  if (question->heeds_only_plans) return decision->place_block && decision->place_block->place == together->place;
  return decision->state == TC_STATE_INTERRUPTED
             ? tc_is_refuge_of(together->inquiry.verification, actor, together->place)
             : decision->target == together->place;
}

/* The index of the first of an outcome's windows. */
static int windows_of(Together *together, const TcOutcomes *outcomes) {
  TcQuestion *question = &together->inquiry.question;
  TcArena *arena = question->search->asked;
  int first = question->stage < TC_STAGE_SURVEY
                  ? tc_map_add(&together->windows_by_outcome, outcomes->key, together->windows.count)
                  : TC_NONE;
  if (first != TC_NONE) return first;
  first = together->windows.count;
  const TcMember *member = outcomes->members;
  TcTimeline timeline = tc_play_member(question, member, tc_trial_script(question, &question->trial, member, 1), 2);
  TC_EACH (const TcSegment, segment, timeline) {
    if (!counts(together, member->actor, segment)) continue;
    if (together->windows.count == first || together->windows.items[together->windows.count - 1].end != segment->start)
      *TC_PUSH(arena, together->windows) = (TcWindow){.start = segment->start};
    together->windows.items[together->windows.count - 1].end = segment->end;
  }
  *TC_PUSH(arena, together->windows) = (TcWindow){0};
  return first;
}

static void add_offers(Together *together, int party) {
  TcQuestion *question = &together->inquiry.question;
  for (TcOutcomes outcomes = tc_outcomes(question, &question->cast.items[party], 1); tc_next_outcome(&outcomes);) {
    int first = windows_of(together, &outcomes);
    TcChoices choices = question->trial.choices;
    if (!together->windows.items[first].end) continue;
    choices.items = tc_copy(together->visit, choices.items, (size_t)choices.count * sizeof(TcChoice));
    question->search->steps += choices.count;
    for (const TcWindow *window = &together->windows.items[first]; window->end; window++)
      *TC_PUSH(together->visit, together->offers) =
          (TcOffer){.start = window->start, .end = window->end, .party = party, .choices = choices};
  }
}

static bool can_come(const Together *together, int party) {
  const TcQuestion *question = &together->inquiry.question;
  TC_EACH (const TcWhen *, when, together->drawn[party]) {
    for (int day = TC_EVE - 1; day <= question->cast.items[party].last_day; day++)
      if (!*when || tc_allows_day(question->search->calendar, *when, question->trial.day + day - TC_TODAY)) return true;
  }
  return false;
}

static void visit(TcQuestion *question) {
  Together *together = (Together *)question;
  const TcExpectation *expectation = question->expectation;
  TcExpectationSpans spans = {0};
  int parties = 0;
  if (expectation) {
    const TcCompiledScenario *script = tc_trial_script(question, &question->trial, NULL, 0);
    tc_trace_expectation(question->search->played, question->search->scratch, &spans, question->world, script,
                         &(TcOccupancy){0}, expectation);
    /* A survey's skies have, between them, every weather at every minute. */
    question->could_show |= spans.count > 0;
    TC_EACH (const TcExpectationSpan, span, spans) tc_note_survey(question, tc_pair_key(span->start, span->end));
    if (!spans.count && question->stage != TC_STAGE_SURVEY) return;
  } else {
    for (int party = 0; party < question->cast.count; party++) parties += can_come(together, party);
    if (parties < together->needed && question->stage != TC_STAGE_SURVEY) return;
  }

  int remembered = together->windows.count;
  together->offers = (TcOffers){0};
  for (int party = 0; party < question->cast.count; party++)
    if (expectation || can_come(together, party)) add_offers(together, party);
  /* The expectation's own minutes are one more party that has to agree. */
  TC_EACH (const TcExpectationSpan, span, spans)
    *TC_PUSH(together->visit, together->offers) =
        (TcOffer){.start = span->start, .end = span->end, .party = question->cast.count};
  tc_find_meetings(question, together->offers, together->needed, meet);
  tc_arena_free(together->visit);
  if (question->stage >= TC_STAGE_SURVEY) together->windows.count = remembered;
}

static void sweep(Together *together, TcVerification *verification) {
  TcQuestion *question = &together->inquiry.question;
  together->inquiry.verification = verification;
  together->inquiry.judge = judge;
  together->visit = tc_arena_child(question->search->asked);
  together->windows_by_outcome.arena = question->search->asked;
  question->heeds_seams = true;
  question->needs_minutes = verification->side.world->router.has_routes && !together->is_rough;
  tc_sweep(question);
  /* One witness answers the question, whatever was left. */
  if (question->is_settled) question->search->is_partial = false;
}

void tc_sweep_place(TcVerification *verification, int place) {
  TcSearch *search = verification->search;
  TcActors visitors = tc_visitors_of(verification, place);
  int capacity = verification->side.world->contract->places.items[place].location->capacity;
  if (visitors.count <= capacity || !tc_is_unwitnessed(verification, TC_OVER_CAPACITY, (uint64_t)place)) return;
  Together together = {.inquiry = {.question = {.search = search, .world = verification->side.world, .visit = visit}},
                       .place = place,
                       .is_rough = false,
                       .needed = capacity + 1,
                       .drawn = TC_NEW(search->asked, Whens, visitors.count)};
  bool is_refuge = false;
  for (int i = 0; i < visitors.count; i++) {
    const TcMember *member = tc_add_member(&together.inquiry.question, verification->side, visitors.items[i]);
    Whens *drawn = &together.drawn[i];
    bool shelters_here = tc_is_refuge_of(verification, member->actor, place);
    is_refuge |= shelters_here;
    if (member->first_day < TC_EVE - 1 || shelters_here) *TC_PUSH(search->asked, *drawn) = NULL;
    TC_EACH_BLOCK (block, member->actor->npc) {
      if (!tc_stop_at(verification->side.world->contract, member->actor->npc, block,
                      tc_place_id(verification->side.world->contract, place)))
        continue;
      *TC_PUSH(search->asked, *drawn) = block->variant ? &block->variant->when : NULL;
      break;
    }
  }
  /* Most places never have too many NPCs even heading for them, and that is much quicker to see. */
  Together rough = together;
  rough.is_rough = true;
  rough.inquiry.question.heeds_only_plans = !is_refuge;
  sweep(&rough, verification);
  if (rough.inquiry.question.is_settled) sweep(&together, verification);
}

static bool choose_flags(TcQuestion *question, TcSide side, TcNames names, bool value) {
  TC_EACH (const TcName, name, names) {
    if (!tc_choose_flag(question, side.flags[name->symbol->flag], value)) return false;
  }
  return true;
}

void tc_sweep_expectation(TcVerification *verification, const TcExpectation *expectation) {
  TcSide side = verification->side;
  Together together = {.inquiry = {.question = {.search = verification->search,
                                                .world = side.world,
                                                .visit = visit,
                                                .expectation = expectation}},
                       .place = expectation->location_id.symbol->place};
  TcQuestion *question = &together.inquiry.question;
  const TcActor *named = expectation->npc.symbol ? &side.world->actors[expectation->npc.symbol->npc] : NULL;
  TcActors cast = named ? (TcActors){.items = &named, .count = 1} : tc_visitors_of(verification, together.place);
  for (int i = 0; i < cast.count; i++) tc_add_member(question, side, cast.items[i]);
  together.needed = cast.count + 1;
  if (tc_is_unwitnessed(verification, TC_EXPECTATION_FAILED, expectation->record.at) &&
      choose_flags(question, side, expectation->when.flags, true) &&
      choose_flags(question, side, expectation->when.not_flags, false))
    sweep(&together, verification);
  tc_unchoose(question, 0);
}
