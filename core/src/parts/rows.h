/* Turns a table's rows into records, and joins them to the town.
 */
#ifndef TC_PARTS_ROWS_H
#define TC_PARTS_ROWS_H

#include "parts/join.h"
#include "parts/table.h"

/* The table must have a kind. Returns false if none of its rows could be used. */
bool tc_join_table(TcJoin *join, const TcTable *table, const TcReadingOptions *options);

#endif
