/* What a search may spend, in work and in memory.
 *
 * Work is counted in steps and not timed, so that a result is the same on every machine. When a part of the search has
 * used its allowance, control jumps back to where the part began. So no other code checks for that. */
#ifndef TC_SEARCH_COMMON_BUDGET_H
#define TC_SEARCH_COMMON_BUDGET_H

#include "base/arena.h"

/* A step is about one visit to a state or to a node of a decision diagram. A budget is stated in days of one NPC. */
enum { TC_STEPS_A_DAY = 256, TC_STEPS_A_DECISION = 16 };

/* Why a part is unfinished. */
typedef enum TcShortfall {
  TC_NO_SHORTFALL,
  TC_OUT_OF_BUDGET,
  TC_TOO_LARGE,
  TC_ENDLESS_NEAREST_CHAIN,
  TC_NO_WITNESS, /* A fault needs pins that cannot be written, as for an NPC whose id is missing. */
  TC_SHORTFALL_COUNT
} TcShortfall;

typedef struct TcBudget {
  TcSearchOptions options;
  int64_t steps;
  int64_t allowance; /* The step at which the present part must stop. */
  int64_t next_check, next_report;
  int64_t bytes_held; /* By the present part. */
  int parts_done, part_count;
  bool is_cancelled;
  TcShortfall shortfall; /* The present part's. */
  jmp_buf *on_halt;
} TcBudget;

/* Runs a part, which may take up to `steps`. */
TcShortfall tc_run_within(TcBudget *budget, int64_t steps, void (*work)(void *), void *argument);
_Noreturn void tc_halt(TcBudget *budget, TcShortfall shortfall);
/* The part goes on, but will not count as finished. */
static inline void tc_fall_short(TcBudget *budget, TcShortfall shortfall) {
  if (!budget->shortfall) budget->shortfall = shortfall;
}

void tc_report_progress(TcBudget *budget);
/* The rare half of tc_spend. */
void tc_check_budget(TcBudget *budget);

/* Counts work, and may halt the part. */
static inline void tc_spend(TcBudget *budget, int64_t steps) {
  budget->steps += steps;
  if (budget->steps > budget->next_check) tc_check_budget(budget);
}
/* Counts work that must not be cut off, such as writing up a fault. */
static inline void tc_charge(TcBudget *budget, int64_t steps) { budget->steps += steps; }
/* Counts memory that the part keeps, and may halt it. Give a round figure, as `sizeof` differs between platforms. */
void tc_hold(TcBudget *budget, int64_t bytes);

#endif
