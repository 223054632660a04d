/* Makes a case as plain as it can be while it still shows what it was found for. Each step is tried by playing it. */
#ifndef TC_SEARCH_CASES_SIMPLIFY_H
#define TC_SEARCH_CASES_SIMPLIFY_H

#include "base/issues.h"
#include "search/cases/case.h"

typedef struct TcSimplifier {
  TcCase run;
  int minute; /* At which it shows. */
  /* The minute at which another case shows it, or TC_NO_MINUTE. `expected` is the one at which it would if nothing that
   * matters has changed. */
  int (*find_minute)(void *context, const TcCase *run, int expected);
  void *context;
  int npc_count; /* How many each try plays. */
  int tries_left;
} TcSimplifier;

/* Drops the weather, story, draws and jitter that it can do without. */
void tc_drop_causes(TcSimplifier *simplifier);
/* Makes it one day long. */
void tc_drop_a_day(TcSimplifier *simplifier);
/* Leaves to the seed what it would decide harmlessly. `kind` is TC_CHOICE_NO_DRAWS or TC_CHOICE_ON_TIME. */
void tc_drop_pins(TcSimplifier *simplifier, TcChoiceKind kind);

#endif
