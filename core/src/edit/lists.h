/* Adds records to the lists and tables in which a town is written, and removes them. Each call ends with a new reading.
 * A record that is added comes as a built object in the standard spelling. */
#ifndef TC_EDIT_LISTS_H
#define TC_EDIT_LISTS_H

#include "edit/written.h"

/* A copy with all its members but the one with this key, which may be NULL. It needs no new reading. */
TcJson tc_record_without(TcArena *arena, const TcJson *record, const char *key);
/* Among `count` records of a type, where the last is written that another can follow; or 0. */
TcSourceOffset tc_last_in_list(TcDraft *draft, const TcRecordType *type, const void *records, int count);
/* After the record there. In a table, the new row belongs to the same NPC, routine or variant. */
bool tc_add_after(TcDraft *draft, const TcRecordType *type, TcSourceOffset at, const TcJson *record);
/* At the end of the holder's list with this key, which is made if need be. The holder is a JSON object. */
bool tc_add_to_list(const TcWritten *holder, const char *key, const TcJson *record);
/* At the end of a JSON list, which is empty or has records of this type. */
bool tc_add_to_array(TcDraft *draft, const TcSyntaxNode *list, const TcRecordType *type, const TcJson *record);
/* Returns false after refusing a root that is a table. */
bool tc_open_root(TcWritten *root, TcDraft *draft);

/* Starts a row at the end of a table. Once its fields are written, tc_end_row adds it. */
bool tc_begin_row(TcWritten *row, TcDraft *draft, const TcWrittenPart *table);
bool tc_end_row(const TcWritten *row);

/* Adds a copy of the record's text after it. The copy has `id` in place of its own, if it has one written. */
bool tc_copy_written(const TcWritten *written, const char *id);
/* `heir` is another record of the same list, or 0. In a table it takes over what only this row said of their owner. */
bool tc_remove_written(const TcWritten *written, TcSourceOffset heir);

#endif
