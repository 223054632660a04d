/* Joins two JSON objects that are about one record, field by field. */
#ifndef TC_PARTS_MERGE_H
#define TC_PARTS_MERGE_H

#include "contract/reader.h"
#include "json/build.h"

/* Where a field was given twice, with different values. */
typedef struct TcClash {
  const char *key; /* NULL if none was. */
  TcSourceOffset first, second;
} TcClash;

/* Whether a list of blocks or the like may be given twice, if it is the same. A table repeats such things on each row.
 */
typedef enum TcRepeats { TC_ONLY_SCALARS_REPEAT, TC_ANYTHING_REPEATS } TcRepeats;

/* Adds the members of `from` to `*into`, which may be TC_JSON_ABSENT at first. Returns the first clash. */
TcClash tc_merge(TcArena *arena, const TcRecordType *type, TcJson *into, const TcJson *from, TcRepeats repeats);
/* The member of a built object that spells a field and is not null; or NULL. */
TcJson *tc_slot_for(const TcJson *object, const TcField *field);
/* Whether two values say the same, in whatever order and spelling. */
bool tc_is_same_value(const TcJson *a, const TcJson *b);

#endif
