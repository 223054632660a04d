/* Writes times as a record or its neighbours have them: on a clock, in hours or minutes, or as a duration. */
#ifndef TC_EDIT_WRITE_TIMES_H
#define TC_EDIT_WRITE_TIMES_H

#include "contract/calendar.h"
#include "edit/written.h"

/* `clock` is minutes after midnight. */
void tc_write_time(const TcWritten *written, const char *key, int clock);
/* Gives a block that starts at `start_clock` the end or the duration with which it has this window. */
void tc_write_block_end(const TcWritten *written, int start_clock, TcWindow window);

#endif
