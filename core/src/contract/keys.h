/* Matches a JSON key to a field of a record, in every spelling that the format accepts: any letter case and separators,
 * an alias, Unreal's `b` before a boolean, and `Minute` or `Hour` after a time. */
#ifndef TC_CONTRACT_KEYS_H
#define TC_CONTRACT_KEYS_H

#include "contract/reader.h"

/* The unit in which a key gives a time: `start`, `startMinute` or `startHour`. */
typedef enum TcTimeUnit { TC_AS_CLOCK, TC_AS_MINUTES, TC_AS_HOURS } TcTimeUnit;

/* The index of the field that a key spells, or TC_NONE. */
int tc_match_key(const TcRecordType *type, const char *key, TcTimeUnit *unit);
/* What comes before `Minute` and `Hour` in a time field's other keys. */
const char *tc_time_stem(const TcField *field);
void tc_report_unknown_key(TcReader *reader, const TcRecordType *type, const TcJson *member);

#endif
