/* Scans a token that has no quotes: a number, true, false or null, a key whose quotes were left out, or a mistake that
 * needs explaining. Private to this folder. */
#ifndef TC_JSON_BARE_TEXT_H
#define TC_JSON_BARE_TEXT_H

#include "json/lexer.h"

/* Whether a character of such a token comes next. */
bool tc_at_word(const TcLexer *lexer);
/* Each moves past the token that starts there. It returns false after an error that the scan cannot go on from. */
bool tc_scan_bare_key(TcLexer *lexer);
bool tc_scan_bare_value(TcLexer *lexer);

#endif
