/* Matches a JSON key to a field of a record, in every spelling that the format accepts: any letter case and separators,
 * an alias, Unreal's `b` before a boolean, and `Minute` or `Hour` after a time. */
#ifndef TC_CONTRACT_KEYS_H
#define TC_CONTRACT_KEYS_H

#include "contract/reader.h"

/* The unit in which a key gives a time: `start`, `startMinute` or `startHour`. */
typedef enum TcTimeUnit { TC_AS_CLOCK, TC_AS_MINUTES, TC_AS_HOURS } TcTimeUnit;

/* The index of the field that a key spells, or TC_NONE. */
int tc_match_key(const TcRecordType *type, const char *key, TcTimeUnit *unit);
/* The same for the spellings that give way to those: a weak alias, and `is` before a boolean. */
int tc_match_weak_key(const TcRecordType *type, const char *key);
/* The field that a key spells in any way, or NULL. */
const TcField *tc_field_spelt(const TcRecordType *type, const char *key);
/* The field itself, which may be NULL; or, for an object of plain values, the one that its `if_values` names. */
const TcField *tc_field_for_value(const TcRecordType *type, const TcField *field, const TcJson *value);
/* An object's first member that spells a field and is not null; or else a value that is TC_JSON_ABSENT. */
TcJson tc_member_for(const TcJson *object, const TcField *field);
/* Whether a note's key is one with which other formats include a file. */
static inline bool tc_points_to_file(const char *key) {
  return tc_same_word(key, "$ref") || tc_same_word(key, "$include");
}
/* What comes before `Minute` and `Hour` in a time field's other keys. */
const char *tc_time_stem(const TcField *field);
/* The key that an unknown one was probably meant to be. */
TcGuess tc_guess_key(const TcRecordType *type, const char *key);
void tc_report_unknown_key(TcReader *reader, const TcRecordType *type, const TcJson *member);

#endif
