/* How a game changes a run. Each kind of change takes its argument as JSON, so that one reader checks what C and
 * JavaScript give.
 *
 * A change happens whole or not at all. It first does everything that can fail, which ends with writing its result, and
 * only then touches the run. */
#ifndef TC_LIVE_CHANGE_H
#define TC_LIVE_CHANGE_H

#include "contract/read.h"
#include "live/run.h"
#include "json/result.h"

/* Either makes the change, or reports why not and leaves the run as it was. */
typedef void TcRunChange(TcCall *call, TcLiveRun *run, TcInput argument);

/* Parses an argument. What is read from it goes into an arena of its own, the reader's, which the run may take. Returns
 * false after reporting that it is not JSON. */
bool tc_open_argument(TcExtraDocument *argument, TcCall *call, const TcLiveRun *run, TcInput input);
/* Reads it into a zeroed record. Returns false if that has errors. */
bool tc_read_argument(TcExtraDocument *argument, const TcRecordType *type, void *record);
/* The NPC's index; or TC_NONE if no name is given, or after reporting that there is no such NPC. */
int tc_resolve_argument_npc(TcCall *call, const TcLiveRun *run, TcName name);
/* If there are no errors, writes the result and returns true: nothing can fail from here on, so make the change. */
bool tc_accept_change(TcCall *call);

#endif
