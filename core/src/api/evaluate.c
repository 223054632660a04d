#include "evaluate/binding.h"
#include "evaluate/entity.h"
#include "evaluate/interruption.h"
#include "evaluate/path.h"
#include "evaluate/request_at.h"
#include "evaluate/schedule.h"
#include "evaluate/weather.h"

TcResult tc_evaluate_location_binding(const TcAllocator *allocator, TcInput request) {
  return tc_perform(allocator, &tc_binding_evaluator, &request);
}

TcResult tc_evaluate_schedule(const TcAllocator *allocator, TcInput request) {
  return tc_perform(allocator, &tc_schedule_evaluator, &request);
}

TcResult tc_evaluate_path(const TcAllocator *allocator, TcInput request) {
  return tc_perform(allocator, &tc_path_evaluator, &request);
}

TcResult tc_evaluate_weather_response(const TcAllocator *allocator, TcInput request) {
  return tc_perform(allocator, &tc_weather_evaluator, &request);
}

TcResult tc_evaluate_interruption(const TcAllocator *allocator, TcInput request) {
  return tc_perform(allocator, &tc_interruption_evaluator, &request);
}

TcResult tc_evaluate_entity(const TcAllocator *allocator, TcInput request) {
  return tc_perform(allocator, &tc_entity_evaluator, &request);
}

TcResult tc_request_at(const TcAllocator *allocator, TcInput contract, TcInput scenario, const char *npc_id,
                       int32_t minute) {
  TcRequestQuery query = {.contract = contract, .scenario = scenario, .npc_id = npc_id, .minute = minute};
  return tc_perform(allocator, &tc_request_builder, &query);
}
