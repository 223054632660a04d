/* Loads a contract from one document or from a town's parts.
 *
 * The parts are joined into one JSON value, each piece of which keeps its offset in its own file or table. The reader
 * then reads that as it would one file, so a town in parts gives the same results as one file does. */
#ifndef TC_PARTS_LOAD_H
#define TC_PARTS_LOAD_H

#include "parts/layout.h"

/* Reads a contract into `arena`, and reports the faults of its files and its fields. It borrows the input's bytes.
 * Returns NULL if the input is no contract; otherwise what could be read, which may have faults. `notes` may be NULL.
 */
TcContract *tc_load_contract(TcArena *arena, TcIssues *issues, TcInput input, const char *document_name,
                             TcNotes *notes);
/* The same, and notes how the town is written. All of it lasts as long as the issues' arena. */
TcContract *tc_load_with_layout(TcIssues *issues, TcInput input, TcLayout *layout);

#endif
