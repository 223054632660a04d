/* Pairs the rows that start and end a log's events, to give a scenario's events. */
#ifndef TC_LOG_EVENTS_H
#define TC_LOG_EVENTS_H

#include "contract/reader.h"
#include "log/log.h"

/* Moves to the log, as rows, those of a scenario's events that the log resolves, so that it can end them early. */
void tc_hand_over_events(const TcReader *reader, TcLog *log, TcEvents *events);
/* The rows must be in order of time. An event that is never resolved lasts until `end_minute`. The result has only its
 * `first_minute` and `end_minute` for times. */
TcEvents tc_pair_events(const TcReader *reader, const TcLog *log, int end_minute);

#endif
