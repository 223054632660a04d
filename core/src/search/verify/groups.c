#include "search/verify/groups.h"

#include "checks/shared_spots.h"
#include "search/states/answer.h"
#include "search/verify/attendance.h"
#include "search/verify/npc.h"
#include "search/verify/shared_spots.h"
#include "search/verify/witness.h"

static bool are_all_explored(TcVerification *verification) {
  const TcContract *contract = verification->world->contract;
  while (verification->first_unexplored < contract->npcs.count &&
         verification->statuses[verification->first_unexplored].is_explored)
    verification->first_unexplored++;
  return verification->first_unexplored == contract->npcs.count;
}

static void explore_all(TcVerification *verification, TcActors actors) {
  for (int i = 0; i < actors.count; i++) tc_ensure_explored(verification, actors.items[i]->npc->index);
}

/* The minutes at which enough attendees may count. With `are_missing`, those count who do not attend. */
static TcMinuteSet crowded_minutes(TcBudget *budget, const TcAttendance *attendance, int needed, bool are_missing) {
  int counts[TC_RUN_MINUTES] = {0};
  for (int i = 0; attendance && i < attendance->attendees.count; i++) {
    const TcAttendee *attendee = attendance->attendees.items[i];
    tc_spend(budget, TC_RUN_MINUTES / 16);
    TC_EACH_MINUTE(minute, are_missing ? &attendee->may_not->ever : &attendee->may.ever) counts[minute]++;
  }
  TcMinuteSet minutes = {0};
  for (int minute = 0; minute < TC_RUN_MINUTES; minute++)
    if (counts[minute] >= needed) tc_add_minutes(&minutes, minute, minute + 1);
  return minutes;
}

/* Whether `needed` of the attendees can count at once. If so, it reports that. */
static bool find_crowd(TcVerification *verification, TcSuspect suspect, const TcAttendance *attendance,
                       TcQuestion question, bool are_missing) {
  TcSearch *search = verification->search;
  if (question.needed > (attendance ? attendance->attendees.count : 0)) return false;
  question.minutes = crowded_minutes(&search->budget, attendance, question.needed, are_missing);
  if (tc_next_minute(&question.minutes, 0) == TC_RUN_MINUTES) return false;
  question.space = tc_open_space_for(verification, attendance);
  question.expectation = suspect.expectation;
  for (int i = 0; attendance && i < attendance->attendees.count; i++) {
    const TcAttendee *attendee = attendance->attendees.items[i];
    *TC_PUSH(search->part_arena, question.members) = (TcMember){.actor = attendee->actor,
                                                                .may = are_missing ? attendee->may_not : &attendee->may,
                                                                .may_not = are_missing ? &attendee->may : NULL};
  }
  TcCase found;
  bool is_found = tc_find_case(&question, &found);
  if (is_found) tc_report_sure_case(verification, suspect, &found);
  tc_arena_free(search->part_arena);
  search->budget.bytes_held = 0;
  return is_found;
}

static bool stands_there(const TcQuestion *question, const TcMember *member, const TcPhase *phase, const TcMove *move) {
  (void)member;
  (void)phase;
  return tc_stands_at(move->action, ((const TcLocation *)question->subject)->id.symbol->place);
}

/* One witness answers a part, whatever was left out of it. */
static void finish_if_witnessed(TcVerification *verification, TcIssueKey key) {
  if (tc_has_witness(verification, key)) verification->search->budget.shortfall = TC_NO_SHORTFALL;
}

void tc_verify_place(TcVerification *verification, int place) {
  const TcLocation *location = verification->world->contract->places.items[place].location;
  TcIssueKey key = tc_issue_key(TC_OVER_CAPACITY, NULL, (uint64_t)place);
  if (tc_has_witness(verification, key)) return;
  if (!are_all_explored(verification)) {
    TcActors visitors = tc_visitors_of(verification->search->scratch, tc_footprints_of(verification), &place, 1);
    if (visitors.count <= location->capacity) return;
    explore_all(verification, visitors);
  }
  if (tc_is_imported_spot(&verification->world->contract->places.items[place])) {
    tc_verify_shared_spot(verification, location, tc_attendance_at(verification, place));
    return;
  }
  find_crowd(verification, (TcSuspect){.location = location}, tc_attendance_at(verification, place),
             tc_new_question(NULL, location->capacity + 1, stands_there, location), false);
  finish_if_witnessed(verification, key);
}

static TcMatch match_of(const TcQuestion *question, const TcMember *member, const TcMove *move) {
  return tc_match_sighting(tc_contract_of(question->space, 0), question->expectation, member->actor->npc,
                           &move->action->sighting);
}

/* The subject is a zone, which is empty for a test of a count. */
static bool is_in_zone(const TcQuestion *question, const TcMember *member, const TcPhase *phase, const TcMove *move) {
  (void)phase;
  TcMatch match = match_of(question, member, move);
  return match.matches && tc_same_zone(&match, question->subject);
}

static bool is_missing(const TcQuestion *question, const TcMember *member, const TcPhase *phase, const TcMove *move) {
  return !is_in_zone(question, member, phase, move);
}

static void verify_count(TcVerification *verification, TcSuspect suspect, const TcAttendance *attendance) {
  const TcExpectation *expectation = suspect.expectation;
  const TcMatch no_zone = {0};
  int count = attendance ? attendance->attendees.count : 0;
  if (expectation->most < count &&
      find_crowd(verification, suspect, attendance, tc_new_question(NULL, expectation->most + 1, is_in_zone, &no_zone),
                 false))
    return;
  if (expectation->least)
    find_crowd(verification, suspect, attendance,
               tc_new_question(NULL, count - expectation->least + 1, is_missing, &no_zone), true);
}

static void verify_apart(TcVerification *verification, TcSuspect suspect, const TcAttendance *attendance) {
  for (; attendance; attendance = attendance->next)
    if (find_crowd(verification, suspect, attendance, tc_new_question(NULL, 2, is_in_zone, &attendance->zone), false))
      return;
}

static bool has_no_zone(const TcQuestion *question, const TcMember *member, const TcPhase *phase, const TcMove *move) {
  (void)phase;
  return !match_of(question, member, move).zone;
}

/* The first member is in the zone, and the second is not. */
static bool are_parted(const TcQuestion *question, const TcMember *member, const TcPhase *phase, const TcMove *move) {
  return is_in_zone(question, member, phase, move) == (member == question->members.items);
}

typedef struct {
  const TcExpectation *expectation;
  const TcStateGraph *graph;
  TC_LIST(TcMatch) zones;
} Zones;

static void list_zone(void *context, const TcPossibleMove *possible) {
  Zones *zones = context;
  TcSpace *space = zones->graph->space;
  TcMatch match = tc_match_sighting(tc_contract_of(space, 0), zones->expectation, zones->graph->actor->npc,
                                    &possible->move->action->sighting);
  for (int i = 0; i < zones->zones.count; i++)
    if (tc_same_zone(&zones->zones.items[i], &match)) return;
  if (match.zone) *TC_PUSH(space->arena, zones->zones) = match;
}

static bool find_parting(TcVerification *verification, TcSuspect suspect, TcQuestion question) {
  TcCase found;
  question.expectation = suspect.expectation;
  if (!tc_find_case(&question, &found)) return false;
  tc_report_sure_case(verification, suspect, &found);
  return true;
}

/* They are together unless one is at no place, or is not where the first is. */
static void verify_together(TcVerification *verification, TcSuspect suspect) {
  TcActors actors = tc_actors_for(verification, verification->search->part_arena, suspect.expectation);
  TcSpace *space = tc_open_space(verification->search, verification->side, 1, &actors);
  Zones zones = {.expectation = suspect.expectation};
  TcStateGraph *first = NULL;
  for (int i = 0; i < actors.count; i++) {
    TcStateGraph *graph = tc_explore_npc(space, 0, actors.items[i]);
    if (find_parting(verification, suspect, tc_question_about(graph, has_no_zone, NULL))) return;
    for (int zone = 0; zone < zones.zones.count; zone++) {
      TcQuestion question = tc_question_about(first, are_parted, &zones.zones.items[zone]);
      *TC_PUSH(space->arena, question.members) = (TcMember){.actor = graph->actor, .graph = graph};
      question.needed = 2;
      if (find_parting(verification, suspect, question)) return;
    }
    if (first) continue;
    zones.graph = first = graph;
    tc_visit_moves(first, list_zone, &zones);
  }
}

void tc_verify_expectation(TcVerification *verification, int index) {
  TcSuspect suspect = {.expectation = &verification->world->contract->expectations.items[index]};
  TcIssueKey key = tc_issue_key(TC_EXPECTATION_FAILED, NULL, suspect.expectation->record.at);
  if (tc_has_witness(verification, key)) return;
  if (suspect.expectation->test == TC_TEST_TOGETHER) {
    verify_together(verification, suspect);
  } else {
    if (!are_all_explored(verification))
      explore_all(verification, tc_actors_for(verification, verification->search->scratch, suspect.expectation));
    (suspect.expectation->test == TC_TEST_APART ? verify_apart : verify_count)(verification, suspect,
                                                                               tc_attendance_for(verification, index));
  }
  finish_if_witnessed(verification, key);
}
