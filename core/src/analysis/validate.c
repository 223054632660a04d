#include "analysis/validate.h"

#include "checks/checks.h"
#include "checks/ignore.h"
#include "contract/read.h"
#include "rules/build_world.h"

TcWorld *tc_load_world(TcArena *arena, TcArena *scratch, TcIssues *issues, TcInput input, const char *document_name) {
  const TcContract *contract = tc_read_contract(arena, issues, input, document_name);
  return contract ? tc_build_world(arena, scratch, contract) : NULL;
}

TcWorld *tc_load_validated(TcArena *arena, TcArena *scratch, TcIssues *issues, TcInput input) {
  TcWorld *world = tc_load_world(arena, scratch, issues, input, "contract");
  if (!world) return NULL;
  tc_check_contract(issues, scratch, world);
  tc_apply_ignores(issues, scratch, world->contract, TC_IGNORES_AFTER_VALIDATE);
  return world;
}

const TcScenario *tc_load_scenario(TcArena *arena, TcCall *call, const TcWorld *world, TcInput input) {
  const TcContract *contract = world->contract;
  const TcScenario *scenario = tc_read_scenario(arena, &call->issues, contract, input);
  if (scenario && !tc_source_holds(&contract->source, scenario->record.at))
    tc_check_scenario(&call->issues, call->scratch, world, scenario);
  return scenario;
}
