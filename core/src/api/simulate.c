#include "analysis/simulate.h"

#include "analysis/validate.h"

static void simulate(TcCall *call, void *arguments) {
  const TcInput *inputs = arguments;
  TcWorld *world = tc_load_validated(&call->arena, call->scratch, &call->issues, inputs[0]);
  if (world) tc_answer_simulation(call, world, inputs[1]);
}

TcResult tc_simulate(const TcAllocator *allocator, TcInput contract, TcInput scenario) {
  static const TcOperation operation = TC_OPERATION(simulate, TC_BLANK_SIMULATION);
  TcInput inputs[] = {contract, scenario};
  return tc_perform(allocator, &operation, inputs);
}

static void count_occupancy(TcCall *call, void *arguments) {
  const TcInput *inputs = arguments;
  TcWorld *world = tc_load_validated(&call->arena, call->scratch, &call->issues, inputs[0]);
  if (world) tc_answer_occupancy(call, world, inputs[1]);
}

TcResult tc_occupancy(const TcAllocator *allocator, TcInput contract, TcInput scenario) {
  static const TcOperation operation = TC_OPERATION(count_occupancy, ",\"places\":[]");
  TcInput inputs[] = {contract, scenario};
  return tc_perform(allocator, &operation, inputs);
}
