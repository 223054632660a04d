#include "contract/story.h"

bool tc_resolve_when(TcReader *reader, TcNameTally *flag_uses, TcWhen *when) {
  tc_use_flags(reader, flag_uses, when->flags);
  tc_use_flags(reader, flag_uses, when->not_flags);
  TC_EACH (TcVariableTest, test, when->variables) when->record.is_invalid |= !tc_resolve_variable_test(reader, test);
  TC_EACH (TcWhen, alternative, when->any_of)
    when->record.is_invalid |= !tc_resolve_when(reader, flag_uses, alternative);
  return !when->record.is_invalid;
}

void tc_resolve_scenario_story(TcReader *reader, TcScenario *scenario) {
  tc_check_scenario_flags(reader, scenario);
  tc_resolve_assignments(reader, scenario->variables);
  TC_EACH (const TcStoryChange, change, scenario->changes) tc_resolve_assignments(reader, change->variables);
}
