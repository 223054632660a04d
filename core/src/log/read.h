/* Reads a whole log, and reports the faults of its rows. */
#ifndef TC_LOG_READ_H
#define TC_LOG_READ_H

#include "contract/reader.h"
#include "log/log.h"

/* `reader` is a reader of a document that uses the contract's ids. Returns false if the log could not be read to its
 * end, or has no sighting to judge. */
bool tc_read_log(TcLog *log, const TcReader *reader, TcInput input);

#endif
