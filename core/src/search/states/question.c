#include "search/states/question.h"

TcQuestion tc_new_question(TcSpace *space, int needed, TcCounts *counts, const void *subject) {
  return (TcQuestion){.space = space,
                      .needed = needed,
                      .counts = counts,
                      .subject = subject,
                      .minutes = tc_minutes_between(0, TC_RUN_MINUTES),
                      .runs = TC_TRUE,
                      .effort = TC_TRY_EVERYTHING};
}

TcQuestion tc_question_about(TcStateGraph *graph, TcCounts *counts, const void *subject) {
  TcQuestion question = tc_new_question(graph->space, 1, counts, subject);
  *TC_PUSH(graph->space->arena, question.members) = (TcMember){.actor = graph->actor, .graph = graph};
  return question;
}

void tc_note_move(TcSpace *space, TcMayCount *may, const TcPossibleMove *possible) {
  tc_add_minutes(&may->ever, possible->minutes.start, possible->minutes.end);
  if (tc_has_kind(space, possible->move->weather, 0))
    tc_add_minutes(&may->without_weather, possible->minutes.start, possible->minutes.end);
}
