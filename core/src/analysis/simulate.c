#include "analysis/simulate.h"

#include "analysis/occupancy_json.h"
#include "analysis/simulation_json.h"
#include "analysis/validate.h"
#include "checks/checks.h"
#include "checks/settle.h"

bool tc_prepare_run(TcPlaythrough *run, TcCall *call, TcWorld *world, TcInput input) {
  const TcScenario *scenario = tc_load_scenario(&call->arena, call, world, input);
  if (scenario)
    *run = tc_new_playthrough(&call->arena, call->scratch, world, scenario);
  else
    tc_settle_issues(&call->issues, call->scratch, world->contract, TC_IGNORES_ONLY);
  return scenario;
}

static void check_npc(void *issues, const TcPlaythrough *run, const TcTimeline *timeline) {
  tc_check_played_npc(issues, run, timeline);
}

/* A run that is refused shows no faults, so what its first NPCs showed is taken back. */
static void refuse(TcIssues *issues, const TcIssues *before, const TcPlaythrough *run, const char *limit) {
  issues->list.count = before->list.count;
  issues->dropped = before->dropped;
  memcpy(issues->counts, before->counts, sizeof issues->counts);
  TcSourceOffset at = run->compiled->scenario->record.at;
  tc_report(issues, TC_LIMIT_EXCEEDED, at ? at : run->world->contract->record.at, NULL,
            "This run is past the limit of %s. Play fewer days at a time.", limit);
}

bool tc_play_and_check(TcPlaythrough *run, TcCall *call) {
  const TcIssues before = call->issues;
  const char *limit = tc_play_through(run, check_npc, &call->issues);
  if (limit)
    refuse(&call->issues, &before, run, limit);
  else
    tc_check_run(&call->issues, call->scratch, run);
  tc_settle_issues(&call->issues, call->scratch, run->world->contract, TC_IGNORES_ONLY);
  if (!limit) tc_begin_result(call);
  return !limit;
}

void tc_answer_simulation(TcCall *call, TcWorld *world, TcInput scenario) {
  TcPlaythrough run;
  if (tc_prepare_run(&run, call, world, scenario) && tc_play_and_check(&run, call)) tc_put_simulation(call, &run);
}

void tc_answer_occupancy(TcCall *call, TcWorld *world, TcInput scenario) {
  TcPlaythrough run;
  if (tc_prepare_run(&run, call, world, scenario) && tc_play_and_check(&run, call)) tc_put_occupancy(call, &run);
}
