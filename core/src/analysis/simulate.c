#include "analysis/simulate.h"

#include "analysis/occupancy_json.h"
#include "analysis/simulation_json.h"
#include "analysis/validate.h"
#include "checks/checks.h"
#include "checks/settle.h"

/* Returns false if there is no run to show. */
static bool play_and_check(TcPlaythrough *run, TcCall *call, TcWorld *world, TcInput input) {
  const TcScenario *scenario = tc_load_scenario(&call->arena, call, world, input);
  if (!scenario) return false;
  const char *limit = tc_play_through(run, &call->arena, call->scratch, world, scenario);
  if (limit) {
    TcSourceOffset at = scenario->record.at ? scenario->record.at : world->contract->record.at;
    tc_report(&call->issues, TC_LIMIT_EXCEEDED, at, NULL,
              "This run is past the limit of %s. Play fewer days at a time.", limit);
    return false;
  }
  tc_check_run(&call->issues, call->scratch, run);
  return true;
}

static void answer(TcCall *call, TcWorld *world, TcInput scenario, void (*put_run)(TcCall *, const TcPlaythrough *)) {
  TcPlaythrough run;
  bool has_run = play_and_check(&run, call, world, scenario);
  tc_settle_issues(&call->issues, call->scratch, world->contract, TC_IGNORES_ONLY);
  if (!has_run) return;
  tc_begin_result(call);
  put_run(call, &run);
}

void tc_answer_simulation(TcCall *call, TcWorld *world, TcInput scenario) {
  answer(call, world, scenario, tc_put_simulation);
}
void tc_answer_occupancy(TcCall *call, TcWorld *world, TcInput scenario) {
  answer(call, world, scenario, tc_put_occupancy);
}
