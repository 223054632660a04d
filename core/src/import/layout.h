/* Turns the JSON writer's compact text into a file for people to read and keep. */
#ifndef TC_IMPORT_LAYOUT_H
#define TC_IMPORT_LAYOUT_H

#include "base/text.h"

/* Keeps the line breaks, indents the lines, and adds spaces. A list or object whose items start lines is closed on a
 * line of its own. It must be nested less than 32 deep. */
const char *tc_lay_out(TcArena *arena, const char *json);

#endif
