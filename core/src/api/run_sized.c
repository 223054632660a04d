/* The calls on a run that take the sizes of the caller's structs. Each converts them, and makes the plain call. */
#include "base/numbers.h"
#include "base/sized.h"
#include "live/engine.h"

static TcStatus refuse(TcRun run, const char *message) {
  if (!tc_run_slot(run)) return TC_RELEASED;
  tc_set_message(run.engine, message);
  return TC_REFUSED;
}

/* As any refused change, it does not leave the last one's commands to be read again. */
static TcStatus refuse_change(TcRun run, const char *message) {
  const TcSlot *slot = tc_run_slot(run);
  if (slot) tc_begin_change(slot->run);
  return refuse(run, message);
}

TcStatus tc_run_set_weather_sized(TcRun run, const TcWeather *weather, size_t weather_size) {
  TcWeather own;
  if (!tc_read_sized(&own, sizeof own, (TcSized){.items = weather, .count = 1, .size = weather_size}))
    return refuse_change(run, TC_UNREADABLE_STRUCT);
  return tc_run_set_weather(run, weather ? &own : NULL);
}

TcStatus tc_run_raise_sized(TcRun run, const TcInterruption *interruption, size_t interruption_size) {
  TcInterruption own;
  if (!tc_read_sized(&own, sizeof own, (TcSized){.items = interruption, .count = 1, .size = interruption_size}))
    return refuse_change(run, TC_UNREADABLE_STRUCT);
  return tc_run_raise(run, interruption ? &own : NULL);
}

typedef struct {
  TcArena arena;
  TcSized given;
  const TcVariableValue *own;
} VariableValues;

static void read_variable_values(void *untyped) {
  VariableValues *values = untyped;
  values->own = tc_sized_array(&values->arena, sizeof *values->own, values->given);
}

TcStatus tc_run_set_variables_sized(TcRun run, const TcVariableValue *values, int32_t count, size_t value_size) {
  if (!tc_run_slot(run)) return TC_RELEASED;
  count = values ? tc_max(0, count) : 0;
  VariableValues read = {.arena = tc_arena(&run.engine->heap),
                         .given = {.items = values, .count = (size_t)count, .size = value_size}};
  TcStatus status = TC_OUT_OF_MEMORY;
  if (tc_try(read.arena.heap, read_variable_values, &read))
    status = read.own ? tc_run_set_variables(run, read.own, count) : refuse_change(run, TC_UNREADABLE_STRUCT);
  else
    refuse_change(run, "Out of memory.");
  tc_arena_free(&read.arena);
  return status;
}

TcStatus tc_run_commands_sized(TcRun run, int32_t first, int32_t count, TcCommand *commands, size_t command_size) {
  if (!tc_run_slot(run)) return TC_RELEASED;
  if (!tc_is_struct_size(command_size)) return refuse(run, TC_UNREADABLE_STRUCT);
  TcCommands own = tc_run_commands(run);
  if (first < 0 || count < 0 || count > own.count - first) return refuse(run, "The run has no such commands.");
  if (count)
    tc_copy_sized(commands, command_size,
                  (TcSized){.items = own.items + first, .count = (size_t)count, .size = sizeof *own.items});
  return TC_OK;
}

TcStatus tc_run_state_sized(TcRun run, const char *npc_id, TcNpcState *state, size_t state_size) {
  if (!tc_is_struct_size(state_size)) return refuse(run, TC_UNREADABLE_STRUCT);
  TcNpcState own;
  TcStatus status = tc_run_state(run, npc_id, &own);
  if (status == TC_OK) tc_copy_sized(state, state_size, (TcSized){.items = &own, .count = 1, .size = sizeof own});
  return status;
}
