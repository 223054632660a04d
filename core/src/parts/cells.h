/* Reads a cell's text as the value that its column takes. What it cannot make sense of it leaves as text, for the
 * reader to report. */
#ifndef TC_PARTS_CELLS_H
#define TC_PARTS_CELLS_H

#include "parts/names.h"

/* The reading options have been applied to the result. */
TcJson tc_read_cell(TcArena *arena, const TcReadingOptions *options, const TcField *field, const TcJson *cell);
/* The word for a boolean among the same pair as `text`, as "no" is to "yes"; or NULL if that is no such word. */
const char *tc_boolean_word_like(const char *text, bool value);

#endif
