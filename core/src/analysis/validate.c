#include "analysis/validate.h"

#include "checks/checks.h"
#include "checks/settle.h"
#include "contract/read.h"
#include "parts/load.h"
#include "rules/build_world.h"

TcWorld *tc_load_world(TcArena *arena, TcArena *scratch, TcIssues *issues, TcInput input, const char *document_name) {
  const TcContract *contract = tc_load_contract(arena, issues, input, document_name, NULL);
  return contract ? tc_build_world(arena, scratch, contract) : NULL;
}

void tc_validate_world(TcIssues *issues, TcArena *scratch, TcWorld *world) {
  tc_check_contract(issues, scratch, world);
  tc_settle_issues(issues, scratch, world->contract, TC_IGNORES_AFTER_VALIDATE);
}

TcWorld *tc_load_validated(TcArena *arena, TcArena *scratch, TcIssues *issues, TcInput input) {
  TcWorld *world = tc_load_world(arena, scratch, issues, input, "contract");
  if (world) tc_validate_world(issues, scratch, world);
  return world;
}

static bool is_in_contract(const TcContract *contract, const TcScenario *scenario) {
  TC_EACH (const TcScenario, own, contract->scenarios) {
    if (own == scenario) return true;
  }
  return false;
}

const TcScenario *tc_load_scenario(TcArena *arena, TcCall *call, const TcWorld *world, TcInput input) {
  const TcContract *contract = world->contract;
  const TcScenario *scenario = tc_read_scenario(arena, &call->issues, contract, input);
  if (scenario && !is_in_contract(contract, scenario)) tc_check_scenario(&call->issues, call->scratch, world, scenario);
  return scenario;
}
