/* Gives a written record's fields new values, which come in the standard spelling and are written in the author's. */
#ifndef TC_EDIT_WRITE_FIELDS_H
#define TC_EDIT_WRITE_FIELDS_H

#include "edit/written.h"

/* `key` is the field table's. */
void tc_write_field(const TcWritten *written, const char *key, TcJson value);
/* For the value that a field has when it is absent. It is left out, unless the file needs it or writes such values. */
void tc_write_absent_value(const TcWritten *written, const char *key, TcJson value);
void tc_remove_field(const TcWritten *written, const char *key);
/* Each member of a record. */
void tc_write_members(const TcWritten *written, const TcJson *record);

/* A record that has been read, as a built object in the standard spelling. */
TcJson tc_standard_record(TcDraft *draft, const TcRecordType *type, const void *record);
/* Text for a cell, which a spreadsheet will not take for a formula. */
const char *tc_guard_formula(TcArena *arena, const char *text, const char *example);

#endif
