/* Who stands where, over a run: capacities and expectations. */
#ifndef TC_SIM_OCCUPANCY_H
#define TC_SIM_OCCUPANCY_H

#include "sim/timeline.h"

/* From this minute until the next entry's, this many stand there. */
typedef struct TcHeadcount {
  int minute, count;
} TcHeadcount;

typedef struct TcVisit {
  int start, end;
  const TcActor *actor;
} TcVisit;

typedef struct TcPlaceOccupancy {
  int place;
  TC_LIST(TcVisit) visits;
  TC_LIST(TcHeadcount) headcounts;
} TcPlaceOccupancy;

/* Logs of the places that have a capacity or an expectation, and that someone stood at. */
typedef struct TcOccupancy {
  TC_LIST(TcPlaceOccupancy) logs;
  TcMap log_by_place;
  const TcTimeline *timelines;
  TcMap timeline_by_npc;
} TcOccupancy;

/* The timelines may be of any of the NPCs. */
TcOccupancy tc_take_occupancy(TcArena *arena, const TcContract *contract, const TcTimeline *timelines, int count);

TcOccupancy tc_take_full_occupancy(TcArena *arena, const TcTimeline *timelines, int count);

/* Reports each place that holds more than it can, once. */
void tc_check_capacity(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                       const TcPlaceOccupancy *log);

typedef struct TcExpectationSpan {
  const TcExpectation *expectation;
  int start, end;
  bool is_kept;
} TcExpectationSpan;

typedef TC_LIST(TcExpectationSpan) TcExpectationSpans;

/* Adds the minutes of the run in which the expectation applies, kept or not, in order. */
void tc_trace_expectation(TcArena *arena, TcExpectationSpans *spans, const TcContract *contract,
                          const TcCompiledScenario *compiled, const TcOccupancy *occupancy,
                          const TcExpectation *expectation);
/* Reports each expectation that has a span which is not kept, once. */
void tc_check_expectations(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                           const TcExpectationSpans *spans);

#endif
