/* Reads one row of a log: works out what it says, and adds that to the log. Weather, events and changes of the story
 * are read by the contract's own field tables. */
#ifndef TC_LOG_ROW_H
#define TC_LOG_ROW_H

#include "log/columns.h"
#include "log/log.h"

typedef struct TcRowReader {
  TcReader reader;
  TcLog *log;
  TcIssues *issues; /* For what is reported only once. The reader's may be muted. */
  TcLogColumns columns;
  bool is_table;
  bool has_location_key; /* Some row so far has had it. */
  TcMap unknown_ids;
} TcRowReader;

void tc_read_log_row(TcRowReader *rows, const TcJson *object, int line);

#endif
