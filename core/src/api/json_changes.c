/* The public calls with which a host that has JSON, and no structs, changes a run and learns why it could not. */
#include "live/engine.h"
#include "live/place.h"
#include "live/raise.h"
#include "live/set_conditions.h"

static TcRunChange *const CHANGES[] = {
    [TC_CHANGE_WEATHER] = tc_change_weather,
    [TC_CHANGE_DAY_WEATHER] = tc_change_day_weather,
    [TC_CHANGE_FLAGS] = tc_change_flags,
    [TC_CHANGE_VARIABLES] = tc_change_variables,
    [TC_CHANGE_RAISE] = tc_raise,
    [TC_CHANGE_RESOLVE] = tc_resolve,
    [TC_CHANGE_PLACE] = tc_place_npc,
};

typedef struct {
  TcRunChangeKind kind;
  TcInput argument;
} ChangeCall;

static void apply_change(TcCall *call, void *argument) {
  const TcLiveCall *live = argument;
  const ChangeCall *change = live->arguments;
  if ((unsigned)change->kind >= (unsigned)TC_COUNT(CHANGES)) {
    tc_report(&call->issues, TC_INVALID_VALUE, 0, NULL, "There is no kind of change %d.", (int)change->kind);
    return;
  }
  CHANGES[change->kind](call, live->slot->run, change->argument);
  tc_settle_seats(live->slot->run);
}

TcResult tc_run_change(TcRun run, TcRunChangeKind kind, TcInput argument) {
  static const TcOperation operation = TC_OPERATION(apply_change, "");
  TcSlot *slot = tc_run_slot(run);
  /* So that a refused change does not leave the last one's commands to be read again. */
  if (slot) tc_begin_change(slot->run);
  return tc_perform_live(run.engine, slot, &operation, &(ChangeCall){.kind = kind, .argument = argument});
}

static void report_message(TcCall *call, void *engine) {
  tc_report(&call->issues, TC_INVALID_VALUE, 0, NULL, "%s", tc_engine_message(engine));
}

TcResult tc_engine_failure(TcEngine *engine) {
  static const TcOperation operation = TC_OPERATION(report_message, "");
  return tc_perform(engine ? &engine->heap.allocator : NULL, &operation, engine);
}
