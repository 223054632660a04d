/* Turns the JSON writer's compact text into a file for people to read and keep. The writer decides where the lines
 * break, and this adds the indentation and the spaces. */
#ifndef TC_JSON_PRETTY_PRINT_H
#define TC_JSON_PRETTY_PRINT_H

#include "base/text.h"

/* A list or object whose items start lines is closed on a line of its own. The JSON must be valid, have no white space
 * but line breaks inside its outermost value, and be nested less than 128 deep. */
const char *tc_pretty_print(TcArena *arena, const char *json);

#endif
