/* Which kind of day an NPC has on each date of a year. A kind of day is the plan that is in play as the day begins.
 *
 * A date of the scenario's run is taken as the run plays it. Any other is taken as the run's first day would be on that
 * date, with its weather, story and seed but without its pins. So each is what `simulate` gives on going there. */
#ifndef TC_ANALYSIS_YEAR_H
#define TC_ANALYSIS_YEAR_H

#include "sim/compiled_scenario.h"

/* A longer year is taken a part at a time. */
enum { TC_MAX_YEAR_DAYS = 1000 };

/* A variant, or a block with `days` or a `when`: what only some days have. With neither, a `presentWhen` that fails. */
typedef struct TcPlanPart {
  const TcVariant *variant;
  const TcBlock *block;
} TcPlanPart;

typedef struct TcDayKind {
  bool is_away;
  TC_LIST(int) parts; /* Indexes in the year's. */
  int day_count;
} TcDayKind;

typedef struct TcYear {
  const TcNpc *npc;
  int first_day;            /* The calendar's number for it. */
  TC_LIST(int) kind_by_day; /* Indexes in `kinds`. */
  TC_LIST(TcDayKind) kinds; /* In the order of their first days. */
  TC_LIST(TcPlanPart) parts;
} TcYear;

TcYear tc_plan_year(TcArena *arena, const TcContract *contract, const TcActor *actor, const TcConditions *run);

#endif
