#include "search/common/budget.h"

enum { STEPS_BETWEEN_REPORTS = 1 << 21, MOST_BYTES_HELD = 300 << 20 };

TcShortfall tc_run_within(TcBudget *budget, int64_t steps, void (*work)(void *), void *argument) {
  jmp_buf on_halt;
  budget->on_halt = &on_halt;
  budget->allowance = budget->steps + steps;
  budget->bytes_held = 0;
  budget->shortfall = TC_NO_SHORTFALL;
  if (!setjmp(on_halt)) {
    tc_check_budget(budget);
    work(argument);
  }
  budget->on_halt = NULL;
  return budget->shortfall;
}

void tc_halt(TcBudget *budget, TcShortfall shortfall) {
  TC_ASSERT(budget->on_halt);
  budget->shortfall = shortfall;
  longjmp(*budget->on_halt, 1);
}

void tc_report_progress(TcBudget *budget) {
  const TcSearchOptions *options = &budget->options;
  budget->next_report = budget->steps + STEPS_BETWEEN_REPORTS;
  if (options->on_progress && !budget->is_cancelled)
    budget->is_cancelled = !options->on_progress(options->user, budget->parts_done, budget->part_count);
}

void tc_check_budget(TcBudget *budget) {
  if (budget->steps >= budget->next_report) tc_report_progress(budget);
  if (budget->is_cancelled || budget->steps > budget->allowance) tc_halt(budget, TC_OUT_OF_BUDGET);
  budget->next_check = budget->allowance < budget->next_report ? budget->allowance : budget->next_report;
}

void tc_hold(TcBudget *budget, int64_t bytes) {
  budget->bytes_held += bytes;
  if (budget->bytes_held > MOST_BYTES_HELD) tc_halt(budget, TC_TOO_LARGE);
}
