/* `simulate` with options, and with its timelines as records. The embed's player needs neither, and links none of it.
 */
#include "analysis/played_npcs.h"
#include "analysis/simulate.h"
#include "analysis/simulation_json.h"
#include "analysis/simulation_records.h"
#include "analysis/validate.h"
#include "base/sized.h"
#include "live/engine.h"

typedef struct {
  TcInput contract, scenario;
  TcSized options;
  TcTimelines *timelines;
  size_t segment_size;
} Arguments;

static void answer(TcCall *call, TcWorld *world, const Arguments *arguments) {
  TcSimulateOptions options = {0};
  if (!tc_read_sized(&options, sizeof options, arguments->options) ||
      (arguments->timelines && !tc_is_struct_size(arguments->segment_size))) {
    tc_refuse_struct(call, NULL);
    return;
  }
  TcPlaythrough run;
  if (!tc_prepare_run(&run, call, world, arguments->scenario)) return;
  if (options.npc_ids) tc_show_only(&run, &call->issues, options.npc_ids, options.npc_id_count);
  if (!tc_play_and_check(&run, call)) return;
  if (!arguments->timelines) {
    tc_put_simulation(call, &run);
    return;
  }
  tc_put_simulation_without_npcs(call, &run);
  tc_text_reserve(&call->out, sizeof "}"); /* So that nothing fails once the caller has the records. */
  *arguments->timelines = tc_record_simulation(call, &run, arguments->segment_size);
}

static void simulate_contract(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  TcWorld *world = tc_load_validated(&call->arena, call->scratch, &call->issues, arguments->contract);
  if (world) answer(call, world, arguments);
}

static void simulate_town(TcCall *call, void *untyped) {
  const TcLiveCall *live = untyped;
  call->issues.sources.count = 0; /* The town's issues bring the contract's sources with them. */
  tc_inherit_issues(&call->issues, &live->slot->town->issues);
  answer(call, live->slot->town->world, live->arguments);
}

static Arguments gather(TcInput scenario, const TcSimulateOptions *options, size_t options_size, TcTimelines *timelines,
                        size_t segment_size) {
  if (timelines) *timelines = (TcTimelines){0};
  return (Arguments){.scenario = scenario,
                     .options = {.items = options, .count = 1, .size = options_size},
                     .timelines = timelines,
                     .segment_size = segment_size};
}

TcResult tc_simulate_with(const TcAllocator *allocator, TcInput contract, TcInput scenario,
                          const TcSimulateOptions *options, size_t options_size, TcTimelines *timelines,
                          size_t segment_size) {
  static const TcOperation operation = TC_OPERATION(simulate_contract, TC_BLANK_SIMULATION);
  Arguments arguments = gather(scenario, options, options_size, timelines, segment_size);
  arguments.contract = contract;
  return tc_perform(allocator, &operation, &arguments);
}

TcResult tc_town_simulate_with(TcTown town, TcInput scenario, const TcSimulateOptions *options, size_t options_size,
                               TcTimelines *timelines, size_t segment_size) {
  static const TcOperation operation = TC_OPERATION(simulate_town, TC_BLANK_SIMULATION);
  Arguments arguments = gather(scenario, options, options_size, timelines, segment_size);
  return tc_perform_live(town.engine, tc_town_slot(town), &operation, &arguments);
}

TcResult tc_town_simulate(TcTown town, TcInput scenario) {
  return tc_town_simulate_with(town, scenario, NULL, 0, NULL, 0);
}
