#include "search/verify/shared_spots.h"

#include "checks/imported.h"
#include "checks/shared_spots.h"
#include "search/states/answer.h"
#include "search/verify/witness.h"

typedef struct {
  TcVerification *verification;
  const TcLocation *location;
  const TcAttendance *attendance;
  TcSpace *space;        /* NULL until some pair may meet. */
  TcStateGraph **graphs; /* By attendee. Each is NULL until it is needed. */
} Spot;

/* The first member counts only by a block of its own that has no witness yet. */
static bool is_there_anew(const TcQuestion *question, const TcMember *member, const TcPhase *phase,
                          const TcMove *move) {
  const Spot *spot = question->subject;
  int place = spot->location->id.symbol->place;
  const TcBlock *block = tc_place_block_at(&phase->node->planned, phase->start);
  if (!tc_stands_at(move->action, place) || tc_is_unseen(block)) return false;
  if (member != question->members.items) return true;
  return !tc_is_external(block) &&
         !tc_has_witness(spot->verification, tc_shared_spot_key(place, member->actor, block, member[1].actor));
}

static TcMember member_for(Spot *spot, int index) {
  const TcActor *actor = spot->attendance->attendees.items[index]->actor;
  if (!spot->space) spot->space = tc_open_space_for(spot->verification, spot->attendance);
  if (!spot->graphs[index]) spot->graphs[index] = tc_explore_npc(spot->space, 0, actor);
  return (TcMember){.actor = actor, .graph = spot->graphs[index]};
}

static void search_pair(Spot *spot, int first, int second) {
  TcBudget *budget = &spot->verification->search->budget;
  TcAttendee *const *attendees = spot->attendance->attendees.items;
  TcMinuteSet minutes = {0};
  tc_spend(budget, TC_RUN_MINUTES / 16);
  TC_EACH_MINUTE(minute, &attendees[first]->may.ever)
  if (tc_has_minute(&attendees[second]->may.ever, minute)) tc_add_minutes(&minutes, minute, minute + 1);
  if (tc_next_minute(&minutes, 0) == TC_RUN_MINUTES) return;

  for (;;) {
    TcQuestion question = tc_question_about(member_for(spot, first).graph, is_there_anew, spot);
    *TC_PUSH(spot->space->arena, question.members) = member_for(spot, second);
    question.needed = 2;
    question.minutes = minutes;
    TcCase found;
    if (!tc_find_case(&question, &found)) return;
    if (!tc_report_case(spot->verification, (TcSuspect){.location = spot->location}, &found)) break;
  }
  tc_fall_short(budget, TC_NO_WITNESS);
}

void tc_verify_shared_spot(TcVerification *verification, const TcLocation *location, const TcAttendance *attendance) {
  int count = attendance ? attendance->attendees.count : 0;
  Spot spot = {.verification = verification,
               .location = location,
               .attendance = attendance,
               .graphs = TC_NEW(verification->search->part_arena, TcStateGraph *, count)};
  for (int first = 0; first < count; first++)
    for (int second = 0; second < count; second++)
      if (first != second) search_pair(&spot, first, second);
}
