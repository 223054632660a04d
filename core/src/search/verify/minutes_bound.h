/* For a test of minutes: from each state, the most minutes that can still count against an NPC before a window ends.
 * It is a longest path through the state graph, by dynamic programming. It heeds the limit on changes of weather, but
 * takes each guard by itself, so it is never too low. */
#ifndef TC_SEARCH_VERIFY_MINUTES_BOUND_H
#define TC_SEARCH_VERIFY_MINUTES_BOUND_H

#include "search/states/reachability.h"

enum { TC_NO_WAY = -20000 };

/* Half of an expectation's test, in one day's window. Against `maxMinutes` count those in which the NPC matches, and
 * against `minMinutes` those in which it does not. */
typedef struct TcMinutesTest {
  TcStateGraph *graph;
  const TcExpectation *expectation;
  bool is_minimum;
  TcWindow window;      /* Within the run. */
  int limit;            /* The test fails if more than this count. */
  TcBdd runs;           /* Those being searched. */
  const TcBdd *applies; /* Its `when`, by kind of weather. */
} TcMinutesTest;

/* In a minute in which its `when` holds: 1 if a move counts, and 0 if not; or TC_NO_WAY, if it lets the NPC off. */
int tc_score_if_applies(const TcMinutesTest *test, const TcMove *move);
/* The most that it can score in a kind of weather. */
int tc_minute_score(const TcMinutesTest *test, const TcMove *move, int kind);

/* The kind of the minute before, and how many changes are left in the day. */
typedef struct TcWeatherSoFar {
  int kind, changes_left;
} TcWeatherSoFar;

typedef struct TcMinutesBound TcMinutesBound;

/* From the minute `start` on. */
TcMinutesBound *tc_bound_minutes(TcArena *arena, const TcMinutesTest *test, TcWeatherModel model, int start);
/* Negative if there is no way on from there. */
int tc_most_minutes_from(const TcMinutesBound *bound, TcMoment moment, TcWeatherSoFar weather);
/* From any state at its start. */
int tc_most_minutes(const TcMinutesBound *bound);

#endif
