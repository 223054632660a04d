/* Turns the other shapes in which a record or a list may be written into the standard one, as JSON, before it is read.
 */
#ifndef TC_CONTRACT_SHAPES_H
#define TC_CONTRACT_SHAPES_H

#include "contract/keys.h"
#include "json/build.h"

/* Whether an object gives the field with this key a value, in any spelling. */
bool tc_has_field(const TcJson *object, const TcRecordType *type, const char *key);

/* An object, if the value is a shorthand for a record of this type, as a list of blocks is for a schedule. */
TcJson tc_as_record(TcArena *arena, const TcRecordType *type, const TcJson *value);
/* A list, for any value of a field that holds many: a list, one item, an object of records, or a container of tags. */
TcJson tc_as_list(TcReader *reader, TcArena *arena, const TcField *field, const TcJson *value);

/* Whether an object is several records with their ids as keys, and not one record. */
bool tc_is_keyed(const TcRecordType *type, const TcJson *value);
/* One of its members as a record. */
TcJson tc_keyed_record(TcArena *arena, const TcRecordType *type, const TcJson *member);

#endif
