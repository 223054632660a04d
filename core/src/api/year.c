#include "analysis/chosen_npc.h"
#include "analysis/validate.h"
#include "analysis/year_json.h"
#include "checks/settle.h"
#include "contract/read.h"

typedef struct {
  TcInput contract, scenario;
  const char *npc_id;
} Arguments;

static void answer(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  TcArena *arena = &call->arena;
  TcWorld *world = tc_load_world(arena, call->scratch, &call->issues, arguments->contract, "contract");
  if (!world) return;
  const TcContract *contract = world->contract;
  const TcScenario *scenario = tc_read_scenario(arena, &call->issues, contract, arguments->scenario);
  const TcNpc *npc = tc_choose_npc(arena, &call->issues, contract, arguments->npc_id, "A year");
  tc_settle_issues(&call->issues, call->scratch, contract, TC_IGNORES_ONLY);
  if (!scenario || !npc) return;
  const TcCompiledScenario *compiled = tc_compile_scenario(arena, call->scratch, world, scenario);
  TcYear year = tc_plan_year(arena, contract, &world->actors[npc->index], &compiled->conditions);
  tc_begin_result(call);
  tc_put_year(call, contract, &year);
}

TcResult tc_year(const TcAllocator *allocator, TcInput contract, TcInput scenario, const char *npc_id) {
  static const TcOperation operation = TC_OPERATION(answer, TC_BLANK_YEAR);
  return tc_perform(allocator, &operation, &(Arguments){.contract = contract, .scenario = scenario, .npc_id = npc_id});
}
