#include "analysis/validate.h"
#include "checks/settle.h"
#include "contract/read.h"
#include "contract/scenario_records.h"
#include "contract/write.h"
#include "log/day_weather.h"
#include "log/mismatches.h"
#include "log/pins.h"
#include "log/read.h"
#include "log/scenario.h"

typedef struct {
  TcInput contract, log, scenario;
  int tolerance;
  bool lists_sightings;
} Arguments;

typedef struct {
  TcLog log;
  TcScenario *scenario; /* NULL if nothing was judged. */
  int mismatches;
  bool is_exhaustive;
} Verdict;

static void judge(TcCall *call, TcWorld *world, const Arguments *arguments, Verdict *verdict) {
  TcCompiledScenario *compiled = tc_compile_scenario(&call->arena, call->scratch, world, verdict->scenario);
  tc_settle_day_weather(&call->arena, world, compiled, &verdict->log, arguments->tolerance);
  TcArena *arena = tc_arena_child(&call->arena), *branch_arena = tc_arena_child(&call->arena);
  TcFittedPins pins = tc_begin_pins(&call->arena, verdict->scenario);
  int spare_steps = TC_SPARE_STEPS;
  verdict->is_exhaustive = true;
  for (int npc = 0; npc < world->contract->npcs.count; npc++) {
    TcFit fit = {.world = world,
                 .actor = &world->actors[npc],
                 .compiled = compiled,
                 .watch = {.rows = verdict->log.sightings[npc], .tolerance = arguments->tolerance}};
    if (!fit.watch.rows.count) continue;
    tc_fit_sightings(&fit, arena, branch_arena, &spare_steps);
    verdict->mismatches += tc_report_mismatches(&call->issues, call->scratch, &fit);
    verdict->is_exhaustive &= fit.unsearched_day == TC_NONE;
    if (arguments->lists_sightings) tc_add_pins(&call->arena, &pins, &fit);
    compiled->conditions.chooser = NULL;
    tc_arena_rewind(arena, (TcArenaMark){0});
  }
  tc_apply_pins(verdict->scenario, &pins);
}

static void put_spans(TcText *out, const TcContract *contract, TcSightingRows rows) {
  tc_open_array(out, "sightings");
  for (const TcSightingRow *first = rows.items, *end = first; first < rows.items + rows.count; first = end) {
    while (end < rows.items + rows.count && end->where == first->where && end->is_right == first->is_right) end++;
    tc_open_object(out, NULL);
    tc_put_int(out, "start", first->minute);
    tc_put_int(out, "end", end[-1].minute + 1);
    tc_put_symbol(out, "locationId", first->where >= 0 ? tc_place_id(contract, first->where) : NULL);
    tc_put_bool(out, "absent", first->where == TC_AWAY);
    tc_put_bool(out, "matches", first->is_right);
    tc_put_int(out, "count", (int)(end - first));
    tc_put_int(out, "line", first->line);
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void put_verdict(TcText *out, const TcContract *contract, const Verdict *verdict, bool lists_sightings) {
  tc_put_int(out, "rows", verdict->log.row_count);
  tc_put_int(out, "checked", verdict->scenario ? verdict->log.sighting_count : 0);
  tc_put_int(out, "mismatches", verdict->mismatches);
  tc_put_bool(out, "exhaustive", verdict->is_exhaustive);
  if (verdict->scenario)
    tc_put_record(out, "scenario", contract, &tc_scenario_type, verdict->scenario);
  else
    tc_put_null(out, "scenario");
  tc_open_array(out, "npcs");
  for (int npc = 0; verdict->scenario && lists_sightings && npc < contract->npcs.count; npc++) {
    if (!verdict->log.sightings[npc].count) continue;
    tc_start_line(out);
    tc_open_object(out, NULL);
    tc_put_symbol(out, "npcId", contract->npcs.items[npc].id.symbol);
    put_spans(out, contract, verdict->log.sightings[npc]);
    tc_close_object(out);
  }
  tc_close_lines(out);
}

static void check_log(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  if (arguments->tolerance < 0 || arguments->tolerance > TC_DAY) {
    tc_report(&call->issues, TC_INVALID_VALUE, 0, NULL,
              "The tolerance must be a whole number of minutes, from 0 to 1440.");
    return;
  }
  TcWorld *world = tc_load_validated(&call->arena, call->scratch, &call->issues, arguments->contract);
  /* With a part of the town missing, the log would seem to be at fault for naming what is in it. */
  if (!world || world->contract->has_unread_part) return;
  const TcContract *contract = world->contract;
  const TcScenario *given = tc_load_scenario(&call->arena, call, world, arguments->scenario);
  TcReader reader = tc_extra_reader(&call->arena, &call->issues, contract);
  Verdict verdict = {0};
  if (given && tc_read_log(&verdict.log, &reader, arguments->log))
    verdict.scenario = tc_log_scenario(&reader, world, &verdict.log, given);
  if (verdict.scenario) {
    judge(call, world, arguments, &verdict);
    tc_make_scenario_readable(&reader, verdict.scenario);
  }
  tc_settle_issues(&call->issues, call->scratch, contract, TC_IGNORES_ONLY);
  tc_begin_result(call);
  put_verdict(&call->out, contract, &verdict, arguments->lists_sightings);
}

TcResult tc_check_log(const TcAllocator *allocator, TcInput contract, TcInput log, TcInput scenario, int32_t tolerance,
                      unsigned flags) {
  static const TcOperation operation = TC_OPERATION(
      check_log, ",\"rows\":0,\"checked\":0,\"mismatches\":0,\"exhaustive\":false,\"scenario\":null,\"npcs\":[]");
  return tc_perform(allocator, &operation,
                    &(Arguments){.contract = contract,
                                 .log = log,
                                 .scenario = scenario,
                                 .tolerance = tolerance,
                                 .lists_sightings = flags & TC_LOG_LIST_SIGHTINGS});
}
