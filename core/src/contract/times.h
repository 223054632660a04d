/* Reads times of day as people and engines write them: "07:30", "7:30 pm", or a number of minutes or hours. */
#ifndef TC_CONTRACT_TIMES_H
#define TC_CONTRACT_TIMES_H

#include "contract/keys.h"

/* Reads a start time, as minutes after midnight. Returns NULL, or else what the text should have been. */
const char *tc_parse_clock(const char *text, int *clock);
/* Whether a number of minutes or hours is a whole number of minutes, up to 48 hours. */
bool tc_to_minutes(double number, TcTimeUnit unit, int *minutes);
/* These two return false after reporting a fault. */
bool tc_read_time(TcReader *reader, const TcField *field, const TcJson *value, TcTimeUnit unit, TcTime *time);
bool tc_read_hour_and_minute(TcReader *reader, const TcField *field, const TcJson *hour, const TcJson *minute,
                             TcTime *time);
/* The window from `start` to `end`, for a record that belongs to one day. If that is faulty, reports it, makes the
 * record invalid, and gives an empty window. */
TcWindow tc_read_window(TcReader *reader, TcRecord *record, TcTime start, TcTime end);

/* The same where either may be absent, and is then the start or the end of the game day. */
TcWindow tc_read_open_window(TcReader *reader, TcRecord *record, TcTime start, TcTime end);

#endif
