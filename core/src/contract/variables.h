/* Matches the variables and values that conditions test, and that scenarios set, with their declarations. */
#ifndef TC_CONTRACT_VARIABLES_H
#define TC_CONTRACT_VARIABLES_H

#include "contract/reader.h"

void tc_define_variables(TcReader *reader, TcContract *contract);
/* The variable with this id, or NULL. */
const TcVariable *tc_find_variable(const TcContract *contract, const TcSymbol *id);
/* Returns false if it names a variable or a value that is not declared. */
bool tc_resolve_variable_test(TcReader *reader, TcVariableTest *test);
/* Sets an assignment's derived members, and reports nothing. */
void tc_match_assignment(const TcContract *contract, TcAssignment *assignment);
/* The same for each, with a report of those that do not match. */
void tc_resolve_assignments(TcReader *reader, TcAssignments assignments);

#endif
