#include "analysis/simulate.h"
#include "analysis/validate.h"

typedef struct {
  TcInput contract, scenario;
  void (*answer)(TcCall *call, TcWorld *world, TcInput scenario);
} Arguments;

static void play(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  TcWorld *world = tc_load_validated(&call->arena, call->scratch, &call->issues, arguments->contract);
  if (world) arguments->answer(call, world, arguments->scenario);
}

TcResult tc_simulate(const TcAllocator *allocator, TcInput contract, TcInput scenario) {
  static const TcOperation operation = TC_OPERATION(play, TC_BLANK_SIMULATION);
  return tc_perform(allocator, &operation,
                    &(Arguments){.contract = contract, .scenario = scenario, .answer = tc_answer_simulation});
}

TcResult tc_occupancy(const TcAllocator *allocator, TcInput contract, TcInput scenario) {
  static const TcOperation operation = TC_OPERATION(play, TC_BLANK_OCCUPANCY);
  return tc_perform(allocator, &operation,
                    &(Arguments){.contract = contract, .scenario = scenario, .answer = tc_answer_occupancy});
}
