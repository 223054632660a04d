#include "search/verify/npc.h"

#include "search/states/answer.h"
#include "search/verify/attendance.h"
#include "search/verify/minutes.h"
#include "search/verify/plan_faults.h"
#include "search/verify/winners.h"
#include "search/verify/witness.h"

static TcStateGraph *explore(TcVerification *verification, int npc, TcIndexes *expectations) {
  const TcActor *actor = &verification->world->actors[npc];
  TcNpcStatus *status = &verification->statuses[npc];
  TcSpace *space = tc_open_space(verification->search, verification->side, 1, &(TcActors){.items = &actor, .count = 1});
  TcStateGraph *graph = tc_explore_npc(space, 0, actor);
  *expectations = tc_expectations_of(verification, graph);
  if (status->is_explored) return graph;
  /* Its graph may lack some stretches, so nothing can be said never to win. */
  status->has_faulty_plan |= space->budget->shortfall == TC_ENDLESS_NEAREST_CHAIN;
  tc_note_graph_winners(verification, graph);
  tc_note_attendance(verification, graph, *expectations);
  status->is_explored = true;
  return graph;
}

void tc_ensure_explored(TcVerification *verification, int npc) {
  const TcNpcStatus *status = &verification->statuses[npc];
  TcBudget *budget = &verification->search->budget;
  if (status->is_explored) return;
  if (status->part && status->part->shortfall) {
    tc_fall_short(budget, status->part->shortfall);
    return;
  }
  explore(verification, npc, &(TcIndexes){0});
  tc_arena_free(verification->search->part_arena);
  budget->bytes_held = 0;
}

typedef struct {
  TcArena *arena;
  TC_LIST(const TcAction *) faults; /* One that has each. */
  TcMap seen;
} Faults;

static void list_fault(void *context, const TcPossibleMove *possible) {
  Faults *faults = context;
  uint64_t fault = possible->move->action->fault;
  if (fault && tc_map_add(&faults->seen, fault, 0) == TC_NONE)
    *TC_PUSH(faults->arena, faults->faults) = possible->move->action;
}

static bool has_fault(const TcQuestion *question, const TcMember *member, const TcPhase *phase, const TcMove *move) {
  (void)member;
  (void)phase;
  return move->action->fault == ((const TcAction *)question->subject)->fault;
}

static void find_fault(TcVerification *verification, TcStateGraph *graph, const TcAction *fault) {
  TcQuestion question = tc_question_about(graph, has_fault, fault);
  /* It would only be the witness of validation's issue, or be dropped as following from that. */
  if (fault->has_no_route && verification->statuses[graph->actor->npc->index].lacks_route)
    question.effort = TC_TRY_STEADY_WEATHER;
  TcCase found;
  if (tc_find_case(&question, &found)) tc_report_case(verification, (TcSuspect){.actor = graph->actor}, &found);
}

static bool breaks_expectation(const TcQuestion *question, const TcMember *member, const TcPhase *phase,
                               const TcMove *move) {
  (void)phase;
  TcMatch match = tc_match_sighting(tc_contract_of(question->space, 0), question->expectation, member->actor->npc,
                                    &move->action->sighting);
  return question->expectation->every ? !match.matches && !match.is_away : match.matches;
}

static void find_breach(TcVerification *verification, TcStateGraph *graph, const TcExpectation *expectation) {
  TcIssueKey key = tc_issue_key(TC_EXPECTATION_FAILED, tc_actor_id(graph->actor), expectation->record.at);
  if (!tc_is_asked_of_each(expectation) || tc_has_witness(verification, key)) return;
  TcQuestion question = tc_question_about(graph, breaks_expectation, NULL);
  question.expectation = expectation;
  TcCase found;
  if (expectation->test == TC_TEST_MINUTES ? tc_find_wrong_minutes(graph, expectation, &found)
                                           : tc_find_case(&question, &found))
    tc_report_sure_case(verification, (TcSuspect){.actor = graph->actor, .expectation = expectation}, &found);
}

void tc_verify_npc(TcVerification *verification, int npc) {
  TcNpcStatus *status = &verification->statuses[npc];
  TcIndexes expectations;
  TcStateGraph *graph = explore(verification, npc, &expectations);
  Faults faults = {.arena = graph->space->arena, .seen = {.arena = graph->space->arena}};
  tc_visit_moves(graph, list_fault, &faults);
  TcBudget *budget = graph->space->budget;
  tc_fall_short(budget, status->shortfall);
  for (; status->questions_done <= faults.faults.count + expectations.count; status->questions_done++) {
    int fault = status->questions_done - 1, expectation = fault - faults.faults.count;
    if (expectation >= 0)
      find_breach(verification, graph,
                  &verification->world->contract->expectations.items[expectations.items[expectation]]);
    else if (fault >= 0)
      find_fault(verification, graph, faults.faults.items[fault]);
    else if (!status->has_faulty_plan)
      tc_find_plan_faults(verification, graph);
    status->shortfall = budget->shortfall;
  }
}
