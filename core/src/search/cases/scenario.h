/* A case as a scenario. Whatever the search plays, it reads from the text that the user will be given. */
#ifndef TC_SEARCH_CASES_SCENARIO_H
#define TC_SEARCH_CASES_SCENARIO_H

#include "search/cases/case.h"
#include "sim/timeline.h"

/* What to write for a contract. */
typedef enum TcAudience {
  TC_ONE_CONTRACT,   /* Only its own pins. */
  TC_BOTH_CONTRACTS, /* Every pin. A type of weather that it lacks becomes the one that this is like. */
  TC_THE_USER,       /* Everything, as it is. */
} TcAudience;

const char *tc_case_text(TcArena *arena, const TcCase *run, const TcContract *contract, TcAudience audience);
const char *tc_scenario_text(TcArena *arena, const TcContract *contract, const TcScenario *scenario);

/* It charges the budget. Parts of the text that the contract does not know
 * are left out, and `*has_errors`, unless it is NULL, says whether there were any. */
TcCompiledScenario *tc_compile_text(TcSearch *search, TcArena *arena, const TcWorld *world, const char *text,
                                    bool *has_errors);
/* These two work in the search's `replay_arena`. */
TcCompiledScenario *tc_compile_case(TcSearch *search, const TcWorld *world, const TcCase *run, TcAudience audience);
TcTimeline tc_replay(TcSearch *search, TcWorld *world, const TcActor *actor, const TcCompiledScenario *compiled,
                     int days);

#endif
