/* Writes a run's commands as JSON, for a host that cannot read the structs. */
#ifndef TC_LIVE_COMMANDS_JSON_H
#define TC_LIVE_COMMANDS_JSON_H

#include "base/text.h"

/* Opens a result, and writes the run's minute and the commands, one to a line. */
void tc_put_commands(TcText *out, int minute, TcCommands commands);

#endif
