/* From a file's bytes to UTF-8 text. */
#ifndef TC_JSON_ENCODING_H
#define TC_JSON_ENCODING_H

#include "base/issues.h"

enum { TC_MAX_DOCUMENT_SIZE = 64 << 20 };

/* Fills in the source's text and adds it to the issues' sources. Text that is UTF-8 already is borrowed from the
 * input; any other is made in `arena`. Returns false after reporting why the bytes are not text. */
bool tc_decode_source(TcArena *arena, TcIssues *issues, TcSource *source, TcInput input);

#endif
