/* The runs in which one member of a question counts at a minute. */
#ifndef TC_SEARCH_STATES_MEMBER_H
#define TC_SEARCH_STATES_MEMBER_H

#include "search/states/question.h"

/* One minute, by the state graph alone or exactly in a model of the weather. */
typedef struct TcProbe {
  int minute;
  TcWeatherModel model;
  bool is_exact;
  TcBdd focus; /* As for tc_reachability. */
} TcProbe;

/* Call it before the others. */
void tc_prepare_question(TcQuestion *question);
TcBdd tc_runs_asked_about(const TcQuestion *question, TcProbe probe);

/* These two do not explore the member. */
bool tc_may_count_at(const TcMayCount *may, TcProbe probe);
bool tc_surely_counts(const TcMember *member, TcProbe probe);

TcBdd tc_runs_that_count(const TcQuestion *question, TcMember *member, TcProbe probe);
/* Sets a run's draws, and adds to a case the jitter, with which the member counts. That must be possible. */
void tc_trace_member(const TcQuestion *question, TcMember *member, TcProbe probe, bool *run, TcCase *found);

#endif
