/* Applies the reading options: rewrites another team's keys and values as ours, and fills in defaults. It follows the
 * field tables down through a record, and makes new JSON for the reader, which so needs to know of no options.
 *
 * Everywhere here, `options` is the innermost of a chain, or NULL for none. */
#ifndef TC_PARTS_NAMES_H
#define TC_PARTS_NAMES_H

#include "contract/reader.h"
#include "json/build.h"

bool tc_is_unreal(const TcReadingOptions *options);

/* Our key, which may have dots, for one of theirs. NULL if it is to be passed over. */
const char *tc_our_key(const TcReadingOptions *options, const char *key);
/* The field that such a key leads to, or NULL. The rest of a key that goes on inside it, as in places.home, is free. */
const TcField *tc_field_at_path(TcArena *scratch, const TcRecordType *type, const char *path);
/* Our value for one of theirs, if `valueNames` has one; otherwise the same. */
TcJson tc_our_value(const TcReadingOptions *options, const TcField *field, const TcJson *value);
/* The default for a field, or a value that is TC_JSON_ABSENT. */
TcJson tc_default_for(const TcReadingOptions *options, const TcField *field);

/* A copy of an object with our keys, and its values as they were. */
TcJson tc_rename_keys(TcArena *arena, const TcReadingOptions *options, const TcJson *object);
/* A field's value, with all that is inside it. It is null if it counts as absent. */
TcJson tc_translate(TcArena *arena, const TcReadingOptions *options, const TcField *field, const TcJson *value);
/* Adds to a built object the defaults that it lacks. */
void tc_add_defaults(TcArena *arena, const TcReadingOptions *options, const TcRecordType *type, const TcJson *object);

#endif
