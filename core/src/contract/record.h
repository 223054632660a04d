/* Reads a JSON object into a record by its field table.
 *
 * The object's keys are matched to fields first, and the fields are then read in the table's order. A faulty field is
 * reported and keeps its default, and reading goes on, so that one run finds every mistake. */
#ifndef TC_CONTRACT_RECORD_H
#define TC_CONTRACT_RECORD_H

#include "contract/reader.h"

/* Reads into a zeroed record. Returns false if the value is not an object; the record is then invalid. */
bool tc_read_record(TcReader *reader, const TcRecordType *type, const TcJson *value, void *record);

#endif
