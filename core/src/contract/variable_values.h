/* Reads the values of variables, as they are declared, set and tested. contract/variables.h matches them with their
 * declarations afterwards. Each function returns false after reporting a fault. */
#ifndef TC_CONTRACT_VARIABLE_VALUES_H
#define TC_CONTRACT_VARIABLE_VALUES_H

#include "contract/reader.h"

bool tc_read_value(TcReader *reader, const TcField *field, const TcJson *json, TcValue *value);
bool tc_read_assignments(TcReader *reader, const TcField *field, const TcJson *object, TcAssignments *assignments);
bool tc_read_variable_tests(TcReader *reader, const TcField *field, const TcJson *object, TcVariableTests *tests);

#endif
