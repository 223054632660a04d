/* Writes a record as JSON by its field table: the reverse of contract/record.h. */
#ifndef TC_CONTRACT_WRITE_H
#define TC_CONTRACT_WRITE_H

#include "contract/reader.h"
#include "json/writer.h"

/* Writes the record in the standard spelling, leaving out fields that have their defaults. `contract` gives the names
 * of its days, activities and weather. A record built in code must start from tc_set_defaults, and a time in it is
 * written only if its `at` is not 0. */
void tc_put_record(TcText *out, const char *key, const TcContract *contract, const TcRecordType *type,
                   const void *record);
/* The same, with its notes and the lists that were given empty, which in a contract can mean something else than none.
 */
void tc_put_whole_record(TcText *out, const TcContract *contract, const TcNotes *notes, const TcRecordType *type,
                         const void *record);
void tc_put_variable_value(TcText *out, const char *key, const TcValue *value);
/* Writes a whole contract in the same way, with the line breaks that json/pretty_print.h keeps. `notes` may be NULL. */
void tc_put_contract(TcText *out, const TcContract *contract, const TcNotes *notes);

#endif
