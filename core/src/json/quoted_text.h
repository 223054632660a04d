/* Scans a string token: its quotes, straight or not, and its escapes. Private to this folder. */
#ifndef TC_JSON_QUOTED_TEXT_H
#define TC_JSON_QUOTED_TEXT_H

#include "json/lexer.h"

/* Whether a quote of any kind comes next. */
bool tc_at_quote(const TcLexer *lexer);
/* Moves past the string that starts there. Returns false after an error that the scan cannot go on from. */
bool tc_scan_string(TcLexer *lexer);

#endif
