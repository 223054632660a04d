/* Reports the faults that timelines show, with the checks that `simulate` uses. Every issue of the search comes from
 * here, so none can be reported that its scenario does not show. */
#ifndef TC_SEARCH_VERIFY_JUDGE_H
#define TC_SEARCH_VERIFY_JUDGE_H

#include "search/verify/verification.h"
#include "sim/occupancy.h"

/* Some NPCs, played through one scenario. */
typedef struct TcPlayed {
  const TcCompiledScenario *compiled;
  TcTimeline *timelines;
  int count;
  TcOccupancy occupancy;
} TcPlayed;

/* In the search's `replay_arena`. With no `actors`, it plays the whole town. */
TcPlayed tc_play_actors(TcVerification *verification, const TcCompiledScenario *compiled, const TcActors *actors);

void tc_judge_npc(TcVerification *verification, TcIssues *issues, const TcPlayed *played, int index);
void tc_judge_place(TcVerification *verification, TcIssues *issues, const TcPlayed *played, int place);
void tc_judge_expectation(TcVerification *verification, TcIssues *issues, const TcPlayed *played,
                          const TcExpectation *expectation);
/* The last of those for an expectation of a whole town, as far as it is in scope. */
void tc_judge_in_scope(TcVerification *verification, TcIssues *issues, const TcPlayed *played, const TcScope *scope,
                       int expectation);
/* Ends the messages from index `first` on with the day on which they show. */
void tc_say_days(TcIssues *issues, int first, const TcCalendar *calendar, const TcCompiledScenario *compiled);

#endif
