/* Explains why an item or a member is followed by neither a comma nor the closing bracket. Private to this folder. */
#ifndef TC_JSON_MISSING_COMMA_H
#define TC_JSON_MISSING_COMMA_H

#include "json/lexer.h"

/* Reports what is at the lexer's position, in the list or object that was opened at `opened_at`. Returns whether the
 * scan can go on as if a comma stood there. */
bool tc_report_missing_comma(TcLexer *lexer, int opened_at, int previous_end);

#endif
