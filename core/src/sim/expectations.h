/* Follows an expectation through a run, and splits the minutes in which it applies into those where it is kept and
 * those where it is not. */
#ifndef TC_SIM_EXPECTATIONS_H
#define TC_SIM_EXPECTATIONS_H

#include "sim/occupancy.h"

typedef struct TcExpectationSpan {
  const TcExpectation *expectation;
  int start, end;
  bool is_kept;
} TcExpectationSpan;

typedef TC_LIST(TcExpectationSpan) TcExpectationSpans;

/* Adds its spans, in order. */
void tc_trace_expectation(TcArena *arena, TcExpectationSpans *spans, const TcContract *contract,
                          const TcCompiledScenario *compiled, const TcOccupancy *occupancy,
                          const TcExpectation *expectation);

#endif
