/* Turns a file's bytes into UTF-8 text. A file may be in UTF-8 or UTF-16, with or without a byte order mark (BOM). */
#ifndef TC_JSON_ENCODING_H
#define TC_JSON_ENCODING_H

#include "base/issues.h"

enum { TC_MAX_DOCUMENT_SIZE = 64 << 20, TC_MAX_LOG_SIZE = 256 << 20, TC_REPLACEMENT_CHARACTER = 0xfffd };

/* Fills in the source's text, and adds it to the issues' sources. Text that is UTF-8 already is borrowed from the
 * input; any other is made in `arena`. Returns false after reporting that the bytes are not text. The source then has
 * U+FFFD for each bad byte, or no text at all if it is too large. */
bool tc_decode_source(TcArena *arena, TcIssues *issues, TcSource *source, TcInput input);

bool tc_is_utf8(TcInput input);
/* A string of these bytes, with U+FFFD for each that is not UTF-8. */
const char *tc_lossy_utf8(TcArena *arena, TcInput input);

/* For a source that is not JSON. If it has a NUL, reports that as the cause and returns true. */
bool tc_report_nul(TcIssues *issues, const TcSource *source);

#endif
