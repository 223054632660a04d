/* Resolves the story state that conditions, scenarios and requests name: flags, variables and their values. */
#ifndef TC_CONTRACT_STORY_H
#define TC_CONTRACT_STORY_H

#include "contract/suspects.h"

/* Comes before any condition is resolved. Returns the tally in which their flags are counted. */
TcNameTally tc_define_story(TcReader *reader, TcContract *contract);
/* Returns false, and makes the condition invalid, if it is faulty or names a variable or a value that is not declared.
 */
bool tc_resolve_when(TcReader *reader, TcNameTally *flag_uses, TcWhen *when);
/* Comes after the last condition. */
void tc_check_flag_spellings(TcReader *reader, TcNameTally *flag_uses);

/* The variable with this id, or NULL. */
const TcVariable *tc_find_variable(const TcContract *contract, const TcSymbol *id);
/* Sets an assignment's derived members, and reports nothing. */
void tc_match_assignment(const TcContract *contract, TcAssignment *assignment);
/* The same for each, with a report of those that do not match. */
void tc_resolve_assignments(TcReader *reader, TcAssignments assignments);
/* Checks that the flags are known, and that no two of them exclude each other. */
void tc_check_flags(TcReader *reader, TcNames flags);
/* All of the above for a scenario's flags, variables and changes. */
void tc_resolve_scenario_story(TcReader *reader, TcScenario *scenario);

typedef TC_LIST(TcStoryChange *) TcStoryChanges;
/* The valid ones, in order of time and then as listed. */
TcStoryChanges tc_changes_in_order(TcArena *arena, TcArena *scratch, const TcScenario *scenario);

#endif
