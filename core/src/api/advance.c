/* The public calls that move a run on in time. */
#include "live/engine.h"

static TcStatus advance(TcRun run, int32_t minutes, TcAdvanceMode mode) {
  TcSlot *slot = tc_run_slot(run);
  if (!slot) return TC_RELEASED;
  tc_begin_change(slot->run);
  if (minutes < 0 || minutes > TC_LAST_MINUTE - slot->run->minute) {
    tc_set_message(run.engine, "The minutes must be a whole number of at least 0, and a run can last 1,000,000 days.");
    return TC_REFUSED;
  }
  tc_advance(slot->run, slot->run->minute + minutes, mode);
  return TC_OK;
}

TcStatus tc_run_advance(TcRun run, int32_t minutes) { return advance(run, minutes, TC_WITH_COMMANDS); }
TcStatus tc_run_skip(TcRun run, int32_t minutes) { return advance(run, minutes, TC_WITHOUT_COMMANDS); }
TcStatus tc_run_advance_to_next_change(TcRun run, int32_t limit) { return advance(run, limit, TC_UNTIL_A_COMMAND); }
