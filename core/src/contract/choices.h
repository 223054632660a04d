/* Reads a value that must be one of a list of names: an enum, a weekday, a season or an activity. Each function returns
 * false after reporting a fault, with the names that would do. */
#ifndef TC_CONTRACT_CHOICES_H
#define TC_CONTRACT_CHOICES_H

#include "contract/reader.h"

bool tc_read_enum(TcReader *reader, const TcField *field, const TcJson *value, int *target);
/* Adds one name to the set; or, for `Weekdays` and `Weekend`, several. */
bool tc_read_set_member(TcReader *reader, const TcField *field, const TcJson *value, TcSet *set);
/* "Monday" for "Mon". A name with no longer synonym is given back. */
const char *tc_longer_name(const char *name);
bool tc_read_activity(TcReader *reader, const TcField *field, const TcJson *value, TcActivityChoice *choice);

#endif
