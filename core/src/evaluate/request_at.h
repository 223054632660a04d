/* Writes the request for one NPC at one minute of a run. It plays the NPC up to that minute, and puts down what the
 * simulation decides from there: the conditions, the weather, the events, and the state that the NPC carries in. */
#ifndef TC_EVALUATE_REQUEST_AT_H
#define TC_EVALUATE_REQUEST_AT_H

#include "json/result.h"

typedef struct TcRequestQuery {
  TcInput contract, scenario;
  const char *npc_id; /* NULL for a contract's only NPC. */
  int minute;
} TcRequestQuery;

/* Its argument is a TcRequestQuery. */
extern const TcOperation tc_request_builder;

#endif
